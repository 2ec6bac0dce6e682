/* A grid scaled down: blocks of cells, each of which becomes one character or one patch of pixels. */
#ifndef BMZ_WRITE_BLOCKS_H
#define BMZ_WRITE_BLOCKS_H

#include "grid/grid.h"

/* A block of nothing but wall has this shade, and one of nothing but floor has 0. */
enum { WALL_SHADE = 8 };

typedef struct Blocks {
    int32_t down, across; /* the cells of one */
    int32_t rows, cols;
    int32_t top;     /* the row of the grid at which their level begins */
    uint8_t *shades; /* row by row; the user may put codes of its own here */
} Blocks;

static inline int32_t parts_of(int32_t count, int64_t size) { return (int32_t)((count + size - 1) / size); }

/* Release `shades` afterwards. False for want of memory. */
bool bmz_blocks_make(Blocks *blocks, const bmz_grid *grid, const Tile *floor, int32_t level, int32_t down,
                     int32_t across);

static inline uint8_t *block_at(const Blocks *blocks, int32_t row, int32_t col) {
    return &blocks->shades[(size_t)row * (size_t)blocks->cols + (size_t)col];
}

static inline uint8_t *block_of(const Blocks *blocks, bmz_cell cell) {
    return block_at(blocks, (cell.row - blocks->top) / blocks->down, cell.col / blocks->across);
}

/* Well over half, so that a block of corridors counts as floor. */
static inline bool is_wall_shade(uint8_t shade) { return shade >= WALL_SHADE * 3 / 4 && shade <= WALL_SHADE; }

#endif
