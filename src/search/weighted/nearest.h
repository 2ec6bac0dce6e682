/* Which start gives each cell of a finished field its distance. */
#ifndef BMZ_SEARCH_NEAREST_H
#define BMZ_SEARCH_NEAREST_H

#include "base/heap.h"
#include "search/weighted/downhill.h"

/* The set and the heap are empty between calls. */
typedef struct Labelling {
    ValuedEnds sources;
    LIST(int32_t) guesses;
    CellSet marked;
    Heap doubtful;
    Cells path;
} Labelling;

/* Writes the start's place in the query, or -1. The problem has no `initial`. */
Outcome bmz_label_nearest(Labelling *own, Downhill *downhill, const Slopes *slopes,
                          const bmz_progress *progress, int32_t *labels);

static inline bool labelling_is_clean(const bmz_grid *grid, const Labelling *own) {
    return own->doubtful.count == 0 && cell_set_is_clean(grid, &own->marked);
}

void bmz_labelling_release(const bmz_grid *grid, Labelling *own);

#endif
