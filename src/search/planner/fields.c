/* The order in which methods are tried for a field or its probes, and how the result gets the caller's type.
 */
#include "search/planner/charting.h"
#include "search/planner/lattices.h"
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
    Habit *habit = &planner->field_habit;
    const bool by_habit = tries_layers && planner->forced == METHOD_ANY && habit_says_layers(habit, problem);
    const bool runs_blocks = !by_habit && tries_blocks(planner, problem);
    Outcome outcome = runs_blocks ? run_blocks(overseer, steps, tries_layers ? shore : NULL) : CALLED_OFF;
    const bool has_shore = runs_blocks && outcome != NO_MEMORY;
    habit_note(habit, problem, outcome == CALLED_OFF);
    if (is_undecided(outcome) && tries_layers)
        outcome = bmz_layers_field(&planner->scratch.layers, problem, oversee(overseer, METHOD_LAYERS, NULL),
                                   (Ends){shore->cells.items, shore->cells.count},
                                   has_shore ? shore->distance : 0, steps);
    if (!is_undecided(outcome)) return outcome;
    return bmz_queue_field(&planner->scratch.queue, problem, oversee(overseer, METHOD_QUEUE, NULL), steps);
}

static void *room_for(const Overseer *overseer, size_t item_size) {
    return planner_room(overseer->planner, overseer->hearing.problem->grid, item_size);
}

/* The steps may lie in the field of reals itself, at its end. */
ALWAYS_INLINE void write_real_steps(const Problem *problem, const int32_t *steps, bmz_field_type type,
                                    void *field) {
    enum { CHUNK = 64 };
    const size_t count = cell_count(problem->grid);
    const double unreached = problem->unreached;
    for (size_t first = 0; first < count; first += CHUNK) {
        int32_t chunk[CHUNK];
        const size_t length = MIN(CHUNK, count - first);
        memcpy(chunk, steps + first, length * sizeof *chunk);
        for (size_t i = 0; i < length; i++)
            put_distance(type, field, first + i, chunk[i] < 0 ? unreached : chunk[i]);
    }
}

static Outcome write_steps(const Problem *problem, const int32_t *steps, bmz_field_type type, void *field) {
    int32_t most = 0;
    if (type == BMZ_FIELD_FLOW) bmz_flow_of_steps(problem->grid, steps, field);
    if (type == BMZ_FIELD_DOUBLE) write_real_steps(problem, steps, BMZ_FIELD_DOUBLE, field);
    if (type == BMZ_FIELD_FLOAT) write_real_steps(problem, steps, BMZ_FIELD_FLOAT, field);
    for (size_t i = 0, count = cell_count(problem->grid); type == BMZ_FIELD_INT16 && i < count; i++) {
        ((int16_t *)field)[i] = (int16_t)steps[i];
        most = MAX(most, steps[i]);
    }
    return most <= INT16_MAX ? SOLVED : OUT_OF_RANGE;
}

static Outcome write_lengths(const Problem *problem, const double *lengths, bmz_field_type type,
                             void *field) {
    if (type == BMZ_FIELD_FLOW) return bmz_flow_of_lengths(problem, lengths, field) ? SOLVED : NO_MEMORY;
    return put_distances(type, field, lengths, cell_count(problem->grid)) ? SOLVED : OUT_OF_RANGE;
}

static int32_t *room_for_steps(const Overseer *overseer, bmz_field_type type, void *field) {
    if (type == BMZ_FIELD_INT32 || type == BMZ_FIELD_FLOAT) return field;
    if (type == BMZ_FIELD_DOUBLE) return (int32_t *)field + cell_count(overseer->hearing.problem->grid);
    return room_for(overseer, sizeof(int32_t));
}

static Outcome field_on_lattice(const Overseer *overseer, bmz_field_type type, void *field) {
    const Problem *problem = overseer->hearing.problem;
    int32_t *steps = counts_lattice_steps(problem) ? room_for_steps(overseer, type, field) : NULL;
    const Outcome outcome =
        steps ? bmz_plan_lattice_steps(overseer->planner, problem, overseer->progress, steps) : CALLED_OFF;
    if (is_undecided(outcome))
        return bmz_plan_lattice_field(overseer->planner, problem, overseer->progress, type, field);
    return outcome == SOLVED ? write_steps(problem, steps, type, field) : outcome;
}

/* By the methods whose distances are whole numbers. CALLED_OFF where they cannot do it. */
static Outcome field_in_steps(Overseer *overseer, bmz_field_type type, void *field) {
    const Problem *problem = overseer->hearing.problem;
    const Method forced = overseer->planner->forced;
    if (counts_steps(problem) ? forced == METHOD_SWEEPS || forced == METHOD_CELLS
                              : !tries_blocks(overseer->planner, problem))
        return CALLED_OFF;
    int32_t *steps = room_for_steps(overseer, type, field);
    if (!steps) return NO_MEMORY;
    const Outcome outcome =
        counts_steps(problem) ? count_steps(overseer, steps) : run_blocks(overseer, steps, NULL);
    if (outcome == SOLVED) return write_steps(problem, steps, type, field);
    return is_priced(problem) && is_undecided(outcome) ? CALLED_OFF : outcome;
}

static Outcome make_field(Overseer *overseer, size_t threads, bmz_field_type type, void *field) {
    const Problem *problem = overseer->hearing.problem;
    /* With costs, a flow is read off lengths. */
    const bool keeps_lengths = type == BMZ_FIELD_FLOW && !counts_steps(problem);
    Outcome outcome = keeps_lengths ? CALLED_OFF : field_in_steps(overseer, type, field);
    if (outcome != CALLED_OFF) return outcome;
    if (type == BMZ_FIELD_DOUBLE || problem->wants_floats) return bmz_chart_field(overseer, threads, field);
    double *lengths = room_for(overseer, sizeof *lengths);
    if (!lengths) return NO_MEMORY;
    if (keeps_lengths) outcome = field_in_steps(overseer, BMZ_FIELD_DOUBLE, lengths);
    if (outcome == CALLED_OFF) outcome = bmz_chart_field(overseer, threads, lengths);
    return outcome == SOLVED ? write_lengths(problem, lengths, type, field) : outcome;
}

Outcome bmz_plan_field(Planner *planner, const Problem *problem, size_t threads, const bmz_progress *progress,
                       bmz_field_type type, void *field) {
    Problem typed = *problem;
    typed.wants_floats = type == BMZ_FIELD_FLOAT && bmz_can_use_floats(problem);
    if (type == BMZ_FIELD_FLOW) typed.unreached = INFINITY;
    Overseer overseer;
    overseer_begin(&overseer, planner, &typed, progress);
    return problem->lattice ? field_on_lattice(&overseer, type, field)
                            : make_field(&overseer, threads, type, field);
}

Outcome bmz_plan_probes(Planner *planner, const Problem *problem, const bmz_progress *progress,
                        double *lengths) {
    if (problem->lattice) return bmz_plan_lattice_probes(planner, problem, progress, lengths);
    Scratch *scratch = &planner->scratch;
    Overseer overseer;
    overseer_begin(&overseer, planner, problem, progress);
    Outcome outcome = CALLED_OFF;
    if (tries_blocks(planner, problem))
        outcome = bmz_blocks_probe(&scratch->blocks, planner->kernels, problem,
                                   oversee(&overseer, METHOD_BLOCKS, bmz_judge_blocks), lengths);
    if (is_undecided(outcome) && may_choose(planner, METHOD_LAYERS) && layers_can_take(problem))
        outcome =
            bmz_layers_probe(&scratch->layers, problem, oversee(&overseer, METHOD_LAYERS, NULL), lengths);
    if (is_undecided(outcome)) outcome = bmz_chart_field(&overseer, 1, lengths);
    for (size_t i = 0; outcome == SOLVED && i < problem->probes.count; i++)
        if (lengths[i] > problem->within) lengths[i] = INFINITY;
    return outcome;
}
