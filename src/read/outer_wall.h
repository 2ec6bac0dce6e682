/* The rectangular wall around a maze, its openings, and the margin outside it. */
#ifndef BMZ_READ_OUTER_WALL_H
#define BMZ_READ_OUTER_WALL_H

#include "grid/box.h"

enum { LISTED_OPENINGS = 6 };

typedef struct OuterWall {
    bool sought, found, margin_closed;
    Box box;
    int32_t thickness;
    size_t opening_count;
    bmz_cell openings[LISTED_OPENINGS]; /* the middles of the first few, in reading order */
} OuterWall;

/* In a `drawn` maze the wall may be ragged, and have specks or a title outside it. */
void bmz_find_outer_wall(const bmz_grid *grid, bool drawn, OuterWall *wall);

/* Returns whether there was any floor to close. */
bool bmz_close_margin(bmz_grid *grid, OuterWall *wall);

/* Opens a way from a cell of a closed margin to the nearest opening. Does nothing for any other cell. */
void bmz_open_approach(bmz_grid *grid, const OuterWall *wall, bmz_cell end);

#endif
