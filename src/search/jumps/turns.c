#include "search/jumps/turns.h"

static bool open_at(unsigned around, int row, int col) { return around >> (3 * (row + 1) + col + 1) & 1; }

static bool is_legal(bmz_corners corners, unsigned around, bmz_cell move) {
    const int walls_beside = !open_at(around, move.row, 0) + !open_at(around, 0, move.col);
    return open_at(around, move.row, move.col) && walls_beside <= (int)corners;
}

/* Straight on, the two parts of a diagonal, and turns that a wall kept the route from sooner (Harabor and
 * Grastien, "Online graph pruning for pathfinding on grid maps", 2011). */
static bool is_canonical(bool cuts_corners, unsigned around, bmz_cell entered, bmz_cell move) {
    const int along = entered.row * move.row + entered.col * move.col;
    if (entered.row && entered.col)
        return along > 0 || (cuts_corners && along == 0 &&
                             !open_at(around, (move.row - entered.row) / 2, (move.col - entered.col) / 2));
    if (along < 0) return false;
    const bmz_cell aside = {move.row - along * entered.row, move.col - along * entered.col};
    if (!aside.row && !aside.col) return true;
    if (cuts_corners) return along > 0 && !open_at(around, aside.row, aside.col);
    return !open_at(around, aside.row - entered.row, aside.col - entered.col);
}

unsigned bmz_work_out_turns(bmz_corners corners, int entered, unsigned around) {
    unsigned turns = 0;
    for (int move = 0; move < NO_MOVE; move++)
        if (is_legal(corners, around, MOVES[move]) &&
            (entered == NO_MOVE ||
             is_canonical(corners != BMZ_CORNERS_NEVER, around, MOVES[entered], MOVES[move])))
            turns |= 1U << move;
    return turns;
}
