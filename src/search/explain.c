#include <bitmaze/explain.h>

#include "search/solver.h"

bmz_status bmz_explain(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_trace *trace,
                       bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_result_size(trace, error));
    if (solver->options.method != BMZ_METHOD_QUEUE || (given.flags & BMZ_QUERY_CLOSEST) ||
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

/* What is wrong with a step, or NULL. */
static const char *fault_of(const bmz_solver *solver, const Problem *problem, bmz_cell from, bmz_cell to) {
    if (!on_grid(solver->grid, to)) return "leaves the map";
    int move = 0;
    while (move < NO_MOVE && !same_cell(moved(from, MOVES[move]), to)) move++;
    if (move == NO_MOVE) return same_cell(from, to) ? "stays in place" : "is not to a neighbour";
    if (move >= (int)solver->options.moves) return "is diagonal, which needs --moves 8";
    if (!is_floor(problem->grid, to))
        return is_floor(solver->grid, to) ? "leaves no room for the unit; see --size" : "runs into a wall";
    return can_move(problem->grid, &problem->rule, problem->floor, from, move)
               ? NULL
               : "cuts a corner; see --corners";
}

bmz_status bmz_verify(bmz_solver *solver, const bmz_cell *cells, size_t count, bmz_route *route,
                      bmz_error *error) {
    TRY(check_result_size(route, error));
    if (count == 0) return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has no cells");
    Problem problem;
    const bool opens_last =
        solver->placing.on_wall == BMZ_ON_WALL_OPEN && on_grid(solver->grid, cells[count - 1]);
    const bmz_query ends = {
        .starts = cells, .start_count = 1, .targets = cells + count - 1, .target_count = opens_last};
    TRY(bmz_solver_begin(solver, &ends, FOR_ROUTE, &problem, error));
    bmz_solver_end(solver, &problem);
    if (!same_cell(problem.starts.cells[0], cells[0]))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route starts at %d,%d, where there is no room to stand",
                    cells[0].row, cells[0].col);
    const char *fault = NULL;
    size_t steps = 0;
    while (steps + 1 < count && !(fault = fault_of(solver, &problem, cells[steps], cells[steps + 1])))
        steps++;
    const bmz_route legal = {.length = bmz_length_of(&problem, cells, steps),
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
