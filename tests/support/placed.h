/* What a unit's size, `on_wall`, blocked cells and extra costs make of a query, worked out the plain way. */
#ifndef TESTS_SUPPORT_PLACED_H
#define TESTS_SUPPORT_PLACED_H

#include "support/terrain.h"

enum { MOST_PLACED = 64 };

typedef struct Placed {
    Terrain terrain; /* with walls and costs of its own */
    bmz_cell starts[MOST_PLACED], targets[MOST_PLACED];
    bool is_refused;
} Placed;

/* The grid is asked only which cells clearance has closed. */
Placed place_query(const Terrain *terrain, const bmz_grid *grid, const bmz_query *query);
void placed_free(Placed *placed);

/* The distances of a field from the placed starts, or to the targets; infinity where not reached. With `only`
 * below their count, from that one alone. */
long double *placed_distances(const Placed *placed, const bmz_query *query, bool to_targets, size_t only);

#endif
