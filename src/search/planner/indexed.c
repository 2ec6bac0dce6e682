#include "search/planner/indexed.h"

#include "index/unfold.h"
#include "search/weighted/scale.h"

static Outcome failure_of(bmz_status status) { return status == BMZ_ERROR_MEMORY ? NO_MEMORY : DAMAGED; }

/* Up to so many steps. */
static void list_steps(const Cells *turns, size_t steps, bmz_cell *path) {
    const bmz_cell *const last = path + steps;
    *path = turns->items[0];
    for (const bmz_cell *turn = turns->items + 1; path != last; turn++) {
        const bmz_cell way = heading_to(*path, *turn);
        for (bmz_cell cell = *path; path != last && !same_cell(cell, *turn);)
            *++path = cell = moved(cell, way);
    }
}

static Outcome trace(Indexed *own, const Problem *problem, const bmz_index *index, Finding finding,
                     Answer *answer) {
    const bool wants_only_turns = problem->wants_turning_points && !problem->wants_fewest_turns;
    const bmz_status status = bmz_unfold(own->lookup, index, finding, answer->steps, problem->first_step_only,
                                         wants_only_turns ? &answer->path : &own->turns);
    if (status != BMZ_OK) return failure_of(status);
    if (wants_only_turns) {
        answer->steps = answer->path.count - 1;
        return SOLVED;
    }
    const size_t steps = problem->first_step_only ? MIN(answer->steps, 1) : answer->steps;
    if (!LIST_RESERVE(&problem->grid->allocator, &answer->path, steps + 1)) return NO_MEMORY;
    list_steps(&own->turns, steps, answer->path.items);
    return SOLVED;
}

static bool has_lookup(Indexed *own, const bmz_index *index) {
    return own->lookup || (own->lookup = bmz_allocate_zeroed(&index->grid->allocator, sizeof *own->lookup));
}

static double length_of(StepCounts steps) {
    return steps.diagonal == 0
               ? (double)(int64_t)steps.straight
               : length_of_long_key(steps.straight * LONG_STRAIGHT + steps.diagonal * LONG_ROOT_TWO);
}

Outcome bmz_indexed_route(Indexed *own, const Problem *problem, const bmz_index *index, Answer *answer) {
    if (!has_lookup(own, index)) return NO_MEMORY;
    Finding best = {.key = FAR}, finding;
    bmz_status status = BMZ_OK;
    for (size_t k = 0; k < problem->targets.count; k++)
        for (size_t i = 0; i < problem->starts.count; i++) {
            const bmz_cell start = problem->starts.cells[i], target = problem->targets.cells[k];
            if ((status = bmz_look_up(own->lookup, index, &start, &target, 1, &finding)) != BMZ_OK)
                return failure_of(status);
            if (finding.key < best.key) best = finding, answer->start = start, answer->target = target;
        }
    if (best.key == FAR) return NO_ROUTE;
    StepCounts steps;
    if (!bmz_count_steps_of_key(index, best.key, &steps)) return DAMAGED;
    answer->steps = (size_t)(steps.straight + steps.diagonal);
    answer->length = length_of(steps);
    if (answer->length > problem->within) return NO_ROUTE;
    if (!problem->wants_path) return SOLVED;
    if (problem->starts.count + problem->targets.count > 2)
        status = bmz_look_up(own->lookup, index, &answer->start, &answer->target, 1, &best);
    return status == BMZ_OK ? trace(own, problem, index, best, answer) : failure_of(status);
}

static double length_found(const bmz_index *index, Finding finding, double within) {
    if (finding.key == FAR) return INFINITY;
    StepCounts steps;
    if (!bmz_count_steps_of_key(index, finding.key, &steps)) return NAN;
    return length_of(steps) <= within ? length_of(steps) : INFINITY;
}

static inline bool is_usable_end(const bmz_grid *grid, bmz_cell cell) {
    return on_grid(grid, cell) && is_floor(grid, cell);
}

void bmz_indexed_lengths(Indexed *own, const bmz_query *query, double within, double *lengths) {
    const bmz_index *index = query->index;
    const size_t pairs = MAX(query->start_count, query->target_count);
    for (size_t next = 0; next < pairs;) {
        bmz_cell starts[MOST_PAIRS_AT_ONCE], targets[MOST_PAIRS_AT_ONCE];
        size_t places[MOST_PAIRS_AT_ONCE], count = 0;
        for (; next < pairs && count < MOST_PAIRS_AT_ONCE; next++) {
            starts[count] = query->starts[query->start_count > 1 ? next : 0];
            targets[count] = query->targets[query->target_count > 1 ? next : 0];
            places[count] = next;
            lengths[next] = NAN;
            if (is_usable_end(index->grid, starts[count]) && is_usable_end(index->grid, targets[count]))
                count++;
        }
        Finding findings[MOST_PAIRS_AT_ONCE];
        if (!has_lookup(own, index) ||
            bmz_look_up(own->lookup, index, starts, targets, count, findings) != BMZ_OK)
            continue;
        for (size_t i = 0; i < count; i++) lengths[places[i]] = length_found(index, findings[i], within);
    }
}

bool bmz_indexed_is_clean(const Indexed *own) {
    for (size_t i = 0; own->lookup && i < own->lookup->meeting.to_hubs.count; i++)
        if (own->lookup->meeting.to_hubs.items[i] != FAR) return false;
    return true;
}

void bmz_indexed_release(const bmz_grid *grid, Indexed *own) {
    if (own->lookup) bmz_lookup_release(&grid->allocator, own->lookup);
    RELEASE_ALL(&grid->allocator, own->lookup, own->turns.items);
}
