/* The steps of a given route on a lattice. */
#ifndef BMZ_SEARCH_LEGAL_H
#define BMZ_SEARCH_LEGAL_H

#include "search/lattices/lattice.h"

/* Gives how many steps of the route are legal, and their least length from any heading. Returns what is wrong
 * with the next step, or NULL. */
const char *bmz_walk_on_lattice(const Problem *problem, Ends route, size_t *steps, double *length);

/* The offset of the move that leads from one cell to the other; all zero for a link, or if there is none. */
bmz_voxel bmz_offset_of_step(const Problem *problem, bmz_cell from, bmz_cell to);

#endif
