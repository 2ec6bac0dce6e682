/* How far a straight line of cells goes. */
#ifndef BMZ_INDEX_RUNS_H
#define BMZ_INDEX_RUNS_H

#include "grid/moves.h"

/* How many cells of the plane follow `cell` in a row, by a straight move, up to `most`. */
static inline int32_t run_length(const bmz_grid *grid, const Tile *plane, bmz_cell cell, int move,
                                 int32_t most) {
    const bmz_cell step = MOVES[move];
    int32_t length = 0;
    for (cell = moved(cell, step); length < most;) {
        const Tile gaps = ~plane[tile_of(grid, cell)];
        const int row = cell.row & 7, col = cell.col & 7;
        const Tile line = step.row ? gaps >> col & FIRST_COL : gaps >> 8 * row & 0xff;
        const int spacing = step.row ? 8 : 1, at = step.row ? row : col;
        const bool forward = move < UP;
        const Tile ahead = forward ? line >> at * spacing : line << (63 - at * spacing);
        if (ahead)
            return MIN(most, length + (forward ? lowest_bit(ahead) : 63 - highest_bit(ahead)) / spacing);
        const int32_t crossed = forward ? 8 - at : at + 1;
        length += crossed;
        cell = moved(cell, (bmz_cell){crossed * step.row, crossed * step.col});
    }
    return most;
}

static inline bmz_cell moved_by(bmz_cell cell, int move, int32_t steps) {
    return (bmz_cell){cell.row + steps * MOVES[move].row, cell.col + steps * MOVES[move].col};
}

/* Along each axis, as far as there is a way to go. */
static inline bmz_cell moved_toward(bmz_cell from, bmz_cell to, int32_t steps) {
    const bmz_cell way = heading_to(from, to);
    return (bmz_cell){from.row + steps * way.row, from.col + steps * way.col};
}

/* Whether a diagonal step cuts no corner. */
static inline bool has_floor_beside(const bmz_grid *grid, bmz_cell from, bmz_cell way) {
    return is_floor(grid, (bmz_cell){from.row + way.row, from.col}) &&
           is_floor(grid, (bmz_cell){from.row, from.col + way.col});
}

#endif
