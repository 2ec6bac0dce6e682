#include "grid/costs.h"

#include "base/system.h"
#include "grid/box.h"

#include <float.h>
#include <math.h>

/* Every double from 2^52 on is whole. */
static inline bool is_whole(double cost) { return (double)(int64_t)MIN(cost, 0x1p52) == MIN(cost, 0x1p52); }
static inline bool fits_byte(double cost) { return (cost <= UINT8_MAX) & is_whole(cost); }
static inline bool fits_float(double cost) { return (float)MIN(cost, FLT_MAX) == cost; }

/* `times` is 1, or -1 to take a cell out. */
static inline void count_cost(CostCounts *counts, double cost, int64_t times) {
    counts->cells += (uint64_t)times;
    counts->not_one += (uint64_t)(times * (cost != 1));
    counts->not_byte += (uint64_t)(times * !fits_byte(cost));
    counts->not_whole += (uint64_t)(times * !is_whole(cost));
    counts->huge += (uint64_t)(times * (cost >= MOST_COUNTED_COST));
    counts->total += (uint64_t)(times * (int64_t)MIN(cost, MOST_COUNTED_COST));
}

static inline void put_cost(Costs costs, size_t offset, double cost) {
    if (costs.store == BYTE_COSTS)
        ((uint8_t *)costs.items)[offset] = (uint8_t)cost;
    else if (costs.store == FLOAT_COSTS)
        ((float *)costs.items)[offset] = (float)cost;
    else
        ((double *)costs.items)[offset] = cost;
}

/* Makes the store at least that wide, and moves the first `filled` costs into it. */
static bool widen(bmz_grid *grid, CostStore store, size_t filled) {
    if (store <= grid->costs.store) return true;
    if (!grid->least_costs)
        grid->least_costs = allocate(&grid->allocator, node_count(&grid->pyramid) * sizeof(double));
    if (!grid->least_costs) return false;
    const size_t size = cell_count(grid) * cost_size_in(store);
    const Costs narrow = grid->costs, wide = {store, allocate(&grid->allocator, size)};
    if (!wide.items) return false;
    bmz_system_expect_dense_use(wide.items, size);
    for (size_t i = 0; i < filled; i++) put_cost(wide, i, cost_in(narrow, i));
    bmz_release(&grid->allocator, narrow.items);
    grid->costs = wide;
    return true;
}

/* The least cost of a floor cell under a node, from the level below. It stops on meeting `enough`. */
static double find_least(const bmz_grid *grid, int level, bmz_cell cell, double enough) {
    const Box box = box_of_node(grid, level, cell);
    double least = INFINITY;
    FOR_EACH_SQUARE(part, box, side_at_level(level) / 8) {
        const double cost = level > TILE_LEVEL ? grid->least_costs[node_over(&grid->pyramid, level - 1, part)]
                            : is_floor(grid, part) ? cost_at(grid, offset_of(grid, part))
                                                   : INFINITY;
        if (cost <= enough) return cost;
        least = MIN(least, cost);
    }
    return least;
}

static void find_all_least(bmz_grid *grid, int from_level, double enough) {
    const Box all = box_of_grid(grid);
    for (int level = from_level; level <= grid->pyramid.top; level++)
        FOR_EACH_SQUARE(corner, all, side_at_level(level))
            grid->least_costs[node_over(&grid->pyramid, level, corner)] =
                find_least(grid, level, corner, enough);
}

void bmz_costs_recount(bmz_grid *grid) {
    const Box all = box_of_grid(grid);
    CostCounts counts = {0};
    FOR_EACH_SQUARE(cell, all, 1)
        if (is_floor(grid, cell)) count_cost(&counts, cost_at(grid, offset_of(grid, cell)), 1);
    grid->cost_counts = counts;
    find_all_least(grid, TILE_LEVEL, 0);
}

void bmz_costs_follow(bmz_grid *grid, bmz_cell cell, double before, double after) {
    if (before < INFINITY) count_cost(&grid->cost_counts, before, -1);
    if (after < INFINITY) count_cost(&grid->cost_counts, after, 1);
    for (int level = TILE_LEVEL; level <= grid->pyramid.top; level++) {
        double *least = &grid->least_costs[node_over(&grid->pyramid, level, cell)];
        const double was = *least;
        *least = after > before && before == was ? find_least(grid, level, cell, was) : MIN(was, after);
        if (*least == was) return;
    }
}

CostStore bmz_store_for(double cost) {
    return fits_byte(cost) ? BYTE_COSTS : fits_float(cost) ? FLOAT_COSTS : DOUBLE_COSTS;
}

bool bmz_costs_widen(bmz_grid *grid, CostStore store) {
    const bool is_first = !has_costs(grid);
    if (!widen(grid, store, cell_count(grid))) return false;
    if (!is_first || store == NO_COSTS) return true;
    for (size_t i = 0; i < grid->tile_count; i++)
        grid->cost_counts.cells += (uint64_t)count_bits(grid->tiles[i]);
    grid->cost_counts.total = grid->cost_counts.cells;
    find_all_least(grid, TILE_LEVEL, 1);
    return true;
}

void bmz_costs_put(bmz_grid *grid, bmz_cell cell, double cost) {
    put_cost(grid->costs, offset_of(grid, cell), cost);
}

bool bmz_costs_copy(bmz_grid *grid, const bmz_grid *original) {
    if (!has_costs(original)) return true;
    if (!widen(grid, original->costs.store, 0)) return false;
    memcpy(grid->costs.items, original->costs.items, cell_count(grid) * cost_size_in(grid->costs.store));
    memcpy(grid->least_costs, original->least_costs, node_count(&grid->pyramid) * sizeof(double));
    grid->cost_counts = original->cost_counts;
    return true;
}

bmz_status bmz_grid_put_costs(bmz_grid *grid, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error) {
    const size_t first = offset_of(grid, (bmz_cell){row, 0}), cols = (size_t)grid->cols;
    CostStore store = BYTE_COSTS;
    if (!widen(grid, store, 0)) return FAIL_MEMORY(error);
    TRY(bmz_survey_cost_row(grid, row, costs, (uint8_t *)bits, &store, error));
    if (!widen(grid, store, first) || !bmz_grid_put_row(grid, row, bits)) return FAIL_MEMORY(error);
    const Costs kept = grid->costs;
    for (size_t col = 0; col < cols; col++)
        put_cost(kept, first + col, means_wall(costs[col]) ? 1 : costs[col]);
    if (row == grid->rows - 1) find_all_least(grid, PATCH_LEVEL, 0);
    return BMZ_OK;
}

bool bmz_grid_has_costs(const bmz_grid *grid) { return has_costs(grid); }

double bmz_grid_cost(const bmz_grid *grid, bmz_cell cell) {
    return on_grid(grid, cell) ? cost_at(grid, offset_of(grid, cell)) : 1;
}
