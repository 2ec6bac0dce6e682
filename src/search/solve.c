/* One query from end to end: check it, choose a method, and name the outcome. */
#include "search/solver.h"

#include <math.h>

enum { MOST_PAIRS_LOOKED_UP = 64 };

static bmz_status search(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (solver->options.method == BMZ_METHOD_QUEUE) return bmz_search_queue(solver, job, route);
    if (has_costs(solver->grid)) {
        const bool blocks = blocks_can_price(solver) && job->targets.count == 1;
        const bmz_status status = blocks ? bmz_search_blocks(solver, job, route) : GAVE_UP;
        return status == GAVE_UP ? bmz_search_costs(solver, job, route) : status;
    }
    if (solver->options.moves == 8) return bmz_search_jumps(solver, job, route);
    if (MIN(job->starts.count, job->targets.count) > MOST_DETOUR_GOALS)
        return bmz_search_corridors(solver, job, false, route);
    bmz_status status = bmz_search_detours(solver, job, true, route);
    if (status == GAVE_UP_FOR_BLOCKS)
        status = bmz_search_blocks(solver, job, route);
    else if (status == GAVE_UP)
        status = bmz_search_corridors(solver, job, true, route);
    if (status == GAVE_UP) status = bmz_search_detours(solver, job, false, route);
    return status;
}

static bool knows_regions(const bmz_solver *solver) {
    return solver->regions.found && solver->regions.edits == solver->grid->edits;
}

static bmz_status learn_regions(bmz_solver *solver) {
    return knows_regions(solver) || bmz_regions_find(solver->grid, solver->allocator,
                                                     solver->flood.through_corners, &solver->regions)
               ? BMZ_OK
               : BMZ_ERROR_MEMORY;
}

static bool known_to_be_apart(const bmz_solver *solver, const Job *job) {
    if (!knows_regions(solver) || MIN(job->starts.count, job->targets.count) > MOST_PAIRS_LOOKED_UP)
        return false;
    for (size_t i = 0; i < job->starts.count; i++) {
        const uint32_t region = bmz_region_of(&solver->regions, job->starts.cells[i]);
        for (size_t k = 0; k < job->targets.count; k++)
            if (bmz_region_of(&solver->regions, job->targets.cells[k]) == region) return false;
    }
    return true;
}

/* Regions cost a pass over the map, so they are found once failed searches have cost a good part of one. */
static bmz_status search_unless_apart(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (solver->options.method == BMZ_METHOD_QUEUE) return search(solver, job, route);
    if (solver->failed_edits != solver->grid->edits) solver->failed_work = 0;
    solver->failed_edits = solver->grid->edits;
    if (solver->failed_work > solver->grid->tile_count / 8) TRY(learn_regions(solver));
    if (known_to_be_apart(solver, job)) return BMZ_NO_PATH;
    solver->flood.search_work = 0;
    const bmz_status status = search(solver, job, route);
    if (status == BMZ_NO_PATH && job->blocked.count == 0 && job->within == INFINITY)
        solver->failed_work += solver->flood.search_work;
    return status;
}

static bmz_status answer(bmz_solver *solver, const Job *job, bool wants_closest, bmz_route *route) {
    const bool looks_up = job->index && job->blocked.count == 0 &&
                          (Wide)job->starts.count * job->targets.count <= MOST_PAIRS_LOOKED_UP;
    bmz_status status =
        looks_up ? bmz_search_index(solver, job, route) : search_unless_apart(solver, job, route);
    if (status == BMZ_NO_PATH && job->within < INFINITY) status = bmz_beyond_or_walled_in(solver, job);
    if (status != BMZ_NO_PATH || !wants_closest) return status;
    TRY(bmz_find_closest(solver, job));
    Job instead = *job;
    instead.targets = (Ends){solver->closest.items, solver->closest.count};
    instead.within = INFINITY;
    TRY(search(solver, &instead, route));
    return BMZ_NO_PATH;
}

bmz_status bmz_solve(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_error *error) {
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    TRY(check_result_size(route, error));
    if (given.start_count == 0 || given.target_count == 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query has no %s", given.start_count ? "target" : "start");
    if (given.index) TRY(bmz_check_index(solver, given.index, error));
    Job job;
    TRY(bmz_job_begin(solver, &given, &job, error));
    bmz_route found = {.length = -1};
    const bmz_status status = answer(solver, &job, given.flags & BMZ_QUERY_CLOSEST, &found);
    bmz_job_end(solver, &job);
    if (status < 0) found = (bmz_route){.length = -1};
    point_at_path(solver, &job, &found);
    hand_over(route, &found, sizeof found);
    return with_message(status, error);
}

bmz_status bmz_regions(bmz_solver *solver, int32_t *labels, bmz_region_counts *counts, bmz_error *error) {
    if (counts) TRY(check_result_size(counts, error));
    if (learn_regions(solver) != BMZ_OK) return FAIL_MEMORY(error);
    const Regions *regions = &solver->regions;
    if (labels) bmz_regions_label(solver->grid, regions, labels);
    const bmz_region_counts found = {
        .regions = regions->count, .floor_cells = regions->floor_cells, .largest = regions->largest};
    if (counts) hand_over(counts, &found, sizeof found);
    return BMZ_OK;
}
