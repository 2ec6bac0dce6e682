/* Pairs of a batch that have an end in common share a search, where that pays. */
#ifndef BMZ_SEARCH_SHARING_H
#define BMZ_SEARCH_SHARING_H

#include "search/solver.h"

/* Pairs are grouped within so many at a time, which bounds the memory. */
enum { MOST_PAIRS_GROUPED = 1 << 16 };

typedef struct Pairs {
    bmz_query query; /* all but their ends */
    const bmz_cell *starts, *targets;
    size_t count;
} Pairs;

/* Gives each pair its length as bmz_fan_lengths does, with NaN too for those that are better searched for
 * alone. Which those are does not depend on the threads, for which the solver must have its workers. */
bmz_status bmz_share_searches(bmz_solver *solver, const Pairs *pairs, size_t threads, double *lengths);

#endif
