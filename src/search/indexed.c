/* Answering a job from an index. */
#include "index/index.h"
#include "search/solver.h"

bmz_status bmz_check_index(const bmz_solver *solver, const bmz_index *index, bmz_error *error) {
    if (index->grid != solver->grid) return FAIL(error, BMZ_ERROR_ARGUMENT, "the index is of another grid");
    if (bmz_index_is_stale(index))
        return FAIL(error, BMZ_ERROR_STALE, "the index is stale: the grid was edited after it was built");
    return can_use_index(solver) ? BMZ_OK : FAIL(error, BMZ_ERROR_UNSUPPORTED, INDEX_RULE);
}

static bool begin_lookup(bmz_solver *solver, const bmz_index *index, bmz_cell target, Lookup *lookup) {
    List32 *to_hub = &solver->to_hub;
    if (!LIST_RESERVE(solver->allocator, to_hub, index->corner_count)) return false;
    while (to_hub->count < index->corner_count) to_hub->items[to_hub->count++] = FAR;
    *lookup = (Lookup){index, to_hub->items, target};
    bmz_lookup_begin(lookup);
    return true;
}

bmz_status bmz_search_index(bmz_solver *solver, const Job *job, bmz_route *route) {
    uint32_t least = FAR;
    bmz_cell start = {0}, target = {0};
    Lookup lookup;
    for (size_t k = 0; k < job->targets.count; k++)
        for (size_t i = 0; i < job->starts.count; i++) {
            if (!index_connects(job->index, job->starts.cells[i], job->targets.cells[k])) continue;
            if (!begin_lookup(solver, job->index, job->targets.cells[k], &lookup)) return BMZ_ERROR_MEMORY;
            const uint32_t distance = bmz_lookup_distance(&lookup, job->starts.cells[i]);
            bmz_lookup_end(&lookup);
            if (distance < least)
                least = distance, start = job->starts.cells[i], target = job->targets.cells[k];
        }
    if (least == FAR || least > job->within) return BMZ_NO_PATH;
    *route = (bmz_route){.length = least, .steps = least, .start = start, .target = target};
    if (!job->wants_path) return BMZ_OK;
    const uint32_t steps = job->first_step_only ? MIN(least, 1) : least;
    if (!reserve_path(solver, job, steps) || !begin_lookup(solver, job->index, target, &lookup))
        return BMZ_ERROR_MEMORY;
    bmz_lookup_route(&lookup, start, least, steps, solver->path.items);
    bmz_lookup_end(&lookup);
    return BMZ_OK;
}
