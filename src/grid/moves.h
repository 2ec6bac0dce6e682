/* The eight moves by name, and what lies one move away from the cells of a tile. */
#ifndef BMZ_GRID_MOVES_H
#define BMZ_GRID_MOVES_H

#include "grid/grid.h"

/* Their places in MOVES. */
typedef enum Move { DOWN, RIGHT, UP, LEFT, DOWN_RIGHT, UP_RIGHT, UP_LEFT, DOWN_LEFT, NO_MOVE } Move;
enum { FIRST_DIAGONAL = DOWN_RIGHT };

static inline int opposite(int move) { return move ^ 2; }

/* For each move, the cells of a tile from which it leads onto the plane's bits. The tile is on the grid. */
static inline void look_around(const Tile *tile, size_t stride, Tile ahead[NO_MOVE]) {
    const Tile *above = tile - stride, *below = tile + stride;
    ahead[DOWN] = step_up(*tile) | spill_up(*below);
    ahead[UP] = step_down(*tile) | spill_down(*above);
    ahead[RIGHT] = step_left(*tile) | spill_left(tile[1]);
    ahead[LEFT] = step_right(*tile) | spill_right(tile[-1]);
    ahead[DOWN_RIGHT] = step_left(ahead[DOWN]) | spill_left(step_up(tile[1]) | spill_up(below[1]));
    ahead[UP_RIGHT] = step_left(ahead[UP]) | spill_left(step_down(tile[1]) | spill_down(above[1]));
    ahead[UP_LEFT] = step_right(ahead[UP]) | spill_right(step_down(tile[-1]) | spill_down(above[-1]));
    ahead[DOWN_LEFT] = step_right(ahead[DOWN]) | spill_right(step_up(tile[-1]) | spill_up(below[-1]));
}

#endif
