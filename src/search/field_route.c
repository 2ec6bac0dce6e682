/* Reading a route off a field. The field is the caller's, so nothing in it is taken on trust. */
#include "search/field.h"
#include "search/weighted/flow.h"

static Outcome follow_flow(const Problem *problem, const int8_t *flow, Cells *path) {
    const bmz_grid *grid = problem->grid;
    path->count = 0;
    for (bmz_cell cell = problem->starts.cells[0]; path->count < cell_count(grid);) {
        if (!LIST_PUSH(&grid->allocator, path, cell)) return NO_MEMORY;
        const int8_t digit = flow[offset_of(grid, cell)];
        if (digit == FLOW_AT_SOURCE) return SOLVED;
        int move = 0;
        while (move < problem->rule.moves && keypad_digit(MOVES[move]) != digit) move++;
        if (move == problem->rule.moves || !can_move(grid, &problem->rule, problem->floor, cell, move)) break;
        cell = moved(cell, MOVES[move]);
    }
    return NO_ROUTE;
}

/* Where -1 is a distance like any other, taking it for unreached would cut a route short. The cells around a
 * place that it stops at tell of that slip. */
static bmz_status check_unsigned(const Problem *problem, bmz_field_type type, const void *field,
                                 bmz_cell cell, bmz_error *error) {
    const Box around = box_on_grid(problem->grid, box_grown(box_of(cell), 2));
    if (problem->unreached == INFINITY || !is_real_type(type)) return BMZ_OK;
    FOR_EACH_SQUARE(near, around, 1) {
        const double distance = distance_in_field(type, field, offset_of(problem->grid, near));
        if (distance == INFINITY || (distance < 0 && distance != -1))
            return FAIL(
                error, BMZ_ERROR_ARGUMENT,
                "the field holds infinity or values below 0, as at %d,%d; read it with --unreached inf",
                near.row, near.col);
    }
    return BMZ_OK;
}

static bmz_status read_route(bmz_solver *solver, Problem *problem, uint64_t flags, bmz_field_type type,
                             const void *field, bmz_error *error) {
    if (problem->starts.count != 1 || has_values(problem))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a route is read off a field at one cell, with no values");
    const double first = distance_in_field(type, field, offset_of(solver->grid, problem->starts.cells[0]));
    TRY(check_unsigned(problem, type, field, problem->starts.cells[0], error));
    if (first == problem->unreached) return BMZ_NO_PATH;
    /* The query has the end that the field's lacked. */
    problem->toward_starts = !problem->toward_starts;
    Answer *answer = &solver->answer;
    Cells *path = &answer->path;
    const Outcome outcome = type == BMZ_FIELD_FLOW
                                ? follow_flow(problem, field, path)
                                : bmz_walk_field(&solver->desk->planner.scratch.downhill, problem,
                                                 flags & BMZ_QUERY_VALUED_FIELD, type, field, path);
    if (outcome == NO_MEMORY) return FAIL_MEMORY(error);
    const bmz_cell last = path->items[path->count - 1];
    TRY(check_unsigned(problem, type, field, last, error));
    if (outcome != SOLVED)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "the field leads nowhere from %d,%d; it is not a field of this grid and these rules, or "
                    "its sources had values",
                    last.row, last.col);
    if (!problem->toward_starts) reverse_path(path);
    answer->steps = path->count - 1;
    answer->length = bmz_length_of(problem, path->items, answer->steps);
    answer->start = path->items[0];
    answer->target = path->items[answer->steps];
    return BMZ_OK;
}

bmz_status bmz_field_route(bmz_solver *solver, const bmz_query *query, bmz_field_type type, const void *field,
                           bmz_route *route, bmz_error *error) {
    TRY(check_result_size(route, error));
    bmz_query given;
    Problem problem;
    TRY(bmz_field_begin(solver, query, type, &given, &problem, error));
    const bmz_status status = read_route(solver, &problem, given.flags, type, field, error);
    const bmz_route found = status == BMZ_OK ? route_of_answer(solver, &problem) : (bmz_route){.length = -1};
    bmz_solver_end(solver, &problem);
    hand_over(route, &found, sizeof found);
    return status;
}
