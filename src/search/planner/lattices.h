/* The order in which methods are tried on a lattice. These end as the calls of planner.h do. */
#ifndef BMZ_SEARCH_LATTICES_H
#define BMZ_SEARCH_LATTICES_H

#include "search/planner/planner.h"

Outcome bmz_plan_lattice_route(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               Answer *answer);
Outcome bmz_plan_lattice_probes(Planner *planner, const Problem *problem, const bmz_progress *progress,
                                double *lengths);

/* A field of steps, for a problem that counts them. It is undecided where no such method can take it. */
Outcome bmz_plan_lattice_steps(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               int32_t *steps);
Outcome bmz_plan_lattice_field(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               bmz_field_type type, void *field);

#endif
