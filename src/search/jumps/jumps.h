/* Jump point search: routes with no costs.
 *
 * A visit goes on from one corner. It counts as branches the runs that ended at a corner, and as cells their
 * steps. */
#ifndef BMZ_SEARCH_JUMPS_H
#define BMZ_SEARCH_JUMPS_H

#include "search/jumps/buckets.h"
#include "search/jumps/lines.h"

/* The buckets and the slots are empty between searches. */
typedef struct Jumps {
    Lines lines;
    Buckets buckets;
    uint16_t *turns;
    uint32_t *slots; /* a hash table of each cell's best node */
    int slot_bits;
} Jumps;

static inline bool jumps_can_take(const Problem *problem) {
    return !is_priced(problem) && is_plain(problem) && !is_field(problem);
}

Outcome bmz_jumps_route(Jumps *own, const Problem *problem, Watch *watch, Answer *answer);
bool bmz_jumps_are_clean(const Jumps *own);
void bmz_jumps_release(const bmz_grid *grid, Jumps *own);

#endif
