/* The shortest routes are just those that only go down the keys. This is a breadth-first search along them
 * from the targets, in which a whole straight run is one step. So the first start that it meets has the
 * fewest runs. A run stops where an earlier one went the same way, since all beyond has been met. */
#include "search/weighted/fewest_turns.h"

#define NO_CROSSING SIZE_MAX

/* SOLVED where the cell is a start. */
static inline Outcome meet(FewestTurns *own, const Slopes *slopes, bmz_cell cell, size_t from) {
    const bmz_grid *grid = slopes->problem->grid;
    if (plane_has(grid, own->seen.bits, cell)) return GOING_ON;
    if (!LIST_PUSH(&grid->allocator, &own->queue, (Crossing){cell, from}) ||
        !cell_set_add(grid, &own->seen, cell))
        return NO_MEMORY;
    return is_source(slopes, cell, height_at(slopes, cell)) ? SOLVED : GOING_ON;
}

static double total_at(const FewestTurns *own, const Problem *problem, size_t target) {
    return own->lengths.items[target] + value_of_cell(problem->target_values, problem->targets.cells[target]);
}

static Outcome run_down_keys(FewestTurns *own, const Problem *problem, const Slopes *slopes) {
    double least = INFINITY;
    for (size_t i = 0; i < problem->targets.count; i++) least = MIN(least, total_at(own, problem, i));
    for (size_t i = 0; i < problem->targets.count; i++)
        if (total_at(own, problem, i) <= least * (1 + slopes->rounding))
            GO_ON(meet(own, slopes, problem->targets.cells[i], NO_CROSSING));
    for (size_t head = 0; head < own->queue.count; head++)
        for (int move = 0; move < problem->rule.moves; move++)
            for (bmz_cell cell = own->queue.items[head].cell;;) {
                uint8_t *tried = &own->left_by[offset_by_tiles(problem->grid, cell)];
                if (*tried >> move & 1) break;
                *tried |= (uint8_t)(1 << move);
                if (slope_of(slopes, cell, height_at(slopes, cell), move) == NO_WAY) break;
                cell = moved(cell, MOVES[move]);
                GO_ON(meet(own, slopes, cell, head));
            }
    return NO_ROUTE;
}

static bool list_runs(const FewestTurns *own, const bmz_allocator *allocator, Answer *answer) {
    const Crossing *crossing = &own->queue.items[own->queue.count - 1];
    bmz_cell cell = answer->start = crossing->cell;
    answer->path.count = 0;
    while (LIST_PUSH(allocator, &answer->path, cell)) {
        if (same_cell(cell, crossing->cell)) {
            if (crossing->from == NO_CROSSING) {
                answer->target = cell;
                answer->steps = answer->path.count - 1;
                return true;
            }
            crossing = &own->queue.items[crossing->from];
        }
        cell = moved(cell, heading_to(cell, crossing->cell));
    }
    return false;
}

Outcome bmz_walk_with_fewest_turns(FewestTurns *own, const Problem *problem, const Chart *chart,
                                   Answer *answer) {
    const bmz_grid *grid = problem->grid;
    const Slopes slopes = slopes_of_chart(chart);
    if (!own->left_by) own->left_by = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * 64);
    if (!own->left_by || !cell_set_reserve(grid, &own->seen, 0)) return NO_MEMORY;
    own->queue.count = 0;
    const Outcome outcome = run_down_keys(own, problem, &slopes);
    for (size_t i = 0; i < own->seen.tiles.count; i++)
        memset(own->left_by + (size_t)own->seen.tiles.items[i] * 64, 0, 64);
    cell_set_clear(&own->seen);
    return outcome != SOLVED || list_runs(own, &grid->allocator, answer) ? outcome : NO_MEMORY;
}

bool bmz_fewest_turns_are_clean(const bmz_grid *grid, const FewestTurns *own) {
    return cell_set_is_clean(grid, &own->seen) && bmz_is_zeroed(own->left_by, grid->tile_count * 64);
}

void bmz_fewest_turns_release(const bmz_grid *grid, FewestTurns *own) {
    cell_set_release(grid, &own->seen);
    RELEASE_ALL(&grid->allocator, own->left_by, own->queue.items, own->lengths.items);
}
