/* The cost of stepping onto each cell, and the counts and least costs that follow it. */
#ifndef BMZ_GRID_COSTS_H
#define BMZ_GRID_COSTS_H

#include "grid/cost_rows.h"

/* Sets the next row from its costs, in place of bmz_grid_put_row. `bits` is room for its row bits. */
bmz_status bmz_grid_put_costs(bmz_grid *grid, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error);

/* The narrowest store that holds the cost exactly. */
CostStore bmz_store_for(double cost);

/* Makes the store at least that wide. False for want of memory, and then nothing has changed. */
bool bmz_costs_widen(bmz_grid *grid, CostStore store);

/* Stores a cost that fits, short of counting it. */
void bmz_costs_put(bmz_grid *grid, bmz_cell cell, double cost);

/* For a new grid with the same floor. False for want of memory. */
bool bmz_costs_copy(bmz_grid *grid, const bmz_grid *original);

/* Counts a cell anew after its edit. Its cost before and after is infinite where it is a wall. */
void bmz_costs_follow(bmz_grid *grid, bmz_cell cell, double before, double after);
void bmz_costs_recount(bmz_grid *grid);

#endif
