#include <bitmaze/explain.h>

#include "search/solver.h"

bmz_status bmz_explain(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_trace *trace,
                       bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_result_size(trace, error));
    if (solver->options.method != BMZ_METHOD_QUEUE ||
        (given.flags & (BMZ_QUERY_CLOSEST | BMZ_QUERY_WAYPOINTS | BMZ_QUERY_TURNING_POINTS)) ||
        needs_placing(&solver->placing, &given))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "only the plain queue search can be explained");
    given.flags |= BMZ_QUERY_PATH;
    Queue *scratch = &solver->for_grid.planner.scratch.queue;
    scratch->keeps_layers = true;
    const bmz_status status = bmz_solve(solver, &given, route, error);
    scratch->keeps_layers = false;
    if (status < 0) return status;

    List64 *starts = &scratch->layer_starts;
    if (starts->items[starts->count - 1] < scratch->cells.count &&
        !LIST_PUSH(&solver->grid->allocator, starts, scratch->cells.count))
        return FAIL_MEMORY(error);
    const bmz_trace told = {.queue = scratch->cells.items,
                            .layer_starts = starts->items,
                            .layer_count = starts->count - 1,
                            .taken = scratch->taken};
    hand_over(trace, &told, sizeof told);
    return status;
}
