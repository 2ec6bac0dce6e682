/* The move rule: which steps are legal, and how long they are. */
#ifndef BMZ_SEARCH_RULE_H
#define BMZ_SEARCH_RULE_H

#include <bitmaze/solver.h>

#include "grid/moves.h"

typedef enum Axis { UPRIGHT, LEVEL, DIAGONAL, AXES } Axis;

#define SQRT2 1.4142135623730951

enum { MOST_HEADINGS = 4 };

typedef struct Rule {
    int moves;      /* 4 or 8 */
    bool any_angle; /* then the rest is that of eight moves, which reach the same cells */
    bmz_corners corners;
    double lengths[AXES];
    bool has_fractions; /* of a length, which sums may round */
    bool has_headings;
    bool mean_cost; /* a step pays the mean of its two cells' costs, not that of the cell that it enters */
} Rule;

static inline Axis axis_of(int move) {
    static const uint8_t axes[NO_MOVE] = {UPRIGHT,  LEVEL,    UPRIGHT,  LEVEL,
                                          DIAGONAL, DIAGONAL, DIAGONAL, DIAGONAL};
    return (Axis)axes[move];
}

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

/* For each move, the cells of a tile from which it is legal. */
void bmz_find_ways(const Rule *rule, const Tile *tile, size_t stride, Tile ways[NO_MOVE]);

/* From a word of cells for each of eight moves to a byte of moves for each cell. It spoils the words. */
void bmz_bytes_of_ways(Tile ways[NO_MOVE], uint8_t bytes[64]);

/* A cell's exits are a byte with a bit for each move that is legal from it. This writes those of the 64
 * cells of a tile, in the order of its bits. A wall has none. */
void bmz_find_exits(const Rule *rule, const Tile *tile, size_t stride, uint8_t exits[64]);

#endif
