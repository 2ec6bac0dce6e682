/* Trials of routes that are pulled taut. */
#ifndef TESTS_SUPPORT_WAYPOINTS_H
#define TESTS_SUPPORT_WAYPOINTS_H

#include "support/errand.h"

/* Whether its diagonals have their true length, as waypoints need. */
static inline bool suits_waypoints(const bmz_solver_options *rule) {
    return rule->diagonal == BMZ_DIAGONAL_SQRT2 && rule->diagonal_length == 0;
}

/* The lines are clear and join the route's ends. Returns what they cost. */
long double check_waypoints(const Terrain *terrain, const bmz_route *route);

void try_waypoints(const Trial *trial);

#endif
