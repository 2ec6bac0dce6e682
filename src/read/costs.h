/* What every reader says of the costs that it finds. */
#ifndef BMZ_READ_COSTS_H
#define BMZ_READ_COSTS_H

#include "grid/costs.h"

/* For a maze's wall hint. */
#define ZERO_IS_A_WALL "a cost of 0 is a wall; for a step that is all but free, write a small cost"

/* What is wrong with a cell that holds that cost, or NULL. */
static inline const char *cost_fault(double cost) {
    if (is_allowed_cost(cost)) return NULL;
    return isnan(cost) ? "is NaN; if that is a wall, give --walls nan"
           : cost < 0  ? "is negative; if it is a wall, name it with --walls"
                       : "is past the limits of 1e-100 and 1e100";
}

#endif
