/* The search keeps its keys in a small window round the two ends, and gives up at the first cell that it
 * would step on from at the window's rim. So where it ends by itself, it has been A* on the whole grid. */
#include "search/weighted/nearby.h"

#include "base/heap.h"
#include "search/weighted/chart.h"

enum {
    /* A search that reaches the rim has mostly taken as long as the sweeps will, so giving up costs half. */
    WINDOW_SIDE = 32,
    /* Cells that may wait. Open ground has a third of this. */
    HEAP_ROOM = 256
};

typedef struct Window {
    bmz_cell corner;
    uint32_t reached[WINDOW_SIDE]; /* a bit for each cell that has a key */
    uint32_t taken[WINDOW_SIDE];   /* since its key last fell */
    double keys[WINDOW_SIDE][WINDOW_SIDE];
    uint8_t entered[WINDOW_SIDE][WINDOW_SIDE]; /* by which move */
} Window;

static inline bmz_cell gap_between(bmz_cell a, bmz_cell b) {
    return (bmz_cell){apart(a.row, b.row), apart(a.col, b.col)};
}

static inline bool is_lower(const Window *window, bmz_cell cell, double key) {
    const bmz_cell at = moved_back(cell, window->corner);
    return !(window->reached[at.row] >> at.col & 1) || key < window->keys[at.row][at.col];
}

static inline void reach(Chart *chart, Heap *heap, Window *window, bmz_cell cell, double key, int move) {
    const bmz_cell gap = gap_between(cell, chart->best_target), at = moved_back(cell, window->corner);
    window->reached[at.row] |= UINT32_C(1) << at.col;
    window->taken[at.row] &= ~(UINT32_C(1) << at.col);
    window->keys[at.row][at.col] = key;
    window->entered[at.row][at.col] = (uint8_t)move;
    const double estimate = estimate_of(&chart->scale, chart->scale.kind, key, gap);
    if ((gap.row | gap.col) == 0)
        chart_arrive(chart, cell, key);
    else
        heap_push(heap, priority_for(chart, estimate, nudge_of(gap)),
                  (uint64_t)at.row * WINDOW_SIDE + (uint64_t)at.col);
}

static inline void step_on(Chart *chart, Heap *heap, Window *window, bmz_cell at) {
    const Problem *problem = chart->problem;
    const bmz_cell cell = moved(window->corner, at);
    const double key = window->keys[at.row][at.col],
                 cost = cost_in(problem->costs, offset_of(problem->grid, cell));
    unsigned moves = exits_of(problem->grid, &problem->rule, problem->floor, cell);
    for (moves &= ~(1U << opposite(window->entered[at.row][at.col])); moves; moves &= moves - 1) {
        const int move = lowest_bit(moves);
        const bmz_cell next = moved(cell, MOVES[move]);
        const double next_key = key_after(&chart->scale, chart->scale.kind, key, axis_of(move), cost,
                                          cost_in(problem->costs, offset_of(problem->grid, next)));
        if (is_lower(window, next, next_key)) reach(chart, heap, window, next, next_key, move);
    }
}

static Outcome search(Chart *chart, Window *window) {
    const Problem *problem = chart->problem;
    HeapEntry entries[HEAP_ROOM];
    Heap heap = {.items = entries};
    const double first_key = problem->start_values
                                 ? key_of_value(LENGTH_KEYS, problem->start_values->items[0].value)
                                 : chart->scale.origin;
    reach(chart, &heap, window, problem->starts.cells[0], first_key, NO_MOVE);
    while (heap.count > 0 && entries[0].priority <= last_priority(chart)) {
        const HeapEntry entry = heap_pop(&heap);
        const bmz_cell at = {(int32_t)(entry.item / WINDOW_SIDE), (int32_t)(entry.item % WINDOW_SIDE)};
        if (window->taken[at.row] >> at.col & 1 ||
            !could_gain(chart, entry.priority,
                        nudge_of(gap_between(moved(window->corner, at), chart->best_target))))
            continue;
        const bool is_on_rim = MIN(at.row, at.col) == 0 || MAX(at.row, at.col) == WINDOW_SIDE - 1;
        if (is_on_rim || heap.count + NO_MOVE > HEAP_ROOM) return CALLED_OFF;
        window->taken[at.row] |= UINT32_C(1) << at.col;
        step_on(chart, &heap, window, at);
    }
    return chart->best < INFINITY ? SOLVED : NO_ROUTE;
}

static Outcome walk_back(const Problem *problem, const Window *window, Answer *answer) {
    Cells *path = &answer->path;
    if (problem->wants_path &&
        !LIST_RESERVE(&problem->grid->allocator, path, (size_t)WINDOW_SIDE * WINDOW_SIDE))
        return NO_MEMORY;
    answer->start = answer->target = problem->targets.cells[0];
    for (answer->steps = 0;; answer->steps++) {
        if (problem->wants_path) path->items[answer->steps] = answer->start;
        const bmz_cell at = moved_back(answer->start, window->corner);
        if (window->entered[at.row][at.col] == NO_MOVE) break;
        answer->start = moved_back(answer->start, MOVES[window->entered[at.row][at.col]]);
    }
    path->count = problem->wants_path ? answer->steps + 1 : 0;
    reverse_path(path);
    return SOLVED;
}

Outcome bmz_nearby_route(const Problem *problem, Answer *answer) {
    const bmz_cell start = problem->starts.cells[0], target = problem->targets.cells[0];
    Chart chart; /* for its scale and its best key alone */
    chart.problem = problem;
    chart.best = INFINITY;
    chart.best_target = target;
    bmz_scale_set(&chart.scale, problem, bmz_wide_keys_for(problem));
    Window window;
    window.corner =
        (bmz_cell){(start.row + target.row - WINDOW_SIDE) / 2, (start.col + target.col - WINDOW_SIDE) / 2};
    CLEAR_SMALL(window.reached);
    CLEAR_SMALL(window.taken);
    const Outcome outcome = search(&chart, &window);
    if (outcome != SOLVED) return outcome;
    answer->length = bmz_length_of_key(&chart.scale, chart.best);
    return answer->length <= problem->within ? walk_back(problem, &window, answer) : NO_ROUTE;
}
