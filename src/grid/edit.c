#include "grid/edit.h"

#include "grid/changes.h"
#include "grid/costs.h"

static double cost_or_wall(const bmz_grid *grid, bmz_cell cell) {
    return is_floor(grid, cell) ? cost_at(grid, offset_of(grid, cell)) : INFINITY;
}

static void put_cell(bmz_grid *grid, bmz_cell cell, bool floor, double cost_before) {
    plane_put(grid, grid->tiles, cell, floor);
    if (has_costs(grid)) bmz_costs_follow(grid, cell, cost_before, cost_or_wall(grid, cell));
    bmz_record_change(grid, box_of(cell));
}

void bmz_grid_edited(bmz_grid *grid, Box box) {
    if (has_costs(grid)) bmz_costs_recount(grid);
    bmz_record_change(grid, box);
}

bmz_status bmz_grid_set_wall(bmz_grid *grid, bmz_cell cell, bool wall, bmz_error *error) {
    TRY(bmz_check_on_grid(grid, cell, "cell", error));
    if (is_floor(grid, cell) == wall) put_cell(grid, cell, !wall, cost_or_wall(grid, cell));
    return BMZ_OK;
}

bmz_status bmz_grid_set_cost(bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error) {
    TRY(bmz_check_on_grid(grid, cell, "cell", error));
    TRY(bmz_check_cost(cell, cost, error));
    if (means_wall(cost)) return bmz_grid_set_wall(grid, cell, true, error);
    const double before = cost_or_wall(grid, cell);
    if (!bmz_costs_put(grid, cell, cost)) return FAIL_MEMORY(error);
    put_cell(grid, cell, true, before);
    return BMZ_OK;
}
