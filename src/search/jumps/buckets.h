/* A priority queue for searches whose priorities only rise (Dial, "Algorithm 360", 1969).
 *
 * Nodes are sorted into numbered buckets, and not within one. The buckets just ahead are a ring of chains,
 * so pushing and popping take constant time. The rare node that is farther ahead waits in a heap. */
#ifndef BMZ_SEARCH_BUCKETS_H
#define BMZ_SEARCH_BUCKETS_H

#include "base/heap.h"
#include "grid/grid.h"

enum { RING_BUCKETS = 4096 };

/* Nodes are known by their number. Number 0 ends a chain. */
typedef struct Node {
    uint64_t key;
    bmz_cell cell;
    uint32_t next, parent;
    uint32_t slot; /* in the table of the cells that have a node */
    uint8_t entered;
    bool is_beaten; /* a later node has a shorter way to its cell */
} Node;

typedef struct Ring {
    uint32_t first[RING_BUCKETS];
    uint64_t used[RING_BUCKETS / 64];
} Ring;

typedef struct Buckets {
    Ring *ring;
    LIST(Node) nodes;
    Heap far;
    uint64_t current;
} Buckets;

/* Makes room for that many nodes in all, number 0 included. False for want of memory. */
bool bmz_buckets_reserve(Buckets *buckets, const bmz_allocator *allocator, size_t nodes);

/* Moves on to the first bucket, from the current one, that holds a node. False where there is none. */
bool bmz_buckets_advance(Buckets *buckets);
void bmz_buckets_clear(Buckets *buckets);

static inline uint32_t *current_chain(Buckets *buckets) {
    return &buckets->ring->first[buckets->current % RING_BUCKETS];
}

static inline void link_node(Buckets *buckets, uint64_t bucket, uint32_t node) {
    const size_t slot = bucket % RING_BUCKETS;
    buckets->nodes.items[node].next = buckets->ring->first[slot];
    buckets->ring->first[slot] = node;
    buckets->ring->used[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* There must be room, and the bucket must not be before the current one. Returns the node's number. */
ALWAYS_INLINE uint32_t buckets_push(Buckets *buckets, uint64_t bucket, Node node) {
    const uint32_t number = (uint32_t)buckets->nodes.count++;
    buckets->nodes.items[number] = node;
    if (UNLIKELY(bucket - buckets->current >= RING_BUCKETS))
        heap_push(&buckets->far, bucket, number);
    else
        link_node(buckets, bucket, number);
    return number;
}

#endif
