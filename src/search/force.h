/* For tests and the benchmark to force a method, and to see which ran. It is not part of the public
 * interface. */
#ifndef BMZ_SEARCH_FORCE_H
#define BMZ_SEARCH_FORCE_H

#include <bitmaze/solver.h>

#include "search/planner/method.h"

/* From now on the solver and its batches start with that method wherever it can answer, and keep to it for
 * as long as it can go on. Lengths stay the same; which of several shortest routes comes back may not. */
void bmz_solver_force(bmz_solver *solver, Method method);

/* The methods that the latest route or field was searched with: bit m for method m. */
unsigned bmz_solver_methods_run(const bmz_solver *solver);

#endif
