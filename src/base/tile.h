/* A tile is 8 x 8 cells in one 64-bit word, a row to a byte:
 *
 *      0  1  2  3  4  5  6  7      so a step right is << 1,
 *      8  9 10 11 12 13 14 15      and a step down is << 8.
 *      .  .  .
 *     56 57 58 59 60 61 62 63 */
#ifndef BMZ_BASE_TILE_H
#define BMZ_BASE_TILE_H

#include "base/compiler.h"

typedef uint64_t Tile;

#define FIRST_COL UINT64_C(0x0101010101010101)
#define LAST_COL (FIRST_COL << 7)

/* Where these cells land after one step, within the tile. */
static inline Tile step_right(Tile cells) { return (cells << 1) & ~FIRST_COL; }
static inline Tile step_left(Tile cells) { return (cells >> 1) & ~LAST_COL; }
static inline Tile step_down(Tile cells) { return cells << 8; }
static inline Tile step_up(Tile cells) { return cells >> 8; }

static inline Tile step_any(Tile cells) {
    return step_right(cells) | step_left(cells) | step_down(cells) | step_up(cells);
}

/* Where they land after one step, in the next tile that way. */
static inline Tile spill_right(Tile cells) { return (cells >> 7) & FIRST_COL; }
static inline Tile spill_left(Tile cells) { return (cells << 7) & LAST_COL; }
static inline Tile spill_down(Tile cells) { return cells >> 56; }
static inline Tile spill_up(Tile cells) { return cells << 56; }

/* Extends `cells` rightward through runs of `passable`, which must not hold the first column.
 * The carry of one addition travels the length of each run. */
static inline Tile run_right(Tile cells, Tile passable) {
    const Tile entered = (cells << 1) & passable;
    return cells | entered | (((passable + entered) ^ passable) & passable);
}

/* The same toward lower bits, where carries do not go: strides of 1, 2 and 4 cells. */
static inline Tile run_lower(Tile cells, Tile passable, int step) {
    cells |= passable & (cells >> step);
    passable &= passable >> step;
    cells |= passable & (cells >> 2 * step);
    passable &= passable >> 2 * step;
    return cells | (passable & (cells >> 4 * step));
}

/* `passable` must not hold the last column. */
static inline Tile run_left(Tile cells, Tile passable) { return run_lower(cells, passable, 1); }
static inline Tile run_up(Tile cells, Tile passable) { return run_lower(cells, passable, 8); }

static inline Tile run_down(Tile cells, Tile passable) {
    cells |= passable & (cells << 8);
    passable &= passable << 8;
    cells |= passable & (cells << 16);
    passable &= passable << 16;
    return cells | (passable & (cells << 32));
}

/* Swaps rows and columns, by swapping ever larger blocks across the diagonal. */
static inline Tile transposed(Tile cells) {
    Tile moved = (cells ^ (cells >> 7)) & UINT64_C(0x00aa00aa00aa00aa);
    cells ^= moved ^ (moved << 7);
    moved = (cells ^ (cells >> 14)) & UINT64_C(0x0000cccc0000cccc);
    cells ^= moved ^ (moved << 14);
    moved = (cells ^ (cells >> 28)) & UINT64_C(0x00000000f0f0f0f0);
    return cells ^ moved ^ (moved << 28);
}

/* Where the processor has an instruction for this, compilers use it; the builtin would be a call otherwise.
 */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & FIRST_COL * 0x55;
    bits = (bits & FIRST_COL * 0x33) + (bits >> 2 & FIRST_COL * 0x33);
    return (int)(((bits + (bits >> 4)) & FIRST_COL * 0x0f) * FIRST_COL >> 56);
}

#endif
