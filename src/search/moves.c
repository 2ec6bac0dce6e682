#include "search/moves.h"

static bool open_at(unsigned around, int row, int col) { return around >> (3 * (row + 1) + col + 1) & 1; }

static bool is_legal(const bmz_solver *solver, unsigned around, bmz_cell move) {
    const uint32_t walls_beside = !open_at(around, move.row, 0) + (uint32_t)!open_at(around, 0, move.col);
    return open_at(around, move.row, move.col) && walls_beside <= solver->options.corners;
}

/* With no costs, some shortest route always takes its diagonals as early as it can. These are the moves
 * that such a route may make next (Harabor and Grastien, "Online graph pruning for pathfinding on grid
 * maps", 2011): straight on, the two parts of a diagonal, and turns that a wall kept it from sooner. */
static bool is_canonical(const bmz_solver *solver, unsigned around, bmz_cell entered, bmz_cell move) {
    const int along = entered.row * move.row + entered.col * move.col;
    const bool cuts_corners = solver->options.corners != BMZ_CORNERS_NEVER;
    if (entered.row && entered.col)
        return along > 0 || (cuts_corners && along == 0 &&
                             !open_at(around, (move.row - entered.row) / 2, (move.col - entered.col) / 2));
    if (along < 0) return false;
    const bmz_cell aside = {move.row - along * entered.row, move.col - along * entered.col};
    if (!aside.row && !aside.col) return true;
    if (cuts_corners) return along > 0 && !open_at(around, aside.row, aside.col);
    return !open_at(around, aside.row - entered.row, aside.col - entered.col);
}

Onward bmz_work_out_onward(const bmz_solver *solver, int entered, unsigned around) {
    Onward onward = {.known = true};
    for (int move = 0; move < (int)solver->options.moves; move++) {
        if (!is_legal(solver, around, MOVES[move])) continue;
        /* With costs, only the cell before and those a straight step from it are sure to be no use. */
        if (entered == NO_MOVE ||
            (has_costs(solver->grid) ? manhattan(moved(MOVES[entered], MOVES[move]), (bmz_cell){0, 0}) > 1
                                     : is_canonical(solver, around, MOVES[entered], MOVES[move]))) {
            onward.set |= (uint8_t)(1U << move);
            onward.list = onward.list << 4 | (uint32_t)(move + 1);
        }
    }
    return onward;
}

double bmz_length_of(const bmz_solver *solver, const bmz_cell *path, size_t steps) {
    double sums[2] = {0, 0}; /* of straight and of diagonal steps */
    for (size_t i = 1; i <= steps; i++)
        sums[manhattan(path[i - 1], path[i]) > 1] += cost_at(solver->grid, offset_of(solver->grid, path[i]));
    return sums[0] + sums[1] * move_length(solver, FIRST_DIAGONAL);
}
