/* Block sweeps on a chart: fields and routes under any rule, a block of cells at a time in vectors.
 *
 * A visit is one sweep through a block, down and up. It counts the cells reached, the blocks that wait, and
 * as tiles the blocks settled. */
#ifndef BMZ_SEARCH_SWEEPS_H
#define BMZ_SEARCH_SWEEPS_H

#include "base/heap.h"
#include "search/weighted/chart.h"

typedef struct BlockState {
    uint64_t priority; /* at which it waits; 0 if it does not */
    uint32_t mark;     /* the chart's, once this search has settled it */
    uint16_t reached;
    bool upright_first;
} BlockState;

/* Some rows of blocks, which one thread at a time works on. */
typedef struct Stripe {
    Heap waiting;
    Heap outbox; /* in no order: blocks to wake in the stripes beside */
    Tally tally;
    bool out_of_memory;
    char padding[64]; /* keeps two threads off one cache line */
} Stripe;

/* No block waits between searches. */
typedef struct Sweeps {
    BlockState *blocks;
    size_t block_count;
    LIST(Stripe) stripes;
    uint32_t last_mark;
} Sweeps;

static inline bool sweeps_fit(const Problem *problem) {
    return MIN(problem->grid->rows, problem->grid->cols) >=
           (problem->wants_floats ? WORDS_SIDE : DOUBLES_SIDE);
}

/* How many threads a field of this grid could keep busy. */
size_t bmz_sweeps_most_threads(const bmz_grid *grid);

/* Works from the chart's frontier, and leaves it a new one when called off. SOLVED once the chart is
 * finished. */
Outcome bmz_sweeps_search(Sweeps *own, Chart *chart, const SweepKernels *kernels, Crew *crew, Watch *watch);

bool bmz_sweeps_are_clean(const Sweeps *own);
void bmz_sweeps_release(const bmz_grid *grid, Sweeps *own);

#endif
