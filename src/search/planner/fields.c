/* The order in which methods are tried for a field, and how the result gets the caller's type. */
#include "base/system.h"
#include "search/planner/charting.h"
#include "search/weighted/flow.h"

static bool may_choose(const Planner *planner, Method method) {
    const Method forced = planner->forced;
    const bool makes_fields = forced == METHOD_QUEUE || forced == METHOD_BLOCKS || forced == METHOD_LAYERS ||
                              forced == METHOD_SWEEPS || forced == METHOD_CELLS;
    return !makes_fields || forced == method;
}

static bool tries_blocks(const Planner *planner, const Problem *problem) {
    return planner->forced == METHOD_BLOCKS
               ? blocks_can_take(problem)
               : may_choose(planner, METHOD_BLOCKS) && bmz_is_worth_trying_blocks(problem);
}

static Outcome run_blocks(Overseer *overseer, int32_t *steps, Shore *shore) {
    Planner *planner = overseer->planner;
    return bmz_blocks_field(&planner->scratch.blocks, planner->kernels, overseer->hearing.problem,
                            oversee(overseer, METHOD_BLOCKS, bmz_judge_blocks), steps, shore);
}

static Outcome count_steps(Overseer *overseer, int32_t *steps) {
    Planner *planner = overseer->planner;
    const Problem *problem = overseer->hearing.problem;
    Shore *shore = &planner->shore;
    const bool tries_layers = planner->forced != METHOD_QUEUE && layers_can_take(problem);
    const bool by_habit =
        tries_layers && planner->forced == METHOD_ANY && habit_says_layers(&planner->field_habit);
    Outcome outcome = !by_habit && tries_blocks(planner, problem)
                          ? run_blocks(overseer, steps, tries_layers ? shore : NULL)
                          : NO_MEMORY;
    habit_note(&planner->field_habit, by_habit || outcome == CALLED_OFF);
    if (is_undecided(outcome) && tries_layers)
        outcome = bmz_layers_field(&planner->scratch.layers, problem, oversee(overseer, METHOD_LAYERS, NULL),
                                   (Ends){shore->cells.items, shore->cells.count},
                                   outcome == NO_MEMORY ? 0 : shore->distance, steps);
    if (!is_undecided(outcome)) return outcome;
    return bmz_queue_field(&planner->scratch.queue, problem, oversee(overseer, METHOD_QUEUE, NULL), steps);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the methods write it. */
static Outcome find_lengths(Overseer *overseer, size_t threads, double *lengths) {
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

static void *room_for(const Overseer *overseer, size_t item_size) {
    const bmz_grid *grid = overseer->hearing.problem->grid;
    Bytes *room = &overseer->planner->room;
    const size_t size = cell_count(grid) * item_size;
    const bool is_new = room->capacity < size;
    void *items = reserve_aligned(&grid->allocator, room, size);
    if (items && is_new) bmz_system_expect_dense_use(items, size);
    return items;
}

/* The steps may lie in the second half of a field of doubles. */
static Outcome write_steps(const bmz_grid *grid, const int32_t *steps, bmz_field_type type, void *field) {
    enum { CHUNK = 64 };
    const size_t count = cell_count(grid);
    int32_t most = 0;
    if (type == BMZ_FIELD_FLOW) bmz_flow_of_steps(grid, steps, field);
    for (size_t i = 0; type == BMZ_FIELD_INT16 && i < count; i++) {
        ((int16_t *)field)[i] = (int16_t)steps[i];
        most = MAX(most, steps[i]);
    }
    for (size_t first = 0; type == BMZ_FIELD_DOUBLE && first < count; first += CHUNK) {
        int32_t chunk[CHUNK];
        const size_t length = MIN(CHUNK, count - first);
        memcpy(chunk, steps + first, length * sizeof *chunk);
        for (size_t i = 0; i < length; i++) ((double *)field)[first + i] = chunk[i];
    }
    return most <= INT16_MAX ? SOLVED : OUT_OF_RANGE;
}

static Outcome write_lengths(const Problem *problem, const double *lengths, bmz_field_type type,
                             void *field) {
    if (type == BMZ_FIELD_DOUBLE) return SOLVED;
    if (type == BMZ_FIELD_FLOW) return bmz_flow_of_lengths(problem, lengths, field) ? SOLVED : NO_MEMORY;
    const double most = type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX;
    bool fits = true;
    for (size_t i = 0, count = cell_count(problem->grid); i < count; i++) {
        const int32_t whole = (int32_t)MIN(lengths[i], most);
        fits &= whole == lengths[i];
        if (type == BMZ_FIELD_INT16)
            ((int16_t *)field)[i] = (int16_t)whole;
        else
            ((int32_t *)field)[i] = whole;
    }
    return fits ? SOLVED : OUT_OF_RANGE;
}

/* By the methods whose distances are whole numbers. CALLED_OFF where they cannot do it. */
static Outcome field_in_steps(Overseer *overseer, bmz_field_type type, void *field) {
    const Problem *problem = overseer->hearing.problem;
    const Method forced = overseer->planner->forced;
    if (counts_steps(problem) ? forced == METHOD_SWEEPS || forced == METHOD_CELLS
                              : !tries_blocks(overseer->planner, problem))
        return CALLED_OFF;
    int32_t *steps = type == BMZ_FIELD_INT32    ? field
                     : type == BMZ_FIELD_DOUBLE ? (int32_t *)field + cell_count(problem->grid)
                                                : room_for(overseer, sizeof *steps);
    if (!steps) return NO_MEMORY;
    const Outcome outcome =
        counts_steps(problem) ? count_steps(overseer, steps) : run_blocks(overseer, steps, NULL);
    if (outcome == SOLVED) return write_steps(problem->grid, steps, type, field);
    return is_priced(problem) && is_undecided(outcome) ? CALLED_OFF : outcome;
}

static Outcome make_field(Overseer *overseer, size_t threads, bmz_field_type type, void *field) {
    const Problem *problem = overseer->hearing.problem;
    /* With costs, a flow is read off lengths. */
    const bool keeps_lengths = type == BMZ_FIELD_FLOW && !counts_steps(problem);
    Outcome outcome = keeps_lengths ? CALLED_OFF : field_in_steps(overseer, type, field);
    if (outcome != CALLED_OFF) return outcome;
    double *lengths = type == BMZ_FIELD_DOUBLE ? field : room_for(overseer, sizeof *lengths);
    if (!lengths) return NO_MEMORY;
    if (keeps_lengths) outcome = field_in_steps(overseer, BMZ_FIELD_DOUBLE, lengths);
    if (outcome == CALLED_OFF) outcome = find_lengths(overseer, threads, lengths);
    return outcome == SOLVED ? write_lengths(problem, lengths, type, field) : outcome;
}

Outcome bmz_plan_field(Planner *planner, const Problem *problem, size_t threads, const bmz_progress *progress,
                       bmz_field_type type, void *field) {
    Overseer overseer;
    overseer_begin(&overseer, planner, problem, progress);
    return make_field(&overseer, threads, type, field);
}
