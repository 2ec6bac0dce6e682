/* Makes a large map out of a small one. */
#ifndef BMZ_BENCH_TILES_H
#define BMZ_BENCH_TILES_H

#include <bitmaze/bitmaze.h>

/* `tiles` x `tiles` copies of the box around the largest region. Each mirrors its neighbours, so that the
 * region meets itself across every seam and the copies are joined. */
bmz_grid *bmz_bench_tile(const char *name, const bmz_grid *grid, size_t tiles);

#endif
