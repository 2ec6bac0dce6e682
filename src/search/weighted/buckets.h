/* A priority queue for searches whose priorities only rise (Dial, "Algorithm 360", 1969).
 *
 * Nodes are sorted into numbered buckets, and not within one. The buckets just ahead are a ring of chains,
 * so pushing and popping take constant time. The rare node that is farther ahead waits in a heap. */
#ifndef BMZ_SEARCH_BUCKETS_H
#define BMZ_SEARCH_BUCKETS_H

#include "grid/grid.h"

enum { RING_BUCKETS = 4096 };

/* Nodes are known by their number. Number 0 ends a chain. */
typedef struct Node {
    uint64_t key;
    uint64_t place; /* the cell and the move that entered it, packed as the search likes */
    uint32_t next, parent;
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
} Buckets;

/* Empties the queue. */
bool bmz_buckets_begin(Buckets *buckets, const bmz_allocator *allocator);

/* Moves on to the first bucket, from the current one, that holds a node. False where there is none. */
bool bmz_buckets_advance(Buckets *buckets);

/* Adds to a heap of that many. */
void bmz_push_far(FarNode *heap, size_t count, FarNode node);

/* Makes room for that many pushes. */
static inline bool buckets_reserve(Buckets *buckets, size_t count) {
    return buckets->nodes.count + count <= UINT32_MAX &&
           LIST_RESERVE(buckets->allocator, &buckets->nodes, buckets->nodes.count + count) &&
           LIST_RESERVE(buckets->allocator, &buckets->far, buckets->far.count + count);
}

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
ALWAYS_INLINE Node *buckets_push(Buckets *buckets, uint64_t bucket, uint64_t key, uint64_t place) {
    const uint32_t number = buckets->spare ? buckets->spare : (uint32_t)buckets->nodes.count++;
    Node *node = &buckets->nodes.items[number];
    if (buckets->spare) buckets->spare = node->next;
    node->key = key;
    node->place = place;
    if (UNLIKELY(bucket - buckets->current >= RING_BUCKETS))
        bmz_push_far(buckets->far.items, buckets->far.count++, (FarNode){bucket, number});
    else
        link_node(buckets, bucket, number);
    return node;
}

#endif
