/* The loops that have a version for each instruction set. All versions give the same results. */
#ifndef BMZ_SIMD_KERNELS_H
#define BMZ_SIMD_KERNELS_H

#include "simd/sweep_kernels.h"

/* pack_plain may read this far past the end of its text. */
enum { KERNEL_OVERREAD = 64 };

/* A field is worked out in blocks of 16 x 16 cells. They hold nearness, 65,535 less the distance, so that
 * zero is a wall or a cell not yet reached, and a step is a subtraction that stops at zero. */
enum { BLOCK_SIDE = 16, NEAREST = 0xffff };
enum { BOTTOM_SIDE, RIGHT_SIDE, TOP_SIDE, LEFT_SIDE }; /* side ^ 2 is the opposite one */

typedef struct BlockCells {
    uint16_t rows[BLOCK_SIDE][BLOCK_SIDE];
} BlockCells;

/* The cost of stepping onto each cell of a block, row by row and column by column. A wall costs NEAREST. */
typedef struct BlockCosts {
    BlockCells by_row, by_col;
} BlockCosts;

typedef struct Placed {
    const BlockCells *cells;
    size_t col;
} Placed;

typedef struct Block {
    uint16_t sides[4][BLOCK_SIDE]; /* the outermost cells, with what the neighbours have offered since */
    uint16_t side_costs[4][BLOCK_SIDE];
} Block;

/* What settling a block took, and what it left. */
typedef struct Settled {
    uint32_t sweeps, reached;
} Settled;

typedef struct Kernels {
    const char *name;

    /* Packs the leading run of '#' and '.' into row bits, set for '.', and returns its length, at most
     * `count`. The word in which the run stops is written whole, with any bits after it. */
    size_t (*pack_plain)(const char *text, size_t count, uint64_t *floor);

    /* Packs `count` bytes into row bits, set where the byte is `least` or more. */
    void (*pack_at_least)(const uint8_t *bytes, size_t count, uint8_t least, uint64_t *bits);

    /* Adds the walls to the costs in `costs->by_row`, from four tiles: two side by side at `top`, and the two
     * below them. Then fills in the columns and the block's sides. True where all is floor at cost 1. */
    bool (*lay_block)(Block *block, BlockCosts *costs, const Tile *top, const Tile *bottom);

    /* Relaxes a block until no distance in it can be shortened, and brings its sides up to date. `fresh` has
     * a bit for each side that has taken an offer since the last time. A new block's cells are not read. */
    Settled (*settle_block)(Block *block, const BlockCosts *costs, BlockCells *cells, unsigned fresh,
                            bool is_new);

    /* The same for an open block: one with no wall, cost or source. It keeps no cells, only sides. */
    void (*settle_open_block)(Block *block, unsigned fresh);

    /* Offers the block's sides to its neighbours, given in the order of the sides. `nearest` gets the
     * greatest nearness that each took, or 0. */
    void (*offer_sides)(const Block *block, Block *const neighbours[4], uint16_t nearest[4]);

    /* Works out the cells of a settled open block from its sides. */
    void (*fill_open_block)(const Block *block, BlockCells *cells);

    /* Writes the distances of some blocks of a band, given from left to right, into `rows` rows of a field
     * `cols` wide. Returns the greatest distance written, plus one. */
    uint16_t (*write_band)(const Placed *band, size_t count, size_t rows, size_t cols, int32_t *field);

    const SweepKernels *doubles, *words, *floats;
} Kernels;

extern const Kernels bmz_kernels_portable, bmz_kernels_avx2, bmz_kernels_avx512, bmz_kernels_neon,
    bmz_kernels_wasm;

/* The best table for this processor. */
const Kernels *bmz_kernels(void);

#endif
