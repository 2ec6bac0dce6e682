#include "search/planner/charting.h"

static bool begin(const Overseer *overseer, KeyKind kind, Result result) {
    return bmz_chart_begin(&overseer->planner->scratch.chart, overseer->hearing.problem, kind,
                           is_whole_field(overseer->hearing.problem) ? result.lengths : NULL);
}

static const SweepKernels *kernels_of(const Planner *planner) {
    const KeyKind kind = planner->scratch.chart.scale.kind;
    return kind == SHORT_KEYS   ? planner->kernels->words
           : kind == FLOAT_KEYS ? planner->kernels->floats
                                : planner->kernels->doubles;
}

static Outcome run(Overseer *overseer, Method method, Judge *judge, Crew *crew) {
    Scratch *scratch = &overseer->planner->scratch;
    Watch *watch = oversee(overseer, method, judge);
    return method == METHOD_CELLS ? bmz_cells_search(&scratch->cells, &scratch->chart, watch)
                                  : bmz_sweeps_search(&scratch->sweeps, &scratch->chart,
                                                      kernels_of(overseer->planner), crew, watch);
}

/* OUT_OF_RANGE where the sweeps have made keys past their ceiling. */
static Outcome finish(const Overseer *overseer, Outcome outcome, bool was_swept, Result result) {
    Scratch *scratch = &overseer->planner->scratch;
    const Chart *chart = &scratch->chart;
    if (outcome != SOLVED) return outcome;
    if (chart->problem->probes.count > 0)
        return bmz_chart_read_probes(chart, was_swept, result.lengths) ? SOLVED : OUT_OF_RANGE;
    if (!result.answer)
        return bmz_chart_write(chart, kernels_of(overseer->planner), was_swept, result.crew, result.lengths)
                   ? SOLVED
                   : OUT_OF_RANGE;
    if (was_swept && chart->best >= chart->scale.ceiling && chart->best < INFINITY) return OUT_OF_RANGE;
    return bmz_walk_chart(&scratch->downhill, chart, result.answer);
}

Outcome bmz_chart_by_cells(Overseer *overseer, Judge *judge, Result result) {
    if (!begin(overseer, bmz_wide_keys_for(overseer->hearing.problem), result)) return NO_MEMORY;
    overseer->hearing.stint = 0;
    return finish(overseer, run(overseer, METHOD_CELLS, judge, NULL), false, result);
}

Outcome bmz_chart_short(Overseer *overseer, Result result) {
    if (!begin(overseer, SHORT_KEYS, result)) return NO_MEMORY;
    return finish(overseer, run(overseer, METHOD_SWEEPS, bmz_judge_short_sweeps, result.crew), true, result);
}

/* Each time that the sweeps are called off, the cell search gets a stint in step with all work so far. So
 * where the sweeps never pay they are tried only a few times, and take a small share. */
static Outcome take_turns(Overseer *overseer, Method method, Crew *crew) {
    for (overseer->hearing.stint = 0;; method = overseer->advice) {
        if (method == METHOD_CELLS && has_tried(&overseer->hearing, METHOD_SWEEPS))
            overseer->hearing.stint = bmz_stint_after(overseer->work);
        const Outcome outcome =
            run(overseer, method, method == METHOD_CELLS ? bmz_judge_cells : bmz_judge_sweeps, crew);
        if (outcome != CALLED_OFF) return outcome;
    }
}

Outcome bmz_chart_wide(Overseer *overseer, bool goes_on, Result result) {
    const Problem *problem = overseer->hearing.problem;
    const Planner *planner = overseer->planner;
    if (!goes_on && !begin(overseer, bmz_wide_keys_for(problem), result)) return NO_MEMORY;
    const bool sweeps_first =
        goes_on || (sweeps_fit(problem) && (planner->forced == METHOD_SWEEPS ||
                                            (problem->initial && planner->forced != METHOD_CELLS)));
    Outcome outcome = take_turns(overseer, sweeps_first ? METHOD_SWEEPS : METHOD_CELLS, result.crew);
    const bool was_swept = has_tried(&overseer->hearing, METHOD_SWEEPS);
    outcome = finish(overseer, outcome, was_swept, result);
    return was_swept && is_undecided(outcome) ? bmz_chart_by_cells(overseer, NULL, result) : outcome;
}

Outcome bmz_chart_field(Overseer *overseer, size_t threads, void *lengths) {
    const Problem *problem = overseer->hearing.problem;
    const bmz_allocator *allocator = &problem->grid->allocator;
    const Result result = {
        .lengths = lengths,
        .crew = bmz_crew_hire(allocator, MIN(threads, bmz_sweeps_most_threads(problem->grid)))};
    Outcome outcome = CALLED_OFF;
    if (overseer->planner->forced != METHOD_CELLS && bmz_can_use_short_keys(problem))
        outcome = bmz_chart_short(overseer, result);
    if (is_undecided(outcome)) outcome = bmz_chart_wide(overseer, false, result);
    bmz_crew_dismiss(allocator, result.crew);
    return outcome;
}
