#include "search/solver.h"

#include "base/system.h"
#include "search/force.h"

#include <assert.h>

static bool is_cell_size(double size) { return size >= BMZ_MIN_CELL_SIZE && size <= BMZ_MAX_CELL_SIZE; }

static bmz_status check_lengths(const bmz_grid *grid, bmz_solver_options *options, bmz_error *error) {
    const double diagonal = options->diagonal_length;
    if (options->cell_height == 0) options->cell_height = 1;
    if (options->cell_width == 0) options->cell_width = 1;
    if (options->cell_depth == 0 && grid->levels) options->cell_depth = 1;
    if (!is_cell_size(options->cell_height) || !is_cell_size(options->cell_width) ||
        (grid->levels && !is_cell_size(options->cell_depth)))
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

/* With a table of moves, `moves` stays 0. */
static bmz_status check_moves(const bmz_grid *grid, bmz_solver_options *options, bmz_error *error) {
    if (options->move_table || options->move_count)
        return options->moves ? FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of --moves and --move")
                              : BMZ_OK;
    if (options->moves == 0) options->moves = grid->levels ? 6 : 4;
    const uint32_t moves = options->moves;
    if (grid->levels)
        return moves == 6 || moves == 18 || moves == 26
                   ? BMZ_OK
                   : FAIL(error, BMZ_ERROR_ARGUMENT, "in a volume, --moves must be 6, 18 or 26");
    if (moves == 4 || moves == 8 || (moves >= BMZ_MOVES_ANY && moves <= BMZ_MOVES_KNIGHT)) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_ARGUMENT,
                "on a flat map, --moves must be 4, 8, any, knight or hexagons such as hex-odd-r, not %u",
                moves);
}

static bmz_status check_options(const bmz_grid *grid, bmz_solver_options *options, bmz_error *error) {
    TRY(check_moves(grid, options, error));
    if (options->corners > BMZ_CORNERS_ALWAYS || options->diagonal > BMZ_DIAGONAL_ONE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for corners or diagonals");
    const bool has_diagonal = options->diagonal || options->diagonal_length != 0;
    if (options->moves != 8 &&
        (has_diagonal || (options->corners && options->moves != 18 && options->moves != 26)))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    grid->levels ? "a volume takes no --diagonal, and --corners needs --moves 18 or 26"
                                 : "--corners and --diagonal need --moves 8");
    if (options->method > BMZ_METHOD_QUEUE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown method %u", options->method);
    if (options->cost_rule > BMZ_COST_MEAN || options->on_wall > BMZ_ON_WALL_NEAREST)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown rule for costs, or for an end on a wall");
    TRY(check_berth(options, error));
    return check_lengths(grid, options, error);
}

static Rule rule_of(const bmz_solver_options *options, bool is_lattice) {
    const double height = options->cell_height, width = options->cell_width;
    const double factor = options->diagonal_length != 0             ? options->diagonal_length
                          : options->diagonal == BMZ_DIAGONAL_SQRT2 ? SQRT2
                                                                    : 1;
    return (Rule){
        .moves = options->moves == 4 ? 4 : 8,
        .any_angle = options->moves == BMZ_MOVES_ANY,
        .corners = (bmz_corners)options->corners,
        .lengths = {height, width, height == width ? factor * width : sqrt(height * height + width * width)},
        .has_fractions = height != 1 || width != 1 || is_lattice,
        .has_headings = options->turn_cost > 0,
        .mean_cost = options->cost_rule == BMZ_COST_MEAN};
}

/* The options have been checked. It has no layer or lattice yet. */
static bmz_solver *make_solver(const bmz_grid *grid, const bmz_solver_options *options) {
    bmz_solver *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return NULL;
    const bool is_lattice = asks_for_lattice(grid, options);
    *made = (bmz_solver){.grid = grid,
                         .options = *options,
                         .rule = rule_of(options, is_lattice),
                         .is_always_on_lattice = is_lattice,
                         .placing = {.unit_size = MAX((int32_t)options->unit_size, 1),
                                     .on_wall = (bmz_on_wall)options->on_wall,
                                     .through_corners = options->corners == BMZ_CORNERS_ALWAYS},
                         .desk = &made->for_grid};
    made->for_grid.planner.kernels = made->for_overlay.planner.kernels = bmz_kernels();
    bmz_solver_force(made, METHOD_ANY);
    return made;
}

static bmz_status equip(bmz_solver *solver, bmz_error *error) {
    if (is_on_lattice(solver))
        TRY(bmz_lattice_create(solver->grid, &solver->options, &solver->rule, &solver->lattice, error));
    solver->options.move_table = NULL;
    solver->options.links = NULL;
    const Berth berth = berth_of(&solver->options);
    if (berth.clearance == 0 && berth.inflate == 0) return BMZ_OK;
    if (!bmz_layer_begin(&solver->layer, solver->grid, berth)) return FAIL_MEMORY(error);
    solver->grid = solver->layer.grid;
    return BMZ_OK;
}

bmz_status bmz_solver_create(const bmz_grid *grid, const bmz_solver_options *options, bmz_solver **solver,
                             bmz_error *error) {
    *solver = NULL;
    bmz_solver_options given;
    TRY(adopt(&given, sizeof given, options, error));
    TRY(check_options(grid, &given, error));
    if (!grid->levels && given.unit_size > (uint64_t)MIN(grid->rows, grid->cols))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a unit of --size %" PRIu64 " does not fit on a map of %d x %d", given.unit_size,
                    grid->rows, grid->cols);
    bmz_solver *made = make_solver(grid, &given);
    const bmz_status status = made ? equip(made, error) : FAIL_MEMORY(error);
    if (status == BMZ_OK)
        *solver = made;
    else
        bmz_solver_destroy(made);
    return status;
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
    for (size_t i = 0; i < solver->workers.count; i++) {
        solver->workers.items[i]->lattice = NULL;
        bmz_solver_destroy(solver->workers.items[i]);
    }
    bmz_lattice_destroy(solver->lattice);
    bmz_prepared_release(&solver->prepared);
    release_desk(grid, &solver->for_grid);
    release_desk(grid, &solver->for_overlay);
    bmz_placing_release(grid, &solver->placing);
    const bmz_allocator allocator = grid->allocator;
    bmz_layer_release(&solver->layer);
    RELEASE_ALL(&allocator, solver->answer.path.items, solver->answer.polyline.items, solver->probes.items,
                solver->probe_lengths.items, solver->cells_of_voxels.items, solver->voxels.items,
                solver->workers.items, solver);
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
    for (size_t i = 0; i < workers; i++) {
        bmz_solver **worker = &solver->workers.items[i];
        if (i == solver->workers.count && !(*worker = make_solver(solver->grid, &solver->options)))
            return BMZ_ERROR_MEMORY;
        solver->workers.count = MAX(solver->workers.count, i + 1);
        (*worker)->lattice = solver->lattice;
        bmz_solver_force(*worker, solver->for_grid.planner.forced);
    }
    return BMZ_OK;
}

bmz_status bmz_solver_begin(bmz_solver *solver, const bmz_query *query, Purpose purpose, Problem *problem,
                            bmz_error *error) {
    const bmz_grid *grid = solver->grid;
    bmz_query placed;
    TRY(solver_follow_edits(solver, error));
    const Lattice *lattice = is_on_lattice(solver) ? solver->lattice : NULL;
    if (UNLIKELY(lattice)) TRY(bmz_check_lattice_query(lattice, query, purpose, error));
    if (UNLIKELY(needs_placing(&solver->placing, query))) {
        placed = *query;
        TRY(bmz_place_query(&solver->placing, &grid, &placed, error));
        query = &placed;
    }
    solver->desk = grid == solver->grid ? &solver->for_grid : &solver->for_overlay;
    solver->desk->planner.methods_run = 0;
    TRY(bmz_problem_begin(&solver->desk->problems, grid, &solver->rule, query, purpose, problem, error));
    problem->lattice = lattice;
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
    assert(bmz_lattice_scratch_is_clean(solver->lattice, desk->planner.scratch.lattice));
#endif
}

bmz_status bmz_check_index(bmz_solver *solver, const bmz_index *index, bmz_error *error) {
    TRY(solver_follow_edits(solver, error));
    if (index->grid != solver->grid)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the index is of another grid%s",
                    index->grid == solver->layer.original ? ": it lacks the solver's clearance or inflation"
                                                          : "");
    if (bmz_index_is_stale(index)) return FAIL(error, BMZ_ERROR_STALE, INDEX_IS_STALE);
    if (!can_use_index(solver)) return FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
    const uint32_t moves = bmz_index_moves(index);
    return moves == (uint32_t)solver->rule.moves
               ? BMZ_OK
               : FAIL(error, BMZ_ERROR_UNSUPPORTED, "the index is for --moves %" PRIu32 ", not %d", moves,
                      solver->rule.moves);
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
