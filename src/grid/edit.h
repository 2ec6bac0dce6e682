/* Edits of a finished grid. */
#ifndef BMZ_GRID_EDIT_H
#define BMZ_GRID_EDIT_H

#include "grid/box.h"

/* Call this after writing tiles within the box directly. With costs it takes a pass over the grid. */
void bmz_grid_edited(bmz_grid *grid, Box box);

#endif
