/* One field from end to end. */
#include "search/field.h"

#include "base/system.h"

void bmz_field_clear(const bmz_grid *grid, bmz_field_type type, void *field) {
    if (type == BMZ_FIELD_DOUBLE)
        for (size_t i = 0; i < cell_count(grid); i++) ((double *)field)[i] = -1;
    else
        memset(field, 0xff, cell_count(grid) * field_item_size(type));
}

bmz_status bmz_field_begin(bmz_solver *solver, const bmz_query *query, bmz_field_type type, bmz_query *given,
                           Problem *problem, bmz_error *error) {
    TRY(adopt(given, sizeof *given, query, error));
    TRY(check_field_type(type, error));
    if ((given->start_count == 0) == (given->target_count == 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a field needs starts or targets, but not both");
    return bmz_solver_begin(solver, given, true, problem, error);
}

bmz_status bmz_field(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                     bmz_error *error) {
    bmz_query given;
    Problem problem;
    TRY(bmz_field_begin(solver, query, type, &given, &problem, error));
    const size_t threads = given.threads == BMZ_ALL_PROCESSORS ? bmz_system_processors() : given.threads;
    solver->planner.methods_run = 0;
    const bmz_status status =
        status_of(bmz_plan_field(&solver->planner, &problem, threads, given.progress, type, field));
    bmz_solver_end(solver, &problem);
    if (status != BMZ_ERROR_LIMIT) return with_message(status, error);
    return FAIL(error, BMZ_ERROR_LIMIT,
                "a distance does not fit in %s: it is too large or not whole; take a wider type",
                type == BMZ_FIELD_INT16 ? "int16" : "int32");
}
