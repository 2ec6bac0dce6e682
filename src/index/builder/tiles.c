/* With eight moves, a patch is a tile. A wall's shadow has slanting edges, so each door says which cells it
 * serves. */
#include "index/builder/stages.h"

#include <stdlib.h>

enum {
    TILES_PER_SHEET = 4,
    /* A lookup reads about half of a door's label, and takes as long to get there as it does for so many
       entries. */
    ENTRIES_PER_DOOR = 16,
    /* Among scattered walls each door serves few of the cells, and a merged label would be longer than any
       cell's own. */
    MOST_WHOLE_PER_READ = 3
};

/* Sorts the sightings by tile. */
bool bmz_begin_tiles(Build *build) {
    const size_t tiles = build->total = build->grid->tile_count, count = build->sightings.count;
    uint32_t *ends = build->first_sightings =
        bmz_allocate_zeroed(build->allocator, (tiles + 1) * sizeof *ends);
    TileInSight *sorted = !ends ? NULL : allocate(build->allocator, count * sizeof *sorted);
    if (!sorted) return false;
    for (size_t i = 0; i < count; i++) ends[build->sightings.items[i].tile]++;
    for (size_t tile = 1; tile <= tiles; tile++) ends[tile] += ends[tile - 1];
    for (size_t i = 0; i < count; i++)
        sorted[--ends[build->sightings.items[i].tile]] = build->sightings.items[i];
    bmz_release(build->allocator, build->sightings.items);
    build->sightings.items = sorted;
    return true;
}

/* Of doors that do as well, a merge takes the last. */
static int compare_doors(const void *first, const void *second) {
    const Door *a = first, *b = second;
    const int more = count_bits(a->served) - count_bits(b->served);
    return more ? more : a->rank < b->rank ? 1 : -1;
}

static bool patch_tile(const Build *build, Worker *worker, Sheet *sheet, size_t tile) {
    const TileInSight *sightings = build->sightings.items + build->first_sightings[tile];
    const size_t count = worker->doors.count =
        build->first_sightings[tile + 1] - build->first_sightings[tile];
    if (!LIST_RESERVE(build->allocator, &worker->doors, count + 1) ||
        !LIST_RESERVE(build->allocator, &worker->probes, 64))
        return false;
    Tile served = 0;
    uint64_t whole = 0, read = 0;
    for (size_t i = 0; i < count; i++) {
        Door *door = &worker->doors.items[i];
        *door = door_of(build, sightings[i].corner);
        served |= door->served = sightings[i].cells;
        const uint64_t size = label_of(build, (uint32_t)door->rank).count / 2 + ENTRIES_PER_DOOR;
        whole += size;
        read += size * (uint64_t)count_bits(door->served);
    }
    qsort(worker->doors.items, count, sizeof(Door), compare_doors);
    for (worker->probes.count = 0; served; served &= served - 1)
        worker->probes.items[worker->probes.count++] =
            cell_in_tile(build->grid, (uint32_t)tile, lowest_bit(served));
    read /= MAX(worker->probes.count, 1);
    return bmz_write_patch(build, worker, sheet, bmz_merge_in_tile,
                           whole <= MOST_WHOLE_PER_READ * read ? (size_t)read : 0);
}

bool bmz_patch_tiles(Build *build) {
    const size_t count =
        bmz_share_out(build, patch_tile, build->done, build->total - build->done, TILES_PER_SHEET);
    build->done += count;
    return count > 0 && bmz_enter_patches(build);
}
