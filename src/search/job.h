/* A query as the search methods get it: checked, and with its blocked cells already closed. */
#ifndef BMZ_SEARCH_JOB_H
#define BMZ_SEARCH_JOB_H

#include "grid/grid.h"

typedef struct Ends {
    const bmz_cell *cells;
    size_t count;
} Ends;

typedef struct Job {
    const Tile *floor;
    Ends starts, targets, blocked;
    double within; /* infinite where there is no limit */
    bool wants_path;
    const bmz_progress *progress;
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
