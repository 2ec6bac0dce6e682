#include <bitmaze/explain.h>

#include "search/solver.h"

bmz_status bmz_explain(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_trace *trace,
                       bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_result_size(trace, error));
    if (solver->options.method != BMZ_METHOD_QUEUE || (given.flags & BMZ_QUERY_CLOSEST))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "only the plain queue search can be explained");
    given.flags |= BMZ_QUERY_PATH;
    Queue *scratch = &solver->planner.scratch.queue;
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

/* What is wrong with a step, or NULL. */
static const char *fault_of(const bmz_solver *solver, bmz_cell from, bmz_cell to) {
    if (!on_grid(solver->grid, to)) return "leaves the map";
    int move = 0;
    while (move < NO_MOVE && !same_cell(moved(from, MOVES[move]), to)) move++;
    if (move == NO_MOVE) return same_cell(from, to) ? "stays in place" : "is not to a neighbour";
    if (move >= (int)solver->options.moves) return "is diagonal, which needs --moves 8";
    if (!is_floor(solver->grid, to)) return "runs into a wall";
    return can_move(solver->grid, &solver->rule, solver->grid->tiles, from, move)
               ? NULL
               : "cuts a corner; see --corners";
}

bmz_status bmz_verify(bmz_solver *solver, const bmz_cell *cells, size_t count, bmz_route *route,
                      bmz_error *error) {
    TRY(check_result_size(route, error));
    if (count == 0) return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has no cells");
    Problem problem;
    TRY(bmz_solver_begin(solver, &(bmz_query){.starts = cells, .start_count = 1}, false, &problem, error));
    bmz_solver_end(solver, &problem);
    const char *fault = NULL;
    size_t steps = 0;
    while (steps + 1 < count && !(fault = fault_of(solver, cells[steps], cells[steps + 1]))) steps++;
    const bmz_route legal = {.length = bmz_length_of(solver, cells, steps),
                             .steps = steps,
                             .start = cells[0],
                             .target = cells[steps],
                             .path = cells,
                             .first_step = cells[MIN(steps, 1)]};
    hand_over(route, &legal, sizeof legal);
    if (!fault) return BMZ_OK;
    return FAIL(error, BMZ_NO_PATH, "step %zu, from %d,%d to %d,%d, %s", steps + 1, cells[steps].row,
                cells[steps].col, cells[steps + 1].row, cells[steps + 1].col, fault);
}
