#include "search/jumps/buckets.h"

enum { RING_WORDS = RING_BUCKETS / 64 };

bool bmz_buckets_reserve(Buckets *buckets, const bmz_allocator *allocator, size_t nodes) {
    if (!buckets->ring) buckets->ring = bmz_allocate_zeroed(allocator, sizeof *buckets->ring);
    if (!buckets->ring || nodes > UINT32_MAX || !LIST_RESERVE(allocator, &buckets->nodes, nodes) ||
        !LIST_RESERVE(allocator, &buckets->far, nodes))
        return false;
    buckets->nodes.count = MAX(buckets->nodes.count, 1);
    return true;
}

void bmz_buckets_clear(Buckets *buckets) {
    Ring *ring = buckets->ring;
    for (size_t word = 0; ring && word < RING_WORDS; word++)
        for (; ring->used[word]; ring->used[word] &= ring->used[word] - 1)
            ring->first[64 * word + (size_t)lowest_bit(ring->used[word])] = 0;
    buckets->nodes.count = buckets->far.count = buckets->current = 0;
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
    if (buckets->far.count > 0) next = MIN(next, buckets->far.items[0].priority);
    if (next == UINT64_MAX) return false;
    buckets->current = next;
    while (buckets->far.count > 0 && buckets->far.items[0].priority == next)
        link_node(buckets, next, (uint32_t)heap_pop(&buckets->far).item);
    return true;
}
