/* A priority queue for searches whose priorities only rise (Dial, "Algorithm 360", 1969).
 *
 * Nodes are sorted into numbered buckets, and not within one. The buckets just ahead are a ring of chains,
 * so pushing and popping take constant time. The rare node that is farther ahead waits in a heap. */
#ifndef BMZ_SEARCH_BUCKETS_H
#define BMZ_SEARCH_BUCKETS_H

#include "grid/grid.h"

enum { RING_BUCKETS = 4096 };

/* Nodes are known by their place. Place 0 ends a chain. */
typedef struct Node {
    uint64_t key;
    bmz_cell cell;
    uint32_t next, parent;
    int32_t move; /* that entered the cell */
} Node;

typedef struct FarNode {
    uint64_t bucket;
    uint32_t node;
} FarNode;

typedef struct Ring {
    uint32_t first[RING_BUCKETS];
    uint64_t used[RING_BUCKETS / 64];
} Ring;

typedef struct Buckets {
    const bmz_allocator *allocator;
    Ring *ring;
    LIST(Node) nodes;
    LIST(FarNode) far;
    uint64_t current;
    uint32_t spare; /* a chain of nodes to use again */
    bool out_of_memory;
} Buckets;

/* Empties the queue. */
bool bmz_buckets_begin(Buckets *buckets, const bmz_allocator *allocator);

/* Moves on to the first bucket, from the current one, that holds a node. False where there is none, or
 * where a push has failed for want of memory. */
bool bmz_buckets_advance(Buckets *buckets);

uint32_t bmz_buckets_more_nodes(Buckets *buckets);
void bmz_buckets_push_far(Buckets *buckets, uint64_t bucket, uint32_t node);

static inline uint32_t *current_chain(Buckets *buckets) {
    return &buckets->ring->first[buckets->current % RING_BUCKETS];
}

static inline void link_node(Buckets *buckets, uint64_t bucket, uint32_t node) {
    const size_t slot = bucket % RING_BUCKETS;
    buckets->nodes.items[node].next = buckets->ring->first[slot];
    buckets->ring->first[slot] = node;
    buckets->ring->used[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* The bucket must not be before the current one. */
ALWAYS_INLINE void buckets_push(Buckets *buckets, uint64_t bucket, Node node) {
    uint32_t place = buckets->spare;
    if (place)
        buckets->spare = buckets->nodes.items[place].next;
    else if (buckets->nodes.count < MIN(buckets->nodes.capacity, UINT32_MAX))
        place = (uint32_t)buckets->nodes.count++;
    else if (!(place = bmz_buckets_more_nodes(buckets)))
        return;
    buckets->nodes.items[place] = node;
    if (UNLIKELY(bucket - buckets->current >= RING_BUCKETS))
        bmz_buckets_push_far(buckets, bucket, place);
    else
        link_node(buckets, bucket, place);
}

static inline void recycle_node(Buckets *buckets, uint32_t node) {
    buckets->nodes.items[node].next = buckets->spare;
    buckets->spare = node;
}

#endif
