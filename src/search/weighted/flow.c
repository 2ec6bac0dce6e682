#include "search/weighted/flow.h"

#include "search/weighted/slopes.h"

void bmz_flow_of_steps(const bmz_grid *grid, const int32_t *steps, int8_t *flow) {
    const size_t rows = (size_t)grid->rows, cols = (size_t)grid->cols;
    for (size_t row = 0; row < rows; row++, steps += cols, flow += cols) {
        const int32_t *above = row > 0 ? steps - cols : steps, *below = row + 1 < rows ? steps + cols : steps;
        for (size_t col = 0; col < cols; col++) {
            const int32_t nearer = steps[col] - 1, right = steps[MIN(col + 1, cols - 1)];
            const int move = below[col] == nearer   ? DOWN
                             : right == nearer      ? RIGHT
                             : above[col] == nearer ? UP
                                                    : LEFT;
            flow[col] = (int8_t)(steps[col] > 0    ? keypad_digit(MOVES[move])
                                 : steps[col] == 0 ? FLOW_AT_SOURCE
                                                   : -1);
        }
    }
}

/* A cell with no way down, because the step to it was too small to change the sum. */
enum { ON_PLATEAU = 0 };

typedef struct Flowing {
    Slopes slopes;
    const double *lengths;
    int8_t *flow;
} Flowing;

/* Whether a legal move leads to a cell from which it accounts for this one's length. */
static inline bool accounts_for(const Flowing *flowing, size_t offset, size_t next, int move) {
    const Slopes *slopes = &flowing->slopes;
    const Costs costs = slopes->problem->costs;
    const double here = flowing->lengths[offset], there = flowing->lengths[next];
    return key_after(slopes->scale, LENGTH_KEYS, there, axis_of(move), cost_in(costs, next),
                     cost_in(costs, offset)) <= here + MAX(here, -there) * slopes->rounding;
}

static inline int8_t flow_at(const Flowing *flowing, bmz_cell cell, unsigned exits) {
    const bmz_grid *grid = flowing->slopes.problem->grid;
    const size_t offset = offset_of(grid, cell);
    const double here = flowing->lengths[offset];
    if (here == INFINITY) return -1;
    for (; exits; exits &= exits - 1) {
        const int move = lowest_bit(exits);
        const size_t next = offset_of(grid, moved(cell, MOVES[move]));
        if (flowing->lengths[next] < here && accounts_for(flowing, offset, next, move))
            return keypad_digit(MOVES[move]);
    }
    return is_source(&flowing->slopes, cell, here) ? FLOW_AT_SOURCE : ON_PLATEAU;
}

/* Points the plateau cells beside a cell at it, and queues them. */
static bool lead_to(const Flowing *flowing, bmz_cell cell, Cells *queue) {
    const Problem *problem = flowing->slopes.problem;
    const size_t offset = offset_of(problem->grid, cell);
    for (int move = 0; move < problem->rule.moves; move++) {
        if (!can_move(problem->grid, &problem->rule, problem->floor, cell, move)) continue;
        const bmz_cell next = moved(cell, MOVES[move]);
        const size_t at = offset_of(problem->grid, next);
        if (flowing->flow[at] != ON_PLATEAU || !accounts_for(flowing, at, offset, move) ||
            flowing->lengths[at] != flowing->lengths[offset])
            continue;
        flowing->flow[at] = (int8_t)-keypad_digit(MOVES[opposite(move)]);
        if (!LIST_PUSH(&problem->grid->allocator, queue, next)) return false;
    }
    return true;
}

/* A breadth-first search into the plateaus from their edges. Its digits stay negative until it ends, which
 * keeps its cells apart from the edges. */
static bool drain_plateaus(const Flowing *flowing) {
    const bmz_grid *grid = flowing->slopes.problem->grid;
    const Box all = box_of_grid(grid);
    Cells queue = {0};
    bool room = true;
    FOR_EACH_SQUARE(cell, all, 1)
        if (room && flowing->flow[offset_of(grid, cell)] > 0) room = lead_to(flowing, cell, &queue);
    for (size_t head = 0; room && head < queue.count; head++) {
        int8_t *digit = &flowing->flow[offset_of(grid, queue.items[head])];
        *digit = (int8_t) - *digit;
        room = lead_to(flowing, queue.items[head], &queue);
    }
    bmz_release(&grid->allocator, queue.items);
    return room;
}

bool bmz_flow_of_lengths(const Problem *problem, const double *lengths, int8_t *flow) {
    const bmz_grid *grid = problem->grid;
    const Box all = box_of_grid(grid);
    Scale scale;
    const Flowing flowing = {slopes_of_field(problem, &scale, BMZ_FIELD_DOUBLE, lengths), lengths, flow};
    bool has_plateau = false;
    FOR_EACH_SQUARE(corner, all, 8) {
        uint8_t exits[64];
        bmz_find_exits(&problem->rule, &problem->floor[tile_of(grid, corner)], grid->stride, exits);
        const Box tile = box_of_node(grid, TILE_LEVEL, corner);
        FOR_EACH_SQUARE(cell, tile, 1) {
            const int8_t digit = flow_at(&flowing, cell, exits[place_in_tile(cell)]);
            flow[offset_of(grid, cell)] = digit;
            has_plateau |= digit == ON_PLATEAU;
        }
    }
    return !has_plateau || drain_plateaus(&flowing);
}
