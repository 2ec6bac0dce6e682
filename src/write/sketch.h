/* One level of a scene as blocks, each of which has a code for what its character shows. */
#ifndef BMZ_WRITE_SKETCH_H
#define BMZ_WRITE_SKETCH_H

#include "write/blocks.h"
#include "write/scene.h"

/* The codes past the shades of floor and wall. One from '!' to '~' is that character, on floor. */
enum { REACHED = WALL_SHADE + 1, ROUTE, TO_LATER_LEVEL, TO_EARLIER_LEVEL, START, TARGET, OUTSIDE };

/* Added to a code: its colour, with no character. */
enum { BLANK = 128 };

/* With so many cells to a block. Release `shades` afterwards. False for want of memory. */
bool bmz_sketch_blocks(Blocks *blocks, const Scene *scene, int32_t level, int32_t down, int32_t across);

/* Cells that are spread out, so that lines of them can be shoved, and walls can run between them. */
typedef struct Spread {
    bmz_cell pitch; /* the blocks from one row or column to the next; even where they are shoved or walled */
    bool has_lines;
} Spread;

/* Whether a spread needs lines. */
bool bmz_has_thin_walls(const Scene *scene);

/* Its rows and columns of blocks. */
bmz_cell bmz_size_of_spread(const Scene *scene, Spread spread);

/* As bmz_sketch_blocks. */
bool bmz_sketch_spread(Blocks *blocks, const Scene *scene, int32_t level, Spread spread);

#endif
