/* A stretch of the route gives way to a straight line only where that is clear and no dearer, so the route
 * stays legal and its cost only falls. First each waypoint reaches as far along the route as it can. That
 * overshoots the corners, so each then slides along its lines while that gains. */
#include "search/angles/waypoints.h"

#include "grid/sight.h"

/* A line may cost this much more than the steps that it replaces, which is rounding. */
#define NO_DEARER (1 + 0x1p-44)

/* Of the length that a line saves, it may spend so many steps on dearer ground. If a long one could spend
 * all, it would graze the very walls that inflation keeps a route off. */
#define MOST_SPENT 0.5

/* Each cell counts by the ticks spent in it, and the ends by the rule, so that a line of steps costs what
 * they do. Infinity where it is not clear between them. */
ALWAYS_INLINE Stretch line_in(const Problem *problem, CostStore store, bmz_cell from, bmz_cell to) {
    const bmz_grid *grid = problem->grid;
    const Rule *rule = &problem->rule;
    const Costs costs = {store, problem->costs.items};
    if (same_cell(from, to)) return (Stretch){0, 0};
    Trek trek = trek_of(halves_of_centre(from), halves_of_centre(to));
    const double at_an_end = (double)trek_leaves_at(&trek), last = cost_in(costs, offset_of(grid, to));
    double sum = at_an_end * (last + (rule->mean_cost ? cost_in(costs, offset_of(grid, from)) : last));
    for (int64_t entered = trek_leaves_at(&trek), left;; entered = left) {
        if (!trek_on(&trek, grid, problem->floor) && !joins_corners(rule)) return (Stretch){INFINITY, 0};
        left = trek_leaves_at(&trek);
        if (left >= trek.end) break;
        if (!plane_has(grid, problem->floor, trek.cell)) return (Stretch){INFINITY, 0};
        if (store != NO_COSTS) sum += (double)(left - entered) * cost_in(costs, offset_of(grid, trek.cell));
    }
    const double rows = (to.row - from.row) * rule->lengths[UPRIGHT],
                 cols = (to.col - from.col) * rule->lengths[LEVEL];
    const double length = sqrt(rows * rows + cols * cols);
    return (Stretch){store == NO_COSTS ? length : sum * (length / (double)trek.end), length};
}

static Stretch line_between(const Problem *problem, bmz_cell from, bmz_cell to) {
    const CostStore store = problem->costs.store;
    return store == NO_COSTS       ? line_in(problem, NO_COSTS, from, to)
           : store == DOUBLE_COSTS ? line_in(problem, DOUBLE_COSTS, from, to)
                                   : line_in(problem, store, from, to);
}

/* The same, but quicker. */
static inline Stretch step_between(const Problem *problem, bmz_cell from, bmz_cell to) {
    const Rule *rule = &problem->rule;
    const double length = rule->lengths[from.col == to.col ? UPRIGHT : from.row == to.row ? LEVEL : DIAGONAL];
    const double entered = cost_in(problem->costs, offset_of(problem->grid, to));
    return (Stretch){length * (rule->mean_cost
                                   ? (cost_in(problem->costs, offset_of(problem->grid, from)) + entered) / 2
                                   : entered),
                     length};
}

static inline Stretch joined(Stretch first, Stretch second) {
    return (Stretch){first.cost + second.cost, first.length + second.length};
}

static inline bool can_replace(const Problem *problem, Stretch stretch, Stretch before) {
    const double spent = MOST_SPENT * MIN(problem->rule.lengths[UPRIGHT], problem->rule.lengths[LEVEL]);
    return stretch.cost + problem->least_cost * MAX(before.length - stretch.length - spent, 0) <=
           before.cost * NO_DEARER;
}

/* The waypoints so far, and the line to each. */
typedef struct Chain {
    const Problem *problem;
    bmz_cell *cells;
    Stretch *lines;
    size_t count;
} Chain;

/* It looks four times as far each time, and then halves the doubt. `so_far` has the route up to each cell. */
static size_t farthest_reach(const Problem *problem, Ends path, const Stretch *so_far, size_t from,
                             Stretch *line) {
    size_t good = from + 1, bad = path.count;
    *line = step_between(problem, path.cells[from], path.cells[good]);
    while (good + 1 < bad) {
        const size_t next = bad == path.count ? MIN(from + 4 * (good - from), bad - 1) : (good + bad) / 2;
        const Stretch direct = line_between(problem, path.cells[from], path.cells[next]);
        const bool will_do = can_replace(
            problem, direct,
            (Stretch){so_far[next].cost - so_far[from].cost, so_far[next].length - so_far[from].length});
        *(will_do ? &good : &bad) = next;
        if (will_do) *line = direct;
    }
    return good;
}

/* Moves the waypoint to that cell, if it is cheaper. */
static bool try_cell(Chain *chain, size_t at, bmz_cell cell) {
    const Problem *problem = chain->problem;
    if (!plane_has(problem->grid, problem->floor, cell)) return false;
    const Stretch before = joined(chain->lines[at], chain->lines[at + 1]),
                  out = line_between(problem, cell, chain->cells[at + 1]);
    if (out.cost >= before.cost) return false;
    const Stretch in = line_between(problem, chain->cells[at - 1], cell);
    if (in.cost + out.cost >= before.cost || !can_replace(problem, joined(in, out), before)) return false;
    chain->cells[at] = cell;
    chain->lines[at] = in;
    chain->lines[at + 1] = out;
    return true;
}

/* By half the way to the neighbour, then a quarter, and so on. */
static void slide(Chain *chain, size_t at, bmz_cell toward) {
    const bmz_cell first = chain->cells[at], way = moved_back(toward, first);
    const int64_t steps = MAX(apart(first.row, toward.row), apart(first.col, toward.col));
    for (int64_t gone = 0, stride = steps / 2; stride > 0; stride /= 2) {
        const double share = (double)(gone + stride) / (double)steps;
        if (try_cell(
                chain, at,
                moved(first, (bmz_cell){(int32_t)lround(way.row * share), (int32_t)lround(way.col * share)})))
            gone += stride;
    }
}

/* Drops each waypoint that a straight line can do without. */
static void drop_needless(Chain *chain) {
    size_t kept = 1;
    for (size_t at = 1; at < chain->count; at++) {
        Stretch line = chain->lines[at];
        for (; kept > 1; kept--) {
            const Stretch direct = line_between(chain->problem, chain->cells[kept - 2], chain->cells[at]);
            if (!can_replace(chain->problem, direct, joined(chain->lines[kept - 1], line))) break;
            line = direct;
        }
        chain->cells[kept] = chain->cells[at];
        chain->lines[kept++] = line;
    }
    chain->count = kept;
}

bool bmz_pull_taut(Waypoints *own, const Problem *problem, Answer *answer) {
    const bmz_allocator *allocator = &problem->grid->allocator;
    const Ends path = {answer->path.items, answer->steps + 1};
    if (!LIST_RESERVE(allocator, &own->stretches, path.count)) return false;
    Stretch *so_far = own->stretches.items;
    so_far[0] = (Stretch){0, 0};
    for (size_t i = 1; i < path.count; i++)
        so_far[i] = joined(so_far[i - 1], step_between(problem, path.cells[i - 1], path.cells[i]));

    /* The chain overwrites only what has been passed. */
    Chain chain = {problem, answer->path.items, so_far, 1};
    for (size_t from = 0; from + 1 < path.count; chain.count++) {
        Stretch line;
        from = farthest_reach(problem, path, so_far, from, &line);
        so_far[chain.count - 1] = line;
        chain.cells[chain.count] = path.cells[from];
    }
    memmove(so_far + 1, so_far, (chain.count - 1) * sizeof *so_far);
    for (size_t at = 1; at + 1 < chain.count; at++) {
        slide(&chain, at, chain.cells[at - 1]);
        /* Over costs this takes half as long again, and gains under a thousandth. */
        if (!is_priced(problem)) slide(&chain, at, chain.cells[at + 1]);
    }
    drop_needless(&chain);

    if (!LIST_RESERVE(allocator, &answer->polyline, chain.count)) return false;
    double length = is_field(problem) ? 0
                                      : value_of_cell(problem->start_values, answer->start) +
                                            value_of_cell(problem->target_values, answer->target);
    for (size_t i = 0; i < chain.count; i++) {
        answer->polyline.items[i] = (bmz_position){chain.cells[i].row, chain.cells[i].col};
        if (i > 0) length += chain.lines[i].cost;
    }
    answer->length = MIN(answer->length, length);
    answer->steps = chain.count - 1;
    return true;
}
