/* Mode robot: a loop of edits and new routes, with clearance and inflation. */
#include "race.h"

#include <stdlib.h>

enum { CHANGED_CELLS = 300, REPLANS = 10, ROBOT_ROWS = 1000, ROBOT_COLS = 2000 };

/* At 5 cm a cell: racks 1 m deep and 9 m long, with aisles of 3 m. */
static bmz_grid *depot(void) {
    uint8_t *walls = bmz_bench_must(malloc((size_t)ROBOT_ROWS * ROBOT_COLS), "depot");
    for (size_t at = 0; at < (size_t)ROBOT_ROWS * ROBOT_COLS; at++)
        walls[at] = at / ROBOT_COLS % 80 >= 60 && at % ROBOT_COLS % 240 >= 60;
    bmz_grid *grid = bmz_bench_grid("depot", walls, ROBOT_ROWS, ROBOT_COLS);
    free(walls);
    return grid;
}

/* Each replanning closes new cells, in heaps of that side, and searches from corner to corner. */
static void replan(const char *name, int32_t side) {
    bmz_grid *grid = depot();
    bmz_solver *solver = bmz_bench_solver(
        name, grid,
        (bmz_solver_options){.moves = 8, .clearance = 4, .inflate = 11, .on_wall = BMZ_ON_WALL_OPEN});
    const bmz_cell start = {20, 20}, target = {ROBOT_ROWS - 20, ROBOT_COLS - 20};
    double started = bmz_bench_now(), following = 0, searching = 0;
    bmz_route route = bmz_bench_route(name, solver, start, target, BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS);
    const double first = bmz_bench_now() - started;
    uint64_t random = 1;
    for (int round = 0; round < REPLANS; round++) {
        started = bmz_bench_now();
        for (int32_t heap = 0; heap < CHANGED_CELLS / (side * side); heap++) {
            const bmz_cell corner = {(int32_t)random_below(&random, (size_t)(ROBOT_ROWS - side)),
                                     (int32_t)random_below(&random, (size_t)(ROBOT_COLS - side))};
            for (int32_t i = 0; i < side * side; i++)
                bmz_grid_set_wall(grid, (bmz_cell){corner.row + i / side, corner.col + i % side}, true, NULL);
        }
        const bmz_grid *seen;
        bmz_error error;
        bmz_bench_check(name, bmz_solver_grid(solver, &seen, &error), &error);
        const double followed = bmz_bench_now();
        route = bmz_bench_route(name, solver, start, target, BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS);
        if (route.length < 0) bmz_bench_fail(name, "the depot has no route");
        following += followed - started;
        searching += bmz_bench_now() - followed;
    }
    printf("| %s | %.1f | %.1f | %.1f | %d |\n", name, first * 1e3, following * 1e3 / REPLANS,
           searching * 1e3 / REPLANS, (int)route.steps + 1);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

int bmz_bench_robot(const BenchOptions *options) {
    if (options->map_count || options->side || options->tiles || options->method != METHOD_ANY)
        bmz_bench_fail("robot", "takes no MAP and no options");
    puts("| 300 new walls | First route, ms | Edits and layer, ms | Route, ms | Waypoints |\n| --- | ---: | "
         "---: | ---: | ---: |");
    replan("in 3 heaps", 10);
    replan("scattered", 1);
    return EXIT_SUCCESS;
}
