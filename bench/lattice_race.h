/* What the modes for lattices share: one race of pairs, and one of a field. */
#ifndef BMZ_BENCH_LATTICE_RACE_H
#define BMZ_BENCH_LATTICE_RACE_H

#include "plain_lattice.h"
#include "race.h"

/* Races the course's first so many pairs, and a field from its first start. Gives the two speed-ups. */
void bmz_bench_race_lattice(Course *course, LatticeKind kind, bmz_grid *grid, bmz_solver_options options,
                            size_t pairs, double *ratios);

#endif
