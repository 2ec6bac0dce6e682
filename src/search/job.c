/* From a query to a job. */
#include "search/solver.h"

#include <math.h>

static bmz_status check_ends(const bmz_grid *grid, const Tile *floor, Ends ends, const char *role,
                             bmz_error *error) {
    for (size_t i = 0; i < ends.count; i++) {
        const bmz_cell cell = ends.cells[i];
        if (UNLIKELY(!on_grid(grid, cell))) return bmz_check_on_grid(grid, cell, role, error);
        if (UNLIKELY(!plane_has(grid, floor, cell)))
            return FAIL(error, BMZ_ERROR_ARGUMENT, "the %s %d,%d is %s", role, cell.row, cell.col,
                        is_floor(grid, cell) ? "blocked" : "on a wall");
    }
    return BMZ_OK;
}

static void copy_cell(bmz_solver *solver, bmz_cell cell) {
    plane_put(solver->grid, solver->own_floor, cell, is_floor(solver->grid, cell));
}

/* Brings the solver's copy of the floor up to date, from the journal where that reaches back far enough. */
static bool copy_floor(bmz_solver *solver) {
    const bmz_grid *grid = solver->grid;
    if (solver->own_floor && grid->edits - solver->own_floor_edits <= JOURNAL_LENGTH) {
        for (uint64_t edit = solver->own_floor_edits; edit < grid->edits; edit++)
            copy_cell(solver, grid->journal[edit % JOURNAL_LENGTH]);
    } else {
        if (!solver->own_floor)
            solver->own_floor = allocate(solver->allocator, grid->tile_count * sizeof(Tile));
        if (!solver->own_floor) return false;
        memcpy(solver->own_floor, grid->tiles, grid->tile_count * sizeof(Tile));
    }
    solver->own_floor_edits = grid->edits;
    return true;
}

static bmz_status close_blocked(bmz_solver *solver, Job *job, bmz_error *error) {
    for (size_t i = 0; i < job->blocked.count; i++)
        TRY(bmz_check_on_grid(solver->grid, job->blocked.cells[i], "blocked cell", error));
    if (!copy_floor(solver)) return FAIL_MEMORY(error);
    for (size_t i = 0; i < job->blocked.count; i++)
        plane_put(solver->grid, solver->own_floor, job->blocked.cells[i], false);
    job->floor = solver->own_floor;
    return BMZ_OK;
}

bmz_status bmz_check_flags(uint64_t flags, double within, bmz_error *error) {
    if (flags & ~(uint64_t)(BMZ_QUERY_PATH | BMZ_QUERY_WITHIN | BMZ_QUERY_CLOSEST | BMZ_QUERY_FIRST_STEP))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "a query flag needs a later bitmaze than " BMZ_VERSION);
    if ((flags & BMZ_QUERY_WITHIN) && !(within >= 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--within must be 0 or more");
    return BMZ_OK;
}

bmz_status bmz_job_begin(bmz_solver *solver, const bmz_query *query, Job *job, bmz_error *error) {
    *job = (Job){.floor = solver->grid->tiles,
                 .starts = {query->starts, query->start_count},
                 .targets = {query->targets, query->target_count},
                 .blocked = {query->blocked, query->blocked_count},
                 .within = query->flags & BMZ_QUERY_WITHIN ? query->within : INFINITY,
                 .wants_path = query->flags & (BMZ_QUERY_PATH | BMZ_QUERY_FIRST_STEP),
                 .first_step_only = !(query->flags & BMZ_QUERY_PATH),
                 .index = query->index,
                 .progress = query->progress};
    TRY(bmz_check_flags(query->flags, query->within, error));
    if ((query->start_count && !query->starts) || (query->target_count && !query->targets) ||
        (query->blocked_count && !query->blocked))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query counts cells that it does not point to");
    if (solver->options.method == BMZ_METHOD_QUEUE && steps_differ_in_cost(solver))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--method queue is for four moves with no costs");
    if (job->blocked.count > 0) TRY(close_blocked(solver, job, error));
    bmz_status status = check_ends(solver->grid, job->floor, job->starts, "start", error);
    if (status == BMZ_OK) status = check_ends(solver->grid, job->floor, job->targets, "target", error);
    if (status != BMZ_OK) bmz_job_end(solver, job);
    return status;
}

void bmz_job_end(bmz_solver *solver, const Job *job) {
    for (size_t i = 0; i < job->blocked.count; i++) copy_cell(solver, job->blocked.cells[i]);
}
