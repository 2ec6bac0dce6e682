/* A queue by priority for searches whose priorities never fall (Denardo and Fox, "Shortest-route methods",
 * 1979). An entry waits on the rung of the highest digit in which it differs from the current priority, in
 * the bucket of that digit. When a bucket's turn comes its entries go to lower rungs, so each moves only a
 * few times, whatever the range of the costs. Of equal priorities, the last in is the first out. */
#ifndef BMZ_SEARCH_LADDER_H
#define BMZ_SEARCH_LADDER_H

#include "base/heap.h"

enum { RUNG_BITS = 6, RUNG_BUCKETS = 1 << RUNG_BITS, RUNGS = 11, CHUNK_ENTRIES = 32 };

/* A bucket is a stack of chunks. The first entry of a chunk holds the top of the one below. */
typedef struct Ladder {
    LIST(HeapEntry) chunks; /* the first is never used */
    size_t spare;           /* the first of a chain of free chunks, or 0 */
    uint64_t current;
    uint64_t in_use[RUNGS];           /* a bit for each bucket */
    size_t tops[RUNGS][RUNG_BUCKETS]; /* just past the last entry; 0 where there is none */
} Ladder;

/* Makes room to find the first, and for so many pushes. */
static inline bool ladder_reserve(const bmz_allocator *allocator, Ladder *ladder, size_t pushes) {
    ladder->chunks.count = MAX(ladder->chunks.count, CHUNK_ENTRIES);
    return LIST_RESERVE(allocator, &ladder->chunks,
                        ladder->chunks.count + (pushes + (size_t)RUNGS * RUNG_BUCKETS) * CHUNK_ENTRIES);
}

/* A priority below the current one counts as that. */
static inline void ladder_push(Ladder *ladder, HeapEntry entry) {
    const uint64_t priority = MAX(entry.priority, ladder->current);
    const unsigned rung = (unsigned)highest_bit((priority ^ ladder->current) | 1) / RUNG_BITS,
                   digit = priority >> rung * RUNG_BITS & (RUNG_BUCKETS - 1);
    HeapEntry *entries = ladder->chunks.items;
    size_t top = ladder->tops[rung][digit];
    if (top % CHUNK_ENTRIES == 0) {
        const size_t chunk = ladder->spare ? ladder->spare : ladder->chunks.count;
        if (ladder->spare)
            ladder->spare = (size_t)entries[chunk].item;
        else
            ladder->chunks.count += CHUNK_ENTRIES;
        entries[chunk].item = top;
        ladder->in_use[rung] |= UINT64_C(1) << digit;
        top = chunk + 1;
    }
    entries[top] = (HeapEntry){priority, entry.item};
    ladder->tops[rung][digit] = top + 1;
}

/* Takes the last entry off a bucket that has one. */
static inline HeapEntry ladder_take(Ladder *ladder, int rung, int digit) {
    HeapEntry *entries = ladder->chunks.items;
    size_t *top = &ladder->tops[rung][digit];
    const HeapEntry entry = entries[--*top];
    if (*top % CHUNK_ENTRIES != 1) return entry;
    const size_t chunk = *top - 1;
    *top = (size_t)entries[chunk].item;
    entries[chunk].item = ladder->spare;
    ladder->spare = chunk;
    ladder->in_use[rung] ^= (uint64_t)(*top == 0) << digit;
    return entry;
}

/* Spreads the first bucket above the lowest rung. False where there is none. */
static inline bool ladder_climb(Ladder *ladder) {
    int rung = 1;
    while (rung < RUNGS && !ladder->in_use[rung]) rung++;
    if (rung == RUNGS) return false;
    const int digit = lowest_bit(ladder->in_use[rung]);
    const HeapEntry *entries = ladder->chunks.items;
    uint64_t least = UINT64_MAX;
    for (size_t top = ladder->tops[rung][digit]; top; top = (size_t)entries[top - 1].item)
        for (; top % CHUNK_ENTRIES != 1; top--) least = MIN(least, entries[top - 1].priority);
    ladder->current = least;
    while (ladder->tops[rung][digit]) ladder_push(ladder, ladder_take(ladder, rung, digit));
    return true;
}

/* Makes the least priority the current one. False where it is empty. */
static inline bool ladder_find_first(Ladder *ladder) {
    if (!ladder->in_use[0]) return ladder_climb(ladder);
    ladder->current += (uint64_t)lowest_bit(ladder->in_use[0]) - ladder->current % RUNG_BUCKETS;
    return true;
}

/* Takes up to so many items of the current priority, and says how many. */
static inline size_t ladder_take_first(Ladder *ladder, size_t most, uint64_t *items) {
    const int digit = (int)(ladder->current % RUNG_BUCKETS);
    size_t count = 0, *top = &ladder->tops[0][digit];
    while (count < most && *top) {
        const size_t run = MIN(most - count, (*top - 1) % CHUNK_ENTRIES) - 1;
        const HeapEntry *last = ladder->chunks.items + *top - 1;
        for (size_t i = 0; i < run; i++) items[count++] = (last - i)->item;
        *top -= run;
        items[count++] = ladder_take(ladder, 0, digit).item;
    }
    return count;
}

static inline void ladder_clear(Ladder *ladder) {
    for (int rung = 0; rung < RUNGS; rung++)
        for (; ladder->in_use[rung]; ladder->in_use[rung] &= ladder->in_use[rung] - 1)
            ladder->tops[rung][lowest_bit(ladder->in_use[rung])] = 0;
    ladder->chunks.count = ladder->spare = 0;
    ladder->current = 0;
}

#endif
