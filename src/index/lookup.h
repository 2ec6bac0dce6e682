/* The distance between two cells, from an index. */
#ifndef BMZ_INDEX_LOOKUP_H
#define BMZ_INDEX_LOOKUP_H

#include "index/meeting.h"

enum { MOST_PAIRS_AT_ONCE = 16 };

/* The memory of one thread's lookups. All zero is ready for use. */
typedef struct Lookup {
    Outlook ends[2 * MOST_PAIRS_AT_ONCE]; /* of the latest: each start, and then its target */
    LIST(Bundle) bundles;
    Meeting meeting;
    List32 legs; /* of the shortcuts whose first half is being unfolded */
} Lookup;

/* For up to MOST_PAIRS_AT_ONCE pairs of floor cells, which take much less time together than one by one. It
 * returns a bare status: BMZ_ERROR_INPUT for a damaged index. */
bmz_status bmz_look_up(Lookup *lookup, const bmz_index *index, const bmz_cell *starts,
                       const bmz_cell *targets, size_t pairs, Finding *findings);

/* Of a direct route: it goes straight first. */
bmz_cell bmz_bend_between(const Metric *metric, bmz_cell start, bmz_cell target);

typedef struct StepCounts {
    uint64_t straight, diagonal;
} StepCounts;

/* False where no route on the grid has that key. */
bool bmz_count_steps_of_key(const bmz_index *index, uint64_t key, StepCounts *steps);

void bmz_lookup_release(const bmz_allocator *allocator, Lookup *lookup);

#endif
