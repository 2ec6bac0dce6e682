/* A pyramid sums a grid up in squares: level 0 has a node for each tile, and each level above has one for
 * 8 x 8 nodes of the last, up to a single root. It is only a layout; the nodes are an array of the user's. */
#ifndef BMZ_GRID_PYRAMID_H
#define BMZ_GRID_PYRAMID_H

#include "base/memory.h"

enum { MOST_LEVELS = 8, TILE_LEVEL = 0, PATCH_LEVEL = 1, PATCH_SIDE = 64 };

typedef struct Pyramid {
    int top; /* the root's level, at least PATCH_LEVEL */
    size_t first[MOST_LEVELS + 1], across[MOST_LEVELS];
} Pyramid;

/* In cells. */
static inline int32_t side_at_level(int level) { return 8 << 3 * level; }

static inline Pyramid pyramid_over(int32_t rows, int32_t cols) {
    Pyramid pyramid = {0};
    for (int level = 0;; level++) {
        const int shift = 3 * (level + 1);
        const size_t down = (size_t)((rows - 1) >> shift) + 1, across = (size_t)((cols - 1) >> shift) + 1;
        pyramid.across[level] = across;
        pyramid.first[level + 1] = pyramid.first[level] + down * across;
        pyramid.top = level;
        if (level >= PATCH_LEVEL && down * across == 1) return pyramid;
    }
}

static inline size_t node_count(const Pyramid *pyramid) { return pyramid->first[pyramid->top + 1]; }
static inline size_t root_node(const Pyramid *pyramid) { return pyramid->first[pyramid->top]; }

static inline size_t node_over(const Pyramid *pyramid, int level, bmz_cell cell) {
    const int shift = 3 * (level + 1);
    return pyramid->first[level] + (size_t)(cell.row >> shift) * pyramid->across[level] +
           (size_t)(cell.col >> shift);
}

#endif
