/* For teachers and judges: the textbook search laid open, and a check of somebody else's route. */
#ifndef BITMAZE_EXPLAIN_H
#define BITMAZE_EXPLAIN_H

#include <bitmaze/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* All that it points to belongs to the solver, and lasts until its next call. */
typedef struct bmz_trace {
    size_t size;
    const bmz_cell *queue; /* every cell that entered the queue, in order */
    /* Layer k, the cells k steps from a start, is queue[layer_starts[k]] up to queue[layer_starts[k + 1]].
     * The last layer may be cut short by the end of the search. */
    const uint64_t *layer_starts;
    size_t layer_count;
    size_t taken; /* how many cells left the queue; the last is the target, if one was found */
} bmz_trace;

/* As bmz_solve with BMZ_QUERY_PATH, and also tells how the search went. The solver's method must be
 * BMZ_METHOD_QUEUE, with no `unit_size` or `on_wall`, and the query may not ask for the closest cell. Set
 * `trace->size` first. */
BMZ_API bmz_status bmz_explain(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_trace *trace,
                               bmz_error *error);

/* Walks `count` cells, at least one, by the solver's move rule. `route` gets as much as is legal. If that is
 * not all, it returns BMZ_NO_PATH and `error` says what is wrong with the next step, which is to
 * cells[route->steps + 1]. A first cell that is no floor is an error, unless BMZ_ON_WALL_OPEN opens the
 * two ends. With a `turn_cost` the first step is free to go any way, so the length leaves out the turns that
 * a query's `facing` would add before it. */
BMZ_API bmz_status bmz_verify(bmz_solver *solver, const bmz_cell *cells, size_t count, bmz_route *route,
                              bmz_error *error);

/* The same for a solver with BMZ_MOVES_ANY, and straight lines between positions whose coordinates are whole
 * or end in .5. The route's start and target are the cells that hold its ends. */
BMZ_API bmz_status bmz_verify_polyline(bmz_solver *solver, const bmz_position *polyline, size_t count,
                                       bmz_route *route, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
