/* Closing the cells near walls. */
#ifndef BMZ_GRID_CLEARANCE_H
#define BMZ_GRID_CLEARANCE_H

#include "grid/grid.h"

/* As bmz_grid_add_clearance, but only the walls in the box from `first` to `last` count. */
bmz_status bmz_grid_add_clearance_box(bmz_grid *grid, bmz_cell first, bmz_cell last, double radius,
                                      bmz_error *error);

#endif
