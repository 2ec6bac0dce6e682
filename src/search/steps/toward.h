/* Flooding one tile with the steps that lead toward a goal, and no others. */
#ifndef BMZ_SEARCH_TOWARD_H
#define BMZ_SEARCH_TOWARD_H

#include "base/memory.h"
#include "base/tile.h"

/* Which way the goal lies along one axis. In the goal's own row or column of tiles it lies both ways. */
typedef enum { BACKWARD = -1, BOTH_WAYS = 0, FORWARD = 1 } Heading;

/* The cells of a tile that a step in each direction may enter without going away from the goal. */
typedef struct Toward {
    Tile down, right, up, left;
} Toward;

/* For tiles in the goal's row or column of tiles. */
static inline Toward toward_in_tile(bmz_cell goal) {
    const int row = goal.row % 8, col = goal.col % 8;
    return (Toward){.down = UINT64_MAX >> 8 * (7 - row),
                    .up = UINT64_MAX << 8 * row,
                    .right = FIRST_COL * (0xffU >> (7 - col) & 0xfeU),
                    .left = FIRST_COL * (0xffU << col & 0x7fU)};
}

ALWAYS_INLINE Tile allowed(Heading heading, Heading way, Tile whole_tile, Tile near_goal) {
    return heading == way ? whole_tile : heading == BOTH_WAYS ? near_goal : 0;
}

/* The headings should be compile-time constants, so that the runs away from the goal vanish. */
ALWAYS_INLINE Tile flood_toward(Tile cells, Tile free, const Toward *near_goal, Heading rows, Heading cols) {
    const Toward may = {.down = free & allowed(rows, FORWARD, UINT64_MAX, near_goal->down),
                        .up = free & allowed(rows, BACKWARD, UINT64_MAX, near_goal->up),
                        .right = free & allowed(cols, FORWARD, ~FIRST_COL, near_goal->right),
                        .left = free & allowed(cols, BACKWARD, ~LAST_COL, near_goal->left)};
    do {
        cells = run_right(cells, may.right) | run_left(cells, may.left);
        cells = run_down(cells, may.down) | run_up(cells, may.up);
    } while ((((cells << 1) & may.right) | ((cells >> 1) & may.left)) & ~cells);
    return cells;
}

#endif
