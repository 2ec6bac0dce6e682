/* A cell whose key falls is stepped on from again, so the order of the work decides only how much is done
 * twice.
 *
 * It goes in rounds. A round takes from the heap the cells within some reach of the first, and tries their
 * steps from a plain queue, with no branch to mispredict. A cell that gains joins the queue if it too is
 * within reach, and otherwise the heap (Meyer and Sanders, "Delta-stepping", 2003). The reach shrinks where
 * much is done twice, down to Dijkstra's own order, so the time hardly depends on the costs. */
#include "search/weighted/cells.h"

enum {
    MOST_VISITS_PER_ROUND = 16384, /* so that a round's lists stay in cache */
    VISITS_PER_LOOK = 32,          /* at the reach; fewer say too little */
    MOST_FOLLOWED = 2,             /* the two ways along a lone corridor */
    LONGEST_RUN = 256              /* that is followed, since it may have to be done again */
};

/* What is added to the chart's mark of a tile. */
enum { HAS_EXITS = 1, IS_READY = 2 };

typedef struct Search {
    CellSearch *own;
    Chart *chart;
    const Problem *problem;
    const uint8_t *onward;
    ptrdiff_t offsets[NO_MOVE];
    uint64_t reciprocal; /* of twice the columns */
    Tally tally;
    int32_t first_gap, least_gap;
    double reach;
    uint64_t rounds; /* since the last look at the reach */
    Tally at_last_look;
} Search;

/* The loop is compiled once for each kind of search. */
typedef struct Kind {
    KeyKind keys;
    bool for_route, pays_both;
} Kind;

/* A round lists steps to try, and then the steps that gained, by turns. */
typedef struct Round {
    uint64_t *steps, *gains;
    size_t step_count, gain_count;
    HeapEntry *later;       /* the end of the cells that are bound for the heap; they lie just past its own */
    uint64_t last_priority; /* that is within reach */
} Round;

/* The moves worth trying, by the move that entered a cell. The cell before reaches itself and, with square
 * cells, those a straight step from it at least as cheaply. */
static const uint8_t ONWARD_ON_SQUARES[NO_MOVE + 1] = {0x9b, 0x37, 0x6e, 0xcd, 0xb3, 0x76, 0xec, 0xd9, 0xff};
static const uint8_t ONWARD_ON_OBLONGS[NO_MOVE + 1] = {0xfb, 0xf7, 0xfe, 0xfd, 0xbf, 0x7f, 0xef, 0xdf, 0xff};

/* A step is a cell's offset, above the move that enters it. */
static inline uint64_t step_of(ptrdiff_t offset, int move) { return (uint64_t)offset * 16 + (uint64_t)move; }
static inline size_t offset_in(uint64_t step) { return (size_t)(step / 16); }
static inline int move_of(uint64_t step) { return (int)(step % 16); }

static inline bmz_cell cell_of(const Search *search, uint64_t step) {
    const size_t cols = (size_t)search->problem->grid->cols,
                 row = (size_t)high_product(search->reciprocal, 2 * offset_in(step));
    return (bmz_cell){(int32_t)row, (int32_t)(offset_in(step) - row * cols)};
}

static void tabulate_steps(const Search *search, StepTable *table) {
    memset(table, 0, sizeof *table);
    for (uint64_t moves = 0; moves < 256; moves++)
        for (uint64_t left = moves; left; left &= left - 1)
            table->add[moves][table->count[moves]++] =
                step_of(search->offsets[lowest_bit(left)], lowest_bit(left));
}

ALWAYS_INLINE bmz_cell gap_of(const Search *search, Kind kind, bmz_cell cell) {
    return kind.for_route ? box_gap(box_of(cell), search->problem->target_box) : (bmz_cell){0, 0};
}

ALWAYS_INLINE uint64_t priority_of(const Search *search, Kind kind, uint64_t step, bmz_cell gap) {
    const double key = key_in(search->chart->keys, kind.keys, offset_in(step));
    if (!kind.for_route) return rank_of(key);
    return priority_for(search->chart, estimate_of(&search->chart->scale, kind.keys, key, gap),
                        nudge_of(gap));
}

/* The steps from a cell may lead into other tiles. A short search opens only those; a longer one all around,
 * once. */
NEVER_INLINE void prepare_tile(const Search *search, bmz_cell cell) {
    const bmz_grid *grid = search->problem->grid;
    Chart *chart = search->chart;
    const uint32_t tile = tile_of(grid, cell);
    const bool is_short = search->tally.visits < VISITS_PER_LOOK;
    bmz_chart_open(
        chart,
        box_on_grid(grid, box_grown(is_short ? box_of(cell) : box_of_node(grid, TILE_LEVEL, cell), 1)));
    if (chart->tile_marks[tile] < chart->mark + HAS_EXITS)
        bmz_find_exits(&search->problem->rule, &search->problem->floor[tile], grid->stride,
                       &search->own->exits[(size_t)tile * 64]);
    chart->tile_marks[tile] = chart->mark + (is_short ? HAS_EXITS : IS_READY);
}

ALWAYS_INLINE unsigned moves_from(const Search *search, bmz_cell cell, int entered) {
    const size_t tile = tile_of(search->problem->grid, cell);
    if (UNLIKELY(search->chart->tile_marks[tile] != search->chart->mark + IS_READY))
        prepare_tile(search, cell);
    return search->own->exits[tile * 64 + (size_t)place_in_tile(cell)] & search->onward[entered];
}

static inline void add_to_each(uint64_t step, const uint64_t *restrict add, uint64_t *restrict onward) {
    for (size_t i = 0; i < NO_MOVE; i++) onward[i] = step + add[i];
}

/* Writes the steps onward past the end of their list, and takes them in if so asked. */
ALWAYS_INLINE void step_on(const Search *search, Round *round, uint64_t step, bmz_cell cell, bool is_wanted) {
    const unsigned moves = moves_from(search, cell, move_of(step));
    const StepTable *table = search->own->table;
    add_to_each(step / 16 * 16, table->add[moves], round->steps + round->step_count);
    round->step_count += table->count[moves] & -(size_t)is_wanted;
}

ALWAYS_INLINE void try_steps(Search *search, Kind kind, CostStore store, Round *round) {
    const Scale *scale = &search->chart->scale;
    const Costs costs = {store, search->problem->costs.items};
    const size_t pays_behind = scale->pay == PAY_LEFT ? SIZE_MAX : 0;
    void *keys = search->chart->keys;
    uint64_t *restrict gains = round->gains;
    size_t gained = 0, reached = 0;
    for (size_t i = 0; i < round->step_count; i++) {
        const uint64_t step = round->steps[i];
        const size_t to = offset_in(step), back = (size_t)search->offsets[move_of(step)];
        const Axis axis = axis_of(move_of(step));
        const double held = key_in(keys, kind.keys, to), behind = key_in(keys, kind.keys, to - back);
        const double key =
            kind.pays_both
                ? key_after(scale, kind.keys, behind, axis, cost_in(costs, to - back), cost_in(costs, to))
                : key_paying(scale, kind.keys, behind, axis, cost_in(costs, to - (back & pays_behind)));
        put_key(keys, kind.keys, to, MIN(key, held));
        gains[gained] = step;
        gained += key < held;
        reached += bits_of(held) == bits_of(INFINITY);
    }
    round->gain_count = gained;
    search->tally.branches += round->step_count;
    search->tally.cells += reached;
}

/* In a lone corridor each step waits on the last, so lists would only add to the wait. This follows one while
 * there is just one way on, and returns the last step that gained. It may go past the reach. */
ALWAYS_INLINE uint64_t follow(Search *search, Kind kind, uint64_t step) {
    const Scale *scale = &search->chart->scale;
    const Costs costs = search->problem->costs;
    void *keys = search->chart->keys;
    bmz_cell cell = cell_of(search, step);
    size_t at = offset_in(step), run = 0;
    int move = move_of(step);
    double key = key_in(keys, kind.keys, at), cost = cost_in(costs, at);
    for (const size_t longest = (size_t)MIN(LONGEST_RUN, search->tally.visits / 2); run < longest; run++) {
        const unsigned moves = moves_from(search, cell, move);
        if (moves != 1U << move && (moves == 0 || (moves & (moves - 1)))) break;
        if (kind.for_route && is_target(search->problem, cell)) break;
        const int next_move = UNLIKELY(moves != 1U << move) ? lowest_bit(moves) : move;
        const size_t next = at + (size_t)search->offsets[next_move];
        const double next_cost = cost_in(costs, next);
        key = key_after(scale, kind.keys, key, axis_of(next_move), cost, next_cost);
        if (key >= key_in(keys, kind.keys, next)) break;
        put_key(keys, kind.keys, next, key);
        at = next, cost = next_cost, move = next_move, cell = moved(cell, MOVES[move]);
    }
    search->tally.visits += run;
    search->tally.cells += run;
    return step_of((ptrdiff_t)at, move);
}

ALWAYS_INLINE void take_gains(Search *search, Kind kind, Round *round) {
    const HeapEntry *const first_later = round->later;
    round->step_count = 0;
    for (size_t i = 0; i < round->gain_count; i++) {
        const uint64_t step = round->gains[i];
        const bmz_cell cell = cell_of(search, step), gap = gap_of(search, kind, cell);
        if (kind.for_route && UNLIKELY((gap.row | gap.col) == 0) && is_target(search->problem, cell))
            chart_arrive(search->chart, cell, chart_key(search->chart, cell));
        const uint64_t priority = priority_of(search, kind, step, gap);
        const bool is_near = priority <= round->last_priority;
        *round->later = (HeapEntry){priority, step};
        round->later += !is_near;
        step_on(search, round, step, cell, is_near);
    }
    search->tally.visits += round->gain_count - (size_t)(round->later - first_later);
}

/* Steps on from the cells of the heap that are within reach. */
ALWAYS_INLINE void take_nearest(Search *search, Kind kind, Round *round, size_t most) {
    Heap *heap = &search->own->heap;
    for (size_t taken = 0; heap->count > 0 && heap->items[0].priority <= round->last_priority; taken++) {
        if (taken == most) {
            round->last_priority = heap->items[0].priority;
            return;
        }
        const HeapEntry entry = heap_pop(heap);
        search->tally.tiles++;
        const bmz_cell cell = cell_of(search, entry.item), gap = gap_of(search, kind, cell);
        if (entry.priority != priority_of(search, kind, entry.item, gap))
            continue; /* a shorter way has turned up */
        if (kind.for_route) {
            if (!could_gain(search->chart, entry.priority, nudge_of(gap))) continue;
            if (search->tally.visits == 0) search->first_gap = search->least_gap = gap.row + gap.col;
            search->least_gap = MIN(search->least_gap, gap.row + gap.col);
            search->tally.depth = (uint64_t)(search->first_gap - search->least_gap);
        }
        search->tally.visits++;
        step_on(search, round, entry.item, cell, true);
    }
}

/* Makes at most that many visits. The lists must have room for the steps of one more. */
ALWAYS_INLINE void run_round(Search *search, Kind kind, size_t visits) {
    Heap *heap = &search->own->heap;
    const uint64_t first = heap->items[0].priority, farthest = rank_of(key_of_rank(first) + search->reach);
    Round round = {.steps = search->own->steps.items,
                   .gains = search->own->steps.items + NO_MOVE * (visits + 1),
                   .last_priority = MIN(MAX(first, farthest), last_priority(search->chart))};
    const uint64_t last_visit = search->tally.visits + visits;
    take_nearest(search, kind, &round, visits / 2 + 1);
    round.later = heap->items + heap->count;
    while (round.step_count > 0) {
        const CostStore store = search->problem->costs.store;
        if (store == NO_COSTS)
            try_steps(search, kind, NO_COSTS, &round);
        else if (store == DOUBLE_COSTS)
            try_steps(search, kind, DOUBLE_COSTS, &round);
        else
            try_steps(search, kind, store, &round);
        for (size_t i = 0; round.step_count <= MOST_FOLLOWED && i < round.gain_count; i++)
            round.gains[i] = follow(search, kind, round.gains[i]);
        if (search->tally.visits + round.gain_count > last_visit) round.last_priority = 0;
        take_gains(search, kind, &round);
    }
    for (const HeapEntry *entry = heap->items + heap->count; entry != round.later; entry++)
        heap_push(heap, entry->priority, entry->item);
    search->rounds++;
}

/* The reach grows while rounds are short and few cells are stepped on from twice. */
static void adjust_reach(Search *search) {
    const Tally *now = &search->tally, *then = &search->at_last_look;
    const uint64_t visits = now->visits - then->visits, cells = now->cells - then->cells;
    if (visits < VISITS_PER_LOOK || (!is_field(search->problem) && search->reach == 0 && is_diving(now)))
        return;
    const Heap *heap = &search->own->heap;
    if (search->reach == 0 && heap->count > 0)
        search->reach =
            search->chart->scale.unit * cost_in(search->problem->costs, offset_in(heap->items[0].item));
    else if (2 * visits > 3 * cells)
        search->reach = MAX(search->reach / 2, BMZ_MIN_COST);
    else if (4 * visits < 5 * cells &&
             visits < MIN(MOST_VISITS_PER_ROUND / 2, VISITS_PER_LOOK + now->visits / 8) * search->rounds)
        search->reach = MIN(search->reach * 1.5, 0x1p400);
    search->at_last_look = *now;
    search->rounds = 0;
}

ALWAYS_INLINE Outcome take_cells(Search *search, Kind kind, Watch *watch) {
    CellSearch *own = search->own;
    Chart *chart = search->chart;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    if (!bmz_chart_list_frontier(chart) || !LIST_RESERVE(allocator, &own->heap, chart->frontier.count))
        return NO_MEMORY;
    for (size_t i = 0; i < chart->frontier.count; i++) {
        const bmz_cell cell = chart->frontier.items[i];
        const uint64_t step = step_of((ptrdiff_t)offset_of(search->problem->grid, cell), NO_MOVE);
        heap_push(&own->heap, priority_of(search, kind, step, gap_of(search, kind, cell)), step);
    }
    while (own->heap.count > 0 && own->heap.items[0].priority <= last_priority(chart) &&
           !probes_are_done(chart, own->heap.items[0].priority)) {
        GO_ON(pause_if_due(watch, &search->tally));
        /* A round may run past a target, so it is never long beside the work so far. */
        const size_t visits = search->reach == 0 ? 1
                                                 : (size_t)MIN(MOST_VISITS_PER_ROUND,
                                                               VISITS_PER_LOOK + search->tally.visits / 4);
        const size_t steps = NO_MOVE * (visits + 1);
        if (!LIST_RESERVE(allocator, &own->heap, own->heap.count + steps) ||
            !LIST_RESERVE(allocator, &own->steps, 2 * steps))
            return NO_MEMORY;
        run_round(search, kind, visits);
        adjust_reach(search);
    }
    return SOLVED;
}

static bool hand_over_frontier(const Search *search) {
    const Heap *heap = &search->own->heap;
    Chart *chart = search->chart;
    if (!LIST_RESERVE(&chart->problem->grid->allocator, &chart->frontier, heap->count)) return false;
    for (size_t i = 0; i < heap->count; i++) chart->frontier.items[i] = cell_of(search, heap->items[i].item);
    chart->frontier.count = heap->count;
    return true;
}

ALWAYS_INLINE Outcome take_cells_by_scale(Search *search, bool for_route, Watch *watch) {
    const Scale *scale = &search->chart->scale;
    const bool pays_both = scale->pay == PAY_BOTH;
    if (scale->kind == LONG_KEYS) return take_cells(search, (Kind){LONG_KEYS, for_route, false}, watch);
    if (!for_route && scale->kind == FLOAT_KEYS)
        return take_cells(search, (Kind){FLOAT_KEYS, false, pays_both}, watch);
    return take_cells(search, (Kind){LENGTH_KEYS, for_route, pays_both}, watch);
}

Outcome bmz_cells_search(CellSearch *own, Chart *chart, Watch *watch) {
    const Problem *problem = chart->problem;
    const bmz_grid *grid = problem->grid;
    Search search = {.own = own,
                     .chart = chart,
                     .problem = problem,
                     .onward = has_square_cells(&problem->rule) ? ONWARD_ON_SQUARES : ONWARD_ON_OBLONGS,
                     .reciprocal = UINT64_MAX / (2 * (uint64_t)grid->cols) + 1};
    for (int move = 0; move < NO_MOVE; move++)
        search.offsets[move] = (ptrdiff_t)MOVES[move].row * grid->cols + MOVES[move].col;
    if (!own->exits) own->exits = allocate(&grid->allocator, grid->tile_count * 64);
    if (!own->table && (own->table = allocate(&grid->allocator, sizeof *own->table)))
        tabulate_steps(&search, own->table);
    if (!own->exits || !own->table) return NO_MEMORY;
    Outcome outcome = is_field(problem) ? take_cells_by_scale(&search, false, watch)
                                        : take_cells_by_scale(&search, true, watch);
    if (outcome == CALLED_OFF && !hand_over_frontier(&search)) outcome = NO_MEMORY;
    own->heap.count = 0;
    return outcome;
}

void bmz_cells_release(const bmz_grid *grid, CellSearch *own) {
    RELEASE_ALL(&grid->allocator, own->heap.items, own->steps.items, own->table, own->exits);
}
