/* A chart is a search in progress: a key for each cell, and the cells from which steps may yet lower a key.
 * The cell search and the sweeps both work on one, so either can go on from where the other stopped.
 *
 * Every key is that of some real route, and keys only fall. So when no step lowers any, all are exact. For a
 * route it is enough that no step that is left could lead to a target with a key below the best so far. */
#ifndef BMZ_SEARCH_CHART_H
#define BMZ_SEARCH_CHART_H

#include "base/crew.h"
#include "search/problem/outcome.h"
#include "search/weighted/scale.h"

typedef struct Chart {
    const Problem *problem;
    Scale scale;
    void *keys; /* row by row; they hold nothing until their tile is opened */
    Cells frontier;
    bool is_all_frontier; /* so is every cell that has a key, though not listed */
    double best;          /* the least key of a target so far, with its value */
    bmz_cell best_target;
    size_t probes_done; /* the first so many have their last keys */

    /* Each search has four numbers of its own, above all earlier ones, so nothing needs clearing after it. A
     * tile with any of them is open. The last three are for a method to use. */
    uint32_t *tile_marks;
    uint32_t mark;
    Bytes own_keys;
} Chart;

/* Keys that are not short go straight into `field`, unless that is NULL. False for want of memory. */
bool bmz_chart_begin(Chart *chart, const Problem *problem, KeyKind kind, void *field);

/* Lists the frontier, where it is all cells. False for want of memory. */
bool bmz_chart_list_frontier(Chart *chart);

/* Turns the keys of a finished search into lengths: floats from floats, and otherwise doubles. Where the
 * sweeps have had a hand in them, a key past their ceiling makes it fail. */
bool bmz_chart_write(const Chart *chart, const SweepKernels *kernels, bool was_swept, Crew *crew,
                     void *field);

/* The same for the probes alone, with infinity for those not reached. */
bool bmz_chart_read_probes(const Chart *chart, bool was_swept, double *lengths);
void bmz_chart_release(const bmz_grid *grid, Chart *chart);

/* Sets every cell to unreached in those tiles under the box that are not yet open. */
void bmz_chart_open(const Chart *chart, Box box);

static inline bool chart_is_open(const Chart *chart, bmz_cell cell) {
    return chart->tile_marks[tile_of(chart->problem->grid, cell)] >= chart->mark;
}

/* The cell's tile must be open. */
static inline double chart_key(const Chart *chart, bmz_cell cell) {
    return key_in(chart->keys, chart->scale.kind, offset_of(chart->problem->grid, cell));
}

static inline double chart_key_anywhere(const Chart *chart, bmz_cell cell) {
    return chart_is_open(chart, cell) ? chart_key(chart, cell) : INFINITY;
}

/* Whether there are probes, and no work from that priority on could lower the key of any. */
static inline bool probes_are_done(Chart *chart, uint64_t priority) {
    const Ends probes = chart->problem->probes;
    while (chart->probes_done < probes.count &&
           rank_of(chart_key_anywhere(chart, probes.cells[chart->probes_done])) <= priority)
        chart->probes_done++;
    return probes.count > 0 && chart->probes_done == probes.count;
}

static inline void chart_arrive(Chart *chart, bmz_cell target, double key) {
    if (chart->problem->target_values) key += bmz_find_value(chart->problem->target_values, target)->value;
    if (key >= chart->best) return;
    chart->best = key;
    chart->best_target = target;
}

/* Work is taken in the order of the rank of its estimate plus this, which is about what rounding may add over
 * the gap. Of equal estimates the one nearer the targets then goes first, and on even ground a search runs
 * straight there. Rows count for more, so that it does not zigzag. */
static inline uint64_t nudge_of(bmz_cell gap) { return 6 * (uint64_t)gap.row + 3 * (uint64_t)gap.col; }

static inline uint64_t priority_for(const Chart *chart, double estimate, uint64_t nudge) {
    const uint64_t rank = rank_of(estimate);
    return rank + (rank <= chart->scale.last_nudged ? nudge : 0);
}

/* Whether work of that priority could still lower the best key. Where sums round, a tie within the nudge is
 * one. */
static inline bool could_gain(const Chart *chart, uint64_t priority, uint64_t nudge) {
    return priority - (chart->scale.rounds ? 0 : nudge) < rank_of(chart->best);
}

/* Past this priority, nothing could gain or is within the limit. */
static inline uint64_t last_priority(const Chart *chart) {
    const bmz_grid *grid = chart->problem->grid;
    const uint64_t most_nudge = is_field(chart->problem) ? 0 : nudge_of((bmz_cell){grid->rows, grid->cols});
    return MIN(rank_of(chart->scale.limit) + most_nudge,
               rank_of(chart->best) + (chart->scale.rounds ? 0 : most_nudge));
}

#endif
