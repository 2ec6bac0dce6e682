/* One end's entries are written into an array by their hubs, and the other's are read against it. Labels are
 * short, and a wrong guess at where a loop ends costs as much as a dozen entries. So each end's are first put
 * in one list, and every loop takes whole chunks. */
#include "index/meeting.h"

#define FOR_EACH_IN_CHUNKS(at, count)                                    \
    for (size_t first_ = 0; first_ < (count); first_ += ITEMS_PER_CHUNK) \
        for (size_t i_ = 0, (at) = first_; i_ < ITEMS_PER_CHUNK; i_++, (at)++)

static inline uint64_t key_to_door(const Metric *metric, bmz_cell cell, const Door *door) {
    return key_in_open(metric, cell, door->corner) | (uint64_t)!serves(metric, door, cell) * FAR;
}

static inline uint32_t gap_in_32_bits(int32_t a, int32_t b) {
    const uint32_t gap = (uint32_t)a - (uint32_t)b, sign = 0 - (gap >> 31);
    return (gap ^ sign) - sign;
}

/* As key_to_door with four moves, in a form that compilers turn into vectors. The corners are first put side
 * by side: all of them, since a vector that is read at once from smaller stores must wait for them. */
static inline void key_doors_by_steps(const Outlook *end, uint32_t hub_bits, uint64_t *restrict keys) {
    const size_t count = ((size_t)end->door_count + ITEMS_PER_CHUNK - 1) / ITEMS_PER_CHUNK * ITEMS_PER_CHUNK;
    bmz_cell corners[MOST_MERGED_DOORS];
    FOR_EACH_IN_CHUNKS(at, count) corners[at] = end->doors[at].corner;
    for (size_t i = 0; i < count; i++) {
        const uint32_t steps =
            gap_in_32_bits(corners[i].row, end->cell.row) + gap_in_32_bits(corners[i].col, end->cell.col);
        keys[i] = (uint64_t)steps << hub_bits;
    }
}

static inline void list_merged(Outlook end, Metric metric, uint64_t *restrict keys_to_doors,
                               uint64_t *restrict list) {
    if (metric.moves == 4)
        key_doors_by_steps(&end, metric.hub_bits, keys_to_doors);
    else
        for (size_t i = 0; i < end.door_count; i++)
            keys_to_doors[i] = key_to_door(&metric, end.cell, &end.doors[i]);
    FOR_EACH_IN_CHUNKS(at, end.entry_count) list[at] = end.merged[at] + keys_to_doors[end.vias[at]];
}

/* Takes one chunk even of an empty run, which saves a guess. It gives the end of the run, where the next will
 * write over the excess. */
static inline uint64_t *list_run(const uint64_t *entries, size_t count, uint64_t key,
                                 uint64_t *restrict list) {
    size_t first = 0;
    do
        for (size_t i = 0; i < ITEMS_PER_CHUNK; i++) list[first + i] = entries[first + i] + key;
    while ((first += ITEMS_PER_CHUNK) < count);
    return list + count;
}

/* Lists the entries as counted from the end's cell, and fills the last chunk with some that are FAR. Those
 * have different hubs, so that none waits for another. */
static void list_entries(Meeting *meeting, const Metric *metric, const Bundle *bundles, const Outlook *end,
                         uint64_t *list) {
    uint64_t *const filling = list + end->entry_count;
    if (end->merged) list_merged(*end, *metric, meeting->keys_to_doors, list);
    for (size_t i = 0, count = end->bundle_count; i < count; i++) {
        const Bundle bundle = bundles[end->first_bundle + i];
        list = list_run(bundle.entries, bundle.arc.head, bundle.key, list);
        list =
            list_run(bundle.entries + bundle.arc.first, bundle.arc.end - bundle.arc.first, bundle.key, list);
    }
    for (size_t i = 0; i < ITEMS_PER_CHUNK; i++) filling[i] = FAR + i;
}

bool bmz_meet(Meeting *meeting, const bmz_index *index, const Bundle *bundles, const Outlook ends[2],
              Finding *finding) {
    const bmz_allocator *allocator = &index->grid->allocator;
    const uint64_t mask = index->image.metric.hub_mask;
    const bool fewer = ends[1].entry_count < ends[0].entry_count;
    const size_t writes = ends[fewer].entry_count, reads = ends[!fewer].entry_count;
    if (!LIST_RESERVE(allocator, &meeting->entries, writes + reads + 2 * (size_t)ITEMS_PER_CHUNK) ||
        !LIST_RESERVE(allocator, &meeting->to_hubs, (size_t)mask + 1))
        return false;
    uint64_t *const to_hubs = meeting->to_hubs.items, *const written = meeting->entries.items,
                    *const read = written + writes + ITEMS_PER_CHUNK, least = FAR;
    while (meeting->to_hubs.count <= mask) to_hubs[meeting->to_hubs.count++] = FAR;
    list_entries(meeting, &index->image.metric, bundles, &ends[fewer], written);
    list_entries(meeting, &index->image.metric, bundles, &ends[!fewer], read);
    FOR_EACH_IN_CHUNKS(at, writes) {
        const uint64_t entry = written[at];
        to_hubs[entry & mask] = MIN(to_hubs[entry & mask], entry & ~mask);
    }
    FOR_EACH_IN_CHUNKS(at, reads) least = MIN(least, read[at] + to_hubs[read[at] & mask]);
    FOR_EACH_IN_CHUNKS(at, writes) to_hubs[written[at] & mask] = FAR;
    *finding = (Finding){least & ~mask, (uint32_t)(least & mask), false};
    return true;
}

const Door *bmz_door_toward(const Bundle *bundles, const Outlook *end, const Metric *metric, uint32_t hub) {
    uint64_t least = FAR;
    const Door *best = NULL;
    for (size_t at = 0; end->merged && at < end->entry_count; at++) {
        if (!UNLIKELY((end->merged[at] & metric->hub_mask) == hub) || end->vias[at] >= end->door_count)
            continue;
        const Door *door = &end->doors[end->vias[at]];
        const uint64_t entry = end->merged[at] + key_to_door(metric, end->cell, door);
        if (entry < least) least = entry, best = door;
    }
    for (size_t i = 0; i < end->bundle_count; i++) {
        const Bundle bundle = bundles[end->first_bundle + i];
        for (uint32_t at = 0; at < bundle.arc.end; at = next_in_arc(bundle.arc, at)) {
            const uint64_t entry = bundle.entries[at] + bundle.key;
            if (UNLIKELY((entry & metric->hub_mask) == hub) && entry < least)
                least = entry, best = bundle.door;
        }
    }
    return best;
}
