/* The inside of a solver, and what its public calls share. No method sees it. */
#ifndef BMZ_SEARCH_SOLVER_H
#define BMZ_SEARCH_SOLVER_H

#include <bitmaze/solver.h>

#include "grid/layer.h"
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
    Placing placing;
    Desk for_grid, for_overlay;
    Desk *desk; /* of the latest problem */
    Answer answer;
    Cells probes;
    LIST(double) probe_lengths;
    LIST(bmz_solver *) workers; /* for the other threads of a batch */
    Prepared prepared;
    uint32_t quota; /* of processors; 0 until it is asked for */
};

/* Every call must do this before it looks at the grid. bmz_solver_begin and bmz_check_index do so themselves.
 */
static inline bmz_status solver_follow_edits(bmz_solver *solver, bmz_error *error) {
    return UNLIKELY(layer_is_behind(&solver->layer)) && !bmz_layer_update(&solver->layer) ? FAIL_MEMORY(error)
                                                                                          : BMZ_OK;
}

/* Checks a query and makes its problem. On success, end it with bmz_solver_end. */
bmz_status bmz_solver_begin(bmz_solver *solver, const bmz_query *query, Purpose purpose, Problem *problem,
                            bmz_error *error);
void bmz_solver_end(bmz_solver *solver, const Problem *problem);

/* How many threads can run at once. */
size_t bmz_solver_processors(bmz_solver *solver);

/* Makes sure of so many more solvers like it, one for each further thread. */
bmz_status bmz_solver_hire(bmz_solver *solver, size_t workers);

static inline bmz_solver *solver_of_thread(bmz_solver *solver, size_t thread) {
    return thread == 0 ? solver : solver->workers.items[thread - 1];
}

static inline bool steps_differ_in_cost(const bmz_solver *solver) {
    return solver->rule.moves == 8 || !has_unit_steps(&solver->rule) || costs_matter(solver->grid);
}

static inline bool can_use_index(const bmz_solver *solver) {
    return !steps_differ_in_cost(solver) && solver->placing.unit_size == 1 &&
           solver->options.method == BMZ_METHOD_AUTO;
}

bmz_status bmz_check_index(bmz_solver *solver, const bmz_index *index, bmz_error *error);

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
    if (any_angle || flags & BMZ_QUERY_WAYPOINTS)
        route.polyline = answer->polyline.items;
    else
        route.path = answer->path.items;
    return route;
}

#endif
