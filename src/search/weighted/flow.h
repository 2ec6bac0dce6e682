/* Flows: each cell's next step toward a source, worked out from a whole field. So a flow depends on the field
 * alone, and where several steps are as good, the first in MOVES wins. */
#ifndef BMZ_SEARCH_FLOW_H
#define BMZ_SEARCH_FLOW_H

#include "search/problem/problem.h"

enum { FLOW_AT_SOURCE = 5 };

static inline int8_t keypad_digit(bmz_cell move) {
    return (int8_t)(FLOW_AT_SOURCE - 3 * move.row + move.col);
}

/* For a problem that counts steps. */
void bmz_flow_of_steps(const bmz_grid *grid, const int32_t *steps, int8_t *flow);

/* The lengths hold infinity where they do not reach. False for want of memory. */
bool bmz_flow_of_lengths(const Problem *problem, const double *lengths, int8_t *flow);

#endif
