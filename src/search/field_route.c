/* Reading a route off a field. The field is the caller's, so nothing in it is taken on trust. */
#include "search/field.h"
#include "search/weighted/flow.h"

static Outcome follow_flow(const Problem *problem, const int8_t *flow, bmz_cell first, Cells *path) {
    const bmz_grid *grid = problem->grid;
    path->count = 0;
    for (bmz_cell cell = first; path->count < cell_count(grid);) {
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

/* Where -1 is a distance like any other, taking it for unreached would cut a route short. One mark may stand
 * for all that is not reached; two numbers below 0 around a place that the route stops at tell of that slip.
 */
static bmz_status check_unsigned(const Problem *problem, bmz_field_type type, const void *field,
                                 bmz_cell cell, bmz_error *error) {
    const Box around = box_on_grid(problem->grid, box_grown(box_of(cell), 2));
    if (problem->unreached == INFINITY || !is_real_type(type)) return BMZ_OK;
    double mark = 0;
    FOR_EACH_SQUARE(near, around, 1) {
        const double distance = distance_in_field(type, field, offset_of(problem->grid, near));
        if (distance >= 0 && distance < INFINITY) continue;
        if (mark != 0 && distance != mark && MIN(distance, mark) != -1)
            return FAIL(error, BMZ_ERROR_ARGUMENT,
                        "the field holds values below 0, as at %d,%d; read it with --unreached inf", near.row,
                        near.col);
        mark = distance;
    }
    return BMZ_OK;
}

/* The way onto the field from a cell that was closed to it. It stays there if no step leads on. */
static bmz_status step_out(const bmz_solver *solver, const Slopes *slopes, bmz_cell *cell, bmz_error *error) {
    const Problem *problem = slopes->problem;
    const bmz_grid *grid = problem->grid;
    const bmz_cell closed = *cell;
    const bool has_one_step = slopes->type != BMZ_FIELD_FLOW && solver->placing.unit_size == 1;
    double least = INFINITY;
    for (int move = 0; has_one_step && move < problem->rule.moves; move++) {
        if (!can_move(grid, &problem->rule, problem->floor, closed, move)) continue;
        const bmz_cell next = moved(closed, MOVES[move]);
        const double height = key_after(slopes->scale, LENGTH_KEYS, height_at(slopes, next), axis_of(move),
                                        cost_in(problem->costs, offset_of(grid, next)),
                                        cost_in(problem->costs, offset_of(grid, closed)));
        if (height < least) least = height, *cell = next;
    }
    if (least < INFINITY) return BMZ_OK;
    if (has_one_step && !is_cleared(solver->grid, closed)) return BMZ_NO_PATH;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "%d,%d was closed to the field, and %s; search for a route instead", closed.row, closed.col,
                slopes->type == BMZ_FIELD_FLOW ? "a flow does not tell which step from it is best"
                                               : "the way out may take more than one step");
}

/* The problem is the field's own. */
static bmz_status read_route(bmz_solver *solver, const Problem *problem, bmz_cell end, bmz_field_type type,
                             const void *field, bmz_error *error) {
    Scale scale;
    const Slopes slopes = slopes_of_field(problem, &scale, type, field);
    bmz_cell first = end;
    TRY(check_unsigned(problem, type, field, end, error));
    if (!plane_has(problem->grid, problem->floor, end)) TRY(step_out(solver, &slopes, &first, error));
    const double at_first = distance_in_field(type, field, offset_of(solver->grid, first));
    if (at_first == INFINITY || at_first == problem->unreached) return BMZ_NO_PATH;
    Answer *answer = &solver->answer;
    Cells *path = &answer->path;
    const Outcome outcome = type == BMZ_FIELD_FLOW ? follow_flow(problem, field, first, path)
                                                   : bmz_walk_field(&solver->desk->planner.scratch.downhill,
                                                                    &slopes, first, path);
    if (outcome == NO_MEMORY) return FAIL_MEMORY(error);
    const bmz_cell last = path->items[path->count - 1];
    TRY(check_unsigned(problem, type, field, last, error));
    if (outcome != SOLVED)
        return FAIL(
            error, BMZ_ERROR_ARGUMENT,
            "the field leads nowhere from %d,%d: it is not one of this grid and these rules, or it had "
            "values or opened sources, which must be given again",
            last.row, last.col);
    reverse_path(path);
    if (!same_cell(first, end) && !LIST_PUSH(&solver->grid->allocator, path, end)) return FAIL_MEMORY(error);
    if (problem->toward_starts) reverse_path(path);
    answer->steps = path->count - 1;
    answer->length = bmz_length_of(problem, path->items, path->count - 1);
    answer->start = path->items[0];
    answer->target = path->items[answer->steps];
    const bool has_room =
        !problem->wants_waypoints || bmz_pull_taut(&solver->desk->planner.scratch.waypoints, problem, answer);
    return has_room ? BMZ_OK : FAIL_MEMORY(error);
}

/* Takes the end that the field lacks out of the query, which leaves the field's own. */
static bmz_status take_end(bmz_solver *solver, bmz_query *query, bmz_cell *end, bmz_error *error) {
    const bool is_start =
        query->target_count == 0 || (query->start_count > 0 && query->flags & BMZ_QUERY_TO_SOURCES);
    if ((is_start ? query->start_count : query->target_count) != 1 ||
        (is_start ? query->start_values : query->target_values))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a route is read off a field at one cell, with no value");
    TRY(bmz_check_cells(solver->grid, query, error));
    *end = is_start ? *query->starts : *query->targets;
    bmz_query alone = *query;
    alone.initial = NULL;
    *(is_start ? &alone.target_count : &alone.start_count) = 0;
    *(is_start ? &query->start_count : &query->target_count) = 0;
    query->flags = (query->flags & ~(uint64_t)BMZ_QUERY_TO_SOURCES) | (is_start ? BMZ_QUERY_TO_SOURCES : 0);
    if (solver->placing.on_wall == BMZ_ON_WALL_OPEN) return BMZ_OK;
    Problem placed;
    alone.start_values = alone.target_values = NULL;
    TRY(bmz_solver_begin(solver, &alone, FOR_READING, &placed, error));
    *end = placed.starts.cells[0];
    bmz_solver_end(solver, &placed);
    return BMZ_OK;
}

bmz_status bmz_field_route(bmz_solver *solver, const bmz_query *query, bmz_field_type type, const void *field,
                           bmz_route *route, bmz_error *error) {
    TRY(check_result_size(route, error));
    bmz_query given;
    bmz_cell end;
    Problem problem;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(bmz_check_field_type(type, given.flags, error));
    TRY(take_end(solver, &given, &end, error));
    /* A flow ends by itself, whatever the values. */
    if (type == BMZ_FIELD_FLOW) given.start_values = given.target_values = given.initial = NULL;
    TRY(bmz_solver_begin(solver, &given, FOR_READING, &problem, error));
    problem.toward_starts = given.flags & BMZ_QUERY_TO_SOURCES;
    const bmz_status status = read_route(solver, &problem, end, type, field, error);
    const bmz_route found =
        status == BMZ_OK ? route_of_answer(solver, given.flags) : (bmz_route){.length = -1};
    bmz_solver_end(solver, &problem);
    hand_over(route, &found, sizeof found);
    return status;
}
