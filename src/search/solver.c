#include "search/solver.h"

#include "search/force.h"

#include <assert.h>

static bmz_status check_options(bmz_solver_options *options, bmz_error *error) {
    if (options->moves == 0) options->moves = 4;
    if (options->moves != 4 && options->moves != 8)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--moves must be 4 or 8, not %u", options->moves);
    if (options->corners > BMZ_CORNERS_ALWAYS || options->diagonal > BMZ_DIAGONAL_ONE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for corners or diagonals");
    if (options->moves == 4 && (options->corners || options->diagonal))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--corners and --diagonal need --moves 8");
    if (options->method > BMZ_METHOD_QUEUE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown method %u", options->method);
    return BMZ_OK;
}

bmz_status bmz_solver_create(const bmz_grid *grid, const bmz_solver_options *options, bmz_solver **solver,
                             bmz_error *error) {
    *solver = NULL;
    bmz_solver_options given;
    TRY(adopt(&given, sizeof given, options, error));
    TRY(check_options(&given, error));
    given.size = sizeof given; /* a batch makes its other solvers from these */
    bmz_solver *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_solver){.grid = grid,
                         .options = given,
                         .rule = {.moves = (int)given.moves,
                                  .corners = (bmz_corners)given.corners,
                                  .lengths = {1, 1, given.diagonal == BMZ_DIAGONAL_SQRT2 ? SQRT2 : 1}},
                         .planner = {.kernels = bmz_kernels()}};
    bmz_solver_force(made, METHOD_ANY);
    *solver = made;
    return BMZ_OK;
}

void bmz_solver_destroy(bmz_solver *solver) {
    if (!solver) return;
    const bmz_grid *grid = solver->grid;
    for (size_t i = 0; i < solver->workers.count; i++) bmz_solver_destroy(solver->workers.items[i]);
    bmz_prepared_reset(&solver->prepared, 0);
    planner_release(grid, &solver->planner);
    bmz_problem_store_release(grid, &solver->problems);
    RELEASE_ALL(&grid->allocator, solver->answer.path.items, solver->workers.items, solver);
}

void bmz_solver_force(bmz_solver *solver, Method method) {
    solver->planner.forced = solver->options.method == BMZ_METHOD_QUEUE ? METHOD_QUEUE : method;
}

unsigned bmz_solver_methods_run(const bmz_solver *solver) { return solver->planner.methods_run; }

bmz_status bmz_solver_begin(bmz_solver *solver, const bmz_query *query, bool for_field, Problem *problem,
                            bmz_error *error) {
    if (solver->options.method == BMZ_METHOD_QUEUE && steps_differ_in_cost(solver))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--method queue is for four moves with no costs");
    return bmz_problem_begin(&solver->problems, solver->grid, &solver->rule, query, for_field, problem,
                             error);
}

void bmz_solver_end(bmz_solver *solver, const Problem *problem) {
    flood_end(&solver->planner.scratch.flood);
    bmz_problem_end(&solver->problems, problem);
#ifdef BMZ_CHECK_SCRATCH
    assert(bmz_problem_store_is_clean(solver->grid, &solver->problems));
    assert(bmz_scratch_is_clean(solver->grid, &solver->planner.scratch));
#endif
}

bmz_status bmz_check_index(const bmz_solver *solver, const bmz_index *index, bmz_error *error) {
    if (index->grid != solver->grid) return FAIL(error, BMZ_ERROR_ARGUMENT, "the index is of another grid");
    if (bmz_index_is_stale(index))
        return FAIL(error, BMZ_ERROR_STALE, "the index is stale: the grid was edited after it was built");
    return can_use_index(solver) ? BMZ_OK : FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
}

double bmz_length_of(const bmz_solver *solver, const bmz_cell *path, size_t steps) {
    double sums[2] = {0, 0}; /* of straight and of diagonal steps */
    for (size_t i = 1; i <= steps; i++)
        sums[manhattan(path[i - 1], path[i]) > 1] += cost_at(solver->grid, offset_of(solver->grid, path[i]));
    return sums[0] + sums[1] * solver->rule.lengths[DIAGONAL];
}
