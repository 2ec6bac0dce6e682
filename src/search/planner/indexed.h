/* Answering a problem from an index. It makes a lookup for each pair of ends, and knows no blocked cells. */
#ifndef BMZ_SEARCH_INDEXED_H
#define BMZ_SEARCH_INDEXED_H

#include "index/lookup.h"
#include "search/problem/outcome.h"

typedef struct Indexed {
    Lookup *lookup; /* once it is needed */
    Cells turns;
} Indexed;

/* Where only the turning points are wanted, it leaves those as the answer's path. */
Outcome bmz_indexed_route(Indexed *own, const Problem *problem, const bmz_index *index, Answer *answer);

/* Whether its index is all that a query with no values needs for a length. */
static inline bool is_for_index(const bmz_query *query) {
    return query->index && query->blocked_count == 0 && query->extra_count == 0;
}

/* The length from each start to the target in the same place; a lone start or target serves every pair. The
 * index must have been checked. A length is infinite where there is no route within the limit, and NaN where
 * only bmz_solve can tell what is the matter: with an end, the index or memory. */
void bmz_indexed_lengths(Indexed *own, const bmz_query *query, double within, double *lengths);

bool bmz_indexed_is_clean(const Indexed *own);
void bmz_indexed_release(const bmz_grid *grid, Indexed *own);

#endif
