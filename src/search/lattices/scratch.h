/* The memory of the methods for lattices. A solver has none until it searches one. */
#ifndef BMZ_SEARCH_LATTICE_SCRATCH_H
#define BMZ_SEARCH_LATTICE_SCRATCH_H

#include "search/lattices/bricks.h"
#include "search/lattices/cubes.h"
#include "search/lattices/states.h"
#include "search/lattices/waves.h"

typedef struct LatticeScratch {
    States states;
    LIST(double) lengths; /* of a look back from the targets */
    Waves waves;
    Cubes cubes;
    Bricks bricks;
} LatticeScratch;

bool bmz_lattice_scratch_is_clean(const Lattice *lattice, const LatticeScratch *scratch);

/* NULL is ignored. */
void bmz_lattice_scratch_destroy(const bmz_grid *grid, LatticeScratch *scratch);

#endif
