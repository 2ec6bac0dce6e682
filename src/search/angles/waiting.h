/* The corners that wait to be gone on from, in buckets by their detour: the estimate less that of the start.
 * Each doubling has so many buckets, which suits an open map as well as a maze. A corner may gain many times
 * before its turn, so it moves from one to another, and leaves nothing stale. */
#ifndef BMZ_SEARCH_WAITING_H
#define BMZ_SEARCH_WAITING_H

#include "search/angles/corners.h"
#include "search/weighted/scale.h"

/* A corner that gains is gone on from again, so these decide only how much is done twice. With 4 bits, rooms
 * take half as long again; with 7, mazes take a third longer to step over empty buckets. */
#define LEAST_DETOUR 0x1p-4
enum { BUCKET_BITS = 6, DETOUR_BUCKETS = 40 << BUCKET_BITS, NOT_WAITING = DETOUR_BUCKETS };

/* What a search knows of a corner. Between searches its length is infinite. */
typedef struct Standing {
    double length;
    float beeline;
    uint32_t parent;
    uint32_t next, last; /* in its bucket; 0 for none */
    uint16_t bucket;
    uint16_t lists_done; /* since it last gained */
    Arrival arrival;
} Standing;

typedef struct Waiting {
    LIST(Standing) standings; /* by the corners' numbers */
    uint32_t *first;          /* of each bucket; 0 between searches */
    unsigned current;
    size_t count;
} Waiting;

static inline unsigned bucket_of_detour(double detour) {
    const uint64_t rank = bits_of(MAX(detour, 0) + LEAST_DETOUR) - bits_of(LEAST_DETOUR);
    return (unsigned)MIN(rank >> (DBL_MANT_DIG - 1 - BUCKET_BITS), DETOUR_BUCKETS - 1);
}

static inline void stop_waiting(Waiting *waiting, Standing *standing) {
    Standing *standings = waiting->standings.items;
    *(standing->last ? &standings[standing->last].next : &waiting->first[standing->bucket]) = standing->next;
    standings[standing->next].last = standing->last;
    standing->bucket = NOT_WAITING;
    waiting->count--;
}

static inline void start_waiting(Waiting *waiting, uint32_t corner, unsigned bucket) {
    Standing *standings = waiting->standings.items, *standing = &standings[corner];
    bucket = MAX(bucket, waiting->current);
    standing->bucket = (uint16_t)bucket;
    standing->last = 0;
    standing->next = waiting->first[bucket];
    standings[standing->next].last = corner;
    waiting->first[bucket] = corner;
    waiting->count++;
}

static inline void wait_in(Waiting *waiting, uint32_t corner, unsigned bucket) {
    Standing *standing = &waiting->standings.items[corner];
    if (standing->bucket == bucket) return;
    if (standing->bucket != NOT_WAITING) stop_waiting(waiting, standing);
    start_waiting(waiting, corner, bucket);
}

/* Some corner must be waiting. */
static inline uint32_t first_waiting(Waiting *waiting) {
    unsigned bucket = waiting->current;
    while (waiting->first[bucket] == 0) bucket++;
    waiting->current = bucket;
    return waiting->first[bucket];
}

#endif
