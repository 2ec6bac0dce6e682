/* Jump point search, for eight moves with no costs.
 *
 * Some shortest route takes each diagonal as early as it can, and such a route turns only at the corner of
 * a wall. So runs between corners need no queue: a straight run is one scan for the next stop bit, and a
 * diagonal run makes two such scans from each of its cells (Harabor and Grastien, "Improving jump point
 * search", 2014). Corners are taken by length so far plus the beeline to the targets. The order within a
 * bucket is loose, so a corner is taken again if a shorter way to it turns up, and the search ends only once
 * no waiting corner could lead to a shorter route. */
#include "search/weighted/keys.h"

enum {
    BUCKET_SHIFT = 27, /* a bucket is about a tenth of a step wide */
    FIRST_PAUSE = 256
};

typedef struct Search {
    bmz_solver *solver;
    const Line *lines;
    Scale scale;
    Box targets;
    uint64_t bound; /* the greatest key still of interest */
    uint32_t best;  /* the node of the shortest route so far */
    bool out_of_memory;
} Search;

static inline uint64_t place_of(bmz_cell cell, int move) {
    return (uint64_t)cell.row << 32 | (uint64_t)cell.col << 4 | (uint64_t)move;
}
static inline bmz_cell cell_of(const Node *node) {
    return (bmz_cell){(int32_t)(node->place >> 32), (int32_t)((uint32_t)node->place >> 4)};
}
static inline int move_of(const Node *node) { return (int)(node->place & 15); }

static inline unsigned moves_from(const Search *search, bmz_cell cell, int entered) {
    const Line *line = &search->lines[LINE_RIGHT];
    return moves_onward(search->solver, entered, floor_around(line, line_place(line, cell))).set;
}

static inline uint64_t estimate(const Search *search, uint64_t key, bmz_cell cell) {
    return key + weight_of(&search->scale, beeline(&search->targets, cell, true));
}

ALWAYS_INLINE void reach(Search *search, bmz_cell cell, uint64_t key, int move, uint32_t parent) {
    WeightedScratch *scratch = &search->solver->weighted;
    const size_t offset = offset_of(search->solver->grid, cell);
    if (key >= ~scratch->keys[offset]) return;
    if (UNLIKELY(!buckets_reserve(&scratch->buckets, 1))) {
        search->out_of_memory = true;
        return;
    }
    scratch->keys[offset] = ~key;
    buckets_push(&scratch->buckets, estimate(search, key, cell) >> BUCKET_SHIFT, key, place_of(cell, move))
        ->parent = parent;
}

/* Runs straight on from a cell, whose bit is at `place`, and reaches the stop unless it is a wall. */
ALWAYS_INLINE void run_straight(Search *search, const Line *line, int64_t place, int move, bmz_cell cell,
                                uint64_t key, uint32_t parent) {
    int64_t stop = place + 1;
    uint64_t stops;
    while (!(stops = bits_from(line->stop, stop))) stop += 56;
    stop += lowest_bit(stops);
    if (!(line->open[stop >> 3] >> (stop & 7) & 1)) return;
    const int32_t steps = (int32_t)(stop - place);
    const bmz_cell end = {cell.row + steps * MOVES[move].row, cell.col + steps * MOVES[move].col};
    reach(search, end, key + (uint64_t)steps * STRAIGHT_WEIGHT, move, parent);
}

/* Whether a straight run might end on floor, given the bits from its first cell on. Most end at a wall. */
static inline bool may_find_corner(uint64_t stops, uint64_t open) {
    stops >>= 1;
    return !stops || (stops & -stops & open >> 1);
}

/* The first step is known to be legal. Where corners may be cut, a diagonal can have turns of its own. */
ALWAYS_INLINE void run_diagonal(Search *search, int move, bmz_cell from, uint64_t from_key, uint32_t parent,
                                bool cuts_corners) {
    bmz_solver *solver = search->solver;
    const bmz_cell step = MOVES[move];
    const int vertical = step.row > 0 ? 0 : 2, horizontal = step.col > 0 ? 1 : 3;
    const Line *down = &search->lines[vertical], *across = &search->lines[horizontal];
    const int64_t down_step = line_step(down, step), across_step = line_step(across, step);
    int64_t down_place = line_place(down, from), across_place = line_place(across, from);
    for (int32_t steps = 1;; steps++) {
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
        if (cuts_corners || looks_across || looks_down || may_be_target) {
            const bmz_cell cell = {from.row + steps * step.row, from.col + steps * step.col};
            const uint64_t key = from_key + (uint64_t)steps * search->scale.weights[1];
            const unsigned onward = cuts_corners ? moves_from(search, cell, move) : 0;
            if ((onward & ~(1U << move)) >> FIRST_DIAGONAL || (may_be_target && is_target(solver, cell))) {
                reach(search, cell, key, move, parent);
                return;
            }
            if (looks_across) run_straight(search, across, across_place, horizontal, cell, key, parent);
            if (looks_down) run_straight(search, down, down_place, vertical, cell, key, parent);
            if (cuts_corners && !(onward >> move & 1)) return;
        }
        if (!cuts_corners && !(across_open & down_open & 2)) return;
    }
}

static void expand(Search *search, const Node node, uint32_t number) {
    bmz_solver *solver = search->solver;
    const unsigned moves = moves_from(search, cell_of(&node), move_of(&node));
    for (unsigned straight = moves & 0xf; straight; straight &= straight - 1) {
        const Line *line = &search->lines[lowest_bit(straight)];
        run_straight(search, line, line_place(line, cell_of(&node)), lowest_bit(straight), cell_of(&node),
                     node.key, number);
    }
    for (unsigned diagonal = moves & 0xf0; diagonal; diagonal &= diagonal - 1) {
        if (solver->weighted.lines.cuts_corners)
            run_diagonal(search, lowest_bit(diagonal), cell_of(&node), node.key, number, true);
        else
            run_diagonal(search, lowest_bit(diagonal), cell_of(&node), node.key, number, false);
    }
}

static bmz_status take_corners(Search *search, const Job *job) {
    bmz_solver *solver = search->solver;
    Buckets *buckets = &solver->weighted.buckets;
    uint64_t taken = 0, pause_at = FIRST_PAUSE;
    while (!search->out_of_memory && bmz_buckets_advance(buckets) &&
           buckets->current <= search->bound >> BUCKET_SHIFT) {
        for (uint32_t number; (number = *current_chain(buckets));) {
            const Node node = buckets->nodes.items[number];
            *current_chain(buckets) = node.next;
            if (node.key != ~solver->weighted.keys[offset_of(solver->grid, cell_of(&node))]) continue;
            const uint64_t least = estimate(search, node.key, cell_of(&node));
            if (least > search->bound) continue;
            if (least == node.key && is_target(solver, cell_of(&node))) {
                search->best = number;
                if (node.key == 0) return BMZ_OK;
                search->bound = node.key - 1;
                continue;
            }
            expand(search, node, number);
            if (++taken < pause_at) continue;
            pause_at = next_pause(taken);
            TRY(bmz_pause(&solver->flood, job, job->starts, job->targets, 4 * taken));
        }
    }
    return search->out_of_memory ? BMZ_ERROR_MEMORY : search->best ? BMZ_OK : BMZ_NO_PATH;
}

static int32_t sign_of(int32_t number) { return (number > 0) - (number < 0); }

/* From its parent, a node is reached by a diagonal run and then a straight one. */
static bmz_status describe(const Search *search, const Job *job, bmz_route *route) {
    bmz_solver *solver = search->solver;
    const Node *nodes = solver->weighted.buckets.nodes.items, *last = &nodes[search->best], *node = last;
    const double length = length_of_key(&search->scale, last->key);
    if (length > job->within) return BMZ_NO_PATH;
    uint64_t steps = 0;
    for (; node->parent; node = &nodes[node->parent])
        steps += (uint64_t)MAX(apart(cell_of(node).row, cell_of(&nodes[node->parent]).row),
                               apart(cell_of(node).col, cell_of(&nodes[node->parent]).col));
    if (!reserve_path(solver, job, steps)) return BMZ_ERROR_MEMORY;
    *route = (bmz_route){.length = length, .steps = steps, .start = cell_of(node), .target = cell_of(last)};
    if (!job->wants_path) return BMZ_OK;
    bmz_cell cell = cell_of(last);
    for (node = last; node->parent; node = &nodes[node->parent])
        for (const bmz_cell from = cell_of(&nodes[node->parent]); !same_cell(cell, from);) {
            solver->path.items[steps--] = cell;
            const int32_t rows = apart(cell.row, from.row), cols = apart(cell.col, from.col);
            if (rows >= cols) cell.row -= sign_of(cell.row - from.row);
            if (cols >= rows) cell.col -= sign_of(cell.col - from.col);
        }
    solver->path.items[0] = cell;
    return BMZ_OK;
}

bmz_status bmz_search_jumps(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (!bmz_weighted_begin(solver, job, true)) return BMZ_ERROR_MEMORY;
    WeightedScratch *scratch = &solver->weighted;
    Search search = {.solver = solver,
                     .lines = scratch->lines.of,
                     .scale = bmz_scale_of(solver, job),
                     .targets = box_of_ends(job->targets)};
    search.bound = search.scale.limit;
    for (size_t i = 0; i < job->starts.count; i++) reach(&search, job->starts.cells[i], 0, NO_MOVE, 0);
    bmz_status status = take_corners(&search, job);
    if (status == BMZ_OK) status = describe(&search, job, route);

    for (size_t i = 1; i < scratch->buckets.nodes.count; i++)
        scratch->keys[offset_of(solver->grid, cell_of(&scratch->buckets.nodes.items[i]))] = 0;
    bmz_weighted_end(solver, job);
    return status;
}
