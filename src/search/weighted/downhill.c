#include "search/weighted/downhill.h"

typedef struct Walk {
    Downhill *own;
    Slopes slopes;
    Cells *path; /* NULL where only the steps are counted */
    bmz_cell cell;
    size_t steps;
} Walk;

/* It repeats the last move where it can, so as not to zigzag; but a diagonal as short as a straight step
 * would overshoot. NO_MOVE where none leads down. */
static inline int move_down(const Walk *walk, bmz_cell cell, int last) {
    const Rule *rule = &walk->slopes.problem->rule;
    const double here = height_at(&walk->slopes, cell);
    const bool repeats =
        last < FIRST_DIAGONAL || (last != NO_MOVE && rule->lengths[DIAGONAL] > rule->lengths[LEVEL]);
    if (repeats && slope_of(&walk->slopes, cell, here, last) == WAY_DOWN) return last;
    for (int move = 0; move < rule->moves; move++)
        if (slope_of(&walk->slopes, cell, here, move) == WAY_DOWN) return move;
    return NO_MOVE;
}

static bool is_bottom(const Walk *walk, bmz_cell cell) {
    return is_source(&walk->slopes, cell, height_at(&walk->slopes, cell));
}

static inline bool step_to(Walk *walk, bmz_cell cell) {
    walk->cell = cell;
    walk->steps++;
    return !walk->path || LIST_PUSH(&walk->slopes.problem->grid->allocator, walk->path, cell);
}

/* What move_down would do along a straight of a chart, but quicker. */
static bool go_straight_on(Walk *walk, int move) {
    const Problem *problem = walk->slopes.problem;
    const Chart *chart = walk->slopes.chart;
    double here = chart_key(chart, walk->cell),
           cost = cost_in(problem->costs, offset_of(problem->grid, walk->cell));
    for (bmz_cell next = moved(walk->cell, MOVES[move]);
         on_grid(problem->grid, next) && chart_is_open(chart, next); next = moved(next, MOVES[move])) {
        const double there = chart_key(chart, next),
                     next_cost = cost_in(problem->costs, offset_of(problem->grid, next));
        if (there >= here ||
            key_after(&chart->scale, chart->scale.kind, there, axis_of(move), next_cost, cost) > here)
            break;
        if (!step_to(walk, next)) return false;
        here = there, cost = next_cost;
    }
    return true;
}

static bool add_crossing(const Walk *walk, bmz_cell cell, size_t from) {
    const bmz_grid *grid = walk->slopes.problem->grid;
    return cell_set_add(grid, &walk->own->seen, cell) &&
           LIST_PUSH(&grid->allocator, &walk->own->crossings, (Crossing){cell, from});
}

/* Turns the links round, from the edge back to the first crossing, and then steps along them. */
static bool step_to_edge(Walk *walk, size_t edge) {
    Crossing *crossings = walk->own->crossings.items;
    size_t onward = 0;
    for (size_t at = edge; at != 0;) {
        const size_t from = crossings[at].from;
        crossings[at].from = onward;
        onward = at;
        at = from;
    }
    for (; onward != 0; onward = crossings[onward].from)
        if (!step_to(walk, crossings[onward].cell)) return false;
    return true;
}

/* A breadth-first search over the level ways, to the nearest cell that has a way down or is a source. */
static Outcome cross_plateau(Walk *walk) {
    Downhill *own = walk->own;
    const double level = height_at(&walk->slopes, walk->cell);
    own->crossings.count = 0;
    if (!add_crossing(walk, walk->cell, 0)) return NO_MEMORY;
    for (size_t head = 0; head < own->crossings.count; head++) {
        const bmz_cell cell = own->crossings.items[head].cell;
        if (move_down(walk, cell, NO_MOVE) != NO_MOVE || is_bottom(walk, cell))
            return step_to_edge(walk, head) ? GOING_ON : NO_MEMORY;
        for (int move = 0; move < walk->slopes.problem->rule.moves; move++) {
            const bmz_cell next = moved(cell, MOVES[move]);
            if (slope_of(&walk->slopes, cell, level, move) == LEVEL_WAY &&
                !plane_has(walk->slopes.problem->grid, own->seen.bits, next) &&
                !add_crossing(walk, next, head))
                return NO_MEMORY;
        }
    }
    return NO_ROUTE;
}

static Outcome walk_down(Walk *walk) {
    if (walk->path) {
        walk->path->count = 0;
        if (!LIST_PUSH(&walk->slopes.problem->grid->allocator, walk->path, walk->cell)) return NO_MEMORY;
    }
    if (!isfinite(height_at(&walk->slopes, walk->cell))) return NO_ROUTE;
    for (int move = NO_MOVE;;) {
        if (walk->slopes.chart && move < FIRST_DIAGONAL && !go_straight_on(walk, move)) return NO_MEMORY;
        move = move_down(walk, walk->cell, move);
        if (move != NO_MOVE) {
            if (!step_to(walk, moved(walk->cell, MOVES[move]))) return NO_MEMORY;
            continue;
        }
        if (is_bottom(walk, walk->cell)) return SOLVED;
        const Outcome outcome = cross_plateau(walk);
        cell_set_clear(&walk->own->seen);
        GO_ON(outcome);
    }
}

Outcome bmz_walk_chart(Downhill *own, const Chart *chart, Answer *answer) {
    const Problem *problem = chart->problem;
    if (chart->best == INFINITY) return NO_ROUTE;
    answer->length = bmz_length_of_key(&chart->scale, chart->best);
    if (answer->length > problem->within) return NO_ROUTE;
    Walk walk = {.own = own,
                 .slopes = slopes_of_chart(chart),
                 .path = problem->wants_path ? &answer->path : NULL,
                 .cell = chart->best_target};
    const Outcome outcome = walk_down(&walk);
    if (walk.path) reverse_path(walk.path);
    answer->steps = walk.steps;
    answer->start = walk.cell;
    answer->target = chart->best_target;
    return outcome;
}

Outcome bmz_walk_field(Downhill *own, const Slopes *slopes, bmz_cell first, Cells *path) {
    return walk_down(&(Walk){.own = own, .slopes = *slopes, .path = path, .cell = first});
}

void bmz_downhill_release(const bmz_grid *grid, Downhill *own) {
    cell_set_release(grid, &own->seen);
    bmz_release(&grid->allocator, own->crossings.items);
}
