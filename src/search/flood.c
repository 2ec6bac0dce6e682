#include "search/flood.h"

enum { SEARCH_WORK_PER_FLOOD_VISIT = 48 };

bool bmz_flood_begin(Flood *flood, const Tile *floor, Ends from) {
    const bmz_grid *grid = flood->grid;
    if (!flood->reached)
        flood->reached = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * sizeof(Tile));
    if (!flood->reached || !LIST_RESERVE(&grid->allocator, &flood->wave, from.count)) return false;
    for (size_t i = 0; i < flood->touched.count; i++) flood->reached[flood->touched.items[i]] = 0;
    for (size_t i = 0; i < from.count; i++)
        flood->wave.items[i] = (Spill){bit_of(from.cells[i]), tile_of(grid, from.cells[i])};
    flood->wave.count = from.count;
    flood->touched.count = flood->next_wave.count = flood->wave_done = flood->visits = 0;
    flood->floor = floor;
    flood->begun = true;
    return true;
}

static inline Tile widened(Tile cells) { return cells | step_left(cells) | step_right(cells); }
static inline Tile heightened(Tile cells) { return cells | step_up(cells) | step_down(cells); }

static inline Tile fill(Tile cells, Tile free, bool through_corners) {
    for (;;) {
        cells = run_right(cells, free & ~FIRST_COL) | run_left(cells, free & ~LAST_COL);
        cells = run_down(cells, free) | run_up(cells, free);
        const Tile grown = free & (through_corners ? heightened(widened(cells)) : widened(cells));
        if (grown == cells) return cells;
        cells = grown;
    }
}

static inline void spill(Flood *flood, uint32_t tile, Tile cells) {
    cells &= flood->floor[tile] & ~flood->reached[tile];
    flood->next_wave.items[flood->next_wave.count] = (Spill){cells, tile};
    flood->next_wave.count += cells != 0;
}

static void visit(Flood *flood, Spill entry) {
    const uint32_t tile = entry.tile, stride = flood->grid->stride;
    const Tile free = flood->floor[tile] & ~flood->reached[tile];
    if (!(entry.cells & free)) return;
    const Tile cells = fill(entry.cells & free, free, flood->through_corners);
    if (!flood->reached[tile]) flood->touched.items[flood->touched.count++] = tile;
    flood->reached[tile] |= cells;
    const Tile wide = flood->through_corners ? widened(cells) : cells;
    const Tile high = flood->through_corners ? heightened(cells) : cells;
    spill(flood, tile + 1, spill_right(high));
    spill(flood, tile - 1, spill_left(high));
    spill(flood, tile + stride, spill_down(wide));
    spill(flood, tile - stride, spill_up(wide));
    if (!flood->through_corners) return;
    spill(flood, tile + stride + 1, spill_right(spill_down(cells)));
    spill(flood, tile + stride - 1, spill_left(spill_down(cells)));
    spill(flood, tile - stride + 1, spill_right(spill_up(cells)));
    spill(flood, tile - stride - 1, spill_left(spill_up(cells)));
}

bool bmz_flood_advance(Flood *flood, uint64_t visits) {
    const bmz_allocator *allocator = &flood->grid->allocator;
    for (; flood->visits < visits && !flood_is_complete(flood); flood->visits++) {
        if (flood->wave_done == flood->wave.count) {
            SWAP(Spills, flood->wave, flood->next_wave);
            flood->next_wave.count = flood->wave_done = 0;
        }
        if (!LIST_RESERVE(allocator, &flood->next_wave, flood->next_wave.count + 8) ||
            !LIST_RESERVE(allocator, &flood->touched, flood->touched.count + 1))
            return false;
        visit(flood, flood->wave.items[flood->wave_done++]);
    }
    return true;
}

bool bmz_flood_reached_any(const Flood *flood, Ends cells) {
    for (size_t i = 0; i < cells.count; i++)
        if (plane_has(flood->grid, flood->reached, cells.cells[i])) return true;
    return false;
}

bmz_status bmz_pause(Flood *flood, const Job *job, Ends near, Ends far, uint64_t work) {
    flood->search_work = work;
    if (!carry_on(job->progress, work, MAX(work, 4 * flood->grid->tile_count))) return BMZ_ERROR_CANCELLED;
    if (!flood->begun && !bmz_flood_begin(flood, job->floor, far)) return BMZ_ERROR_MEMORY;
    if (!bmz_flood_advance(flood, work / SEARCH_WORK_PER_FLOOD_VISIT)) return BMZ_ERROR_MEMORY;
    return flood_is_complete(flood) && !bmz_flood_reached_any(flood, near) ? BMZ_NO_PATH : BMZ_OK;
}

void bmz_flood_release(Flood *flood) {
    void *blocks[] = {flood->reached, flood->touched.items, flood->wave.items, flood->next_wave.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) bmz_release(&flood->grid->allocator, blocks[i]);
}
