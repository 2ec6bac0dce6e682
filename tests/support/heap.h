/* The queue of the plain Dijkstra searches. */
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include "support/test.h"

typedef struct Waiting {
    long double distance;
    bmz_cell cell;
    int heading;
} Waiting;

/* A binary heap, nearest first. */
typedef struct Heap {
    Waiting *items;
    size_t count, room;
} Heap;

static inline void heap_push(Heap *heap, Waiting item) {
    if (heap->count == heap->room) {
        heap->room = 2 * heap->room + 64;
        Waiting *grown = realloc(heap->items, heap->room * sizeof *grown);
        if (!grown) abort();
        heap->items = grown;
    }
    size_t at = heap->count++;
    for (; at > 0 && item.distance < heap->items[(at - 1) / 2].distance; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

static inline Waiting heap_pop(Heap *heap) {
    Waiting *items = heap->items;
    const Waiting nearest = items[0], last = items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && items[child + 1].distance < items[child].distance;
        if (last.distance <= items[child].distance) break;
        items[at] = items[child];
    }
    items[at] = last;
    return nearest;
}

static inline void offer(Heap *heap, long double *known, Waiting item) {
    if (*known <= item.distance) return;
    *known = item.distance;
    heap_push(heap, item);
}

#endif
