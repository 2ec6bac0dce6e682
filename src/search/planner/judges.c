#include "search/planner/judges.h"

#include "search/steps/blocks.h"
#include "search/weighted/sweeps.h"
#include <stdio.h>
#include <stdlib.h>
#define TUNE(name, value)                                           \
    ({                                                              \
        static double v = -1;                                       \
        if (v < 0) v = getenv(name) ? atof(getenv(name)) : (value); \
        v;                                                          \
    })

Method bmz_judge_detours(Hearing *hearing, const Tally *tally) {
    const bool has_survey = hearing->wants_survey;
    hearing->wants_survey =
        tally->visits - hearing->before.visits >= TUNE("THIN", 4) * (tally->tiles - hearing->before.tiles);
    if (!hearing->wants_survey || !has_survey) return METHOD_DETOURS;
    if (tally->cells < TUNE("CPV", 3) * tally->visits) return METHOD_CORRIDORS;
    const uint64_t most_levels = 8 * tally->open_tiles > tally->tiles ? TUNE("SMOOTH", 4) : TUNE("ROUGH", 48);
    return tally->depth > most_levels && hearing->problem->grid->tile_count <= 1 << 17 &&
                   blocks_can_take(hearing->problem)
               ? METHOD_BLOCKS
               : METHOD_DETOURS;
}

Method bmz_judge_corridors(Hearing *hearing, const Tally *tally) {
    (void)hearing;
    return tally->visits > TUNE("CPT", 42) * tally->tiles ? METHOD_BLOCKS : METHOD_CORRIDORS;
}

Method bmz_judge_blocks(Hearing *hearing, const Tally *tally) {
    const Problem *problem = hearing->problem;
    const Method other = is_priced(problem)  ? METHOD_CELLS
                         : is_field(problem) ? METHOD_LAYERS
                                             : METHOD_CORRIDORS;
    const double per_cell = other == METHOD_CELLS    ? (tally->waiting <= 4 ? 6 : 30)
                            : other == METHOD_LAYERS ? TUNE("BL", 2.5)
                                                     : TUNE("BC", 4);
    const double credit =
        TUNE("BCR0", 2000) + (is_field(problem) ? (double)cell_count(problem->grid) * TUNE("BCR", 0.03) : 0);
    return (double)work_of(METHOD_BLOCKS, tally) > per_cell * (double)tally->cells + credit ? other
                                                                                            : METHOD_BLOCKS;
}

Method bmz_judge_jumps(Hearing *hearing, const Tally *tally) {
    if (tally->visits < TUNE("JV", 48)) return METHOD_JUMPS;
    if (getenv("JLOG"))
        fprintf(stderr, "%lu %.2f %.2f\n", tally->visits, (double)tally->branches / tally->visits,
                (double)tally->cells / tally->branches);
    return tally->branches > TUNE("JB", 1.8) * tally->visits &&
                   tally->cells < TUNE("JH", 5) * tally->branches && bmz_can_use_short_keys(hearing->problem)
               ? METHOD_SWEEPS
               : METHOD_JUMPS;
}

Method bmz_judge_short_sweeps(Hearing *hearing, const Tally *tally) {
    const double per_cell =
        is_field(hearing->problem) ? (tally->waiting <= 4 ? 6 : TUNE("SF", 15)) : TUNE("SR", 15);
    return 2 * (double)work_of(METHOD_SWEEPS, tally) > per_cell * (double)tally->cells + TUNE("SCR", 20000)
               ? METHOD_CELLS
               : METHOD_SWEEPS;
}

Method bmz_judge_sweeps(Hearing *hearing, const Tally *tally) {
    const double per_cell = 8 + 4 * (double)MIN(tally->waiting, TUNE("SW", 16));
    return (double)work_of(METHOD_SWEEPS, tally) >
                   per_cell * (double)tally->cells + (double)hearing->least_work / 4 + 4000
               ? METHOD_CELLS
               : METHOD_SWEEPS;
}

Method bmz_judge_cells(Hearing *hearing, const Tally *tally) {
    if (work_of(METHOD_CELLS, tally) < hearing->least_work || tally->visits < TUNE("CD", 3) * tally->depth)
        return METHOD_CELLS;
    const bool is_in_corridors =
        tally->cells - hearing->before.cells >= TUNE("CC", 3) * (tally->visits - hearing->before.visits);
    return is_in_corridors || !sweeps_fit(hearing->problem->grid) ? METHOD_CELLS : METHOD_SWEEPS;
}

static uint64_t visits_before_jumps(const Problem *problem) {
    return 4 + 2 * (problem->blocked.count + problem->targets.count);
}

Method bmz_judge_cells_before_jumps(Hearing *hearing, const Tally *tally) {
    return tally->visits >= visits_before_jumps(hearing->problem) ? METHOD_JUMPS : METHOD_CELLS;
}

static int32_t beeline_steps(const Problem *problem) {
    const bmz_cell gap = box_gap(box_of_ends(problem->starts), problem->target_box);
    return problem->rule.moves == 4 ? gap.row + gap.col : MAX(gap.row, gap.col);
}

bool bmz_is_worth_trying_cells(const Problem *problem) {
    return (uint64_t)beeline_steps(problem) < visits_before_jumps(problem);
}

bool bmz_is_worth_trying_blocks(const Problem *problem) {
    if (!blocks_can_take(problem)) return false;
    if (!is_priced(problem) || problem->within < NEAREST) return true;
    const Box starts = box_of_ends(problem->starts);
    const bmz_grid *grid = problem->grid;
    const int32_t steps = is_field(problem) ? MAX(starts.top, grid->rows - starts.bottom) +
                                                  MAX(starts.left, grid->cols - starts.right)
                                            : beeline_steps(problem);
    const double mean = (double)problem->cost_counts.total / (double)problem->cost_counts.cells;
    return (problem->least_cost + mean) / 2 * steps < NEAREST;
}
