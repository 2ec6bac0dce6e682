#include "support/sketch.h"

#include "support/terrain.h"

bmz_grid *sketch_grid(int32_t levels, int32_t rows, int32_t cols, const char *cells) {
    Terrain terrain = {model_open((levels ? levels : 1) * rows, cols), .levels = levels};
    bmz_grid *grid = NULL;
    assert_ok(terrain_to_grid(&terrain, false, NULL, &grid, NULL));
    for (size_t at = 0; *cells; at += *cells++ != ' ') {
        const bmz_cell cell = model_cell(&terrain.model, at);
        if (*cells == '#') assert_ok(bmz_grid_set_wall(grid, cell, true, NULL));
        if (*cells >= '1' && *cells <= '9') assert_ok(bmz_grid_set_cost(grid, cell, *cells - '0', NULL));
    }
    model_free(&terrain.model);
    return grid;
}

double sketch_length(const bmz_grid *grid, bmz_solver_options options, bmz_cell start, bmz_cell target) {
    bmz_solver *solver = solver_with(grid, options);
    const bmz_query query = pair_query(&start, &target, 0);
    bmz_route route = {.size = sizeof route};
    assert_in_range(bmz_solve(solver, &query, &route, NULL), BMZ_OK, BMZ_NO_PATH);
    bmz_solver_destroy(solver);
    return route.length;
}
