/* Dijkstra's search with buckets in place of a heap: routes with costs, and all fields with unequal steps.
 *
 * For a field, a bucket is no wider than the cheapest step, so no cell in it can shorten the way to another,
 * and their order does not matter. A route adds the beeline to the targets at the least cost. Then cells of
 * one bucket can shorten each other's ways, and are simply taken again. Either way the search ends only when
 * no waiting cell could matter, so every key that is read is exact. */
#include "search/weighted/keys.h"

enum { FIRST_PAUSE = 1024, USUAL_MOVES = 3, CELLS_PER_TILE_VISIT = 2 };

typedef struct Search {
    bmz_solver *solver;
    const Job *job;
    Scale scale;
    uint64_t *keys; /* inverted, so that zero is a cell not reached */
    bool own_keys, diagonals;
    uint64_t least_whole_cost;
    double least_cost, buckets_per_length;
    int bucket_shift;
    Box targets;
    uint64_t last_bucket;
    bool found;
    bmz_cell best;
} Search;

/* Where costs are read from. */
typedef enum Store { NO_COSTS, SMALL_COSTS, ANY_COSTS } Store;

/* The loops are compiled once for each kind of search. */
typedef struct Kind {
    bool for_route, in_doubles;
    Store store;
} Kind;

/* A place packs a cell's offset, its row and the move that entered it, so that a step is one addition. */
static inline uint64_t place_of(const bmz_grid *grid, bmz_cell cell, int move) {
    return ((uint64_t)offset_of(grid, cell) << 32) + ((uint64_t)cell.row << 4) + (uint64_t)move;
}

static inline size_t offset_at(uint64_t place) { return place >> 32; }
static inline size_t row_at(uint64_t place) { return (uint32_t)place >> 4; }
static inline int move_at(uint64_t place) { return (int)(place & 15); }

static inline bmz_cell cell_at(uint64_t place, size_t cols) {
    return (bmz_cell){(int32_t)row_at(place), (int32_t)(offset_at(place) - row_at(place) * cols)};
}

/* What a step adds. Index 0 is a step that stays put, which pads short lists and never shortens anything. */
typedef struct Steps {
    uint64_t place[NO_MOVE + 1], weight[NO_MOVE + 1];
    double length[NO_MOVE + 1];
} Steps;

static Steps steps_of(const Search *search) {
    Steps steps = {0};
    for (int move = 0; move < NO_MOVE; move++) {
        steps.place[move + 1] = place_of(search->solver->grid, MOVES[move], move);
        steps.weight[move + 1] = search->scale.weights[move / FIRST_DIAGONAL];
        steps.length[move + 1] = search->scale.lengths[move / FIRST_DIAGONAL];
    }
    return steps;
}

ALWAYS_INLINE uint64_t key_after(Kind kind, const Costs *costs, const Steps *steps, uint64_t key, size_t step,
                                 size_t paid_for) {
    if (kind.store == NO_COSTS) return key + steps->weight[step];
    const bool small = kind.store == SMALL_COSTS;
    if (kind.in_doubles)
        return key_of_double(double_of_key(key) +
                             steps->length[step] * (small ? costs->small[paid_for] : costs->any[paid_for]));
    return key +
           steps->weight[step] * (small ? costs->small[paid_for] : (uint64_t)(int64_t)costs->any[paid_for]);
}

ALWAYS_INLINE uint64_t bucket_of(const Search *search, Kind kind, uint64_t key, Beeline way) {
    if (!kind.in_doubles)
        return (key + weight_of(&search->scale, way) * search->least_whole_cost) >> search->bucket_shift;
    double length = double_of_key(key);
    if (kind.for_route)
        length += search->least_cost * (way.straight + way.diagonal * search->scale.lengths[1]);
    return (uint64_t)(int64_t)MIN(length * search->buckets_per_length, 0x1p62);
}

/* A bucket is taken in three passes, so that none has a branch to mispredict. The first empties it into
 * `taken`, less the cells to which a shorter way has turned up since. */
static inline bool empty_bucket(const Search *search) {
    bmz_solver *solver = search->solver;
    Buckets *buckets = &solver->weighted.buckets;
    if (!LIST_RESERVE(solver->allocator, &solver->weighted.taken, buckets->nodes.count)) return false;
    const uint64_t *keys = search->keys;
    Arrival *taken = solver->weighted.taken.items;
    Node *nodes = buckets->nodes.items, *node = &nodes[*current_chain(buckets)];
    for (;; node = &nodes[node->next]) {
        const Arrival arrival = {node->key, node->place};
        const bool stands = arrival.key == ~keys[offset_at(arrival.place)];
        *taken = arrival;
        taken += stands;
        if (!node->next) break;
    }
    node->next = buckets->spare;
    buckets->spare = *current_chain(buckets);
    *current_chain(buckets) = 0;
    solver->weighted.taken.count = (size_t)(taken - solver->weighted.taken.items);
    return LIST_RESERVE(solver->allocator, &solver->weighted.found,
                        NO_MOVE * solver->weighted.taken.count + 1);
}

/* The second steps on from those cells, and lists in `found` the ways that are shorter. Toward the
 * sources, the cell that a step pays for is the one that the search leaves. */
ALWAYS_INLINE void step_on(const Search *search, Kind kind, const Steps *steps, bool backward) {
    bmz_solver *solver = search->solver;
    uint64_t *keys = search->keys;
    const Costs costs = solver->grid->costs;
    const Line line = solver->weighted.lines.of[LINE_RIGHT];
    const size_t border = (size_t)(line.per_row - solver->grid->cols);
    Arrival *found = solver->weighted.found.items;
    for (const Arrival *from = solver->weighted.taken.items, *end = from + solver->weighted.taken.count;
         from != end; from++) {
        const uint64_t key = from->key, place = from->place & ~UINT64_C(15);
        const unsigned around =
            floor_around(&line, line.origin + (int64_t)(offset_at(place) + row_at(place) * border));
        uint32_t list = moves_onward(solver, move_at(from->place), around).list;
#pragma GCC unroll 8
        for (int turn = 0; turn < NO_MOVE; turn++, list >>= 4) {
            if (turn >= (kind.store == NO_COSTS ? 1 : USUAL_MOVES) && !list) break;
            const uint64_t next = place + steps->place[list & 15], known = keys[offset_at(next)];
            const uint64_t next_key =
                key_after(kind, &costs, steps, key, list & 15, offset_at(backward ? place : next));
            const uint64_t shorter = ~next_key > known;
            keys[offset_at(next)] = known ^ ((known ^ ~next_key) & -shorter); /* ?: would become a branch */
            *found = (Arrival){next_key, next};
            found += shorter;
        }
    }
    solver->weighted.found.count = (size_t)(found - solver->weighted.found.items);
}

/* Of equally near targets, the first in reading order wins, whatever order they were found in. */
static void arrive(Search *search, Kind kind, bmz_cell cell, uint64_t key) {
    const bmz_grid *grid = search->solver->grid;
    const uint64_t best = search->found ? ~search->keys[offset_of(grid, search->best)] : UINT64_MAX;
    if (key > best || (key == best && offset_of(grid, cell) > offset_of(grid, search->best))) return;
    search->found = true;
    search->best = cell;
    /* Rounding could put a cell of a shorter route into the next bucket. */
    search->last_bucket =
        MIN(search->last_bucket, bucket_of(search, kind, key, (Beeline){0, 0}) + kind.in_doubles);
}

/* The third puts those ways into their buckets. */
ALWAYS_INLINE bool file_found(Search *search, Kind kind) {
    const Search fixed = *search; /* copies, which no store below can touch */
    WeightedScratch *scratch = &fixed.solver->weighted;
    const bool room = buckets_reserve(&scratch->buckets, scratch->found.count);
    Buckets buckets = scratch->buckets;
    const size_t cols = (size_t)fixed.solver->grid->cols;
    for (const Arrival *way = scratch->found.items, *end = way + scratch->found.count; way != end; way++) {
        if (kind.for_route || fixed.own_keys) {
            note_key(scratch, offset_at(way->place));
            scratch->entered[offset_at(way->place)] = (uint8_t)move_at(way->place);
        }
        const bmz_cell cell = cell_at(way->place, cols);
        const Beeline left =
            kind.for_route ? beeline(&fixed.targets, cell, fixed.diagonals) : (Beeline){0, 0};
        if (kind.for_route && UNLIKELY((left.straight | left.diagonal) == 0) && is_target(fixed.solver, cell))
            arrive(search, kind, cell, way->key);
        const uint64_t bucket = bucket_of(&fixed, kind, way->key, left);
        if (room)
            buckets_push(&buckets, kind.in_doubles ? MAX(bucket, buckets.current) : bucket, way->key,
                         way->place);
    }
    scratch->buckets = buckets;
    return room;
}

static bool find_starts(const Search *search) {
    const Ends starts = search->job->starts;
    WeightedScratch *scratch = &search->solver->weighted;
    if (!LIST_RESERVE(search->solver->allocator, &scratch->found, starts.count)) return false;
    for (size_t i = 0; i < starts.count; i++) {
        search->keys[offset_of(search->solver->grid, starts.cells[i])] = UINT64_MAX;
        scratch->found.items[i] = (Arrival){0, place_of(search->solver->grid, starts.cells[i], NO_MOVE)};
    }
    scratch->found.count = starts.count;
    return true;
}

static bmz_status pause_search(const Search *search, Kind kind, uint64_t taken) {
    const Job *job = search->job;
    if (kind.for_route)
        return bmz_pause(&search->solver->flood, job, job->starts, job->targets,
                         taken / CELLS_PER_TILE_VISIT);
    return carry_on(job->progress, taken, MAX(taken, cell_count(search->solver->grid))) ? BMZ_OK
                                                                                        : BMZ_ERROR_CANCELLED;
}

ALWAYS_INLINE bmz_status take_cells(Search *search, Kind kind) {
    WeightedScratch *scratch = &search->solver->weighted;
    const Steps steps = steps_of(search);
    search->last_bucket = bucket_of(search, kind, search->scale.limit, (Beeline){0, 0});
    if (!find_starts(search)) return BMZ_ERROR_MEMORY;
    for (uint64_t taken = 0, pause_at = FIRST_PAUSE;; taken += scratch->taken.count) {
        if (!file_found(search, kind)) return BMZ_ERROR_MEMORY;
        if (!bmz_buckets_advance(&scratch->buckets) || scratch->buckets.current > search->last_bucket)
            return BMZ_OK;
        if (taken >= pause_at) {
            pause_at = next_pause(taken);
            TRY(pause_search(search, kind, taken));
        }
        if (!empty_bucket(search)) return BMZ_ERROR_MEMORY;
        if (!kind.for_route && kind.store != NO_COSTS && search->job->toward_starts)
            step_on(search, kind, &steps, true);
        else
            step_on(search, kind, &steps, false);
    }
}

ALWAYS_INLINE bmz_status take_cells_with_costs(Search *search, bool for_route) {
    if (search->solver->grid->costs.small)
        return search->scale.in_doubles ? take_cells(search, (Kind){for_route, true, SMALL_COSTS})
                                        : take_cells(search, (Kind){for_route, false, SMALL_COSTS});
    return search->scale.in_doubles ? take_cells(search, (Kind){for_route, true, ANY_COSTS})
                                    : take_cells(search, (Kind){for_route, false, ANY_COSTS});
}

static Search search_of(bmz_solver *solver, const Job *job) {
    Search search = {.solver = solver,
                     .job = job,
                     .scale = bmz_scale_of(solver, job),
                     .keys = solver->weighted.keys,
                     .own_keys = true,
                     .diagonals = solver->options.moves == 8,
                     .least_cost = solver->grid->costs.least,
                     .buckets_per_length = 1 / solver->grid->costs.least};
    if (search.scale.in_doubles) return search;
    search.least_whole_cost = (uint64_t)search.least_cost;
    search.bucket_shift = highest_bit(search.least_whole_cost * STRAIGHT_WEIGHT);
    return search;
}

static bool came_by(const Search *search, const Steps *steps, bmz_cell cell, int move) {
    const bmz_grid *grid = search->solver->grid;
    const bmz_cell before = moved_back(cell, MOVES[move]);
    if (!plane_has(grid, search->job->floor, before) ||
        !can_move(search->solver, search->job->floor, before, move))
        return false;
    const uint64_t key = ~search->keys[offset_of(grid, cell)],
                   key_before = ~search->keys[offset_of(grid, before)];
    if (key_before >= key) return false;
    const Kind kind = {.in_doubles = search->scale.in_doubles,
                       .store = grid->costs.small ? SMALL_COSTS : ANY_COSTS};
    /* Neighbouring doubles have neighbouring keys, so this allows for the last bits. */
    return key_after(kind, &grid->costs, steps, key_before, (size_t)move + 1, offset_of(grid, cell)) <=
           key + (kind.in_doubles ? 4 : 0);
}

/* Lists the route from its end. The move that entered a cell is the last resort: it is sure to be right
 * even where a cost is too small to change a double, but it may zigzag. */
static bmz_status walk_back(const Search *search, bmz_route *route) {
    bmz_solver *solver = search->solver;
    const double length = length_of_key(&search->scale, ~search->keys[offset_of(solver->grid, search->best)]);
    if (length > search->job->within) return BMZ_NO_PATH;
    const Steps step_table = steps_of(search);
    bmz_cell cell = search->best;
    uint64_t steps = 0;
    solver->path.count = 0;
    for (int move = 0;; steps++, cell = moved_back(cell, MOVES[move])) {
        if (search->job->wants_path && !LIST_PUSH(solver->allocator, &solver->path, cell))
            return BMZ_ERROR_MEMORY;
        const int entered = solver->weighted.entered[offset_of(solver->grid, cell)];
        if (entered == NO_MOVE) break;
        if ((worth_keeping(solver, move) || !search->scale.in_doubles) &&
            came_by(search, &step_table, cell, move))
            continue;
        for (move = 0; move < (int)solver->options.moves && !came_by(search, &step_table, cell, move);)
            move++;
        if (move == (int)solver->options.moves) move = entered;
    }
    reverse_path(&solver->path);
    *route = (bmz_route){.length = length, .steps = steps, .start = cell, .target = search->best};
    return BMZ_OK;
}

bmz_status bmz_search_costs(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (!bmz_weighted_begin(solver, job, false)) return BMZ_ERROR_MEMORY;
    Search search = search_of(solver, job);
    search.targets = box_of_ends(job->targets);
    bmz_status status = take_cells_with_costs(&search, true);
    if (status == BMZ_OK) status = search.found ? walk_back(&search, route) : BMZ_NO_PATH;
    bmz_weighted_end(solver, job);
    return status;
}

bmz_status bmz_field_costs(bmz_solver *solver, const Job *job, bmz_field_type type, void *field) {
    if (!bmz_weighted_begin(solver, job, false)) return BMZ_ERROR_MEMORY;
    Search search = search_of(solver, job);
    if (type == BMZ_FIELD_DOUBLE) {
        search.keys = memset(field, 0, cell_count(solver->grid) * sizeof(double));
        search.own_keys = false;
    }
    bmz_status status = has_costs(solver->grid) ? take_cells_with_costs(&search, false)
                                                : take_cells(&search, (Kind){false, false, NO_COSTS});
    if (status == BMZ_OK) status = bmz_write_keys(solver, job, search.keys, type, field);
    bmz_weighted_end(solver, job);
    return status;
}
