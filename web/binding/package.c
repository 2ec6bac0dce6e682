/* Batches, matrices, the index and the other calls that the playground's module does without. */
#include "binding.h"

typedef struct Lengths {
    double *items;
    bool skips_errors;
    bmz_error fault;
} Lengths;

static bool keep_length(void *context, const bmz_answer *answer) {
    Lengths *lengths = context;
    lengths->items[answer->index] = answer->error              ? -2
                                    : answer->status == BMZ_OK ? answer->route->length
                                                               : -1;
    if (!answer->error || lengths->skips_errors) return true;
    lengths->fault = *answer->error;
    results[0] = (double)answer->index;
    return false;
}

/* On failure, the first result is the number of the pair at fault, or -1. */
EXPORT(bmz_status, solve_batch)(bmz_solver *solver, uint32_t prepare, bool skips_errors, double *items) {
    Lengths lengths = {.skips_errors = skips_errors};
    lengths.items = items;
    const bmz_batch batch = {.size = sizeof batch,
                             .flags = query.flags,
                             .starts = query.starts,
                             .targets = query.targets,
                             .count = query.start_count,
                             .within = query.within,
                             .deliver = keep_length,
                             .context = &lengths,
                             .index = query.index,
                             .prepare = prepare,
                             .blocked = query.blocked,
                             .blocked_count = query.blocked_count,
                             .extra_cells = query.extra_cells,
                             .extra_costs = query.extra_costs,
                             .extra_count = query.extra_count};
    results[0] = -1;
    const bmz_status status = bmz_solve_batch(solver, &batch, &error);
    if (lengths.fault.status == BMZ_OK) return status;
    error = lengths.fault;
    return (bmz_status)error.status;
}

EXPORT(bmz_status, matrix)(bmz_solver *solver, bmz_field_type type, void *matrix) {
    return bmz_matrix(solver, &query, type, matrix, &error);
}

EXPORT(bmz_status, field_to_walls)(const bmz_grid *grid, bmz_field_type type, void *field) {
    return bmz_field_to_walls(grid, type, field, NULL, &error);
}

EXPORT(bmz_status, field_route)(bmz_solver *solver, bmz_field_type type, const void *field) {
    bmz_route route = {.size = sizeof route};
    return give_route(bmz_field_route(solver, &query, type, field, &route, &error), &route);
}

EXPORT(bmz_status, verify)(bmz_solver *solver, const bmz_cell *cells, size_t count) {
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_verify(solver, cells, count, &route, &error);
    return give_route(status == BMZ_NO_PATH ? BMZ_ERROR_ARGUMENT : status, &route);
}

EXPORT(bmz_status, verify_polyline)(bmz_solver *solver, const bmz_position *polyline, size_t count) {
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_verify_polyline(solver, polyline, count, &route, &error);
    return give_route(status == BMZ_NO_PATH ? BMZ_ERROR_ARGUMENT : status, &route);
}

EXPORT(bmz_status, index_create)(const bmz_grid *grid, uint32_t moves, double budget) {
    const bmz_index_options options = {.size = sizeof options, .budget = (uint64_t)budget, .moves = moves};
    bmz_index *index;
    const bmz_status status = bmz_index_create(grid, &options, &index, &error);
    return give(status, index);
}

EXPORT(void, index_destroy)(bmz_index *index) { bmz_index_destroy(index); }
EXPORT(bool, index_is_stale)(const bmz_index *index) { return bmz_index_is_stale(index); }
EXPORT(double, index_bytes)(const bmz_index *index) { return (double)bmz_index_bytes(index); }
