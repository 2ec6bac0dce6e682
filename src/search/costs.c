/* Dijkstra's search with buckets in place of a heap: routes with costs, and all fields with unequal steps.
 *
 * For a field, a bucket is no wider than the cheapest step, so no cell in it can shorten the way to another,
 * and their order does not matter. A route adds the beeline to the targets at the least cost. Then cells of
 * one bucket can shorten each other's ways, and are simply taken again. Either way the search ends only when
 * no waiting cell could matter, so every key that is read is exact. */
#include "search/field.h"
#include "search/weighted.h"

enum { FIRST_PAUSE = 1024, CELLS_PER_TILE_VISIT = 2, ROUTE_BUCKETS_PER_STEP = 2 };

typedef struct Search {
    bmz_solver *solver;
    const Job *job;
    Scale scale;
    uint64_t *keys; /* inverted, so that zero is a cell not reached */
    bool own_keys;
    double least_cost, buckets_per_length;
    int bucket_shift;
    Box targets;
    uint64_t last_bucket;
    bool found;
    bmz_cell best;
} Search;

/* The loops are compiled once for each kind of search. */
typedef struct Kind {
    bool for_route, in_doubles, with_costs;
} Kind;

ALWAYS_INLINE uint64_t key_after(const Search *search, Kind kind, uint64_t key, int move, size_t paid_for) {
    const Costs *costs = &search->solver->grid->costs;
    if (kind.in_doubles)
        return key_of_double(double_of_key(key) +
                             search->scale.lengths[move / 4] * cost_at(search->solver->grid, paid_for));
    if (!kind.with_costs) return key + search->scale.weights[move / 4];
    return key + search->scale.weights[move / 4] *
                     (costs->small ? costs->small[paid_for] : (uint64_t)(int64_t)costs->any[paid_for]);
}

ALWAYS_INLINE uint64_t bucket_of(const Search *search, Kind kind, uint64_t key, bmz_cell cell) {
    const Beeline way = kind.for_route ? beeline(&search->targets, cell, search->solver->options.moves == 8)
                                       : (Beeline){0, 0};
    if (!kind.in_doubles)
        return (key + weight_of(&search->scale, way) * (uint64_t)(int64_t)search->least_cost) >>
               search->bucket_shift;
    const double length =
        double_of_key(key) + search->least_cost * (way.straight + way.diagonal * search->scale.lengths[1]);
    return MAX(search->solver->weighted.buckets.current,
               (uint64_t)(int64_t)MIN(length * search->buckets_per_length, 0x1p62));
}

ALWAYS_INLINE void reach(Search *search, Kind kind, bmz_cell cell, size_t offset, uint64_t key, int move) {
    WeightedScratch *scratch = &search->solver->weighted;
    if (key >= ~search->keys[offset]) return;
    search->keys[offset] = ~key;
    if (kind.for_route || search->own_keys) {
        note_key(scratch, offset);
        scratch->entered[offset] = (uint8_t)move;
    }
    buckets_push(&scratch->buckets, bucket_of(search, kind, key, cell), (Node){key, cell, 0, 0, move});
}

/* Of equally near targets, the first in reading order wins, whatever order they were taken in. */
static void arrive(Search *search, Kind kind, const Node *node) {
    const bmz_grid *grid = search->solver->grid;
    const uint64_t best = search->found ? ~search->keys[offset_of(grid, search->best)] : UINT64_MAX;
    if (node->key > best ||
        (node->key == best && offset_of(grid, node->cell) > offset_of(grid, search->best)))
        return;
    search->found = true;
    search->best = node->cell;
    /* Rounding could put a cell of a shorter route into the next bucket. */
    search->last_bucket =
        MIN(search->last_bucket, bucket_of(search, kind, node->key, node->cell) + kind.in_doubles);
}

ALWAYS_INLINE void expand(Search *search, Kind kind, const Node *node) {
    bmz_solver *solver = search->solver;
    const size_t offset = offset_of(solver->grid, node->cell);
    if (node->key != ~search->keys[offset]) return;
    if (kind.for_route && is_target(solver, node->cell)) arrive(search, kind, node);
    const bool backward = !kind.for_route && search->job->toward_starts;
    for (unsigned moves = moves_onward(solver, node->move, lines_around(&solver->weighted.lines, node->cell));
         moves; moves &= moves - 1) {
        const int move = lowest_bit(moves);
        const bmz_cell cell = moved(node->cell, MOVES[move]);
        const size_t next = offset_of(solver->grid, cell);
        reach(search, kind, cell, next, key_after(search, kind, node->key, move, backward ? offset : next),
              move);
    }
}

static bmz_status pause_search(const Search *search, Kind kind, uint64_t taken) {
    const Job *job = search->job;
    if (kind.for_route)
        return bmz_pause(&search->solver->flood, job, job->starts, job->targets,
                         taken / CELLS_PER_TILE_VISIT);
    return carry_on(job->progress, taken, MAX(taken, cell_count(search->solver->grid))) ? BMZ_OK
                                                                                        : BMZ_ERROR_CANCELLED;
}

/* A bucket is taken in rounds, not last in first out, which could take a cell exponentially often. */
ALWAYS_INLINE bmz_status take_cells(Search *search, Kind kind) {
    Buckets *buckets = &search->solver->weighted.buckets;
    const Ends starts = search->job->starts;
    search->last_bucket = bucket_of(search, kind, search->scale.limit, search->targets.first);
    for (size_t i = 0; i < starts.count; i++)
        reach(search, kind, starts.cells[i], offset_of(search->solver->grid, starts.cells[i]), 0, NO_MOVE);
    for (uint64_t taken = 0, pause_at = FIRST_PAUSE;
         bmz_buckets_advance(buckets) && buckets->current <= search->last_bucket;) {
        uint32_t place = *current_chain(buckets);
        for (*current_chain(buckets) = 0; place; taken++) {
            const Node node = buckets->nodes.items[place];
            recycle_node(buckets, place);
            place = node.next;
            expand(search, kind, &node);
        }
        if (taken < pause_at) continue;
        pause_at = next_pause(taken);
        TRY(pause_search(search, kind, taken));
    }
    return buckets->out_of_memory ? BMZ_ERROR_MEMORY : BMZ_OK;
}

static Search search_of(bmz_solver *solver, const Job *job, int buckets_per_step) {
    Search search = {.solver = solver,
                     .job = job,
                     .scale = bmz_scale_of(solver, job),
                     .keys = solver->weighted.keys,
                     .own_keys = true};
    search.least_cost =
        search.scale.in_doubles ? solver->grid->costs.least : MIN(solver->grid->costs.least, 0x1p30);
    search.buckets_per_length = buckets_per_step / search.least_cost;
    if (!search.scale.in_doubles)
        search.bucket_shift =
            highest_bit((uint64_t)search.least_cost * STRAIGHT_WEIGHT / (uint64_t)buckets_per_step);
    return search;
}

static bool came_by(const Search *search, bmz_cell cell, int move) {
    const bmz_grid *grid = search->solver->grid;
    const bmz_cell before = moved_back(cell, MOVES[move]);
    if (!plane_has(grid, search->job->floor, before) ||
        !can_move(search->solver, search->job->floor, before, move))
        return false;
    const uint64_t key = ~search->keys[offset_of(grid, cell)],
                   key_before = ~search->keys[offset_of(grid, before)];
    if (key_before >= key) return false;
    const Kind kind = {.in_doubles = search->scale.in_doubles, .with_costs = true};
    /* Neighbouring doubles have neighbouring keys, so this allows for the last bits. */
    return key_after(search, kind, key_before, move, offset_of(grid, cell)) <=
           key + (kind.in_doubles ? 4 : 0);
}

/* Lists the route from its end. The move that entered a cell is the last resort: it is sure to be right
 * even where a cost is too small to change a double, but it may zigzag. */
static bmz_status walk_back(const Search *search, bmz_route *route) {
    bmz_solver *solver = search->solver;
    const double length = length_of_key(&search->scale, ~search->keys[offset_of(solver->grid, search->best)]);
    if (length > search->job->within) return BMZ_NO_PATH;
    bmz_cell cell = search->best;
    uint64_t steps = 0;
    solver->path.count = 0;
    for (int move = 0;; steps++, cell = moved_back(cell, MOVES[move])) {
        if (search->job->wants_path && !LIST_PUSH(solver->allocator, &solver->path, cell))
            return BMZ_ERROR_MEMORY;
        const int entered = solver->weighted.entered[offset_of(solver->grid, cell)];
        if (entered == NO_MOVE) break;
        if ((worth_keeping(solver, move) || !search->scale.in_doubles) && came_by(search, cell, move))
            continue;
        for (move = 0; move < (int)solver->options.moves && !came_by(search, cell, move);) move++;
        if (move == (int)solver->options.moves) move = entered;
    }
    reverse_path(&solver->path);
    *route = (bmz_route){.length = length, .steps = steps, .start = cell, .target = search->best};
    return BMZ_OK;
}

bmz_status bmz_search_costs(bmz_solver *solver, const Job *job, bmz_route *route) {
    if (!bmz_weighted_begin(solver, job, false)) return BMZ_ERROR_MEMORY;
    Search search = search_of(solver, job, ROUTE_BUCKETS_PER_STEP);
    search.targets = box_around(job->targets);
    bmz_status status = search.scale.in_doubles ? take_cells(&search, (Kind){true, true, true})
                                                : take_cells(&search, (Kind){true, false, true});
    if (status == BMZ_OK) status = search.found ? walk_back(&search, route) : BMZ_NO_PATH;
    bmz_weighted_end(solver, job);
    return status;
}

/* The keys may lie in the field itself, so both are reached through memcpy. */
static bmz_status write_field(const Search *search, bmz_field_type type, void *field) {
    const size_t count = cell_count(search->solver->grid);
    const Scale scale = search->scale;
    const double within = search->job->within, most = type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        double length = search->keys[i] ? length_of_key(&scale, ~search->keys[i]) : -1;
        if (length > within) length = -1;
        if (type == BMZ_FIELD_DOUBLE) {
            memcpy((double *)field + i, &length, sizeof length);
        } else if (type == BMZ_FIELD_FLOW) {
            const int move = length > 0 ? search->solver->weighted.entered[i] : NO_MOVE;
            ((int8_t *)field)[i] =
                (int8_t)(length < 0        ? -1
                         : move == NO_MOVE ? FLOW_AT_SOURCE
                                           : 2 * FLOW_AT_SOURCE - keypad_digit(MOVES[move]));
        } else if (length > most || length != (int32_t)length) {
            return BMZ_ERROR_LIMIT;
        } else if (type == BMZ_FIELD_INT16) {
            ((int16_t *)field)[i] = (int16_t)length;
        } else {
            ((int32_t *)field)[i] = (int32_t)length;
        }
    }
    return BMZ_OK;
}

bmz_status bmz_field_costs(bmz_solver *solver, const Job *job, bmz_field_type type, void *field) {
    if (!bmz_weighted_begin(solver, job, false)) return BMZ_ERROR_MEMORY;
    Search search = search_of(solver, job, 1);
    if (type == BMZ_FIELD_DOUBLE) {
        search.keys = memset(field, 0, cell_count(solver->grid) * sizeof(double));
        search.own_keys = false;
    }
    bmz_status status = search.scale.in_doubles   ? take_cells(&search, (Kind){false, true, true})
                        : has_costs(solver->grid) ? take_cells(&search, (Kind){false, false, true})
                                                  : take_cells(&search, (Kind){false, false, false});
    if (status == BMZ_OK) status = write_field(&search, type, field);
    bmz_weighted_end(solver, job);
    return status;
}
