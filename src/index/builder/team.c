/* Sharing a round's jobs among threads. */
#include "index/builder/stages.h"

typedef struct Round {
    Build *build;
    Job *job;
    size_t first, count, per_sheet;
    Lock lock; /* guards the rest */
    size_t next_sheet;
    bool has_failed;
} Round;

bool bmz_equip(const Build *build, Worker *worker) {
    const size_t count = build->cells.count;
    if (worker->keys) return true;
    if (!LIST_RESERVE(build->allocator, &worker->seen, count + 2) ||
        !(worker->numbers = bmz_allocate_zeroed(build->allocator, count * sizeof *worker->numbers)) ||
        !(worker->keys = allocate(build->allocator, count * sizeof *worker->keys)))
        return false;
    for (size_t i = 0; i < count; i++) worker->keys[i] = FAR;
    return true;
}

static bool fill_sheet(const Round *round, Worker *worker, size_t number) {
    Sheet *sheet = &round->build->sheets[number];
    sheet->numbers.count = sheet->sightings.count = sheet->bridges.count = 0;
    sheet->entries.count = sheet->vias.count = sheet->rises.count = sheet->corners.count =
        sheet->doors.count = 0;
    bool has_room = bmz_equip(round->build, worker);
    for (size_t i = number * round->per_sheet;
         has_room && i < MIN((number + 1) * round->per_sheet, round->count); i++)
        has_room = round->job(round->build, worker, sheet, round->first + i);
    return has_room;
}

static void fill_sheets(void *context, size_t worker) {
    Round *round = context;
    bmz_system_lock(&round->lock);
    while (round->next_sheet < round->build->sheet_count && !round->has_failed) {
        const size_t number = round->next_sheet++;
        bmz_system_unlock(&round->lock);
        const bool is_filled = fill_sheet(round, &round->build->workers[worker], number);
        bmz_system_lock(&round->lock);
        round->has_failed |= !is_filled;
    }
    bmz_system_unlock(&round->lock);
}

size_t bmz_share_out(Build *build, Job *job, size_t first, size_t count, size_t most_per_sheet) {
    count = MIN(count, MOST_SHEETS * most_per_sheet);
    Round round = {build, job, first, count, (count + MOST_SHEETS - 1) / MOST_SHEETS, .lock = NEW_LOCK};
    build->sheet_count = (count + round.per_sheet - 1) / round.per_sheet;
    /* The workers' scratch must leave nearly all of the budget to the index. */
    const uint64_t affordable = 1 + build->index->meter.budget / 16 /
                                        (16 * (build->cells.count + build->grid->tile_count) + (1 << 20));
    bmz_crew_run(build->crew, fill_sheets, &round,
                 (size_t)MIN(MIN(build->threads, build->sheet_count), affordable));
    bmz_system_end_lock(&round.lock);
    return round.has_failed ? 0 : count;
}

void bmz_release_team(Build *build) {
    for (Worker *worker = build->workers; worker != build->workers + MOST_WORKERS; worker++)
        RELEASE_ALL(build->allocator, worker->keys, worker->numbers, worker->seen.items, worker->sight.bits,
                    worker->sight.tiles.items, worker->edges.items, worker->places.items, worker->doors.items,
                    worker->passages.items, worker->probes.items, worker->keys_to_doors.items,
                    worker->keys_to_hubs.items, worker->candidates.items, worker->offerings.items);
    for (Sheet *sheet = build->sheets; sheet != build->sheets + MOST_SHEETS; sheet++)
        RELEASE_ALL(build->allocator, sheet->numbers.items, sheet->sightings.items, sheet->bridges.items,
                    sheet->entries.items, sheet->vias.items, sheet->rises.items, sheet->corners.items,
                    sheet->doors.items);
}

bool bmz_extend(const Build *build, void *items, size_t *count, size_t *capacity, const void *more,
                size_t added, size_t item_size) {
    char *block;
    memcpy(&block, items, sizeof block);
    const uint64_t wanted = (uint64_t)*count + added, room = wanted + wanted / 8 + 64;
    if (wanted > *capacity) {
        if (wanted > INT32_MAX || room > SIZE_MAX / item_size ||
            !(block = bmz_resize(build->allocator, block, (size_t)room * item_size)))
            return false;
        memcpy(items, &block, sizeof block);
        *capacity = (size_t)room;
    }
    if (added > 0) memcpy(block + *count * item_size, more, added * item_size);
    *count += added;
    return true;
}
