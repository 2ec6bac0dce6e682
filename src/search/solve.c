/* One query from end to end: check it, choose a method, and name the outcome. */
#include "search/solver.h"

#include <math.h>

static bmz_status check_ends(const bmz_grid *grid, Ends ends, const char *role, bmz_error *error) {
    if (ends.count == 0 || !ends.cells) return FAIL(error, BMZ_ERROR_ARGUMENT, "the query has no %s", role);
    for (size_t i = 0; i < ends.count; i++) {
        const bmz_cell cell = ends.cells[i];
        if (UNLIKELY(!on_grid(grid, cell))) return bmz_check_on_grid(grid, cell, role, error);
        if (!is_floor(grid, cell))
            return FAIL(error, BMZ_ERROR_ARGUMENT, "the %s %d,%d is on a wall", role, cell.row, cell.col);
    }
    return BMZ_OK;
}

static bmz_status search(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (solver->options.method == BMZ_METHOD_QUEUE) return bmz_search_queue(solver, job, route);
    if (MIN(job->starts.count, job->targets.count) > MOST_DETOUR_GOALS)
        return bmz_search_corridors(solver, job, false, route);
    bmz_status status = bmz_search_detours(solver, job, true, route);
    if (status == GAVE_UP) status = bmz_search_corridors(solver, job, true, route);
    if (status == GAVE_UP) status = bmz_search_detours(solver, job, false, route);
    return status;
}

bmz_status bmz_solve(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    if (route->size < sizeof route->size)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a route's `size` must be set to its sizeof");
    const Job job = {.floor = solver->grid->tiles,
                     .starts = {given.starts, given.start_count},
                     .targets = {given.targets, given.target_count},
                     .within = given.flags & BMZ_QUERY_WITHIN ? given.within : INFINITY,
                     .wants_path = given.flags & BMZ_QUERY_PATH,
                     .progress = given.progress};
    TRY(check_ends(solver->grid, job.starts, "start", error));
    TRY(check_ends(solver->grid, job.targets, "target", error));
    bmz_route found = {.length = -1};
    const bmz_status status = search(solver, &job, &found);
    if (status == BMZ_OK && job.wants_path) found.path = solver->path.items;
    hand_over(route, &found, sizeof found);
    return with_message(status, error);
}
