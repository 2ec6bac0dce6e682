/* Edits of a finished grid. */
#ifndef BMZ_GRID_EDIT_H
#define BMZ_GRID_EDIT_H

#include "grid/box.h"

/* Sets a cell's floor and its cost, which a wall keeps hidden. False for want of memory, and then nothing has
 * changed. */
bool bmz_grid_put_cell(bmz_grid *grid, bmz_cell cell, bool floor, double cost);

/* Call this after writing tiles within the box directly. With costs it takes a pass over the grid. */
void bmz_grid_edited(bmz_grid *grid, Box box);

/* Makes room for the plane of cleared cells. False for want of memory. */
static inline bool expect_clearance(bmz_grid *grid) {
    if (!grid->cleared)
        grid->cleared = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * sizeof(Tile));
    return grid->cleared != NULL;
}

#endif
