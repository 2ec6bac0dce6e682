#include "search/steps/indexed.h"

#include "index/index.h"

static bool begin_lookup(Indexed *indexed, const bmz_index *index, bmz_cell target, Lookup *lookup) {
    List32 *to_hub = &indexed->to_hub;
    if (!LIST_RESERVE(&index->grid->allocator, to_hub, index->corner_count)) return false;
    while (to_hub->count < index->corner_count) to_hub->items[to_hub->count++] = FAR;
    *lookup = (Lookup){index, to_hub->items, target};
    bmz_lookup_begin(lookup);
    return true;
}

Outcome bmz_indexed_route(Indexed *indexed, const Problem *problem, const bmz_index *index, Answer *answer) {
    uint32_t least = FAR;
    Lookup lookup;
    for (size_t k = 0; k < problem->targets.count; k++)
        for (size_t i = 0; i < problem->starts.count; i++) {
            const bmz_cell start = problem->starts.cells[i], target = problem->targets.cells[k];
            if (!index_connects(index, start, target)) continue;
            if (!begin_lookup(indexed, index, target, &lookup)) return NO_MEMORY;
            const uint32_t distance = bmz_lookup_distance(&lookup, start);
            bmz_lookup_end(&lookup);
            if (distance < least) least = distance, answer->start = start, answer->target = target;
        }
    if (least == FAR || least > problem->within) return NO_ROUTE;
    answer->length = least;
    answer->steps = least;
    if (!problem->wants_path) return SOLVED;
    const uint32_t steps = problem->first_step_only ? MIN(least, 1) : least;
    if (!LIST_RESERVE(&problem->grid->allocator, &answer->path, (size_t)steps + 1) ||
        !begin_lookup(indexed, index, answer->target, &lookup))
        return NO_MEMORY;
    bmz_lookup_route(&lookup, answer->start, least, steps, answer->path.items);
    bmz_lookup_end(&lookup);
    return SOLVED;
}

bool bmz_indexed_is_clean(const Indexed *indexed) {
    for (size_t i = 0; i < indexed->to_hub.count; i++)
        if (indexed->to_hub.items[i] != FAR) return false;
    return true;
}

void bmz_indexed_release(const bmz_grid *grid, Indexed *indexed) {
    bmz_release(&grid->allocator, indexed->to_hub.items);
}
