/* Walking down keys or distances to a source. */
#ifndef BMZ_SEARCH_DOWNHILL_H
#define BMZ_SEARCH_DOWNHILL_H

#include "search/weighted/slopes.h"

typedef struct Crossing {
    bmz_cell cell;
    size_t from; /* its place in the list */
} Crossing;

/* For crossing a plateau, where steps were too small to change the sum. The set is empty between walks. */
typedef struct Downhill {
    CellSet seen;
    LIST(Crossing) crossings;
} Downhill;

/* The route of a finished chart, or NO_ROUTE. */
Outcome bmz_walk_chart(Downhill *own, const Chart *chart, Answer *answer);

/* Lists the cells from the first down a caller's field, in which nothing is taken on trust. NO_ROUTE where
 * it leads nowhere from the last of them. */
Outcome bmz_walk_field(Downhill *own, const Slopes *slopes, bmz_cell first, Cells *path);

static inline bool downhill_is_clean(const bmz_grid *grid, const Downhill *own) {
    return cell_set_is_clean(grid, &own->seen);
}

void bmz_downhill_release(const bmz_grid *grid, Downhill *own);

#endif
