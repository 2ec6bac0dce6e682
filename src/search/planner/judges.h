/* The judges tell from a method's tally whether another would be quicker. All thresholds of the planner are
 * here. */
#ifndef BMZ_SEARCH_JUDGES_H
#define BMZ_SEARCH_JUDGES_H

#include "search/planner/method.h"
#include "search/problem/outcome.h"

/* What the counts of a tally cost, in nanoseconds on Zen 3 with AVX2, and the visits before a method's first
 * pause. */
typedef struct Prices {
    uint64_t visit, tile, cell, branch;
    uint64_t first_pause;
} Prices;

static const Prices PRICES[METHOD_COUNT] = {
    [METHOD_QUEUE] = {.visit = 10, .first_pause = 1 << 16},
    [METHOD_DETOURS] = {.visit = 16, .first_pause = 96},
    [METHOD_CORRIDORS] = {.visit = 4, .first_pause = 2048},
    [METHOD_BLOCKS] = {.visit = 30, .tile = 50, .first_pause = 64},
    [METHOD_LAYERS] = {.visit = 2, .first_pause = 1 << 16},
    [METHOD_JUMPS] = {.visit = 40, .branch = 20, .first_pause = 48},
    [METHOD_SWEEPS] = {.visit = 40, .tile = 80, .first_pause = 128},
    [METHOD_CELLS] = {.visit = 50, .cell = 6, .first_pause = 24},
};

static inline uint64_t work_of(Method method, const Tally *tally) {
    const Prices *prices = &PRICES[method];
    return tally->visits * prices->visit + tally->tiles * prices->tile + tally->cells * prices->cell +
           tally->branches * prices->branch;
}

/* What a judge knows beside the tally. */
typedef struct Hearing {
    const Problem *problem;
    Method method;
    Tally before;        /* at the last pause */
    bool wants_survey;   /* set by the judge, for the next pause */
    uint64_t least_work; /* that the cell search or the sweeps must do before they are judged */
} Hearing;

/* Returns the method to go on with. */
typedef Method Judge(Hearing *hearing, const Tally *tally);

Judge bmz_judge_detours, bmz_judge_corridors, bmz_judge_blocks, bmz_judge_jumps, bmz_judge_short_sweeps,
    bmz_judge_sweeps, bmz_judge_cells, bmz_judge_cells_before_jumps;

bool bmz_is_worth_trying_blocks(const Problem *problem);
bool bmz_is_worth_trying_cells(const Problem *problem);

#endif
