/* The shape of the cells: squares, or hexagons whose every other line is shoved by half a cell. */
#ifndef BMZ_SEARCH_TILING_H
#define BMZ_SEARCH_TILING_H

#include "grid/moves.h"

#include <bitmaze/solver.h>

static inline bool is_hexagonal(uint32_t moves) {
    return moves >= BMZ_MOVES_HEX_ODD_R && moves <= BMZ_MOVES_HEX_EVEN_Q;
}
static inline bool shoves_rows(uint32_t moves) {
    return moves == BMZ_MOVES_HEX_ODD_R || moves == BMZ_MOVES_HEX_EVEN_R;
}

/* All zero is squares. */
typedef struct Tiling {
    bmz_cell shove;   /* 1 along the axis of the shove */
    int32_t unshoved; /* the parity of the other lines */
} Tiling;

static inline Tiling tiling_of(const bmz_grid *grid, uint64_t moves) {
    if (grid->levels || moves > UINT32_MAX || !is_hexagonal((uint32_t)moves)) return (Tiling){{0, 0}, 0};
    return (Tiling){shoves_rows((uint32_t)moves) ? (bmz_cell){0, 1} : (bmz_cell){1, 0},
                    moves == BMZ_MOVES_HEX_EVEN_R || moves == BMZ_MOVES_HEX_EVEN_Q};
}

static inline bool has_hexagons(Tiling tiling) { return tiling.shove.row || tiling.shove.col; }

/* Here and below, the cell may be off the grid. */
static inline bool is_shoved(Tiling tiling, bmz_cell cell) {
    return has_hexagons(tiling) && ((tiling.shove.col ? cell.row : cell.col) & 1) != tiling.unshoved;
}

/* How far it lies from an unshoved cell at 0,0, in half rows and half columns. */
static inline bmz_cell halves_to(Tiling tiling, bmz_cell cell) {
    return (bmz_cell){2 * cell.row + (tiling.shove.row & (cell.col ^ tiling.unshoved)),
                      2 * cell.col + (tiling.shove.col & (cell.row ^ tiling.unshoved))};
}

/* Whether the cell shares a side with the one that the move leads to. */
static inline bool has_side(Tiling tiling, bmz_cell cell, int move) {
    const int32_t along = MOVES[move].row * tiling.shove.row + MOVES[move].col * tiling.shove.col;
    return move < FIRST_DIAGONAL || along == (is_shoved(tiling, cell) ? 1 : -1);
}

static inline bmz_cell place_in_level(bmz_voxel voxel) { return (bmz_cell){voxel.row, voxel.col}; }

#endif
