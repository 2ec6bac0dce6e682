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

static Outcome walk_down(Downhill *downhill, const Problem *problem, bool is_valued, bmz_field_type type,
                         const void *field, Cells *path) {
    Scale scale;
    Slopes slopes = slopes_of_field(problem, &scale, type, field);
    if (is_valued) slopes.rounding = MAX(slopes.rounding, ROUNDING);
    return bmz_walk_field(downhill, &slopes, problem->starts.cells[0], (Bottom){.is_any = is_valued}, path);
}

static bmz_status read_route(bmz_solver *solver, Problem *problem, uint64_t flags, bmz_field_type type,
                             const void *field, bmz_error *error) {
    if (problem->starts.count != 1 || has_values(problem))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a route is read off a field at one cell, with no values");
    const double first = distance_in_field(type, field, offset_of(solver->grid, problem->starts.cells[0]));
    if (first == problem->unreached) return BMZ_NO_PATH;
    /* The query has the end that the field's lacked. */
    problem->toward_starts = !problem->toward_starts;
    Answer *answer = &solver->answer;
    Cells *path = &answer->path;
    const Outcome outcome = type == BMZ_FIELD_FLOW
                                ? follow_flow(problem, field, path)
                                : walk_down(&solver->desk->planner.scratch.downhill, problem,
                                            flags & BMZ_QUERY_VALUED_FIELD, type, field, path);
    if (outcome == NO_MEMORY) return FAIL_MEMORY(error);
    const bmz_cell last = path->items[path->count - 1];
    if (outcome != SOLVED)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "the field leads nowhere from %d,%d; it is not a field of this grid and these rules, or "
                    "it was made with values or --unreached inf",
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
