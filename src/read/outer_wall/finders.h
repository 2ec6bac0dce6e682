/* The two ways to an outer wall. Each fills in an empty one, and returns false for want of memory. */
#ifndef BMZ_READ_OUTER_WALL_FINDERS_H
#define BMZ_READ_OUTER_WALL_FINDERS_H

#include "read/outer_wall/wall.h"

bool bmz_find_upright_wall(const bmz_grid *grid, bool drawn, OuterWall *wall);

/* What lies round a maze and is no part of it: the largest piece, or those along the picture's sides. */
typedef enum Surround { NO_SURROUND, A_FRAME, A_TABLE } Surround;

/* Marks the grid as it works, and leaves it as it was. */
bool bmz_find_hull_wall(bmz_grid *grid, Surround surround, OuterWall *wall);

/* With much left outside, it is a room on a larger map. */
static inline bool holds_the_maze(int64_t walls_within, int64_t walls) {
    return 4 * walls_within >= 3 * walls;
}

static inline bool reads_before(bmz_cell a, bmz_cell b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

/* An opening of even width has two middles. */
static inline void add_opening(OuterWall *wall, bmz_cell one, bmz_cell other) {
    bmz_cell middle = reads_before(one, other) ? one : other;
    for (size_t i = 0; i < MIN(wall->opening_count, LISTED_OPENINGS); i++)
        if (reads_before(middle, wall->openings[i])) SWAP(bmz_cell, middle, wall->openings[i]);
    if (wall->opening_count < LISTED_OPENINGS) wall->openings[wall->opening_count] = middle;
    wall->opening_count++;
}

#endif
