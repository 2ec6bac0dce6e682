#include "search/solver.h"

#include "base/system.h"

#include "search/force.h"

#include <assert.h>

static bool is_cell_size(double size) { return size >= BMZ_MIN_CELL_SIZE && size <= BMZ_MAX_CELL_SIZE; }

static bmz_status check_lengths(bmz_solver_options *options, bmz_error *error) {
    const double diagonal = options->diagonal_length;
    if (options->cell_height == 0) options->cell_height = 1;
    if (options->cell_width == 0) options->cell_width = 1;
    if (!is_cell_size(options->cell_height) || !is_cell_size(options->cell_width))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "each side of --cell-size must be from 1e-9 to 1e9");
    if (diagonal != 0 && !(diagonal >= 1 && diagonal <= 2))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--diagonal must be from 1 to 2");
    if (diagonal != 0 && options->diagonal)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of diagonal and diagonal_length");
    if ((diagonal != 0 || options->diagonal) && options->cell_height != options->cell_width)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "the diagonal of an oblong --cell-size is its hypotenuse; drop --diagonal");
    if (options->moves == BMZ_MOVES_ANY && options->cell_height != options->cell_width)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--moves any takes no oblong cells" SEE_WAYPOINTS);
    return BMZ_OK;
}

static bool is_amount(double amount) { return amount >= 0 && amount <= BMZ_MAX_VALUE; }

static bmz_status check_berth(const bmz_solver_options *options, bmz_error *error) {
    if (!is_amount(options->clearance) || !is_amount(options->inflate) ||
        !is_amount(options->inflate_decay) || !is_amount(options->inflate_weight))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "--clearance, and --inflate with its decay and weight, must be from 0 to 1e30");
    if (options->inflate == 0 && (options->inflate_decay > 0 || options->inflate_weight > 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--inflate-decay and --inflate-weight need --inflate");
    if (options->inflate > 0 && options->inflate <= options->clearance)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "--inflate counts from the wall, so it must be more than --clearance");
    if (options->inflate > 0 && options->moves == BMZ_MOVES_ANY)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "--moves any takes no costs, as of --inflate" SEE_WAYPOINTS);
    return BMZ_OK;
}

static Berth berth_of(const bmz_solver_options *options) {
    const double inflate = options->inflate, decay = options->inflate_decay, weight = options->inflate_weight;
    return (Berth){options->clearance, inflate, decay > 0 ? decay : 5.5 / MAX(inflate, 1),
                   weight > 0 ? weight : 1};
}

static bmz_status check_options(bmz_solver_options *options, bmz_error *error) {
    if (options->moves == 0) options->moves = 4;
    if (options->moves != 4 && options->moves != 8 && options->moves != BMZ_MOVES_ANY)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--moves must be 4, 8 or any, not %u", options->moves);
    if (options->corners > BMZ_CORNERS_ALWAYS || options->diagonal > BMZ_DIAGONAL_ONE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for corners or diagonals");
    if (options->moves != 8 && (options->corners || options->diagonal || options->diagonal_length != 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--corners and --diagonal need --moves 8");
    if (options->method > BMZ_METHOD_QUEUE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown method %u", options->method);
    if (options->cost_rule > BMZ_COST_MEAN || options->on_wall > BMZ_ON_WALL_NEAREST)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for costs, or for an end on a wall");
    TRY(check_berth(options, error));
    return check_lengths(options, error);
}

static Rule rule_of(const bmz_solver_options *options) {
    const double height = options->cell_height, width = options->cell_width;
    const double factor = options->diagonal_length != 0             ? options->diagonal_length
                          : options->diagonal == BMZ_DIAGONAL_SQRT2 ? SQRT2
                                                                    : 1;
    return (Rule){
        .moves = options->moves == 4 ? 4 : 8,
        .any_angle = options->moves == BMZ_MOVES_ANY,
        .corners = (bmz_corners)options->corners,
        .lengths = {height, width, height == width ? factor * width : sqrt(height * height + width * width)},
        .mean_cost = options->cost_rule == BMZ_COST_MEAN};
}

bmz_status bmz_solver_create(const bmz_grid *grid, const bmz_solver_options *options, bmz_solver **solver,
                             bmz_error *error) {
    *solver = NULL;
    bmz_solver_options given;
    TRY(adopt(&given, sizeof given, options, error));
    TRY(check_options(&given, error));
    if (given.unit_size > (uint64_t)MIN(grid->rows, grid->cols))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a unit of --size %" PRIu64 " does not fit on a map of %d x %d", given.unit_size,
                    grid->rows, grid->cols);
    /* A batch makes its other solvers from these, on the grid of this one's layer. */
    const Berth berth = berth_of(&given);
    given.size = sizeof given;
    given.clearance = given.inflate = given.inflate_decay = given.inflate_weight = 0;
    bmz_solver *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_solver){.grid = grid,
                         .options = given,
                         .rule = rule_of(&given),
                         .placing = {.unit_size = MAX((int32_t)given.unit_size, 1),
                                     .on_wall = (bmz_on_wall)given.on_wall,
                                     .through_corners = given.corners == BMZ_CORNERS_ALWAYS},
                         .desk = &made->for_grid};
    made->for_grid.planner.kernels = made->for_overlay.planner.kernels = bmz_kernels();
    bmz_solver_force(made, METHOD_ANY);
    if (berth.clearance > 0 || berth.inflate > 0) {
        if (!bmz_layer_begin(&made->layer, grid, berth)) {
            bmz_solver_destroy(made);
            return FAIL_MEMORY(error);
        }
        made->grid = made->layer.grid;
    }
    *solver = made;
    return BMZ_OK;
}

bmz_status bmz_solver_grid(bmz_solver *solver, const bmz_grid **grid, bmz_error *error) {
    *grid = solver->grid;
    return solver_follow_edits(solver, error);
}

static void release_desk(const bmz_grid *grid, Desk *desk) {
    planner_release(grid, &desk->planner);
    bmz_problem_store_release(grid, &desk->problems);
}

void bmz_solver_destroy(bmz_solver *solver) {
    if (!solver) return;
    const bmz_grid *grid = solver->grid;
    for (size_t i = 0; i < solver->workers.count; i++) bmz_solver_destroy(solver->workers.items[i]);
    bmz_prepared_reset(&solver->prepared, 0);
    release_desk(grid, &solver->for_grid);
    release_desk(grid, &solver->for_overlay);
    bmz_placing_release(grid, &solver->placing);
    const bmz_allocator allocator = grid->allocator;
    bmz_layer_release(&solver->layer);
    RELEASE_ALL(&allocator, solver->answer.path.items, solver->answer.polyline.items, solver->probes.items,
                solver->probe_lengths.items, solver->workers.items, solver);
}

void bmz_solver_force(bmz_solver *solver, Method method) {
    solver->for_grid.planner.forced = solver->for_overlay.planner.forced =
        solver->options.method == BMZ_METHOD_QUEUE ? METHOD_QUEUE : method;
}

unsigned bmz_solver_methods_run(const bmz_solver *solver) { return solver->desk->planner.methods_run; }

size_t bmz_solver_processors(bmz_solver *solver) {
    if (solver->quota == 0) solver->quota = bmz_system_quota();
    const uint32_t processors = bmz_system_processors();
    return MIN(processors, solver->quota);
}

bmz_status bmz_solver_hire(bmz_solver *solver, size_t workers) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
    if (!LIST_RESERVE(&solver->grid->allocator, &solver->workers, workers)) return BMZ_ERROR_MEMORY;
    for (; solver->workers.count < workers; solver->workers.count++)
        TRY(bmz_solver_create(solver->grid, &solver->options, &solver->workers.items[solver->workers.count],
                              NULL));
    for (size_t i = 0; i < workers; i++)
        bmz_solver_force(solver->workers.items[i], solver->for_grid.planner.forced);
    return BMZ_OK;
}

bmz_status bmz_solver_begin(bmz_solver *solver, const bmz_query *query, Purpose purpose, Problem *problem,
                            bmz_error *error) {
    const bmz_grid *grid = solver->grid;
    bmz_query placed;
    TRY(solver_follow_edits(solver, error));
    if (UNLIKELY(needs_placing(&solver->placing, query))) {
        placed = *query;
        TRY(bmz_place_query(&solver->placing, &grid, &placed, error));
        query = &placed;
    }
    solver->desk = grid == solver->grid ? &solver->for_grid : &solver->for_overlay;
    solver->desk->planner.methods_run = 0;
    TRY(bmz_problem_begin(&solver->desk->problems, grid, &solver->rule, query, purpose, problem, error));
    const bool searches = query->start_count > 0 || query->target_count > 0 || query->initial;
    if (solver->options.method != BMZ_METHOD_QUEUE || !searches) return BMZ_OK;
    if (counts_steps(problem) && !problem->wants_fewest_turns) return BMZ_OK;
    bmz_problem_end(&solver->desk->problems, problem);
    if (problem->wants_fewest_turns)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "--method queue keeps its own route, so not --fewest-turns");
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "--method queue is for four moves of length 1, with no costs or values");
}

void bmz_solver_end(bmz_solver *solver, const Problem *problem) {
    Desk *desk = solver->desk;
    flood_end(&desk->planner.scratch.flood);
    bmz_problem_end(&desk->problems, problem);
#ifdef BMZ_CHECK_SCRATCH
    assert(bmz_problem_store_is_clean(problem->grid, &desk->problems));
    assert(bmz_scratch_is_clean(problem->grid, &desk->planner.scratch));
#endif
}

bmz_status bmz_check_index(bmz_solver *solver, const bmz_index *index, bmz_error *error) {
    TRY(solver_follow_edits(solver, error));
    if (index->grid != solver->grid)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the index is of another grid%s",
                    index->grid == solver->layer.original ? ": it lacks the solver's clearance" : "");
    if (bmz_index_is_stale(index))
        return FAIL(error, BMZ_ERROR_STALE, "the index is stale: the grid was edited after it was built");
    return can_use_index(solver) ? BMZ_OK : FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
}

double bmz_length_of(const Problem *problem, const bmz_cell *path, size_t steps) {
    const Rule *rule = &problem->rule;
    double sums[AXES] = {0};
    for (size_t i = 1; i <= steps; i++) {
        const bmz_cell from = path[i - 1], to = path[i];
        const double entered = cost_in(problem->costs, offset_of(problem->grid, to));
        const Axis axis = manhattan(from, to) > 1                         ? DIAGONAL
                          : from.row == to.row && !has_square_cells(rule) ? LEVEL
                                                                          : UPRIGHT;
        sums[axis] += rule->mean_cost
                          ? (cost_in(problem->costs, offset_of(problem->grid, from)) + entered) / 2
                          : entered;
    }
    return sums[UPRIGHT] * rule->lengths[UPRIGHT] + sums[LEVEL] * rule->lengths[LEVEL] +
           sums[DIAGONAL] * rule->lengths[DIAGONAL];
}
