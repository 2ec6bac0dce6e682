/* A binary heap of items by priority, the least first. */
#ifndef BMZ_BASE_HEAP_H
#define BMZ_BASE_HEAP_H

#include "base/memory.h"

typedef struct HeapEntry {
    uint64_t priority, item;
} HeapEntry;

typedef LIST(HeapEntry) Heap;

static inline void heap_rise(HeapEntry *entries, size_t at, HeapEntry entry) {
    for (; at > 0 && entries[(at - 1) / 2].priority > entry.priority; at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

/* There must be room. */
static inline void heap_push(Heap *heap, uint64_t priority, uint64_t item) {
    heap_rise(heap->items, heap->count++, (HeapEntry){priority, item});
}

/* The hole sinks all the way, with no branch to mispredict, and the last entry rises from there. */
static inline HeapEntry heap_pop(Heap *heap) {
    HeapEntry *entries = heap->items;
    const size_t count = --heap->count;
    const HeapEntry first = entries[0], last = entries[count];
    size_t hole = 0;
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        child += entries[child + 1].priority < entries[child].priority;
        entries[hole] = entries[child];
    }
    heap_rise(entries, hole, last);
    return first;
}

#endif
