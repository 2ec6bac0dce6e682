/* Cells leave the heap in the order of their estimates, so each is stepped on from once, with its final key.
 *
 * A cell with just one way onward skips the heap: the search follows the corridor at once. The keys that it
 * leaves there are of real routes, and fall if a shorter way comes from the other end, so no corridor is
 * followed more than twice. */
#include "search/weighted/cells.h"

/* A longer run saves little more, and may lead far from a target that is one step away. */
enum { LONGEST_RUN = 24 };

typedef struct Search {
    CellSearch *own;
    Chart *chart;
    const Problem *problem;
    const uint8_t *onward;
    ptrdiff_t offsets[NO_MOVE];
    Tally tally;
    int32_t first_gap, least_gap;
} Search;

/* The loop is compiled once for each kind of search. */
typedef struct Kind {
    bool for_route, is_long;
} Kind;

/* The moves worth trying, by the move that entered a cell. The cell before reaches itself and, with square
 * cells, those a straight step from it at least as cheaply. */
static const uint8_t ONWARD_ON_SQUARES[NO_MOVE + 1] = {0x9b, 0x37, 0x6e, 0xcd, 0xb3, 0x76, 0xec, 0xd9, 0xff};
static const uint8_t ONWARD_ON_OBLONGS[NO_MOVE + 1] = {0xfb, 0xf7, 0xfe, 0xfd, 0xbf, 0x7f, 0xef, 0xdf, 0xff};

static inline uint64_t item_of(bmz_cell cell, int move) {
    return (uint64_t)cell.row << 32 | (uint64_t)cell.col << 4 | (uint64_t)move;
}
static inline bmz_cell cell_of(uint64_t item) {
    return (bmz_cell){(int32_t)(item >> 32), (int32_t)((uint32_t)item >> 4)};
}
static inline int move_of(uint64_t item) { return (int)(item & 15); }

ALWAYS_INLINE bmz_cell gap_of(const Search *search, Kind kind, bmz_cell cell) {
    return kind.for_route ? box_gap(box_of(cell), search->problem->target_box) : (bmz_cell){0, 0};
}

ALWAYS_INLINE uint64_t priority_of(const Search *search, Kind kind, double key, bmz_cell gap) {
    return rank_of(kind.for_route ? estimate_of(&search->chart->scale, kind.is_long, key, gap) : key) +
           nudge_of(gap);
}

NEVER_INLINE void prepare_tile(const Search *search, bmz_cell cell) {
    const bmz_grid *grid = search->problem->grid;
    const uint32_t tile = tile_of(grid, cell);
    bmz_chart_open(search->chart, box_on_grid(grid, box_grown(box_of_node(grid, TILE_LEVEL, cell), 1)));
    bmz_find_exits(&search->problem->rule, &search->problem->floor[tile], grid->stride,
                   &search->own->exits[(size_t)tile * 64]);
    search->chart->tile_marks[tile] = search->chart->mark + 1;
}

ALWAYS_INLINE unsigned moves_from(const Search *search, bmz_cell cell, int entered) {
    const size_t tile = tile_of(search->problem->grid, cell);
    if (UNLIKELY(search->chart->tile_marks[tile] <= search->chart->mark)) prepare_tile(search, cell);
    return search->own->exits[tile * 64 + (size_t)place_in_tile(cell)] & search->onward[entered];
}

/* Lowers the key of the cell that a move leads to, if it can. True where the search must go on from there. */
ALWAYS_INLINE bool step(const Search *search, Kind kind, bmz_cell cell, size_t offset, int move) {
    Chart *chart = search->chart;
    double *keys = chart->keys;
    const Costs costs = search->problem->costs;
    const size_t next = offset + (size_t)search->offsets[move];
    const double key = key_after(&chart->scale, kind.is_long, keys[offset], axis_of(move),
                                 cost_in(costs, offset), cost_in(costs, next));
    if (key >= keys[next]) return false;
    keys[next] = key;
    if (!kind.for_route || !is_target(search->problem, moved(cell, MOVES[move]))) return true;
    chart_arrive(chart, moved(cell, MOVES[move]), key);
    return false;
}

ALWAYS_INLINE void add_to_heap(const Search *search, Kind kind, bmz_cell cell, int entered) {
    const double key = ((const double *)search->chart->keys)[offset_of(search->problem->grid, cell)];
    heap_push(&search->own->heap, priority_of(search, kind, key, gap_of(search, kind, cell)),
              item_of(cell, entered));
}

ALWAYS_INLINE void step_on(Search *search, Kind kind, bmz_cell cell, int entered) {
    size_t offset = offset_of(search->problem->grid, cell);
    unsigned moves = moves_from(search, cell, entered), run = 0;
    for (; moves && !(moves & (moves - 1)) && run < LONGEST_RUN; run++) {
        const int move = lowest_bit(moves);
        if (!step(search, kind, cell, offset, move)) break;
        cell = moved(cell, MOVES[move]);
        offset += (size_t)search->offsets[move];
        moves = moves_from(search, cell, move);
    }
    search->tally.cells += run + 1;
    for (; moves; moves &= moves - 1) {
        const int move = lowest_bit(moves);
        if (step(search, kind, cell, offset, move)) add_to_heap(search, kind, moved(cell, MOVES[move]), move);
    }
}

ALWAYS_INLINE Outcome take_cells(Search *search, Kind kind, Watch *watch) {
    Heap *heap = &search->own->heap;
    const Chart *chart = search->chart;
    const bmz_grid *grid = search->problem->grid;
    for (size_t i = 0; i < chart->frontier.count; i++)
        add_to_heap(search, kind, chart->frontier.items[i], NO_MOVE);
    while (heap->count > 0 && heap->items[0].priority <= last_priority(chart)) {
        GO_ON(pause_if_due(watch, &search->tally));
        if (!LIST_RESERVE(&grid->allocator, heap, heap->count + NO_MOVE)) return NO_MEMORY;
        const HeapEntry entry = heap_pop(heap);
        const bmz_cell cell = cell_of(entry.item), gap = gap_of(search, kind, cell);
        const double key = ((const double *)chart->keys)[offset_of(grid, cell)];
        if (entry.priority != priority_of(search, kind, key, gap)) continue; /* a shorter way has turned up */
        if (kind.for_route) {
            if (!could_gain(chart, entry.priority, nudge_of(gap))) continue;
            if (search->tally.visits == 0) search->first_gap = search->least_gap = gap.row + gap.col;
            search->least_gap = MIN(search->least_gap, gap.row + gap.col);
            search->tally.depth = (uint64_t)(search->first_gap - search->least_gap);
        }
        search->tally.visits++;
        step_on(search, kind, cell, move_of(entry.item));
    }
    return SOLVED;
}

static bool hand_over_frontier(const Heap *heap, Chart *chart) {
    if (!LIST_RESERVE(&chart->problem->grid->allocator, &chart->frontier, heap->count)) return false;
    for (size_t i = 0; i < heap->count; i++) chart->frontier.items[i] = cell_of(heap->items[i].item);
    chart->frontier.count = heap->count;
    return true;
}

Outcome bmz_cells_search(CellSearch *own, Chart *chart, Watch *watch) {
    const Problem *problem = chart->problem;
    const bmz_grid *grid = problem->grid;
    if (!own->exits) own->exits = allocate(&grid->allocator, grid->tile_count * 64);
    if (!own->exits || !LIST_RESERVE(&grid->allocator, &own->heap, chart->frontier.count)) return NO_MEMORY;
    Search search = {.own = own,
                     .chart = chart,
                     .problem = problem,
                     .onward = has_square_cells(&problem->rule) ? ONWARD_ON_SQUARES : ONWARD_ON_OBLONGS};
    for (int move = 0; move < NO_MOVE; move++)
        search.offsets[move] = (ptrdiff_t)MOVES[move].row * grid->cols + MOVES[move].col;
    const bool is_long = chart->scale.kind == LONG_KEYS;
    Outcome outcome = is_field(problem) ? (is_long ? take_cells(&search, (Kind){false, true}, watch)
                                                   : take_cells(&search, (Kind){false, false}, watch))
                                        : (is_long ? take_cells(&search, (Kind){true, true}, watch)
                                                   : take_cells(&search, (Kind){true, false}, watch));
    if (outcome == CALLED_OFF && !hand_over_frontier(&own->heap, chart)) outcome = NO_MEMORY;
    own->heap.count = 0;
    return outcome;
}

void bmz_cells_release(const bmz_grid *grid, CellSearch *own) {
    RELEASE_ALL(&grid->allocator, own->heap.items, own->exits);
}
