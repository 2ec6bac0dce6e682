/* Dijkstra's search, or A* for a route, on a chart of any keys but short ones. It takes any problem.
 *
 * A visit steps on from a cell. It counts the cells reached, the steps tried as branches, the cells taken
 * from the heap as tiles, and as the depth the steps by which a route has closed in on the targets. */
#ifndef BMZ_SEARCH_CELLS_H
#define BMZ_SEARCH_CELLS_H

#include "base/heap.h"
#include "search/weighted/chart.h"

/* What to add to a cell for the steps of each set of moves. */
typedef struct StepTable {
    uint64_t add[256][NO_MOVE];
    uint8_t count[256];
} StepTable;

typedef struct CellSearch {
    Heap heap; /* empty between searches */
    List64 steps;
    StepTable *table;
    uint8_t *exits; /* 64 for each tile, worked out when a search first comes there */
} CellSearch;

/* Whether a route's search is heading straight for the targets. */
static inline bool is_diving(const Tally *tally) { return tally->visits < 16 + 3 * tally->depth; }

/* Works from the chart's frontier, and leaves it a new one when called off. SOLVED once the chart is
 * finished. */
Outcome bmz_cells_search(CellSearch *own, Chart *chart, Watch *watch);

static inline bool cells_are_clean(const CellSearch *own) { return own->heap.count == 0; }
void bmz_cells_release(const bmz_grid *grid, CellSearch *own);

#endif
