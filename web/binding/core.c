/* Grids and searches, which both modules have. */
#include "binding.h"

#include <math.h>
#include <stdlib.h>

bmz_error error;
bmz_query query;
double results[10];

EXPORT(void *, allocate)(size_t size) { return malloc(size); }
EXPORT(void, release)(void *block) { free(block); }
EXPORT(double *, results)(void) { return results; }
EXPORT(const char *, error_message)(void) { return error.message; }
EXPORT(double, error_line)(void) { return (double)error.line; }
EXPORT(const char *, version)(void) { return bmz_version(); }

EXPORT(bmz_status, grid_create)
(int32_t rows, int32_t cols, const uint8_t *walls, const uint8_t *floor, const double *costs,
 const float *float_costs, bool nan_is_wall) {
    const bmz_grid_options options = {sizeof options, NULL, walls, floor, costs, float_costs, nan_is_wall};
    bmz_grid *grid;
    const bmz_status status = bmz_grid_create(rows, cols, &options, &grid, &error);
    return give(status, grid);
}

EXPORT(void, grid_destroy)(bmz_grid *grid) { bmz_grid_destroy(grid); }
EXPORT(int32_t, grid_rows)(const bmz_grid *grid) { return bmz_grid_rows(grid); }
EXPORT(int32_t, grid_cols)(const bmz_grid *grid) { return bmz_grid_cols(grid); }
EXPORT(bool, grid_has_costs)(const bmz_grid *grid) { return bmz_grid_has_costs(grid); }
EXPORT(void, grid_walls)(const bmz_grid *grid, uint8_t *walls) { bmz_grid_walls(grid, walls); }

EXPORT(double, grid_cost)(const bmz_grid *grid, int32_t row, int32_t col) {
    const bmz_cell cell = {row, col};
    return bmz_grid_is_wall(grid, cell) ? INFINITY : bmz_grid_cost(grid, cell);
}

EXPORT(void, grid_costs)(const bmz_grid *grid, double *costs) {
    for (int32_t row = 0; row < bmz_grid_rows(grid); row++)
        for (int32_t col = 0; col < bmz_grid_cols(grid); col++) *costs++ = web_grid_cost(grid, row, col);
}

EXPORT(bmz_status, grid_edit)
(bmz_grid *grid, const bmz_cell *cells, size_t count, int32_t top, int32_t left, int32_t rows, int32_t cols,
 const uint8_t *walls, const double *costs, bool nan_is_wall, bool soft) {
    const bmz_edit edit = {sizeof edit, cells, count,       {top, left}, rows, cols,
                           walls,       costs, nan_is_wall, false,       soft};
    return bmz_grid_edit(grid, &edit, &error);
}

EXPORT(bmz_status, grid_add_clearance)(bmz_grid *grid, double radius) {
    return bmz_grid_add_clearance(grid, radius, &error);
}

EXPORT(bool, grid_in_clearance)(const bmz_grid *grid, int32_t row, int32_t col) {
    return bmz_grid_in_clearance(grid, (bmz_cell){row, col});
}

EXPORT(bool, grid_is_soft)(const bmz_grid *grid, int32_t row, int32_t col) {
    return bmz_grid_is_soft(grid, (bmz_cell){row, col});
}

EXPORT(bool, grid_in_sight)(const bmz_grid *grid, int32_t row, int32_t col, int32_t to_row, int32_t to_col) {
    return bmz_grid_in_sight(grid, (bmz_cell){row, col}, (bmz_cell){to_row, to_col});
}

EXPORT(bmz_status, solver_create)
(const bmz_grid *grid, uint32_t method, uint32_t moves, uint32_t corners, double diagonal, double height,
 double width, uint32_t cost_rule, uint32_t on_wall, uint32_t size, double clearance, double inflate,
 double inflate_decay, double inflate_weight) {
    const bmz_solver_options options = {
        sizeof options, method,    moves,   corners,       0,
        diagonal,       height,    width,   cost_rule,     on_wall,
        size,           clearance, inflate, inflate_decay, .inflate_weight = inflate_weight};
    bmz_solver *solver;
    const bmz_status status = bmz_solver_create(grid, &options, &solver, &error);
    return give(status, solver);
}

EXPORT(void, solver_destroy)(bmz_solver *solver) { bmz_solver_destroy(solver); }

EXPORT(bmz_status, solver_grid)(bmz_solver *solver) {
    const bmz_grid *grid;
    const bmz_status status = bmz_solver_grid(solver, &grid, &error);
    return give(status, grid);
}

/* The searches below answer the query that these two have set. */
EXPORT(void, ask)
(uint32_t flags, double within, const bmz_cell *starts, size_t start_count, const bmz_cell *targets,
 size_t target_count, const bmz_index *index) {
    query = (bmz_query){.size = sizeof query,
                        .flags = flags,
                        .within = within,
                        .starts = starts,
                        .start_count = start_count,
                        .targets = targets,
                        .target_count = target_count,
                        .index = index};
}

EXPORT(void, ask_more)
(const bmz_cell *blocked, size_t blocked_count, const bmz_cell *extra_cells, size_t extra_count,
 const double *extra_costs, const double *start_values, const double *target_values, const double *initial) {
    query.blocked = blocked, query.blocked_count = blocked_count;
    query.extra_cells = extra_cells, query.extra_count = extra_count, query.extra_costs = extra_costs;
    query.start_values = start_values, query.target_values = target_values, query.initial = initial;
}

EXPORT(bmz_status, solve)(bmz_solver *solver) {
    bmz_route route = {.size = sizeof route};
    return give_route(bmz_solve(solver, &query, &route, &error), &route);
}

EXPORT(bmz_status, field)(bmz_solver *solver, bmz_field_type type, void *field, int32_t *nearest) {
    return nearest ? bmz_field_nearest(solver, &query, type, field, nearest, &error)
                   : bmz_field(solver, &query, type, field, &error);
}

EXPORT(bmz_status, regions)(bmz_solver *solver, int32_t *labels) {
    return bmz_regions(solver, labels, NULL, &error);
}

EXPORT(bmz_status, explain)(bmz_solver *solver) {
    bmz_route route = {.size = sizeof route};
    bmz_trace trace = {.size = sizeof trace};
    const bmz_status status = bmz_explain(solver, &query, &route, &trace, &error);
    results[5] = address_of(trace.queue);
    results[6] = address_of(trace.layer_starts);
    results[7] = (double)trace.layer_count;
    results[8] = (double)trace.taken;
    return give_route(status, &route);
}
