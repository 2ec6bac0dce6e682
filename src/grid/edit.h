/* Edits of a finished grid. */
#ifndef BMZ_GRID_EDIT_H
#define BMZ_GRID_EDIT_H

#include "grid/box.h"

/* Sets a cell's floor and its cost, which a wall keeps hidden. False for want of memory, and then nothing has
 * changed. */
bool bmz_grid_put_cell(bmz_grid *grid, bmz_cell cell, bool floor, double cost);

/* Call this after writing tiles within the box directly. With costs it takes a pass over the grid. */
void bmz_grid_edited(bmz_grid *grid, Box box);

/* A new grid with the same floor and costs, or NULL for want of memory. */
bmz_grid *bmz_grid_copy(const bmz_grid *original);

/* As bmz_grid_add_clearance, but the cells of `soft`, if that plane is given, are no walls. */
bmz_status bmz_clear_round_walls(bmz_grid *grid, const Tile *soft, double radius, bmz_error *error);

#endif
