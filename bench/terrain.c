#include "terrain.h"

#include "mazes.h"
#include "race.h"

#include <math.h>
#include <stdlib.h>

static const char *const names[TERRAINS] = {
    [NO_COSTS] = "no costs",    [WHOLE] = "1-9",           [DEAR] = "40-80",
    [FRACTIONAL] = "fractions", [ROLLING] = "rolling",     [ONE_TINY] = "one tiny",
    [UNIFORM] = "1-1e9",        [LOG_UNIFORM] = "log 1e9", [HEDGES] = "hedges"};

const char *bmz_bench_terrain_name(Terrain terrain) { return names[terrain]; }

/* `share` is random, from 0 up to 1. */
static double cost_at(Terrain terrain, double row, double col, double share) {
    switch (terrain) {
    case WHOLE:
    case ONE_TINY: return 1 + floor(9 * share);
    case DEAR: return 40 + floor(41 * share);
    case FRACTIONAL: return 1 + 8 * share;
    case ROLLING:
        return 5 + 2 * sin(row / 23 + 2 * sin(col / 41)) + 2 * sin(col / 17 + 3 * sin(row / 59)) + share / 2;
    case UNIFORM: return 1 + (1e9 - 1) * share;
    case LOG_UNIFORM: return pow(1e9, share);
    default: return 1;
    }
}

/* The maze is transposed, so that it differs from a map of the same kind. A strip gets its lines end to end.
 */
static void plant_hedges(double *costs, size_t cells) {
    const size_t side = (size_t)sqrt((double)cells) | 1;
    bmz_grid *maze = bmz_bench_maze_grid(MAZE_PERFECT, side);
    for (size_t i = 0; i < cells; i++)
        if (bmz_grid_is_wall(maze, (bmz_cell){(int32_t)(i % side), (int32_t)(i / side)})) costs[i] *= 1e6;
    bmz_grid_destroy(maze);
}

static void cheapen_middle(double *costs, size_t cells) {
    size_t at = cells / 2;
    while (at < cells && costs[at] == 0) at++;
    if (at < cells) costs[at] = 2e-16;
}

bmz_grid *bmz_bench_lay_terrain(const bmz_grid *map, Terrain terrain, const bmz_allocator *allocator) {
    const int32_t rows = bmz_grid_rows(map), cols = bmz_grid_cols(map);
    const size_t cells = (size_t)rows * (size_t)cols;
    uint8_t *walls = bmz_bench_must(malloc(cells), names[terrain]);
    double *costs = bmz_bench_must(calloc(cells, sizeof *costs), names[terrain]);
    bmz_grid_walls(map, walls);
    uint64_t random = 1;
    size_t at = 0;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t col = 0; col < cols; col++, at++) {
            const double share = ldexp((double)(next_random(&random) >> 11), -53);
            if (!walls[at]) costs[at] = cost_at(terrain, row, col, share);
        }
    if (terrain == HEDGES) plant_hedges(costs, cells);
    if (terrain == ONE_TINY) cheapen_middle(costs, cells);
    const bmz_grid_options options = {.size = sizeof options,
                                      .allocator = allocator,
                                      .walls = terrain == NO_COSTS ? walls : NULL,
                                      .costs = terrain == NO_COSTS ? NULL : costs};
    bmz_grid *grid;
    bmz_error error;
    bmz_bench_check(names[terrain], bmz_grid_create(rows, cols, &options, &grid, &error), &error);
    free(costs);
    free(walls);
    return grid;
}
