/* Dijkstra's search, or A* for a route, on a chart of wide keys. It takes any problem, and its time does not
 * depend on the costs.
 *
 * A visit takes a cell from the heap. It counts the cells stepped on from, and as the depth the steps by
 * which the nearest of them has closed in on the targets. */
#ifndef BMZ_SEARCH_CELLS_H
#define BMZ_SEARCH_CELLS_H

#include "base/heap.h"
#include "search/weighted/chart.h"

typedef struct CellSearch {
    Heap heap;      /* empty between searches */
    uint8_t *exits; /* 64 for each tile, worked out when a search first comes there */
} CellSearch;

/* Works from the chart's frontier, and leaves it a new one when called off. SOLVED once the chart is
 * finished. */
Outcome bmz_cells_search(CellSearch *own, Chart *chart, Watch *watch);

static inline bool cells_are_clean(const CellSearch *own) { return own->heap.count == 0; }
void bmz_cells_release(const bmz_grid *grid, CellSearch *own);

#endif
