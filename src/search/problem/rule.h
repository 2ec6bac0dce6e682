/* The move rule: which steps are legal, and how long they are. Moves are indexes into MOVES. */
#ifndef BMZ_SEARCH_RULE_H
#define BMZ_SEARCH_RULE_H

#include <bitmaze/solver.h>

#include "grid/grid.h"

typedef enum Move { DOWN, RIGHT, UP, LEFT, FIRST_DIAGONAL, NO_MOVE = 8 } Move;
typedef enum Axis { UPRIGHT, LEVEL, DIAGONAL, AXES } Axis;

#define SQRT2 1.4142135623730951

typedef struct Rule {
    int moves;      /* 4 or 8 */
    bool any_angle; /* then the rest is that of eight moves, which reach the same cells */
    bmz_corners corners;
    double lengths[AXES];
    bool mean_cost; /* a step pays the mean of its two cells' costs, not that of the cell that it enters */
} Rule;

static inline Axis axis_of(int move) {
    static const uint8_t axes[NO_MOVE] = {UPRIGHT,  LEVEL,    UPRIGHT,  LEVEL,
                                          DIAGONAL, DIAGONAL, DIAGONAL, DIAGONAL};
    return (Axis)axes[move];
}

static inline int opposite(int move) { return move ^ 2; }
static inline double move_length(const Rule *rule, int move) { return rule->lengths[axis_of(move)]; }
static inline bool has_square_cells(const Rule *rule) {
    return rule->lengths[UPRIGHT] == rule->lengths[LEVEL];
}
static inline bool has_unit_steps(const Rule *rule) {
    return rule->lengths[UPRIGHT] == 1 && rule->lengths[LEVEL] == 1;
}
static inline bool has_root_two(const Rule *rule) {
    return rule->moves == 8 && rule->lengths[DIAGONAL] == SQRT2;
}

/* Whether cells that touch only at a corner are connected. */
static inline bool joins_corners(const Rule *rule) { return rule->corners == BMZ_CORNERS_ALWAYS; }

static inline bool can_move(const bmz_grid *grid, const Rule *rule, const Tile *floor, bmz_cell from,
                            int move) {
    const bmz_cell to = moved(from, MOVES[move]);
    if (!plane_has(grid, floor, to)) return false;
    if (move < FIRST_DIAGONAL) return true;
    const int walls_beside = !plane_has(grid, floor, (bmz_cell){from.row, to.col}) +
                             !plane_has(grid, floor, (bmz_cell){to.row, from.col});
    return walls_beside <= (int)rule->corners;
}

/* A bit for each move that is legal from a cell. */
static inline unsigned exits_of(const bmz_grid *grid, const Rule *rule, const Tile *floor, bmz_cell cell) {
    unsigned exits = 0;
#pragma GCC unroll 4
    for (int move = 0; move < FIRST_DIAGONAL; move++)
        exits |= (unsigned)plane_has(grid, floor, moved(cell, MOVES[move])) << move;
    if (rule->moves == 4) return exits;
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        const bool may_pass = (exits >> side & 1) + (exits >> (side + 1) % 4 & 1) + rule->corners >= 2;
        const int move = FIRST_DIAGONAL + side;
        exits |= (unsigned)(may_pass & plane_has(grid, floor, moved(cell, MOVES[move]))) << move;
    }
    return exits;
}

/* For each move, the cells of a tile from which it leads onto the plane's bits. The tile is on the grid. */
static inline void look_around(const Tile *tile, size_t stride, Tile ahead[NO_MOVE]) {
    const Tile *above = tile - stride, *below = tile + stride;
    ahead[DOWN] = step_up(*tile) | spill_up(*below);
    ahead[UP] = step_down(*tile) | spill_down(*above);
    ahead[RIGHT] = step_left(*tile) | spill_left(tile[1]);
    ahead[LEFT] = step_right(*tile) | spill_right(tile[-1]);
    ahead[FIRST_DIAGONAL] = step_left(ahead[DOWN]) | spill_left(step_up(tile[1]) | spill_up(below[1]));
    ahead[FIRST_DIAGONAL + 1] = step_left(ahead[UP]) | spill_left(step_down(tile[1]) | spill_down(above[1]));
    ahead[FIRST_DIAGONAL + 2] =
        step_right(ahead[UP]) | spill_right(step_down(tile[-1]) | spill_down(above[-1]));
    ahead[FIRST_DIAGONAL + 3] =
        step_right(ahead[DOWN]) | spill_right(step_up(tile[-1]) | spill_up(below[-1]));
}

/* For each move, the cells of a tile from which it is legal. */
void bmz_find_ways(const Rule *rule, const Tile *tile, size_t stride, Tile ways[NO_MOVE]);

/* A cell's exits are a byte with a bit for each move that is legal from it. This writes those of the 64
 * cells of a tile, in the order of its bits. A wall has none. */
void bmz_find_exits(const Rule *rule, const Tile *tile, size_t stride, uint8_t exits[64]);

#endif
