/* The inside of a solver, and what its public calls share. No method sees it. */
#ifndef BMZ_SEARCH_SOLVER_H
#define BMZ_SEARCH_SOLVER_H

#include <bitmaze/solver.h>

#include "grid/layer.h"
#include "search/lattices/create.h"
#include "search/lattices/refusals.h"
#include "search/planner/planner.h"
#include "search/prepare.h"
#include "search/problem/placing.h"

/* What searches one grid. Its caches go by that grid's edits, so the overlay has its own. */
typedef struct Desk {
    ProblemStore problems;
    Planner planner;
} Desk;

struct bmz_solver {
    const bmz_grid *grid; /* the caller's, or that of the layer over it */
    Layer layer;
    bmz_solver_options options;
    Rule rule;
    Lattice *lattice; /* made once it is needed; a worker has that of its solver */
    bool is_always_on_lattice;
    Placing placing;
    Desk for_grid, for_overlay;
    Desk *desk; /* of the latest problem */
    Answer answer;
    Cells cells_of_voxels;
    LIST(bmz_voxel) voxels;
    Cells probes;
    LIST(double) probe_lengths;
    LIST(bmz_solver *) workers; /* for the other threads of a batch */
    Prepared prepared;
    uint32_t quota; /* of processors; 0 until it is asked for */
};

/* The caller's grid. */
static inline const bmz_grid *original_of(const bmz_solver *solver) {
    return solver->layer.grid ? solver->layer.original : solver->grid;
}

static inline bool is_on_lattice(const bmz_solver *solver) {
    return solver->is_always_on_lattice || original_of(solver)->cells_with_closed_exits > 0;
}

/* Every call must do this before it looks at the grid. bmz_solver_begin and bmz_check_index do so themselves.
 */
static inline bmz_status solver_follow_edits(bmz_solver *solver, bmz_error *error) {
    if (UNLIKELY(is_on_lattice(solver) && !solver->lattice))
        TRY(bmz_lattice_create(original_of(solver), &solver->options, &solver->rule, &solver->lattice,
                               error));
    return UNLIKELY(layer_is_behind(&solver->layer)) && !bmz_layer_update(&solver->layer) ? FAIL_MEMORY(error)
                                                                                          : BMZ_OK;
}

/* Fails on a lattice, in the name of `what`. */
static inline bmz_status solver_check_flat(bmz_solver *solver, const char *what, bmz_error *error) {
    TRY(solver_follow_edits(solver, error));
    return is_on_lattice(solver) ? bmz_refuse_on_lattice(solver->lattice, what, error) : BMZ_OK;
}

/* Checks a query and makes its problem. On success, end it with bmz_solver_end. */
bmz_status bmz_solver_begin(bmz_solver *solver, const bmz_query *query, Purpose purpose, Problem *problem,
                            bmz_error *error);
void bmz_solver_end(bmz_solver *solver, const Problem *problem);

/* How many threads can run at once. */
size_t bmz_solver_processors(bmz_solver *solver);

static inline size_t threads_for_query(bmz_solver *solver, const bmz_query *query) {
    return query->threads == BMZ_ALL_PROCESSORS ? bmz_solver_processors(solver) : MAX(query->threads, 1);
}

/* Makes sure of so many more solvers like it, one for each further thread. */
bmz_status bmz_solver_hire(bmz_solver *solver, size_t workers);

static inline bmz_solver *solver_of_thread(bmz_solver *solver, size_t thread) {
    return thread == 0 ? solver : solver->workers.items[thread - 1];
}

static inline bool steps_differ_in_cost(const bmz_solver *solver) {
    return solver->rule.moves == 8 || is_on_lattice(solver) || !has_unit_steps(&solver->rule) ||
           costs_matter(solver->grid);
}

static inline bool can_use_index(const bmz_solver *solver) {
    const Rule *rule = &solver->rule;
    return (rule->moves == 4 ||
            (has_root_two(rule) && rule->corners == BMZ_CORNERS_NEVER && !rule->any_angle)) &&
           !is_on_lattice(solver) && has_unit_steps(rule) && !costs_matter(solver->grid) &&
           solver->placing.unit_size == 1 && solver->options.method == BMZ_METHOD_AUTO;
}

bmz_status bmz_check_index(bmz_solver *solver, const bmz_index *index, bmz_error *error);

/* As bmz_indexed_lengths. */
static inline void look_up_lengths(bmz_solver *solver, const bmz_query *query, double *lengths) {
    bmz_indexed_lengths(&solver->for_grid.planner.scratch.indexed, query, limit_of(query, &solver->rule),
                        lengths);
}

/* As with_message, for a search that may have used an index. */
static inline bmz_status with_route_message(bmz_status status, bmz_error *error) {
    return status == BMZ_ERROR_INPUT ? FAIL(error, status, INDEX_IS_DAMAGED) : with_message(status, error);
}

/* The steps must be legal. */
double bmz_length_of(const Problem *problem, const bmz_cell *path, size_t steps);

/* The solver's answer, with as much of its path as the query's flags ask for. */
static inline bmz_route route_of_answer(const bmz_solver *solver, uint64_t flags) {
    const Answer *answer = &solver->answer;
    const bool any_angle = solver->rule.any_angle;
    bmz_route route = {
        .length = answer->length, .steps = answer->steps, .start = answer->start, .target = answer->target};
    if (flags & (BMZ_QUERY_PATH | BMZ_QUERY_FIRST_STEP))
        route.first_step = any_angle ? answer->start : answer->path.items[MIN(answer->steps, 1)];
    if (!(flags & BMZ_QUERY_PATH)) return route;
    if (any_angle || flags & (BMZ_QUERY_WAYPOINTS | BMZ_QUERY_TURNING_POINTS))
        route.polyline = answer->polyline.items;
    else
        route.path = answer->path.items;
    return route;
}

#endif
