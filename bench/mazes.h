/* The generated mazes. A kind and a side always give the same maze. */
#ifndef BMZ_BENCH_MAZES_H
#define BMZ_BENCH_MAZES_H

#include <stddef.h>
#include <stdio.h>

enum { MAZE_KINDS = 8 };

const char *bmz_bench_maze_name(size_t kind);

/* A temporary file with the maze as classic text, gone once closed. `side` is odd. */
FILE *bmz_bench_maze_file(size_t kind, size_t side);

#endif
