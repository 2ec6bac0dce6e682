/* A fan: the lengths between one cell and many, by one search that stops at the last of them. */
#ifndef BMZ_SEARCH_FAN_H
#define BMZ_SEARCH_FAN_H

#include "search/solver.h"

typedef struct Fan {
    bmz_cell hub;
    bool to_hub; /* it is the target of each pair, not the start */
    Ends others;
} Fan;

/* The query gives all but the ends. A length is infinite where there is no route within the limit; and NaN
 * where the pair needs a search of its own, since an end of it is bad, or is moved or opened in a way that
 * the fan cannot follow. Fails only for want of memory, or when cancelled. */
bmz_status bmz_fan_lengths(bmz_solver *solver, bmz_query query, Fan fan, double *lengths);

/* The query of one of its pairs. It points into the fan. */
static inline bmz_query pair_of_fan(bmz_query query, const Fan *fan, size_t index) {
    query.starts = fan->to_hub ? &fan->others.cells[index] : &fan->hub;
    query.targets = fan->to_hub ? &fan->hub : &fan->others.cells[index];
    query.start_count = query.target_count = 1;
    return query;
}

#endif
