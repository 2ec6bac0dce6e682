/* The textbook A*, between two cells a few steps apart. Any other method would spend longer on setting up
 * than this one on the whole route. It takes any rule and any costs, and keeps nothing. */
#ifndef BMZ_SEARCH_NEARBY_H
#define BMZ_SEARCH_NEARBY_H

#include "search/problem/outcome.h"

/* In rows plus columns. From here on the sweeps are as quick over costs, and the jump points without. */
enum { MOST_NEARBY_GAP = 12 };

static inline bool nearby_can_take(const Problem *problem) {
    return problem->starts.count == 1 && problem->targets.count == 1 &&
           manhattan(problem->starts.cells[0], problem->targets.cells[0]) <= MOST_NEARBY_GAP;
}

/* CALLED_OFF where the search strays far from the two, or too many cells wait. */
Outcome bmz_nearby_route(const Problem *problem, Answer *answer);

#endif
