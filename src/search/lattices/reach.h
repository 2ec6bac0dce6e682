/* What is reachable on a lattice, however far. */
#ifndef BMZ_SEARCH_LATTICE_REACH_H
#define BMZ_SEARCH_LATTICE_REACH_H

#include "search/lattices/lattice.h"

/* Adds to an empty plane all the cells that those reach. */
bmz_status bmz_reach_on_lattice(const Problem *problem, Ends from, const bmz_progress *progress,
                                Tile *reached, bmz_error *error);

#endif
