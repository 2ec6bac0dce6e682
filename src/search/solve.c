/* One route from end to end: check the query, have it planned, and name the outcome. */
#include "search/solver.h"

/* Aims the problem at the reachable cells that are nearest to its targets. */
static bmz_status aim_at_closest(bmz_solver *solver, Problem *problem, const bmz_progress *progress) {
    Scratch *scratch = &solver->desk->planner.scratch;
    CellSet *targets = &solver->desk->problems.targets;
    TRY(bmz_flood_all(&scratch->flood, problem, problem->starts, progress));
    const bool room = cell_set_add(problem->grid, targets, problem->targets.cells[0]) &&
                      bmz_find_closest(&scratch->closest, problem->grid, &scratch->flood.reached, targets) &&
                      bmz_problem_aim(&solver->desk->problems, problem,
                                      (Ends){scratch->closest.cells.items, scratch->closest.cells.count});
    flood_end(&scratch->flood);
    problem->within = INFINITY;
    return room ? BMZ_OK : BMZ_ERROR_MEMORY;
}

/* What every end of a kind counts changes no route, and would only blunt the beelines and round the sums. */
static double take_least(ValuedEnds *ends, const ValuedEnds *in_use) {
    if (!in_use) return 0;
    double least = INFINITY;
    for (size_t i = 0; i < ends->count; i++) least = MIN(least, ends->items[i].value);
    for (size_t i = 0; i < ends->count; i++) ends->items[i].value -= least;
    return least;
}

/* `base` is what was taken off the values. */
static bmz_status plan(bmz_solver *solver, Problem *problem, double base, const bmz_index *index,
                       const bmz_progress *progress) {
    const double within = problem->within;
    if (base > 0) problem->within = within - base + within * ROUNDING;
    const Outcome outcome = problem->within < 0 ? NO_ROUTE
                                                : bmz_plan_route(&solver->desk->planner, problem, index,
                                                                 progress, &solver->answer);
    problem->within = within;
    solver->answer.length += base;
    return status_of(outcome);
}

static bmz_status find_route(bmz_solver *solver, Problem *problem, const bmz_query *query, bmz_route *route) {
    Planner *planner = &solver->desk->planner;
    ProblemStore *store = &solver->desk->problems;
    const double at_starts = take_least(&store->start_values, problem->start_values),
                 at_targets = take_least(&store->target_values, problem->target_values);
    bmz_status status = plan(solver, problem, at_starts + at_targets, query->index, query->progress);
    if (status == BMZ_NO_PATH && problem->within < INFINITY) {
        if (problem->lattice) return BMZ_BEYOND;
        status = bmz_beyond_or_walled_in(&planner->scratch.flood, problem, query->progress);
        flood_end(&planner->scratch.flood);
    }
    if (status == BMZ_NO_PATH && (query->flags & BMZ_QUERY_CLOSEST)) {
        TRY(aim_at_closest(solver, problem, query->progress));
        TRY(plan(solver, problem, at_starts, NULL, query->progress));
    } else if (status != BMZ_OK) {
        return status;
    }
    *route = route_of_answer(solver, query->flags);
    return status;
}

bmz_status bmz_solve(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_result_size(route, error));
    if (given.start_count == 0 || given.target_count == 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query has no %s", given.start_count ? "target" : "start");
    if (given.index) TRY(bmz_check_index(solver, given.index, error));
    Problem problem;
    TRY(bmz_solver_begin(solver, &given, FOR_ROUTE, &problem, error));
    bmz_route found = {.length = -1};
    const bmz_status status = find_route(solver, &problem, &given, &found);
    bmz_solver_end(solver, &problem);
    hand_over(route, &found, sizeof found);
    return with_route_message(status, error);
}

bmz_status bmz_regions(bmz_solver *solver, int32_t *labels, bmz_region_counts *counts, bmz_error *error) {
    if (counts) TRY(check_result_size(counts, error));
    TRY(solver_check_flat(solver, "the search for regions", error));
    Problem problem;
    TRY(bmz_solver_begin(solver, &(bmz_query){0}, FOR_ROUTE, &problem, error));
    bmz_solver_end(solver, &problem);
    const bmz_grid *grid = problem.grid;
    Regions *regions = &solver->desk->planner.regions;
    if (!bmz_regions_advance(grid, &grid->allocator, joins_corners(&solver->rule), regions, UINT64_MAX) ||
        !bmz_regions_number(&grid->allocator, regions))
        return FAIL_MEMORY(error);
    if (labels) bmz_regions_label(grid, regions, labels);
    const bmz_region_counts found = {
        .regions = regions->count, .floor_cells = regions->floor_cells, .largest = regions->largest};
    if (counts) hand_over(counts, &found, sizeof found);
    return BMZ_OK;
}
