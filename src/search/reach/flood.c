#include "search/reach/flood.h"

enum { VISITS_PER_LOOK = 16, VISITS_PER_REPORT = 1 << 18 };

bool bmz_flood_begin(Flood *flood, const Problem *problem, Ends from) {
    const bmz_grid *grid = problem->grid;
    flood->problem = problem;
    if (!cell_set_reserve(grid, &flood->reached, 0) ||
        !LIST_RESERVE(&grid->allocator, &flood->wave, from.count))
        return false;
    for (size_t i = 0; i < from.count; i++)
        flood->wave.items[i] = (Spill){bit_of(from.cells[i]), tile_of(grid, from.cells[i])};
    flood->wave.count = from.count;
    flood->next_wave.count = flood->wave_done = flood->visits = 0;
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
    cells &= flood->problem->floor[tile] & ~flood->reached.bits[tile];
    flood->next_wave.items[flood->next_wave.count] = (Spill){cells, tile};
    flood->next_wave.count += cells != 0;
}

static void visit(Flood *flood, Spill entry) {
    const uint32_t tile = entry.tile, stride = flood->problem->grid->stride;
    const bool through_corners = joins_corners(&flood->problem->rule);
    const Tile free = flood->problem->floor[tile] & ~flood->reached.bits[tile];
    if (!(entry.cells & free)) return;
    const Tile cells = fill(entry.cells & free, free, through_corners);
    cell_set_add_tile(&flood->reached, tile, cells);
    const Tile wide = through_corners ? widened(cells) : cells;
    const Tile high = through_corners ? heightened(cells) : cells;
    spill(flood, tile + 1, spill_right(high));
    spill(flood, tile - 1, spill_left(high));
    spill(flood, tile + stride, spill_down(wide));
    spill(flood, tile - stride, spill_up(wide));
    if (!through_corners) return;
    spill(flood, tile + stride + 1, spill_right(spill_down(cells)));
    spill(flood, tile + stride - 1, spill_left(spill_down(cells)));
    spill(flood, tile - stride + 1, spill_right(spill_up(cells)));
    spill(flood, tile - stride - 1, spill_left(spill_up(cells)));
}

bool bmz_flood_advance(Flood *flood, uint64_t visits) {
    const bmz_grid *grid = flood->problem->grid;
    for (; flood->visits < visits && !flood_is_complete(flood); flood->visits++) {
        if (flood->wave_done == flood->wave.count) {
            SWAP(Spills, flood->wave, flood->next_wave);
            flood->next_wave.count = flood->wave_done = 0;
        }
        if (!LIST_RESERVE(&grid->allocator, &flood->next_wave, flood->next_wave.count + 8) ||
            !cell_set_reserve(grid, &flood->reached, 1))
            return false;
        visit(flood, flood->wave.items[flood->wave_done++]);
    }
    return true;
}

bool bmz_flood_reached_any(const Flood *flood, Ends cells) {
    for (size_t i = 0; i < cells.count; i++)
        if (plane_has(flood->problem->grid, flood->reached.bits, cells.cells[i])) return true;
    return false;
}

bmz_status bmz_flood_all(Flood *flood, const Problem *problem, Ends from, const bmz_progress *progress) {
    if (!bmz_flood_begin(flood, problem, from)) return BMZ_ERROR_MEMORY;
    while (!flood_is_complete(flood)) {
        if (!bmz_flood_advance(flood, flood->visits + VISITS_PER_REPORT)) return BMZ_ERROR_MEMORY;
        if (!carry_on(progress, flood->reached.tiles.count, problem->grid->tile_count))
            return BMZ_ERROR_CANCELLED;
    }
    return BMZ_OK;
}

bmz_status bmz_beyond_or_walled_in(Flood *flood, const Problem *problem, const bmz_progress *progress) {
    const bmz_grid *grid = problem->grid;
    const double cells = problem->within / MIN(problem->rule.lengths[UPRIGHT], problem->rule.lengths[LEVEL]);
    const Box near = box_grown(box_of_ends(problem->starts), (int32_t)MIN(cells, BMZ_MAX_SIDE));
    if (!bmz_flood_begin(flood, problem, problem->starts)) return BMZ_ERROR_MEMORY;
    for (size_t looked = 0; !flood_is_complete(flood);) {
        if (!bmz_flood_advance(flood, flood->visits + VISITS_PER_LOOK)) return BMZ_ERROR_MEMORY;
        if (flood->visits % VISITS_PER_REPORT == 0 && !carry_on(progress, looked, grid->tile_count))
            return BMZ_ERROR_CANCELLED;
        for (; looked < flood->reached.tiles.count; looked++)
            if (!boxes_meet(near,
                            box_of_square(cell_in_tile(grid, flood->reached.tiles.items[looked], 0), 8)))
                return BMZ_BEYOND;
    }
    return bmz_flood_reached_any(flood, problem->targets) ? BMZ_BEYOND : BMZ_NO_PATH;
}

void bmz_flood_release(const bmz_grid *grid, Flood *flood) {
    cell_set_release(grid, &flood->reached);
    RELEASE_ALL(&grid->allocator, flood->wave.items, flood->next_wave.items);
}
