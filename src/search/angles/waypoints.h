/* Pulling a route of steps taut, into straight lines between cell centres. */
#ifndef BMZ_SEARCH_WAYPOINTS_H
#define BMZ_SEARCH_WAYPOINTS_H

#include "search/problem/outcome.h"

typedef struct Stretch {
    double cost, length;
} Stretch;

typedef struct Waypoints {
    LIST(Stretch) stretches;
} Waypoints;

/* The answer has all its cells. It is left with the waypoints, both as its path and as its polyline. False
 * for want of memory. */
bool bmz_pull_taut(Waypoints *own, const Problem *problem, Answer *answer);

#endif
