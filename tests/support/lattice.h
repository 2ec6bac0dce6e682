/* The plain search that every lattice is compared with, and a walk along a route. They follow the words of
 * the public headers, and share nothing with the library's tables. */
#ifndef TESTS_SUPPORT_LATTICE_H
#define TESTS_SUPPORT_LATTICE_H

#include "support/placed.h"

/* The distances of a field from the placed starts, or to the targets; infinity where not reached. With
 * BMZ_QUERY_HEADINGS each cell has four. The caller frees them. */
long double *lattice_distances(const Placed *placed, const bmz_query *query, bool to_targets);

typedef struct Walked {
    size_t steps; /* that are legal, from the first on */
    long double length;
} Walked;

/* Where several moves or links join two cells, it takes the cheapest. `facing` is a bmz_facing. */
Walked lattice_walk(const Terrain *terrain, const bmz_cell *cells, size_t count, size_t facing);

/* Where a random move or link leads, be it legal or not. That may be off the map. */
bmz_cell lattice_any_step(const Terrain *terrain, Random *random, bmz_cell from);

#endif
