/* An overlay is a solver's own copy of a grid, as its queries see it: floor only where the unit fits, with a
 * query's extra costs, and with its ends opened. It follows the grid's edits, and its own changes are edits
 * like any others. So no method or cache needs to know of it. */
#ifndef BMZ_GRID_OVERLAY_H
#define BMZ_GRID_OVERLAY_H

#include "grid/box.h"

typedef struct Extras {
    const bmz_cell *cells;
    const double *costs;
    size_t count;
} Extras;

/* All zero is ready for use. */
typedef struct Overlay {
    bmz_grid *grid;
    bool is_whole;  /* it has been brought up to date once */
    uint64_t edits; /* of the original, as of then */
    Cells opened, extra_cells;
    LIST(double) extra_costs; /* as many as the cells, once all are added */
    List32 squares;
} Overlay;

/* Closes what was opened, and brings all else up to date. The extras stay if they are those of the last time,
 * as in a batch. Their cells must be on the grid. This and the next return false for want of memory. */
bool bmz_overlay_update(Overlay *overlay, const bmz_grid *original, int32_t unit_size, Extras extras);

/* Makes a cell floor until the next update. */
bool bmz_overlay_open(Overlay *overlay, bmz_cell cell);

void bmz_overlay_release(const bmz_grid *original, Overlay *overlay);

#endif
