/* Routes and fields in a volume, by voxels. */
#include <bitmaze/volume.h>

#include "search/solver.h"

static bmz_status add_cells(bmz_solver *solver, const bmz_voxel *voxels, size_t count, const char *role,
                            const bmz_cell **cells, bmz_error *error) {
    Cells *kept = &solver->cells_of_voxels;
    if (count > 0 && !voxels)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query counts voxels that it does not point to");
    *cells = kept->items + kept->count;
    for (size_t i = 0; i < count; i++) {
        TRY(bmz_check_in_volume(solver->grid, voxels[i], role, error));
        kept->items[kept->count++] = cell_of_voxel(solver->grid, voxels[i]);
    }
    return BMZ_OK;
}

static bmz_status query_in_cells(bmz_solver *solver, const bmz_volume_query *of_voxels, bmz_query *query,
                                 bmz_error *error) {
    bmz_volume_query given;
    TRY(adopt(&given, sizeof given, of_voxels, error));
    if (!solver->grid->levels)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the solver's grid is flat, and not that of a volume");
    *query = (bmz_query){.size = sizeof *query,
                         .flags = given.flags,
                         .start_count = given.start_count,
                         .target_count = given.target_count,
                         .blocked_count = given.blocked_count,
                         .within = given.within,
                         .progress = given.progress,
                         .start_values = given.start_values,
                         .target_values = given.target_values};
    solver->cells_of_voxels.count = 0;
    if (!LIST_RESERVE(&solver->grid->allocator, &solver->cells_of_voxels,
                      given.start_count + given.target_count + given.blocked_count + 1))
        return FAIL_MEMORY(error);
    TRY(add_cells(solver, given.starts, given.start_count, "start", &query->starts, error));
    TRY(add_cells(solver, given.targets, given.target_count, "target", &query->targets, error));
    return add_cells(solver, given.blocked, given.blocked_count, "blocked cell", &query->blocked, error);
}

bmz_status bmz_volume_solve(bmz_solver *solver, const bmz_volume_query *query, bmz_volume_route *route,
                            bmz_error *error) {
    const bmz_grid *grid = solver->grid;
    bmz_query in_cells;
    TRY(check_result_size(route, error));
    TRY(query_in_cells(solver, query, &in_cells, error));
    bmz_route found = {.size = sizeof found};
    const bmz_status status = bmz_solve(solver, &in_cells, &found, error);
    if (status < 0) return status;
    const size_t count = found.path ? (size_t)found.steps + 1 : 0;
    if (!LIST_RESERVE(&grid->allocator, &solver->voxels, count)) return FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++) solver->voxels.items[i] = voxel_of(grid, found.path[i]);
    const bmz_volume_route in_voxels = {.path = found.path ? solver->voxels.items : NULL,
                                        .length = found.length,
                                        .steps = found.steps,
                                        .start = voxel_of(grid, found.start),
                                        .target = voxel_of(grid, found.target)};
    hand_over(route, &in_voxels, sizeof in_voxels);
    return status;
}

bmz_status bmz_volume_field(bmz_solver *solver, const bmz_volume_query *query, bmz_field_type type,
                            void *field, bmz_error *error) {
    bmz_query in_cells;
    TRY(query_in_cells(solver, query, &in_cells, error));
    return bmz_field(solver, &in_cells, type, field, error);
}
