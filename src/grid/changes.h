/* The record of what has changed in a grid. Each tile, and each square of the pyramid above it, has the
 * number of the latest edit that came within one cell of it. A cache notes `grid->edits` when it is made,
 * and later asks for the tiles that have changed since, however many edits that was. Tiles have no numbers
 * until the first edit of their patch. */
#ifndef BMZ_GRID_CHANGES_H
#define BMZ_GRID_CHANGES_H

#include "grid/box.h"

/* Counts one edit, of cells within the box. */
void bmz_record_change(bmz_grid *grid, Box box);

/* The latest edit in or beside the patch of 64 x 64 that holds the cell; 0 for none. */
static inline uint64_t patch_changed_at(const bmz_grid *grid, bmz_cell cell) {
    return grid->changed_at[node_over(&grid->pyramid, PATCH_LEVEL, cell)];
}

typedef void TileVisitor(void *context, bmz_cell corner);

/* Visits each tile under the node at that level and cell that has changed since that edit. */
void bmz_visit_changes(const bmz_grid *grid, int level, bmz_cell cell, uint64_t since, TileVisitor *visit,
                       void *context);

#endif
