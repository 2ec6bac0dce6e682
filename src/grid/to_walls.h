/* The squared distance from each cell to the nearest wall that is not soft, a row at a time from the top. */
#ifndef BMZ_GRID_TO_WALLS_H
#define BMZ_GRID_TO_WALLS_H

#include "grid/depths.h"

#define NO_WALL_NEAR INT64_MAX

/* A column whose wall is the nearest of all, from `first` on. */
typedef struct Nearness {
    int64_t squared_depth;
    int32_t col, first;
} Nearness;

typedef struct ToWalls {
    Depths depths;
    Box box;
    int32_t reach;
    Nearness *nearest;
    int64_t *squared; /* from the box's left */
} ToWalls;

/* It is for the cells of the box, and exact up to the reach; past that it may give too much. False for want
 * of memory. On success, end with to_walls_end. */
bool bmz_to_walls_begin(ToWalls *scan, const bmz_grid *grid, Box box, int32_t reach);
void bmz_to_walls_move_to(ToWalls *scan, int32_t row);

static inline void to_walls_end(ToWalls *scan) {
    depths_end(&scan->depths);
    bmz_release(&scan->depths.grid->allocator, scan->nearest);
}

#endif
