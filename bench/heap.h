/* The baseline for diagonals and costs: A* and Dijkstra's search with a binary heap, over a bordered grid. It
 * cuts no corners, and shares no search code with the library.
 *
 * It searches backward, from the targets. All steps onto a cell then read one cost, and few cells wait twice.
 */
#ifndef BMZ_BENCH_HEAP_H
#define BMZ_BENCH_HEAP_H

#include "baseline.h"

#include <bitmaze/grid.h>

typedef struct {
    double key;
    uint32_t cell;
} HeapEntry;

/* A map kept for many searches. `cost`, `distance` and `done` are indexed by queue_cell. */
typedef struct {
    int moves;
    size_t pitch;
    double *cost; /* 0 for a wall */
    double least_cost;
    double *distance; /* of the latest field; infinity where it does not reach */
    uint8_t *done;
    uint32_t *touched;
    size_t touched_count;
    size_t cells_reached; /* by all searches so far */
    HeapEntry *entries;   /* from index 1 */
    size_t waiting, capacity;
} HeapMap;

/* `queue` is the same grid's, and gives the walls. */
HeapMap bmz_bench_heap_map(const QueueMap *queue, const bmz_grid *grid, int moves);
void bmz_bench_heap_free(HeapMap *map);

/* The cost from the start to the nearest target, or infinity. */
double bmz_bench_heap_nearest(HeapMap *map, uint32_t start, const uint32_t *targets, size_t count);

/* Fills `distance` with the cost from each cell to the target. */
void bmz_bench_heap_field(HeapMap *map, uint32_t target);

#endif
