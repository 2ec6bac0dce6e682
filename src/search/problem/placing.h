/* Placing a query: what the unit's size, `on_wall` and extra costs make of it. The result is an ordinary
 * query, on the grid or on an overlay of it. */
#ifndef BMZ_SEARCH_PLACING_H
#define BMZ_SEARCH_PLACING_H

#include "grid/overlay.h"
#include "search/problem/problem.h"

/* The sets are empty between queries. */
typedef struct Placing {
    int32_t unit_size;
    bmz_on_wall on_wall;
    bool through_corners;
    Overlay overlay;
    Cells ends, blocked; /* of the placed query */
    CellSet closed;      /* the blocked cells */
    CellSet marked, to_open;
    Cells way_out; /* of one end */
} Placing;

static inline bool needs_placing(const Placing *placing, const bmz_query *query) {
    return placing->unit_size > 1 || placing->on_wall != BMZ_ON_WALL_ERROR || query->extra_count > 0;
}

bmz_status bmz_check_extras(const bmz_grid *grid, const bmz_query *query, bmz_error *error);

/* Rewrites the query, and may replace the grid. Both last until the next call. */
bmz_status bmz_place_query(Placing *placing, const bmz_grid **grid, bmz_query *query, bmz_error *error);
void bmz_placing_release(const bmz_grid *grid, Placing *placing);

#endif
