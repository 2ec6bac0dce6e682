/* The baseline for diagonals and costs: Dijkstra's search with a binary heap, over a bordered grid. It cuts
 * no corners, and shares no code with the library. */
#ifndef BMZ_BENCH_DIJKSTRA_H
#define BMZ_BENCH_DIJKSTRA_H

#include "baseline.h"

/* No search reaches this corner of the border, so one that aims at it fills the whole field. */
enum { NO_TARGET = 0 };

typedef struct {
    double distance;
    uint32_t cell;
} HeapEntry;

typedef struct {
    const QueueMap *map;
    int moves;
    double *costs; /* indexed by queue_cell */
    HeapEntry *heap;
    size_t count, capacity;
} Dijkstra;

/* `costs` has no border, and is copied. */
Dijkstra bmz_bench_dijkstra(const QueueMap *map, const double *costs, int moves);
void bmz_bench_dijkstra_free(Dijkstra *search);

/* Fills `distance`, indexed by queue_cell, until the target's is final. Infinity stands for not reached. */
void bmz_bench_dijkstra_run(Dijkstra *search, uint32_t start, uint32_t target, double *distance);

#endif
