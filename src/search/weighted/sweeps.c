/* Blocks overlap by one cell, so every step, diagonal ones too, lies inside some block. A block is settled
 * until no step inside it lowers a key, and waits again whenever a neighbour lowers one of the cells that
 * they share. So when no block waits, no step lowers any key. Taking the nearest block first only keeps the
 * repeats few.
 *
 * A large field is cut into stripes of blocks, which go forward in rounds, the even stripes and then the odd.
 * Stripes that run together share no cell, so threads need no lock, and a stripe's cells stay in cache. */
#include "search/weighted/sweeps.h"

enum {
    STRIPE_BLOCKS = 8, /* rows of blocks */
    LEAST_STRIPED_CELLS = 1 << 20,
    /* With fewer blocks waiting, a round is over before another thread could join in. */
    LEAST_SHARED_BLOCKS = 128,
    MOST_VISITS_PER_TURN = 1 << 15
};

typedef struct Search {
    Sweeps *own;
    Chart *chart;
    const Problem *problem;
    const SweepKernels *kernels;
    SweepRule rule;
    int32_t side, down, across;
    size_t stripe_count;
    /* Of the round in hand: */
    uint64_t last_priority;
    size_t parity;
} Search;

/* A block is known by its row and column among the blocks. */
static inline uint64_t item_of(bmz_cell block) { return (uint64_t)block.row << 32 | (uint32_t)block.col; }
static inline bmz_cell block_of(uint64_t item) {
    return (bmz_cell){(int32_t)(item >> 32), (int32_t)(uint32_t)item};
}

static inline BlockState *state_of(const Search *search, bmz_cell block) {
    return &search->own->blocks[(size_t)block.row * (size_t)search->across + (size_t)block.col];
}

/* The last block of a row or column overlaps by more, so as to end with the grid. */
static inline Box box_of_block(const Search *search, bmz_cell block) {
    const bmz_grid *grid = search->problem->grid;
    const int32_t side = search->side;
    return box_of_square((bmz_cell){MIN(block.row * (side - 1), grid->rows - side),
                                    MIN(block.col * (side - 1), grid->cols - side)},
                         side);
}

static inline uint64_t nudge_of_block(const Search *search, bmz_cell block) {
    return search->rule.beeline ? nudge_of(box_gap(box_of_block(search, block), search->problem->target_box))
                                : 0;
}

static inline Stripe *stripe_of(const Search *search, bmz_cell block) {
    return &search->own->stripes.items[search->stripe_count > 1 ? block.row / STRIPE_BLOCKS : 0];
}

/* A block that moves up leaves its old entry behind, to be skipped. The heap must have room. */
static inline void wake(const Search *search, Stripe *stripe, bmz_cell block, uint64_t priority,
                        bool upright) {
    BlockState *state = state_of(search, block);
    if (state->priority - 1 < priority) return;
    state->priority = priority;
    state->upright_first = upright;
    heap_push(&stripe->waiting, priority, item_of(block));
}

static bool wake_anywhere(const Search *search, bmz_cell block, uint64_t priority) {
    Stripe *stripe = stripe_of(search, block);
    if (!LIST_RESERVE(&search->problem->grid->allocator, &stripe->waiting, stripe->waiting.count + 1))
        return false;
    wake(search, stripe, block, priority, true);
    return true;
}

static void look_at_targets(const Search *search, Box box) {
    const bmz_grid *grid = search->problem->grid;
    FOR_EACH_SQUARE(corner, box, 8)
        for (Tile cells = targets_in_tile(search->problem, tile_of(grid, corner)); cells;
             cells &= cells - 1) {
            const bmz_cell target = first_cell_in(cells, corner);
            chart_arrive(search->chart, target, chart_key(search->chart, target));
        }
}

static inline void settle(const Search *search, Stripe *stripe, bmz_cell block, SweptBlock *swept) {
    const Problem *problem = search->problem;
    const Box box = box_of_block(search, block);
    BlockState *state = state_of(search, block);
    if (state->mark != search->chart->mark) {
        bmz_chart_open(search->chart, box);
        state->mark = search->chart->mark;
        state->reached = 0;
    }
    swept->top = box.top;
    swept->left = box.left;
    swept->upright_first = state->upright_first;
    for (int32_t row = 0; row < search->side; row += 8)
        for (int32_t col = 0; col < search->side; col += 8)
            swept->floor[row / 8][col / 8] =
                plane_window(problem->grid, problem->floor, (bmz_cell){box.top + row, box.left + col});
    search->kernels->settle(&search->rule, swept);
    stripe->tally.visits += swept->sweeps;
    stripe->tally.tiles++;
    stripe->tally.cells += swept->reached - state->reached;
    state->reached = (uint16_t)swept->reached;
    if (boxes_meet(box, problem->target_box)) look_at_targets(search, box);
}

static inline void wake_neighbours(const Search *search, Stripe *stripe, bmz_cell block,
                                   const SweptBlock *swept) {
    const unsigned moves = search->rule.stepping == FOUR_MOVES ? 0x0f : 0xff;
    for (unsigned changed = swept->changed & moves; changed; changed &= changed - 1) {
        const int move = lowest_bit(changed);
        const bmz_cell next = moved(block, MOVES[move]);
        if ((uint32_t)next.row >= (uint32_t)search->down || (uint32_t)next.col >= (uint32_t)search->across)
            continue;
        const uint64_t priority =
            priority_for(search->chart, swept->estimates[move], nudge_of_block(search, next));
        if (stripe_of(search, next) == stripe)
            wake(search, stripe, next, priority, axis_of(move) == UPRIGHT);
        else
            stripe->outbox.items[stripe->outbox.count++] = (HeapEntry){priority, item_of(next)};
    }
}

/* The rows of a block lie far apart, so the processor does not fetch them ahead by itself. */
ALWAYS_INLINE void prefetch(const Search *search, bmz_cell block) {
    const Box box = box_of_block(search, block);
    const size_t cols = search->rule.cols, key_size = key_size_of(search->chart->scale.kind);
    const size_t cost_size = cost_size_in(search->rule.costs.store);
    size_t first = (size_t)box.top * cols + (size_t)box.left;
    for (int32_t row = 0; row < search->side; row++, first += cols) {
        const size_t last = first + (size_t)search->side - 1;
        PREFETCH((const char *)search->rule.keys + first * key_size);
        PREFETCH((const char *)search->rule.keys + last * key_size);
        if (cost_size == 0) continue;
        PREFETCH((const char *)search->rule.costs.items + first * cost_size);
        PREFETCH((const char *)search->rule.costs.items + last * cost_size);
    }
}

static inline bool has_work(const Stripe *stripe, uint64_t last) {
    return stripe->waiting.count > 0 && stripe->waiting.items[0].priority <= last;
}

/* Takes a stripe's blocks in order, up to the round's last priority or that many visits in all. */
static void take_blocks(const Search *search, Stripe *stripe, uint64_t visits) {
    const Chart *chart = search->chart;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    while (has_work(stripe, search->last_priority) && stripe->tally.visits < visits) {
        stripe->out_of_memory = !LIST_RESERVE(allocator, &stripe->waiting, stripe->waiting.count + NO_MOVE) ||
                                !LIST_RESERVE(allocator, &stripe->outbox, stripe->outbox.count + NO_MOVE);
        if (stripe->out_of_memory) return;
        const HeapEntry entry = heap_pop(&stripe->waiting);
        const bmz_cell block = block_of(entry.item);
        if (entry.priority != state_of(search, block)->priority) continue;
        state_of(search, block)->priority = 0;
        const double best = chart->best;
        if (best < INFINITY && !could_gain(chart, entry.priority, nudge_of_block(search, block))) continue;
        if (stripe->waiting.count > 0) prefetch(search, block_of(stripe->waiting.items[0].item));
        SweptBlock swept;
        settle(search, stripe, block, &swept);
        wake_neighbours(search, stripe, block, &swept);
        if (chart->best < best) return; /* the last priority has changed */
    }
}

static void take_stripe(void *context, size_t task) {
    const Search *search = context;
    Stripe *stripe = &search->own->stripes.items[2 * task + search->parity];
    take_blocks(search, stripe, stripe->tally.visits + MOST_VISITS_PER_TURN);
}

/* How the stripes stand together. */
typedef struct Survey {
    Tally tally;
    uint64_t first_priority;
    bool out_of_memory;
} Survey;

static Survey deliver_and_survey(const Search *search) {
    Survey survey = {.first_priority = UINT64_MAX};
    Stripe *const stripes = search->own->stripes.items, *const end = stripes + search->stripe_count;
    for (Stripe *stripe = stripes; stripe != end; stripe++)
        while (stripe->outbox.count > 0) {
            const HeapEntry entry = stripe->outbox.items[--stripe->outbox.count];
            survey.out_of_memory |= !wake_anywhere(search, block_of(entry.item), entry.priority);
        }
    for (const Stripe *stripe = stripes; stripe != end; stripe++) {
        survey.tally.visits += stripe->tally.visits;
        survey.tally.cells += stripe->tally.cells;
        survey.tally.tiles += stripe->tally.tiles;
        survey.tally.waiting += stripe->waiting.count;
        survey.out_of_memory |= stripe->out_of_memory;
        if (stripe->waiting.count > 0)
            survey.first_priority = MIN(survey.first_priority, stripe->waiting.items[0].priority);
    }
    return survey;
}

/* A round takes all that waits within `reach` of the first key. The reach is kept to where a round settles
 * about as many blocks as were waiting, whatever the costs: more would run ahead and be done again. */
static Survey run_round(Search *search, Crew *crew, const Survey *before, double *reach) {
    search->last_priority = MIN(search->last_priority, rank_of(key_of_rank(before->first_priority) + *reach));
    Survey after = *before;
    for (search->parity = 0; search->parity < 2 && !after.out_of_memory; search->parity++) {
        bmz_crew_run(before->tally.waiting >= LEAST_SHARED_BLOCKS ? crew : NULL, take_stripe, search,
                     (search->stripe_count + 1 - search->parity) / 2);
        after = deliver_and_survey(search);
    }
    const uint64_t visits = after.tally.visits - before->tally.visits, wanted = 3 * before->tally.waiting;
    *reach *= 4 * visits < wanted ? 2 : visits < wanted ? 1.125 : visits < 4 * wanted ? 0.875 : 0.5;
    *reach = MAX(*reach, search->problem->least_cost * search->chart->scale.unit);
    return after;
}

static Outcome settle_all(Search *search, Crew *crew, Watch *watch) {
    const Scale *scale = &search->chart->scale;
    double reach = search->problem->least_cost * scale->unit * search->side;
    for (Survey survey = deliver_and_survey(search);;) {
        if (survey.out_of_memory) return NO_MEMORY;
        if (survey.first_priority > last_priority(search->chart)) return SOLVED;
        if (survey.first_priority >= rank_of(scale->ceiling) && scale->ceiling < INFINITY)
            return OUT_OF_RANGE;
        if (probes_are_done(search->chart, survey.first_priority)) return SOLVED;
        GO_ON(pause_if_due(watch, &survey.tally));
        search->last_priority = last_priority(search->chart);
        if (search->stripe_count > 1) {
            survey = run_round(search, crew, &survey, &reach);
        } else {
            take_blocks(search, search->own->stripes.items, watch->due);
            survey = deliver_and_survey(search);
        }
    }
}

/* Wakes the one, two or four blocks that hold a cell's steps. */
static bool wake_around(const Search *search, bmz_cell cell) {
    double estimate = chart_key(search->chart, cell);
    if (search->rule.beeline)
        estimate = estimate_of(&search->chart->scale, LENGTH_KEYS, estimate,
                               box_gap(box_of(cell), search->problem->target_box));
    const int32_t step = search->side - 1;
    const Box blocks = {MAX(cell.row - 1, 0) / step, MAX(cell.col - 1, 0) / step,
                        MIN(cell.row / step, search->down - 1), MIN(cell.col / step, search->across - 1)};
    FOR_EACH_SQUARE(block, blocks, 1)
        if (!wake_anywhere(search, block,
                           priority_for(search->chart, estimate, nudge_of_block(search, block))))
            return false;
    return true;
}

/* Column by column first, which vectors can do. */
ALWAYS_INLINE double least_key_in(const Chart *chart, KeyKind kind, size_t side, Box box) {
    const size_t cols = (size_t)chart->problem->grid->cols, first = (size_t)box.top * cols + (size_t)box.left;
    double by_col[WORDS_SIDE], least = INFINITY;
    for (size_t col = 0; col < side; col++) by_col[col] = INFINITY;
    for (size_t row = 0; row < side; row++)
        for (size_t col = 0; col < side; col++)
            by_col[col] = MIN(by_col[col], key_in(chart->keys, kind, first + row * cols + col));
    for (size_t col = 0; col < side; col++) least = MIN(least, by_col[col]);
    return least;
}

static bool wake_frontier(const Search *search) {
    Chart *chart = search->chart;
    for (size_t i = 0; i < chart->frontier.count; i++)
        if (!wake_around(search, chart->frontier.items[i])) return false;
    if (!chart->is_all_frontier) return true;
    chart->is_all_frontier = false;
    const Box blocks = {0, 0, search->down - 1, search->across - 1};
    FOR_EACH_SQUARE(block, blocks, 1) {
        const Box box = box_of_block(search, block);
        const double least = chart->scale.kind == FLOAT_KEYS
                                 ? least_key_in(chart, FLOAT_KEYS, WORDS_SIDE, box)
                                 : least_key_in(chart, LENGTH_KEYS, DOUBLES_SIDE, box);
        if (least < INFINITY && !wake_anywhere(search, block, rank_of(least))) return false;
    }
    return true;
}

static bool list_reached(const Search *search, bmz_cell block) {
    Chart *chart = search->chart;
    const Box box = box_of_block(search, block);
    FOR_EACH_SQUARE(cell, box, 1)
        if (chart_key_anywhere(chart, cell) < INFINITY &&
            !LIST_PUSH(&search->problem->grid->allocator, &chart->frontier, cell))
            return false;
    return true;
}

/* Empties the heaps, if so asked into the chart's frontier. */
static bool clear(const Search *search, bool hands_over) {
    bool room = true;
    search->chart->frontier.count = 0;
    for (size_t i = 0; i < search->stripe_count; i++) {
        Stripe *stripe = &search->own->stripes.items[i];
        for (size_t k = 0; k < stripe->waiting.count; k++) {
            const bmz_cell block = block_of(stripe->waiting.items[k].item);
            if (hands_over && room && state_of(search, block)->priority) room = list_reached(search, block);
            state_of(search, block)->priority = 0;
        }
        stripe->waiting.count = 0;
        stripe->tally = (Tally){0};
        stripe->out_of_memory = false;
    }
    return room;
}

static int32_t blocks_along(int32_t cells, int32_t side) { return (cells - 2) / (side - 1) + 1; }

static size_t count_stripes(const bmz_grid *grid, int32_t side) {
    return cell_count(grid) < LEAST_STRIPED_CELLS
               ? 1
               : (size_t)(blocks_along(grid->rows, side) - 1) / STRIPE_BLOCKS + 1;
}

size_t bmz_sweeps_most_threads(const bmz_grid *grid) { return (count_stripes(grid, DOUBLES_SIDE) + 1) / 2; }

static bool prepare(const Search *search) {
    Sweeps *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    const size_t count = (size_t)search->down * (size_t)search->across;
    /* After a billion searches the marks come round again. */
    if (own->block_count < count || search->chart->mark < own->last_mark) {
        bmz_release(allocator, own->blocks);
        own->blocks = bmz_allocate_zeroed(allocator, count * sizeof *own->blocks);
        own->block_count = own->blocks ? count : 0;
    }
    own->last_mark = search->chart->mark;
    if (!own->blocks || !LIST_RESERVE(allocator, &own->stripes, search->stripe_count)) return false;
    while (own->stripes.count < search->stripe_count) own->stripes.items[own->stripes.count++] = (Stripe){0};
    return true;
}

Outcome bmz_sweeps_search(Sweeps *own, Chart *chart, const SweepKernels *kernels, Crew *crew, Watch *watch) {
    const Problem *problem = chart->problem;
    const bmz_grid *grid = problem->grid;
    const Scale *scale = &chart->scale;
    Search search = {
        .own = own,
        .chart = chart,
        .problem = problem,
        .kernels = kernels,
        .rule = {.keys = chart->keys,
                 .costs = problem->costs,
                 .cols = (size_t)grid->cols,
                 .pay = scale->pay,
                 .stepping = problem->rule.moves == 4 ? FOUR_MOVES
                                                      : (Stepping)(CUT_NO_CORNER + problem->rule.corners),
                 .weights = {scale->weights[UPRIGHT], scale->weights[LEVEL], scale->weights[DIAGONAL]},
                 .beeline = is_field(problem) ? NULL : &scale->beeline},
        .side = kernels->side,
        .down = blocks_along(grid->rows, kernels->side),
        .across = blocks_along(grid->cols, kernels->side),
        .stripe_count = is_field(problem) ? count_stripes(grid, kernels->side) : 1};
    if (!prepare(&search)) return NO_MEMORY;
    const Outcome outcome = wake_frontier(&search) ? settle_all(&search, crew, watch) : NO_MEMORY;
    return clear(&search, outcome == CALLED_OFF && scale->kind != SHORT_KEYS) ? outcome : NO_MEMORY;
}

bool bmz_sweeps_are_clean(const Sweeps *own) {
    for (size_t i = 0; i < own->block_count; i++)
        if (own->blocks[i].priority) return false;
    for (size_t i = 0; i < own->stripes.count; i++)
        if (own->stripes.items[i].waiting.count + own->stripes.items[i].outbox.count > 0) return false;
    return true;
}

void bmz_sweeps_release(const bmz_grid *grid, Sweeps *own) {
    for (size_t i = 0; i < own->stripes.count; i++)
        RELEASE_ALL(&grid->allocator, own->stripes.items[i].waiting.items,
                    own->stripes.items[i].outbox.items);
    RELEASE_ALL(&grid->allocator, own->stripes.items, own->blocks);
}
