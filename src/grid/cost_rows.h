/* Which costs are allowed, and one look at each of a new row. Large rasters spend much of their loading here.
 */
#ifndef BMZ_GRID_COST_ROWS_H
#define BMZ_GRID_COST_ROWS_H

#include "grid/grid.h"

#include <math.h>

static inline bool means_wall(double cost) { return cost == 0 || cost == INFINITY; }

/* What a link or a turn may cost. */
static inline bool is_price(double cost) {
    return cost == 0 || (cost >= BMZ_MIN_COST && cost <= BMZ_MAX_COST);
}

static inline bool is_allowed_cost(double cost) { return is_price(cost) || cost == INFINITY; }

/* A cost that is not allowed gives BMZ_ERROR_ARGUMENT, with its cell in the message and its column, from 1,
 * in the error. */
bmz_status bmz_check_cost(const bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error);

/* Counts a row's costs, sets its floor bits, and tells the store that it needs. */
bmz_status bmz_survey_cost_row(bmz_grid *grid, int32_t row, const double *costs, uint8_t *floor,
                               CostStore *store, bmz_error *error);

#endif
