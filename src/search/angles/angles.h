/* The shortest route at any angle, for a problem with no costs or values. A visit goes on from a corner, and
 * it counts the legs tried as branches. */
#ifndef BMZ_SEARCH_ANGLES_H
#define BMZ_SEARCH_ANGLES_H

#include "search/angles/waiting.h"

/* The nearest target that a corner sees. */
typedef struct Finish {
    uint32_t corner;
    bmz_cell target;
    double length;
} Finish;

typedef struct Angles {
    Corners corners;
    Waiting waiting;
    List32 reached;
    LIST(Finish) finishes;
} Angles;

Outcome bmz_angles_route(Angles *own, const Problem *problem, Watch *watch, Answer *answer);
bool bmz_angles_are_clean(const Angles *own);
void bmz_angles_release(const bmz_grid *grid, Angles *own);

#endif
