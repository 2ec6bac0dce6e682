/* The convex wall round a maze, its openings, and the margin outside it. Its memory is the grid's
 * allocator's, and the calls that return a bool return false for want of it. */
#ifndef BMZ_READ_OUTER_WALL_OUTER_WALL_H
#define BMZ_READ_OUTER_WALL_OUTER_WALL_H

#include "read/outer_wall/wall.h"

/* In a `drawn` maze the wall may be ragged, tilted or round, and have specks or a title outside it. */
bool bmz_find_outer_wall(bmz_grid *grid, bool drawn, OuterWall *wall);
void bmz_release_outer_wall(const bmz_allocator *allocator, OuterWall *wall);

/* A wall with no opening may be the border of the page, and a table along its side may hide the wall. If a
 * wall with two openings stands within, and those ends are in it or by its openings, that takes its place. */
bool bmz_look_within_frame(bmz_grid *grid, OuterWall *wall, const bmz_cell *ends, size_t count);

/* Whether there are two openings, and the cell is near one. */
bool bmz_is_by_opening(const bmz_grid *grid, const OuterWall *wall, bmz_cell cell);

/* Whether a cell is past the wall's thickness, and so not in an opening. */
bool bmz_is_well_within(const OuterWall *wall, bmz_cell cell);

/* It becomes soft wall, so the grid must have that plane. Returns whether there was any floor to close. */
bool bmz_close_margin(bmz_grid *grid, OuterWall *wall);

/* Opens a way from a cell of a closed margin to the nearest opening. Does nothing for any other cell. */
bool bmz_open_approach(bmz_grid *grid, const OuterWall *wall, bmz_cell end);

#endif
