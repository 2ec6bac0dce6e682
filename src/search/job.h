/* A query as the search methods get it: checked, and with its blocked cells already closed. */
#ifndef BMZ_SEARCH_JOB_H
#define BMZ_SEARCH_JOB_H

#include <bitmaze/index.h>

#include "grid/box.h"

typedef struct Ends {
    const bmz_cell *cells;
    size_t count;
} Ends;

static inline Box box_of_ends(Ends ends) {
    Box box = box_of(ends.cells[0]);
    for (size_t i = 1; i < ends.count; i++) box = box_around(box, box_of(ends.cells[i]));
    return box;
}

typedef struct Job {
    const Tile *floor;
    Ends starts, targets, blocked;
    double within; /* infinite where there is no limit */
    bool wants_path, first_step_only;
    const bmz_index *index;
    const bmz_progress *progress;
    bool toward_starts; /* for a field: the starts are the query's targets, and costs run toward them */
} Job;

/* With several ends, only the walk back tells which pair won. */
static inline bool must_walk_back(const Job *job) {
    return job->wants_path || job->starts.count > 1 || job->targets.count > 1;
}

static inline int64_t most_steps(const Job *job) {
    return job->within < (double)BMZ_MAX_CELLS ? (int64_t)job->within : (int64_t)BMZ_MAX_CELLS;
}

/* Searches pause at ever longer intervals, so that pauses cost a fixed small share of the work. */
static inline uint64_t next_pause(uint64_t work) { return work + MIN(work, UINT64_C(1) << 20); }

#endif
