/* The judges tell from a method's tally whether another would be quicker.
 *
 * Each threshold was set by forcing the methods on either side of it, on the maps of docs/performance.md and
 * in the benchmark's `corridors` and `cliffs`. The figures beside them are from there. */
#ifndef BMZ_SEARCH_JUDGES_H
#define BMZ_SEARCH_JUDGES_H

#include "search/planner/method.h"
#include "search/problem/outcome.h"

/* Work is counted in nominal nanoseconds, at these prices for the counts of a tally. They are fitted to the
 * benchmark's times for each `--method` on AMD's Zen, with AVX2. Only their ratios matter, and they are the
 * same on every processor. */
typedef struct Prices {
    uint64_t visit, tile, branch;
    /* In visits: a few microseconds, which is the most that a wrong first choice can cost. */
    uint64_t first_pause;
} Prices;

static const Prices PRICES[METHOD_COUNT] = {
    [METHOD_QUEUE] = {.visit = 10, .first_pause = 1 << 16},
    [METHOD_DETOURS] = {.visit = 16, .first_pause = 96},
    [METHOD_CORRIDORS] = {.visit = 4, .first_pause = 128},
    [METHOD_BLOCKS] = {.visit = 35, .tile = 90, .first_pause = 64},
    [METHOD_LAYERS] = {.visit = 3, .first_pause = 4096},
    [METHOD_JUMPS] = {.visit = 40, .branch = 20, .first_pause = 48},
    [METHOD_SWEEPS] = {.visit = 60, .tile = 180, .first_pause = 64},
    [METHOD_CELLS] = {.visit = 7, .tile = 40, .branch = 3, .first_pause = 24},
    [METHOD_NEARBY] = {.visit = 30}, /* it never pauses */
    [METHOD_ANGLES] = {.visit = 60, .branch = 3, .first_pause = 256},
};

static inline uint64_t work_of(Method method, const Tally *tally) {
    const Prices *prices = &PRICES[method];
    return tally->visits * prices->visit + tally->tiles * prices->tile + tally->branches * prices->branch;
}

static inline double ratio(uint64_t count, uint64_t other) { return (double)count / (double)MAX(other, 1); }

/* What a judge knows beside the tally. */
typedef struct Hearing {
    const Problem *problem;
    Method method;
    unsigned tried;    /* bit m for method m, this one too */
    Tally before;      /* at the last pause */
    bool wants_survey; /* set by the judge, for the next pause */
    uint64_t stint;    /* the work that the cell search last had to do before it was judged */
    double cell_price; /* what a cell then cost it */
} Hearing;

static inline bool has_tried(const Hearing *hearing, Method method) { return hearing->tried >> method & 1; }

/* From about this many on, the starts alone cost more than a whole short search. */
static inline bool has_many_starts(const Problem *problem) { return problem->starts.count > 64; }

/* Returns the method to go on with. */
typedef Method Judge(Hearing *hearing, const Tally *tally);

/* For routes that count steps, in steps_judges.c. */
Judge bmz_judge_detours, bmz_judge_corridors, bmz_judge_jumps_by_steps;

/* For all other problems, in weighted_judges.c. */
Judge bmz_judge_blocks, bmz_judge_jumps, bmz_judge_short_sweeps, bmz_judge_sweeps, bmz_judge_cells,
    bmz_judge_cells_before_jumps;
bool bmz_is_worth_trying_blocks(const Problem *problem);
bool bmz_is_worth_trying_cells(const Problem *problem);

/* The stint of the cell search, where the sweeps have been called off after that much work in all. */
uint64_t bmz_stint_after(uint64_t work);

#endif
