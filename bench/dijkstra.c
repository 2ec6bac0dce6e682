#include "dijkstra.h"

#include "bench.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

Dijkstra bmz_bench_dijkstra(const QueueMap *map, const double *costs, int moves) {
    const Dijkstra search = {.map = map,
                             .moves = moves,
                             .costs = bmz_bench_must(calloc(map->size, sizeof(double)), "baseline"),
                             .heap = bmz_bench_must(malloc(FIRST_CAPACITY * sizeof(HeapEntry)), "baseline"),
                             .capacity = FIRST_CAPACITY};
    const size_t rows = map->size / map->pitch - 2, cols = map->pitch - 2;
    for (size_t row = 0; row < rows; row++)
        memcpy(search.costs + queue_cell(map, (int32_t)row, 0), costs + row * cols, cols * sizeof *costs);
    return search;
}

void bmz_bench_dijkstra_free(Dijkstra *search) {
    free(search->costs);
    free(search->heap);
}

static void push(Dijkstra *search, HeapEntry entry) {
    if (search->count == search->capacity) {
        search->capacity += search->capacity / 2 + 1;
        search->heap = bmz_bench_must(realloc(search->heap, search->capacity * sizeof entry), "baseline");
    }
    HeapEntry *heap = search->heap;
    size_t at = search->count++;
    for (; at > 0 && heap[(at - 1) / 2].distance > entry.distance; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static HeapEntry pop(Dijkstra *search) {
    HeapEntry *heap = search->heap;
    const size_t count = --search->count;
    const HeapEntry least = heap[0], last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].distance < heap[child].distance;
        if (heap[child].distance >= last.distance) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static inline void relax(Dijkstra *search, double *distance, double from, uint32_t cell, double length) {
    if (!search->map->floor[cell]) return;
    const double total = from + length * search->costs[cell];
    if (total >= distance[cell]) return;
    distance[cell] = total;
    push(search, (HeapEntry){total, cell});
}

void bmz_bench_dijkstra_run(Dijkstra *search, uint32_t start, uint32_t target, double *distance) {
    const QueueMap *map = search->map;
    const uint32_t pitch = (uint32_t)map->pitch, around[] = {pitch, 1, -pitch, UINT32_MAX, pitch};
    for (size_t cell = 0; cell < map->size; cell++) distance[cell] = INFINITY;
    distance[start] = 0;
    search->count = 0;
    push(search, (HeapEntry){0, start});
    while (search->count > 0) {
        const HeapEntry entry = pop(search);
        const uint32_t cell = entry.cell;
        if (cell == target) return;
        if (entry.distance > distance[cell]) continue;
        for (int i = 0; i < 4; i++) relax(search, distance, entry.distance, cell + around[i], 1);
        if (search->moves == 4) continue;
        for (int i = 0; i < 4; i++)
            if (map->floor[cell + around[i]] && map->floor[cell + around[i + 1]])
                relax(search, distance, entry.distance, cell + around[i] + around[i + 1], M_SQRT2);
    }
}
