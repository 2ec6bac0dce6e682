/* The cost of stepping onto each cell. */
#include "grid/grid.h"

#include <math.h>

static bool is_small(double cost) { return cost <= UINT8_MAX && cost == (uint8_t)cost; }
static bool means_wall(double cost) { return cost == 0 || cost == INFINITY; }

static bmz_status check_cost(bmz_cell cell, double cost, bmz_error *error) {
    if (means_wall(cost) || (cost >= BMZ_MIN_COST && cost <= BMZ_MAX_COST)) return BMZ_OK;
    bmz_error_set(error, BMZ_ERROR_ARGUMENT, 0, (uint64_t)cell.col + 1,
                  "the cost of cell %d,%d is %s; a cost is positive, or 0 or inf for a wall", cell.row,
                  cell.col,
                  isnan(cost) ? "NaN"
                  : cost < 0  ? "negative"
                              : "past the limits of 1e-100 and 1e100");
    return BMZ_ERROR_ARGUMENT;
}

/* Moves the first `count` costs to an array of doubles. */
static bool widen(bmz_grid *grid, size_t count) {
    double *any = allocate(&grid->allocator, cell_count(grid) * sizeof *any);
    if (!any) return false;
    for (size_t i = 0; i < count; i++) any[i] = grid->costs.small[i];
    bmz_release(&grid->allocator, grid->costs.small);
    grid->costs.small = NULL;
    grid->costs.any = any;
    return true;
}

/* `filled` is how many cells have their costs already. */
static inline bool store(bmz_grid *grid, size_t offset, double cost, size_t filled) {
    Costs *costs = &grid->costs;
    if (costs->small && is_small(cost)) {
        costs->small[offset] = (uint8_t)cost;
        return true;
    }
    if (costs->small && !widen(grid, filled)) return false;
    costs->any[offset] = cost;
    costs->fractional |= cost < 0x1p52 && cost != (double)(int64_t)cost;
    return true;
}

bmz_status bmz_grid_put_costs(bmz_grid *grid, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error) {
    if (row == 0)
        grid->costs = (Costs){.small = allocate(&grid->allocator, cell_count(grid)), .least = BMZ_MAX_COST};
    if (!has_costs(grid)) return FAIL_MEMORY(error);
    memset(bits, 0, row_words((size_t)grid->cols) * sizeof *bits);
    for (bmz_cell cell = {row, 0}; cell.col < grid->cols; cell.col++) {
        const double cost = costs[cell.col], kept = means_wall(cost) ? 1 : cost;
        TRY(check_cost(cell, cost, error));
        if (!store(grid, offset_of(grid, cell), kept, offset_of(grid, cell))) return FAIL_MEMORY(error);
        grid->costs.total += kept;
        if (means_wall(cost)) continue;
        grid->costs.least = MIN(grid->costs.least, cost);
        row_set(bits, (size_t)cell.col);
    }
    return bmz_grid_put_row(grid, row, bits) ? BMZ_OK : FAIL_MEMORY(error);
}

bool bmz_grid_has_costs(const bmz_grid *grid) { return has_costs(grid); }

double bmz_grid_cost(const bmz_grid *grid, bmz_cell cell) {
    return on_grid(grid, cell) ? cost_at(grid, offset_of(grid, cell)) : 1;
}

bmz_status bmz_grid_set_cost(bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error) {
    TRY(bmz_check_on_grid(grid, cell, "cell", error));
    TRY(check_cost(cell, cost, error));
    if (means_wall(cost)) return bmz_grid_set_wall(grid, cell, true, error);
    if (!has_costs(grid)) {
        uint8_t *ones = allocate(&grid->allocator, cell_count(grid));
        if (!ones) return FAIL_MEMORY(error);
        grid->costs = (Costs){
            .small = memset(ones, 1, cell_count(grid)), .least = 1, .total = (double)cell_count(grid)};
    }
    const double before = cost_at(grid, offset_of(grid, cell));
    if (!store(grid, offset_of(grid, cell), cost, cell_count(grid))) return FAIL_MEMORY(error);
    /* A total too large to be exact could cancel to less than the truth. */
    if (cost > before || grid->costs.total < 0x1p52) grid->costs.total += cost - before;
    bmz_grid_edit(grid, cell, true);
    return BMZ_OK;
}
