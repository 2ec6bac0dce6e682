/* The baseline for diagonals and costs: A* and Dijkstra's search with a binary heap, over a bordered grid. It
 * cuts no corners, and shares no search code with the library.
 *
 * It searches backward, from the targets. All steps onto a cell then read one cost, and few cells wait twice.
 */
#ifndef BMZ_BENCH_HEAP_H
#define BMZ_BENCH_HEAP_H

#include "baseline.h"
#include "bench.h"

#include <bitmaze/grid.h>
#include <math.h>
#include <stdlib.h>

/* Weights the estimate by a hair, so that a tie goes to the cell nearer the goal. */
#define TIE_BREAK (1 + 1e-12)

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

static inline void heap_make_room(HeapMap *map, size_t more) {
    if (map->waiting + more < map->capacity) return;
    map->capacity = 2 * (map->waiting + more + 1);
    map->entries = bmz_bench_must(realloc(map->entries, map->capacity * sizeof(HeapEntry)), "baseline");
}

static inline void heap_reach(HeapMap *map, uint32_t cell, double distance, double key) {
    if (map->distance[cell] == INFINITY) map->touched[map->touched_count++] = cell;
    map->distance[cell] = distance;
    HeapEntry *entries = map->entries;
    size_t at = ++map->waiting;
    for (; at > 1 && key < entries[at / 2].key; at /= 2) entries[at] = entries[at / 2];
    entries[at] = (HeapEntry){key, cell};
}

/* The last entry stays in its place as it sinks, so a lone child needs no test for a sibling. */
static inline uint32_t heap_take(HeapMap *map) {
    HeapEntry *entries = map->entries;
    const uint32_t cell = entries[1].cell;
    const HeapEntry last = entries[map->waiting--];
    size_t at = 1;
    for (size_t child = 2; child <= map->waiting; child = 2 * at) {
        child += entries[child + 1].key < entries[child].key;
        if (last.key <= entries[child].key) break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return cell;
}

static inline void heap_forget(HeapMap *map) {
    for (size_t i = 0, count = map->touched_count; i < count; i++) {
        const uint32_t cell = map->touched[i];
        map->distance[cell] = INFINITY;
        map->done[cell] = 0;
    }
    map->touched_count = map->waiting = 0;
}

#endif
