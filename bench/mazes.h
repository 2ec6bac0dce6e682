/* The generated mazes. A kind and a side always give the same maze. */
#ifndef BMZ_BENCH_MAZES_H
#define BMZ_BENCH_MAZES_H

#include <bitmaze/grid.h>
#include <stddef.h>
#include <stdio.h>

typedef enum {
    MAZE_OPEN,
    MAZE_NOISE,
    MAZE_ROOMS,
    MAZE_DENSE,
    MAZE_FENCES,
    MAZE_SEALED,
    MAZE_PERFECT,
    MAZE_SNAKE,
    MAZE_KINDS
} MazeKind;

const char *bmz_bench_maze_name(size_t kind);

/* A temporary file with the maze as classic text, gone once closed. `side` is odd. */
FILE *bmz_bench_maze_file(size_t kind, size_t side);

/* The same maze as a grid. */
bmz_grid *bmz_bench_maze_grid(size_t kind, size_t side);

#endif
