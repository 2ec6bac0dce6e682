/* Reading a route off a field. The field is the caller's, so nothing in it is taken on trust. */
#include "search/field.h"
#include "search/moves.h"

#include <math.h>

typedef struct Reading {
    const bmz_solver *solver;
    const Job *job;
    bmz_field_type type;
    const void *field;
} Reading;

static double value_at(const Reading *reading, bmz_cell cell) {
    const size_t offset = offset_of(reading->solver->grid, cell);
    switch (reading->type) {
    case BMZ_FIELD_INT32: return ((const int32_t *)reading->field)[offset];
    case BMZ_FIELD_INT16: return ((const int16_t *)reading->field)[offset];
    case BMZ_FIELD_DOUBLE: return ((const double *)reading->field)[offset];
    default: return ((const int8_t *)reading->field)[offset];
    }
}

static bool leads_downhill(const Reading *reading, bmz_cell cell, int move) {
    const bmz_solver *solver = reading->solver;
    if (!can_move(solver, reading->job->floor, cell, move)) return false;
    const bmz_cell next = moved(cell, MOVES[move]);
    const double here = value_at(reading, cell);
    if (reading->type == BMZ_FIELD_FLOW) return here == keypad_digit(MOVES[move]);
    const double there = value_at(reading, next);
    const double step =
        move_length(solver, move) *
        cost_at(solver->grid, offset_of(solver->grid, reading->job->toward_starts ? cell : next));
    return there >= 0 && there < here && fabs(there + step - here) <= here * ROUNDING;
}

/* The index in MOVES of the step toward the source, or -1. */
static int move_downhill(const Reading *reading, bmz_cell cell, int last_move) {
    if (worth_keeping(reading->solver, last_move) && leads_downhill(reading, cell, last_move))
        return last_move;
    for (int move = 0; move < (int)reading->solver->options.moves; move++)
        if (leads_downhill(reading, cell, move)) return move;
    return -1;
}

static bmz_status read_route(bmz_solver *solver, const Reading *reading, bmz_route *route, bmz_error *error) {
    if (reading->job->starts.count > 1)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a route is read off a field at one cell");
    const double at_source = reading->type == BMZ_FIELD_FLOW ? FLOW_AT_SOURCE : 0;
    bmz_cell cell = reading->job->starts.cells[0];
    if (value_at(reading, cell) == -1) return BMZ_NO_PATH;
    Cells *path = &solver->path;
    path->count = 0;
    for (int move = 0;; cell = moved(cell, MOVES[move])) {
        if (!LIST_PUSH(solver->allocator, path, cell)) return FAIL_MEMORY(error);
        if (value_at(reading, cell) == at_source) break;
        move = move_downhill(reading, cell, move);
        if (move < 0 || path->count > cell_count(solver->grid))
            return FAIL(error, BMZ_ERROR_ARGUMENT,
                        "the field leads nowhere from %d,%d; it is not a field of this grid", cell.row,
                        cell.col);
    }
    if (reading->job->toward_starts) reverse_path(path);
    route->steps = path->count - 1;
    route->length = bmz_length_of(solver, path->items, route->steps);
    route->start = path->items[0];
    route->target = path->items[route->steps];
    point_at_path(solver, reading->job, route);
    return BMZ_OK;
}

bmz_status bmz_field_route(bmz_solver *solver, const bmz_query *query, bmz_field_type type, const void *field,
                           bmz_route *route, bmz_error *error) {
    TRY(check_result_size(route, error));
    Job job;
    TRY(bmz_field_job_begin(solver, query, type, &job, error));
    bmz_route found = {.length = -1};
    const bmz_status status = read_route(solver, &(Reading){solver, &job, type, field}, &found, error);
    bmz_job_end(solver, &job);
    hand_over(route, &found, sizeof found);
    return status;
}
