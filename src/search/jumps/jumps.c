/* Some shortest route takes each diagonal as early as it can, and such a route turns only at the corner of
 * a wall. So runs between corners need no queue: a straight run is one scan for the next stop bit, and a
 * diagonal run makes two such scans from each of its cells (Harabor and Grastien, "Improving jump point
 * search", 2014). Corners are taken by length so far plus the beeline to the targets. The order within a
 * bucket is loose, so a corner is taken again if a shorter way to it turns up, and the search ends only once
 * no waiting corner could lead to a shorter route. Where a great many routes all but tie, as with a diagonal
 * of 1, most corners would be taken again and again; the search then starts afresh in exact order, at twice
 * the price.
 *
 * A run that strays far waits its turn as if at a corner. So a short route never scans a whole open map. */
#include "search/jumps/jumps.h"

#include "search/jumps/trace.h"
#include "search/jumps/turns.h"
#include "search/weighted/scale.h"

enum {
    WIDE_BUCKETS = 27, /* the shift for buckets about a tenth of a step wide */
    FEW_BEATEN = 256,
    BITS_PER_SCAN = 56,
    LONGEST_STRAIGHT = 8 * BITS_PER_SCAN,
    SHORTEST_STRAY = 4,
    LONGEST_STRAY = 64,
    FIRST_SLOT_BITS = 12,
    SLOTS_PER_NODE = 8
};

typedef struct Search {
    Jumps *own;
    const Problem *problem;
    const Line *lines;
    Box targets;
    uint64_t diagonal; /* the key of that step */
    int bucket_shift;
    uint64_t bound;    /* the greatest key still of interest */
    uint32_t best;     /* the node of the shortest route so far */
    size_t most_nodes; /* that there is room for */
    size_t beaten;
    bool out_of_memory;
    Tally tally;
    /* These grow with the estimates: */
    uint64_t last_covered; /* the bucket up to which the lines are laid */
    int32_t longest,
        most_stray; /* steps of a straight run, and of a diagonal one that does not near the targets */
} Search;

static inline unsigned moves_from(const Search *search, bmz_cell cell, int entered) {
    const Line *line = &search->lines[RIGHT];
    return turns_from(search->own->turns, search->problem->rule.corners, entered,
                      floor_around(line, line_place(line, cell)));
}

static inline uint64_t estimate(const Search *search, uint64_t key, bmz_cell cell) {
    const bmz_cell gap = box_gap(box_of(cell), search->targets);
    return key + (uint64_t)apart(gap.row, gap.col) * LONG_STRAIGHT +
           (uint64_t)MIN(gap.row, gap.col) * search->diagonal;
}

/* The slot that holds the cell's node, or the empty one that would. */
static inline uint32_t slot_of(const Jumps *own, bmz_cell cell) {
    const uint64_t mixed =
        (uint64_t)cell.row * UINT64_C(0xc13fa9a902a6328f) + (uint64_t)cell.col * UINT64_C(0x91e10da5c79e7b1c);
    uint32_t slot = (uint32_t)(mixed >> (64 - own->slot_bits));
    while (own->slots[slot] && !same_cell(own->buckets.nodes.items[own->slots[slot]].cell, cell))
        slot = (uint32_t)((slot + UINT64_C(1)) & ((UINT64_C(1) << own->slot_bits) - 1));
    return slot;
}

static bool make_slots(Jumps *own, const bmz_allocator *allocator, int bits) {
    uint32_t *slots = bits <= 32 ? bmz_allocate_zeroed(allocator, sizeof *slots << bits) : NULL;
    if (!slots) return false;
    bmz_release(allocator, own->slots);
    own->slots = slots;
    own->slot_bits = bits;
    for (uint32_t number = 1; number < own->buckets.nodes.count; number++) {
        Node *node = &own->buckets.nodes.items[number];
        slots[node->slot = slot_of(own, node->cell)] = number;
    }
    return true;
}

static size_t nodes_for(int slot_bits) { return ((size_t)1 << slot_bits) / SLOTS_PER_NODE; }

/* A node that found no room is lost, so one failure ends the search, even if later calls succeed. */
NEVER_INLINE bool make_room(Search *search) {
    Jumps *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    const bool has_slots = own->slots && own->buckets.nodes.count < nodes_for(own->slot_bits);
    const bool room = (has_slots || make_slots(own, allocator, MAX(FIRST_SLOT_BITS, own->slot_bits + 1))) &&
                      bmz_buckets_reserve(&own->buckets, allocator, nodes_for(own->slot_bits));
    if (room) search->most_nodes = nodes_for(own->slot_bits);
    search->out_of_memory |= !room;
    return room;
}

ALWAYS_INLINE void reach(Search *search, bmz_cell cell, uint64_t key, int move, uint32_t parent) {
    Jumps *own = search->own;
    if (UNLIKELY(own->buckets.nodes.count >= search->most_nodes) && !make_room(search)) return;
    const uint32_t slot = slot_of(own, cell);
    search->tally.branches++;
    if (own->slots[slot]) {
        Node *held = &own->buckets.nodes.items[own->slots[slot]];
        if (key >= held->key) return;
        held->is_beaten = true;
        search->beaten++;
    }
    const uint64_t bucket = estimate(search, key, cell) >> search->bucket_shift;
    own->slots[slot] = buckets_push(
        &own->buckets, bucket,
        (Node){.key = key, .cell = cell, .parent = parent, .slot = slot, .entered = (uint8_t)move});
}

/* Runs straight on from a cell, whose bit is at `place`, and reaches the stop unless it is a wall. */
ALWAYS_INLINE void run_straight(Search *search, const Line *line, int64_t place, int move, bmz_cell cell,
                                uint64_t key, uint32_t parent) {
    int64_t stop = place + 1;
    uint64_t stops = bits_from(line->stop, stop);
    while (!stops) {
        stop += BITS_PER_SCAN;
        stops = bits_from(line->stop, stop) | (stop - place > search->longest);
    }
    stop += lowest_bit(stops);
    if (!(line->open[stop >> 3] >> (stop & 7) & 1)) return;
    const int32_t steps = (int32_t)(stop - place);
    const bmz_cell end = {cell.row + steps * MOVES[move].row, cell.col + steps * MOVES[move].col};
    search->tally.cells += (uint64_t)steps;
    reach(search, end, key + (uint64_t)steps * LONG_STRAIGHT, move, parent);
}

/* Whether a straight run might end on floor, given the bits from its first cell on. Most end at a wall. */
static inline bool may_find_corner(uint64_t stops, uint64_t open) {
    stops >>= 1;
    return !stops || (stops & -stops & open >> 1);
}

static inline int32_t most_diagonal_steps(const Search *search, bmz_cell from, bmz_cell step) {
    const Box targets = search->targets;
    const int32_t rows = step.row > 0 ? targets.top - from.row : from.row - targets.bottom;
    const int32_t cols = step.col > 0 ? targets.left - from.col : from.col - targets.right;
    return MAX(0, MIN(rows, cols)) + search->most_stray;
}

/* The first step is known to be legal. Where corners may be cut, a diagonal can have turns of its own. */
ALWAYS_INLINE void run_diagonal(Search *search, int move, bmz_cell from, uint64_t from_key, uint32_t parent,
                                bool cuts_corners) {
    const bmz_cell step = MOVES[move];
    const int upright = step.row > 0 ? DOWN : UP, level = step.col > 0 ? RIGHT : LEFT;
    const Line *down = &search->lines[upright], *across = &search->lines[level];
    const int64_t down_step = line_step(down, step), across_step = line_step(across, step);
    int64_t down_place = line_place(down, from), across_place = line_place(across, from);
    for (int32_t steps = 1, most = most_diagonal_steps(search, from, step);; steps++) {
        down_place += down_step;
        across_place += across_step;
        const uint64_t across_open = bits_from(across->open, across_place),
                       across_stops = bits_from(across->stop, across_place);
        const uint64_t down_open = bits_from(down->open, down_place),
                       down_stops = bits_from(down->stop, down_place);
        if (!(across_open & 1)) return;
        const bool looks_across = may_find_corner(across_stops, across_open),
                   looks_down = may_find_corner(down_stops, down_open);
        const bool may_be_target = across_stops & down_stops & 1;
        if (cuts_corners || looks_across || looks_down || may_be_target || steps == most) {
            const bmz_cell cell = {from.row + steps * step.row, from.col + steps * step.col};
            const uint64_t key = from_key + (uint64_t)steps * search->diagonal;
            const unsigned onward = cuts_corners ? moves_from(search, cell, move) : 0;
            if (steps == most || (onward & ~(1U << move)) >> FIRST_DIAGONAL ||
                (may_be_target && is_target(search->problem, cell))) {
                search->tally.cells += (uint64_t)steps;
                reach(search, cell, key, move, parent);
                return;
            }
            if (looks_across) run_straight(search, across, across_place, level, cell, key, parent);
            if (looks_down) run_straight(search, down, down_place, upright, cell, key, parent);
            if (cuts_corners && !(onward >> move & 1)) return;
        }
        if (!cuts_corners && !(across_open & down_open & 2)) return;
    }
}

static void expand(Search *search, const Node node, uint32_t number) {
    const unsigned moves = moves_from(search, node.cell, node.entered);
    for (unsigned straight = moves & 0xf; straight; straight &= straight - 1) {
        const Line *line = &search->lines[lowest_bit(straight)];
        run_straight(search, line, line_place(line, node.cell), lowest_bit(straight), node.cell, node.key,
                     number);
    }
    for (unsigned diagonal = moves & 0xf0; diagonal; diagonal &= diagonal - 1) {
        if (search->problem->rule.corners != BMZ_CORNERS_NEVER)
            run_diagonal(search, lowest_bit(diagonal), node.cell, node.key, number, true);
        else
            run_diagonal(search, lowest_bit(diagonal), node.cell, node.key, number, false);
    }
}

/* Until the estimates pass some length, no corner is taken farther than that from the starts. */
static Outcome widen(Search *search, Watch *watch) {
    const uint64_t estimate = (search->own->buckets.current + 1) << search->bucket_shift;
    search->last_covered = (estimate + estimate / 2 + UINT64_C(8) * LONG_STRAIGHT) >> search->bucket_shift;
    const int32_t steps =
        (int32_t)MIN(((search->last_covered + 1) << search->bucket_shift) / LONG_STRAIGHT + 1, BMZ_MAX_SIDE);
    search->longest = MIN(steps, LONGEST_STRAIGHT);
    search->most_stray = MIN(SHORTEST_STRAY + steps / 8, LONGEST_STRAY);
    const int32_t margin = search->most_stray + search->longest + 2 * 64;
    return bmz_lines_cover(&search->own->lines, search->problem,
                           box_grown(box_of_ends(search->problem->starts), steps + margin), watch);
}

/* GOING_ON where the buckets prove too wide. */
static Outcome take_corners(Search *search, Watch *watch) {
    Buckets *buckets = &search->own->buckets;
    while (!search->out_of_memory && bmz_buckets_advance(buckets) &&
           buckets->current <= search->bound >> search->bucket_shift) {
        if (buckets->current >= search->last_covered) GO_ON(widen(search, watch));
        for (uint32_t number; (number = *current_chain(buckets));) {
            const Node node = buckets->nodes.items[number];
            *current_chain(buckets) = node.next;
            if (node.is_beaten || (search->best && estimate(search, node.key, node.cell) > search->bound))
                continue;
            if (is_target(search->problem, node.cell)) {
                search->best = number;
                if (node.key == 0) return SOLVED;
                search->bound = search->problem->rule.moves == 4
                                    ? (node.key - 1) / LONG_STRAIGHT * LONG_STRAIGHT
                                    : node.key - 1;
                continue;
            }
            expand(search, node, number);
            search->tally.visits++;
            if (UNLIKELY(2 * search->beaten > buckets->nodes.count + FEW_BEATEN) && search->bucket_shift)
                return GOING_ON;
            GO_ON(pause_if_due(watch, &search->tally));
        }
    }
    return search->out_of_memory ? NO_MEMORY : search->best ? SOLVED : NO_ROUTE;
}

/* A diagonal of 1 weighs a hair more, so that a route turns only at corners. With four moves a diagonal
 * stands for two straight steps, and weighs a hair less, so that a route still takes its diagonals first. */
static uint64_t weight_of_diagonal(const Rule *rule) {
    return rule->moves == 4     ? UINT64_C(2) * LONG_STRAIGHT - 1
           : has_root_two(rule) ? LONG_ROOT_TWO
                                : LONG_STRAIGHT + 1;
}

static Outcome search_by(Jumps *own, const Problem *problem, int bucket_shift, Watch *watch, Tally *tally,
                         Answer *answer) {
    Search search = {.own = own,
                     .problem = problem,
                     .lines = own->lines.of,
                     .targets = problem->target_box,
                     .diagonal = weight_of_diagonal(&problem->rule),
                     .bucket_shift = bucket_shift,
                     .bound = problem->within < 0x1p32 ? (uint64_t)(most_steps(problem) + 1) * LONG_STRAIGHT
                                                       : INT64_MAX,
                     .tally = *tally};
    for (size_t i = 0; i < problem->starts.count; i++)
        reach(&search, problem->starts.cells[i], 0, NO_MOVE, 0);
    Outcome outcome = take_corners(&search, watch);
    if (outcome == SOLVED) outcome = bmz_trace_route(problem, own->buckets.nodes.items, search.best, answer);

    for (size_t i = 1; i < own->buckets.nodes.count; i++) own->slots[own->buckets.nodes.items[i].slot] = 0;
    bmz_buckets_clear(&own->buckets);
    *tally = search.tally;
    return outcome;
}

Outcome bmz_jumps_route(Jumps *own, const Problem *problem, Watch *watch, Answer *answer) {
    if (!own->turns)
        own->turns = bmz_allocate_zeroed(&problem->grid->allocator, TURN_ENTRIES * sizeof *own->turns);
    if (!own->turns || !bmz_lines_begin(&own->lines, problem)) return NO_MEMORY;
    Tally tally = {0};
    Outcome outcome = search_by(own, problem, WIDE_BUCKETS, watch, &tally, answer);
    if (outcome == GOING_ON) outcome = search_by(own, problem, 0, watch, &tally, answer);
    bmz_lines_end(&own->lines, problem);
    return outcome;
}

bool bmz_jumps_are_clean(const Jumps *own) {
    return own->buckets.nodes.count + own->buckets.far.count == 0 &&
           bmz_is_zeroed(own->buckets.ring, sizeof(Ring)) &&
           bmz_is_zeroed(own->slots, sizeof *own->slots << own->slot_bits);
}

void bmz_jumps_release(const bmz_grid *grid, Jumps *own) {
    bmz_lines_release(grid, &own->lines);
    RELEASE_ALL(&grid->allocator, own->buckets.ring, own->buckets.nodes.items, own->buckets.far.items,
                own->turns, own->slots);
}
