/* Of the shortest routes in a chart, one with the fewest turns. */
#ifndef BMZ_SEARCH_FEWEST_TURNS_H
#define BMZ_SEARCH_FEWEST_TURNS_H

#include "search/weighted/downhill.h"

typedef struct FewestTurns {
    uint8_t *left_by; /* 64 for each tile: a bit for each move that has been tried from the cell; 0 between
                         searches */
    CellSet seen;
    LIST(Crossing) queue;
    LIST(double) lengths; /* room for those of the problem's targets */
} FewestTurns;

/* The chart must be final up to the nearest of the problem's targets, whose lengths are in `own`. The answer
 * keeps its length. */
Outcome bmz_walk_with_fewest_turns(FewestTurns *own, const Problem *problem, const Chart *chart,
                                   Answer *answer);

bool bmz_fewest_turns_are_clean(const bmz_grid *grid, const FewestTurns *own);
void bmz_fewest_turns_release(const bmz_grid *grid, FewestTurns *own);

#endif
