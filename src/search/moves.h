/* The move rules: which steps are legal, and how long they are. Moves are indexes into MOVES. */
#ifndef BMZ_SEARCH_MOVES_H
#define BMZ_SEARCH_MOVES_H

#include "search/solver.h"

enum { FIRST_DIAGONAL = 4, NO_MOVE = 8 };

#define SQRT2 1.4142135623730951

/* Two sums of doubles that differ by less than this share are the same length, added up in another order. */
#define ROUNDING 0x1p-50

static inline double move_length(const bmz_solver *solver, int move) {
    return move >= FIRST_DIAGONAL && solver->options.diagonal == BMZ_DIAGONAL_SQRT2 ? SQRT2 : 1;
}

static inline bool can_move(const bmz_solver *solver, const Tile *floor, bmz_cell from, int move) {
    const bmz_cell to = moved(from, MOVES[move]);
    const uint32_t walls_beside = !plane_has(solver->grid, floor, (bmz_cell){from.row, to.col}) +
                                  (uint32_t)!plane_has(solver->grid, floor, (bmz_cell){to.row, from.col});
    return plane_has(solver->grid, floor, to) && walls_beside <= solver->options.corners;
}

/* The steps must be legal. */
double bmz_length_of(const bmz_solver *solver, const bmz_cell *path, size_t steps);

/* A walk back repeats its last move where it can, so as not to zigzag; but a diagonal as short as a straight
 * step would overshoot. */
static inline bool worth_keeping(const bmz_solver *solver, int move) {
    return move < FIRST_DIAGONAL || solver->options.diagonal == BMZ_DIAGONAL_SQRT2;
}

enum { ONWARD_ENTRIES = (NO_MOVE + 1) * 512 };

Onward bmz_work_out_onward(const bmz_solver *solver, int entered, unsigned around);

/* The moves worth trying from a cell, given the move that entered it and the floor around it, as
 * floor_around gives it. The moves left out lead where the cell before gets at least as cheaply. */
static inline Onward moves_onward(bmz_solver *solver, int entered, unsigned around) {
    Onward *onward = &solver->weighted.onward[(unsigned)entered * 512 + around];
    if (UNLIKELY(!onward->known)) *onward = bmz_work_out_onward(solver, entered, around);
    return *onward;
}

#endif
