/* One field from end to end. */
#include "search/field.h"

#include "grid/to_walls.h"

bmz_status bmz_check_field_type(bmz_field_type type, uint64_t flags, bmz_error *error) {
    if ((unsigned)type > BMZ_FIELD_FLOAT)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown field type %d", (int)type);
    if ((flags & BMZ_QUERY_UNREACHED_INF) && !is_real_type(type))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--unreached inf is for distances in float32 or float64");
    return BMZ_OK;
}

bmz_status bmz_refuse_type(bmz_field_type type, bmz_error *error) {
    return FAIL(error, BMZ_ERROR_LIMIT, "a distance does not fit in %s; take a wider type",
                type == BMZ_FIELD_FLOAT   ? "float32: it is too large"
                : type == BMZ_FIELD_INT16 ? "int16: it is too large or not whole"
                                          : "int32: it is too large or not whole");
}

/* `nearest` may be NULL. */
static bmz_status fill(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                       int32_t *nearest, bmz_error *error) {
    bmz_query given;
    Problem problem;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(bmz_check_field_type(type, given.flags, error));
    if (given.start_count > 0 ? given.target_count > 0 : given.target_count == 0 && !given.initial)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a field needs starts or targets, but not both");
    TRY(bmz_solver_begin(solver, &given, type == BMZ_FIELD_FLOW ? FOR_FLOW : FOR_FIELD, &problem, error));
    Planner *planner = &solver->desk->planner;
    Outcome outcome =
        bmz_plan_field(planner, &problem, threads_for_query(solver, &given), given.progress, type, field);
    if (outcome == SOLVED && nearest) {
        Scale scale;
        const Slopes slopes = slopes_of_field(&problem, &scale, type, field);
        outcome = bmz_label_nearest(&planner->scratch.labelling, planner->kernels->doubles, &slopes,
                                    given.progress, nearest);
    }
    bmz_solver_end(solver, &problem);
    return outcome == OUT_OF_RANGE ? bmz_refuse_type(type, error) : with_message(status_of(outcome), error);
}

bmz_status bmz_field(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                     bmz_error *error) {
    return fill(solver, query, type, field, NULL, error);
}

bmz_status bmz_field_nearest(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                             int32_t *nearest, bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    if (type == BMZ_FIELD_FLOW || given.initial)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "--nearest needs a field of distances from listed ends, so not --%s",
                    given.initial ? "initial" : "flow");
    TRY(solver_check_flat(solver, "--nearest", error));
    if (!nearest) return FAIL(error, BMZ_ERROR_ARGUMENT, "there is no room for the nearest ends");
    if (MAX(given.start_count, given.target_count) > INT32_MAX)
        return FAIL(error, BMZ_ERROR_LIMIT, "there are too many ends to number");
    return fill(solver, query, type, field, nearest, error);
}

bmz_status bmz_field_to_walls(const bmz_grid *grid, bmz_field_type type, void *field,
                              const bmz_progress *progress, bmz_error *error) {
    TRY(bmz_check_flat(grid, "--to-walls", error));
    if (!is_real_type(type))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "the distances of --to-walls are not whole, so they need float32 or float64");
    ToWalls scan;
    if (!bmz_to_walls_begin(&scan, grid, box_of_grid(grid), BMZ_MAX_SIDE)) return FAIL_MEMORY(error);
    bmz_cell cell = {0, 0};
    for (; cell.row < grid->rows && carry_on(progress, (uint64_t)cell.row, (uint64_t)grid->rows);
         cell.row++) {
        bmz_to_walls_move_to(&scan, cell.row);
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const int64_t squared = scan.squared[cell.col];
            put_distance(type, field, offset_of(grid, cell),
                         squared == NO_WALL_NEAR ? INFINITY : sqrt((double)squared));
        }
    }
    to_walls_end(&scan);
    return cell.row == grid->rows ? BMZ_OK : FAIL_CANCELLED(error);
}
