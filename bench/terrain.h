/* Costs to lay over a map. A terrain and a map always give the same costs. */
#ifndef BMZ_BENCH_TERRAIN_H
#define BMZ_BENCH_TERRAIN_H

#include <bitmaze/grid.h>

typedef enum {
    NO_COSTS,
    WHOLE,       /* 1 to 9 */
    DEAR,        /* 40 to 80, so that totals soon pass 65,535 */
    FRACTIONAL,  /* 1 to 9 */
    ROLLING,     /* hills of fractions, from about 1 to 9 */
    ONE_TINY,    /* WHOLE, but for one cell of 2e-16 */
    UNIFORM,     /* 1 to 1e9 */
    LOG_UNIFORM, /* 1 to 1e9 */
    HEDGES,      /* a perfect maze, with paths of 1 and walls of 1e6 */
    TERRAINS
} Terrain;

const char *bmz_bench_terrain_name(Terrain terrain);

/* A new grid with the walls of `map` and the costs of the terrain. `allocator` may be NULL. */
bmz_grid *bmz_bench_lay_terrain(const bmz_grid *map, Terrain terrain, const bmz_allocator *allocator);

#endif
