#include "search/weighted/buckets.h"

enum { RING_WORDS = RING_BUCKETS / 64 };

bool bmz_buckets_begin(Buckets *buckets, const bmz_allocator *allocator) {
    buckets->allocator = allocator;
    if (!buckets->ring) buckets->ring = bmz_allocate_zeroed(allocator, sizeof *buckets->ring);
    Ring *ring = buckets->ring;
    if (!ring) return false;
    for (size_t word = 0; word < RING_WORDS; word++)
        for (; ring->used[word]; ring->used[word] &= ring->used[word] - 1)
            ring->first[64 * word + (size_t)lowest_bit(ring->used[word])] = 0;
    buckets->nodes.count = 1;
    buckets->far.count = buckets->current = buckets->spare = 0;
    return true;
}

void bmz_push_far(FarNode *heap, size_t count, FarNode node) {
    size_t at = count;
    for (; at > 0 && heap[(at - 1) / 2].bucket > node.bucket; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = node;
}

static uint32_t pop_far(Buckets *buckets) {
    FarNode *heap = buckets->far.items;
    const uint32_t node = heap[0].node;
    const size_t count = --buckets->far.count;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1].bucket < heap[child].bucket;
        if (heap[child].bucket >= heap[count].bucket) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return node;
}

/* The first bucket after the current one that is used in the ring, or UINT64_MAX. */
static uint64_t next_in_ring(const Buckets *buckets) {
    for (uint64_t bucket = buckets->current; bucket - buckets->current < RING_BUCKETS;
         bucket = (bucket | 63) + 1) {
        const uint64_t ahead = buckets->ring->used[bucket / 64 % RING_WORDS] >> bucket % 64;
        if (ahead) return bucket + (uint64_t)lowest_bit(ahead);
    }
    return UINT64_MAX;
}

bool bmz_buckets_advance(Buckets *buckets) {
    if (*current_chain(buckets)) return true;
    buckets->ring->used[buckets->current / 64 % RING_WORDS] &= ~(UINT64_C(1) << buckets->current % 64);
    uint64_t next = next_in_ring(buckets);
    if (buckets->far.count > 0) next = MIN(next, buckets->far.items[0].bucket);
    if (next == UINT64_MAX) return false;
    buckets->current = next;
    while (buckets->far.count > 0 && buckets->far.items[0].bucket == next)
        link_node(buckets, next, pop_far(buckets));
    return true;
}
