/* The order in which methods are tried for a route. docs/architecture.md has it as a diagram. */
#include "search/planner/charting.h"
#include "search/planner/lattices.h"
#include "search/weighted/nearby.h"

enum {
    /* Past this many pairs of ends, one search is quicker than a lookup for each. */
    MOST_PAIRS_LOOKED_UP = 64,
    /* A run of floor takes about 10 ns to label, so the regions get half the work of a failed search. */
    WORK_PER_RUN = 20,
    RUNS_PER_REPORT = 1 << 18
};

static Outcome run(Overseer *overseer, Method method, Judge *judge, Answer *answer) {
    const Problem *problem = overseer->hearing.problem;
    Scratch *scratch = &overseer->planner->scratch;
    Watch *watch = oversee(overseer, method, judge);
    switch (method) {
    case METHOD_DETOURS: return bmz_detours_route(&scratch->detours, problem, watch, answer);
    case METHOD_CORRIDORS: return bmz_corridors_route(&scratch->corridors, problem, watch, answer);
    case METHOD_BLOCKS:
        return bmz_blocks_route(&scratch->blocks, overseer->planner->kernels, problem, watch, answer);
    case METHOD_LAYERS: return bmz_layers_route(&scratch->layers, problem, watch, answer);
    case METHOD_JUMPS: return bmz_jumps_route(&scratch->jumps, problem, watch, answer);
    case METHOD_NEARBY: return bmz_nearby_route(problem, answer);
    case METHOD_ANGLES: return bmz_angles_route(&scratch->angles, problem, watch, answer);
    default: return bmz_queue_route(&scratch->queue, problem, watch, answer);
    }
}

static bool detours_can_take(const Problem *problem) {
    return counts_steps(problem) && MIN(problem->starts.count, problem->targets.count) <= MOST_DETOUR_GOALS;
}

/* Only the detours are ever tried twice, and from there the search can only go to the layers, which run to
 * their end. */
static Outcome route_in_steps(Overseer *overseer, Answer *answer) {
    static Judge *const judges[METHOD_COUNT] = {[METHOD_DETOURS] = bmz_judge_detours,
                                                [METHOD_CORRIDORS] = bmz_judge_corridors,
                                                [METHOD_JUMPS] = bmz_judge_jumps_by_steps};
    const Problem *problem = overseer->hearing.problem;
    if (!detours_can_take(problem)) return run(overseer, METHOD_CORRIDORS, NULL, answer);
    Habit *habit = &overseer->planner->route_habit;
    overseer->advice = habit_says_layers(habit, problem) ? METHOD_LAYERS : METHOD_DETOURS;
    Outcome outcome = CALLED_OFF;
    while (outcome == CALLED_OFF) outcome = run(overseer, overseer->advice, judges[overseer->advice], answer);
    /* A search that ended before its first pause tells nothing of the map. */
    if (overseer->work > 0 || has_tried(&overseer->hearing, METHOD_LAYERS))
        habit_note(habit, problem, has_tried(&overseer->hearing, METHOD_LAYERS));
    return is_undecided(outcome) ? run(overseer, METHOD_CORRIDORS, NULL, answer) : outcome;
}

static Outcome route_with_diagonals(Overseer *overseer, Answer *answer) {
    const Result result = {.answer = answer};
    Outcome outcome = CALLED_OFF;
    if (bmz_is_worth_trying_cells(overseer->hearing.problem))
        outcome = bmz_chart_by_cells(overseer, bmz_judge_cells_before_jumps, result);
    if (is_undecided(outcome)) outcome = run(overseer, METHOD_JUMPS, bmz_judge_jumps, answer);
    if (outcome == CALLED_OFF) {
        outcome = bmz_chart_short(overseer, result);
        if (is_undecided(outcome)) outcome = run(overseer, METHOD_JUMPS, NULL, answer);
    }
    return outcome == NO_MEMORY ? bmz_chart_by_cells(overseer, NULL, result) : outcome;
}

static Outcome route_with_costs(Overseer *overseer, Answer *answer) {
    const Result result = {.answer = answer};
    Outcome outcome = bmz_chart_by_cells(overseer, bmz_judge_cells, result);
    if (outcome != CALLED_OFF) return outcome;
    if (bmz_is_worth_trying_blocks(overseer->hearing.problem))
        outcome = run(overseer, METHOD_BLOCKS, bmz_judge_blocks, answer);
    return is_undecided(outcome) ? bmz_chart_wide(overseer, true, result) : outcome;
}

/* CALLED_OFF where the forced method cannot take the problem. */
static Outcome route_as_forced(Overseer *overseer, Answer *answer) {
    const Problem *problem = overseer->hearing.problem;
    const Method method = overseer->planner->forced;
    const Result result = {.answer = answer};
    if (method == METHOD_SWEEPS && bmz_can_use_short_keys(problem)) return bmz_chart_short(overseer, result);
    if (method == METHOD_SWEEPS || method == METHOD_CELLS) return bmz_chart_wide(overseer, false, result);
    const bool can_take = method == METHOD_DETOURS  ? detours_can_take(problem)
                          : method == METHOD_BLOCKS ? blocks_can_take(problem)
                          : method == METHOD_LAYERS ? layers_can_take(problem)
                          : method == METHOD_NEARBY ? nearby_can_take(problem)
                          : method == METHOD_JUMPS  ? jumps_can_take(problem)
                                                   : (method == METHOD_QUEUE || method == METHOD_CORRIDORS) &&
                                                         counts_steps(problem);
    return can_take ? run(overseer, method, NULL, answer) : CALLED_OFF;
}

static Outcome search(Overseer *overseer, Answer *answer) {
    const Problem *problem = overseer->hearing.problem;
    if (problem->rule.any_angle) return run(overseer, METHOD_ANGLES, NULL, answer);
    if (UNLIKELY(overseer->planner->forced != METHOD_ANY)) {
        const Outcome outcome = route_as_forced(overseer, answer);
        if (outcome != CALLED_OFF && outcome != OUT_OF_RANGE) return outcome;
    }
    if (counts_steps(problem)) return route_in_steps(overseer, answer);
    const Outcome outcome =
        nearby_can_take(problem) ? run(overseer, METHOD_NEARBY, NULL, answer) : CALLED_OFF;
    if (outcome != CALLED_OFF) return outcome;
    return jumps_can_take(problem) ? route_with_diagonals(overseer, answer)
                                   : route_with_costs(overseer, answer);
}

static Problem turned_round(const Problem *problem) {
    Problem turned = *problem;
    turned.starts = problem->targets;
    turned.targets = problem->starts;
    turned.target_box = box_of(problem->starts.cells[0]);
    turned.target_bits = NULL;
    return turned;
}

static void turn_answer_round(const Problem *problem, Answer *answer) {
    SWAP(bmz_cell, answer->start, answer->target);
    answer->path.count = problem->wants_path ? answer->steps + 1 : 0;
    reverse_path(&answer->path);
}

static double pair_count(const Problem *problem) {
    return (double)problem->starts.count * (double)problem->targets.count;
}

static bool are_known_apart(Regions *regions, const Problem *problem) {
    if (!regions_are_known(problem->grid, regions) || pair_count(problem) > MOST_PAIRS_LOOKED_UP)
        return false;
    for (size_t i = 0; i < problem->starts.count; i++) {
        const uint32_t region = bmz_region_of(regions, problem->starts.cells[i]);
        for (size_t k = 0; k < problem->targets.count; k++)
            if (bmz_region_of(regions, problem->targets.cells[k]) == region) return false;
    }
    return true;
}

/* Regions cost a pass over the map. From the second on, each failed search pays its share, so none waits for
 * the whole. */
static Outcome learn_from_failure(const Overseer *overseer) {
    Planner *planner = overseer->planner;
    const Problem *problem = overseer->hearing.problem;
    const bmz_grid *grid = problem->grid;
    if (problem->blocked.count > 0 || problem->within < INFINITY) return NO_ROUTE;
    const uint64_t runs = planner->failed_at > grid->edits ? overseer->work / WORK_PER_RUN : 0;
    planner->failed_at = grid->edits + 1;
    for (uint64_t done = 0; done < runs && !regions_are_known(grid, &planner->regions);
         done += RUNS_PER_REPORT) {
        if (done > 0 && !carry_on(overseer->progress, overseer->work, overseer->work)) return CANCELLED;
        if (!bmz_regions_advance(grid, &grid->allocator, joins_corners(&problem->rule), &planner->regions,
                                 MIN(runs - done, RUNS_PER_REPORT)))
            break;
    }
    return NO_ROUTE;
}

static bool looks_up(const Planner *planner, const Problem *problem) {
    return problem->blocked.count == 0 && !has_values(problem) &&
           (planner->forced == METHOD_INDEX || pair_count(problem) <= MOST_PAIRS_LOOKED_UP);
}

static Outcome find_shortest(Planner *planner, const Problem *problem, const bmz_index *index,
                             const bmz_progress *progress, Answer *answer) {
    if (index && index->grid == problem->grid && looks_up(planner, problem)) {
        planner->methods_run |= 1U << METHOD_INDEX;
        return bmz_indexed_route(&planner->scratch.indexed, problem, index, answer);
    }
    /* The queue's trace must show the whole search. */
    const bool uses_regions = planner->forced != METHOD_QUEUE;
    if (uses_regions && are_known_apart(&planner->regions, problem)) return NO_ROUTE;
    /* A beeline to one cell says more than one to the box round many, and with no costs either way is as
     * long. */
    const bool turns = problem->targets.count > 1 && problem->starts.count == 1 && jumps_can_take(problem) &&
                       planner->forced == METHOD_ANY && !problem->rule.any_angle;
    Problem turned;
    if (turns) turned = turned_round(problem);
    Overseer overseer;
    overseer_begin(&overseer, planner, turns ? &turned : problem, progress);
    const Outcome outcome = search(&overseer, answer);
    overseer_end(&overseer);
    planner->work = overseer.work;
    if (turns && outcome == SOLVED) turn_answer_round(problem, answer);
    return outcome == NO_ROUTE && uses_regions ? learn_from_failure(&overseer) : outcome;
}

/* A search for a route leaves ties unsettled, so this charts all that is no further than the answer. */
static Outcome find_fewest_turns(Planner *planner, const Problem *problem, const bmz_progress *progress,
                                 Answer *answer) {
    FewestTurns *own = &planner->scratch.fewest_turns;
    if (!LIST_RESERVE(&problem->grid->allocator, &own->lengths, problem->targets.count)) return NO_MEMORY;
    Problem around = *problem;
    around.probes = problem->targets;
    around.targets = (Ends){NULL, 0};
    around.target_box = (Box){0, 0, -1, -1};
    around.target_values = NULL;
    around.within = answer->length;
    Overseer overseer;
    overseer_begin(&overseer, planner, &around, progress);
    const Outcome outcome = bmz_chart_field(&overseer, 1, own->lengths.items);
    return outcome == SOLVED ? bmz_walk_with_fewest_turns(own, problem, &planner->scratch.chart, answer)
                             : outcome;
}

/* Each cell of the path lies in a line from the last. It is left with those where it turns, as its polyline
 * too. */
static bool keep_turning_points(const bmz_grid *grid, Answer *answer) {
    bmz_cell *path = answer->path.items;
    size_t kept = MIN(answer->steps, 1);
    for (size_t i = 2; i <= answer->steps; i++) {
        kept += !same_cell(heading_to(path[kept - 1], path[kept]), heading_to(path[kept], path[i]));
        path[kept] = path[i];
    }
    answer->steps = kept;
    if (!LIST_RESERVE(&grid->allocator, &answer->polyline, kept + 1)) return false;
    for (size_t i = 0; i <= kept; i++) answer->polyline.items[i] = (bmz_position){path[i].row, path[i].col};
    return true;
}

Outcome bmz_plan_route(Planner *planner, const Problem *problem, const bmz_index *index,
                       const bmz_progress *progress, Answer *answer) {
    if (UNLIKELY(problem->lattice)) return bmz_plan_lattice_route(planner, problem, progress, answer);
    Outcome outcome = find_shortest(planner, problem, index, progress, answer);
    if (outcome == SOLVED && problem->wants_fewest_turns)
        outcome = find_fewest_turns(planner, problem, progress, answer);
    if (outcome == SOLVED && problem->wants_waypoints &&
        !bmz_pull_taut(&planner->scratch.waypoints, problem, answer))
        return NO_MEMORY;
    return outcome == SOLVED && problem->wants_turning_points && !keep_turning_points(problem->grid, answer)
               ? NO_MEMORY
               : outcome;
}
