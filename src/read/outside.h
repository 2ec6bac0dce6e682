/* When the margin outside a maze's outer wall is closed. */
#ifndef BMZ_READ_OUTSIDE_H
#define BMZ_READ_OUTSIDE_H

#include "read/maze.h"

static inline bool may_have_outer_wall(const bmz_maze *maze) {
    return !maze->markless && !has_costs(maze->grid) && !maze->grid->levels;
}

/* Closes it, with a note, unless it was asked to stay open. */
bmz_status bmz_close_outside(bmz_maze *maze, bmz_error *error);

/* Closes it, whatever the openings, if that was asked for. Call it once the maze is read. */
bmz_status bmz_close_outside_if_asked(bmz_maze *maze, bmz_error *error);

#endif
