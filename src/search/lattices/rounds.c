/* Dijkstra's search over the states of a lattice, and A* for a route. A state whose key falls is gone on from
 * again, so the order decides only how much is done twice.
 *
 * States wait in buckets. A round takes some from the first, lists their steps, tries those, and then queues
 * what gained. So no branch waits on a key. */
#include "search/lattices/rounds.h"

#include "search/lattices/ways.h"

/* Of a bucket, where a link costs 0. The greatest key still has a finite number of them. */
#define LEAST_WIDTH 1e-180

/* Adding this rounds to whole buckets. Past 2^51 of them it merely keeps the order. */
#define WHOLE_BUCKETS 0x1.8p52

enum {
    /* A field's buckets are as wide as its lightest step, so nothing is done twice. A route's estimates are
     * closer together. With no costs, this parts the least detour among 26 moves from none. */
    BUCKETS_PER_STEP = 32,
    BUCKETS_PER_PRICED_STEP = 2,
    MOST_FOLLOWED = 8, /* states of a round; more are a front in the open, and not some corridors */
    LONGEST_RUN = 64,  /* that is followed, since it may have to be done again */
    MOST_NEW_STEP_PAGES = (MOST_FOLLOWED + 1) * (LONGEST_RUN + 1) + MOST_VISITS_PER_ROUND
};

/* The loops are compiled once for each kind of search. */
typedef struct Kind {
    bool for_route, is_priced;
} Kind;

/* For so many gains. */
static inline bool make_room(const StateSearch *search, size_t gains) {
    Rounds *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    return LIST_RESERVE(allocator, &own->pages.list, own->pages.list.count + gains) &&
           LIST_RESERVE(allocator, &search->step_pages->list,
                        search->step_pages->list.count + MOST_NEW_STEP_PAGES) &&
           ladder_reserve(allocator, &own->ladder, gains);
}

static inline Page *page_for(const StateSearch *search, uint64_t state) {
    Pages *pages = &search->own->pages;
    const uint32_t place = pages->directory[state / 64];
    return UNLIKELY(place == 0) ? bmz_add_page(pages, search->lattice, state) : &pages->list.items[place];
}

static inline uint64_t bucket_of(const StateSearch *search, double estimate) {
    return rank_of(estimate * search->per_bucket + WHOLE_BUCKETS);
}

ALWAYS_INLINE double estimate_at(const StateSearch *search, bool for_route, uint64_t state, bmz_voxel voxel,
                                 double key) {
    return for_route ? key + bound_from(&search->bound, voxel, heading_of_state(search->lattice, state))
                     : key;
}

/* For a state whose key has just fallen. Only a route needs the voxel. False where it need not wait. */
ALWAYS_INLINE bool note_gain(const StateSearch *search, bool for_route, uint64_t state, bmz_voxel voxel,
                             uint32_t way, HeapEntry *entry) {
    Page *page = page_of_state(&search->own->pages, state);
    page->entered[state % 64] = way;
    const double estimate = estimate_at(search, for_route, state, voxel, page->keys[state % 64]);
    if (UNLIKELY(estimate >= search->limit)) return false;
    page->waits[state % 64] = true;
    *entry = (HeapEntry){bucket_of(search, estimate), state};
    return true;
}

static bool offer(StateSearch *search, bmz_cell cell, int heading, double key, uint32_t way) {
    const uint64_t state = state_of(search->lattice, cell, heading);
    if (key >= key_of_state(&search->own->pages, state)) return true;
    if (!make_room(search, 1)) return false;
    page_for(search, state)->keys[state % 64] = key;
    HeapEntry entry;
    if (note_gain(search, !is_field(search->problem), state, voxel_of(search->problem->grid, cell), way,
                  &entry))
        ladder_push(&search->own->ladder, entry);
    return true;
}

ALWAYS_INLINE Visit visit_of(const StateSearch *search, Kind kind, uint64_t state, bmz_cell cell,
                             double key) {
    const Problem *problem = search->problem;
    const size_t offset = kind.is_priced ? offset_of(problem->grid, cell) : 0;
    return (Visit){state,
                   key,
                   offset,
                   kind.is_priced ? cost_paid(problem, search->table, cost_in(problem->costs, offset), 0) : 0,
                   kind.for_route ? voxel_of(problem->grid, cell) : (bmz_voxel){0},
                   0};
}

/* The key after a step to the cell at that offset. */
ALWAYS_INLINE double key_after_step(const StateSearch *search, Kind kind, const Visit *visit, unsigned step,
                                    size_t offset) {
    const double cost = kind.is_priced ? visit->own_share + cost_paid(search->problem, search->table, 0, 1) *
                                                                cost_in(search->problem->costs, offset)
                                       : 1;
    return visit->key + (search->lengths[step] * cost + search->tolls[step]);
}

static void arrive(StateSearch *search, uint64_t state, bmz_cell cell, double key) {
    const double length = key + toll_at_end(search->problem, heading_of_state(search->lattice, state)) +
                          value_of_cell(search->problem->target_values, cell);
    if (length >= search->limit) return;
    search->limit = length;
    search->last = state;
    search->is_found = true;
}

NEVER_INLINE bool go_on_specially(StateSearch *search, uint64_t state, bmz_cell cell, double key) {
    const Kind kind = {false, true};
    const Visit visit = visit_of(search, kind, state, cell, key);
    if (!is_field(search->problem) && is_target(search->problem, cell)) arrive(search, state, cell, key);
    Ways ways = {search->problem, search->table, cell, heading_of_state(search->lattice, state), 0};
    for (Way way; bmz_next_way(&ways, &way);) {
        const double after = way.number >= MOST_STEPS
                                 ? key + search->table->links.items[way.number - MOST_STEPS].cost
                                 : key_after_step(search, kind, &visit, way.number,
                                                  offset_of(search->problem->grid, way.cell));
        if (!offer(search, way.cell, way.heading, after, way.number | FROM_IRREGULAR)) return false;
    }
    return true;
}

NEVER_INLINE void find_steps(const StateSearch *search, Page *page) {
    const Problem *problem = search->problem;
    page->step_page =
        bmz_find_step_page(search->step_pages, problem, search->table, page->number, page->corner);
    page->special = search->step_pages->list.items[page->step_page].irregular |
                    (is_field(problem) ? 0 : targets_in_tile(problem, tile_of(problem->grid, page->corner)));
}

static inline bool is_special(const StateSearch *search, Page *page, uint64_t state) {
    if (UNLIKELY(!page->step_page)) find_steps(search, page);
    return UNLIKELY(page->special >> state % 64 & 1);
}

static inline uint32_t legal_steps(const StateSearch *search, const Page *page, uint64_t state) {
    return search->step_pages->list.items[page->step_page].steps[state % 64];
}

/* After that step, from a state with those legal. */
static inline uint32_t steps_covered(const StateSearch *search, unsigned step, uint32_t beside, double key) {
    const Covered *covers = search->covers + (size_t)step * MOST_GROUPS;
    if (UNLIKELY(!(fabs(key) < search->covers_below))) return covers[0][0];
    return covers[0][beside & 0xff] | covers[1][beside >> 8 & 0xff] | covers[2][beside >> 16 & 0xff] |
           covers[3][beside >> 24];
}

static inline uint32_t steps_to_try(const StateSearch *search, const Page *page, uint64_t state) {
    const uint32_t way = page->entered[state % 64], legal = legal_steps(search, page, state);
    if (UNLIKELY(way >= MOST_STEPS)) return legal;
    const uint64_t before = state + (uint64_t)search->table->returns[state % 64][way];
    const uint32_t beside = legal_steps(search, page_of_state(&search->own->pages, before), before);
    return legal & ~steps_covered(search, way, beside, page->keys[state % 64]);
}

static inline bool is_single(uint32_t steps) { return steps && !(steps & (steps - 1)); }

/* In a lone corridor each step waits on the last, so the queue would only add to the wait. This follows one
 * while there is just one step to try, and gives the state at which it stops. Along a straight, the processor
 * can guess the step. */
ALWAYS_INLINE uint64_t follow(StateSearch *search, Kind kind, uint64_t state) {
    Page *page = page_of_state(&search->own->pages, state);
    uint32_t steps = is_special(search, page, state) ? 0 : steps_to_try(search, page, state);
    if (!is_single(steps)) return state;
    const Table *table = search->table;
    const Costs costs = search->problem->costs;
    const double share = cost_paid(search->problem, table, 0, 1), limit = search->limit;
    size_t offset = offset_of(search->problem->grid, cell_of_state(page, state));
    double key = page->keys[state % 64], cost = kind.is_priced ? cost_in(costs, offset) : 1;
    uint32_t legal = legal_steps(search, page, state), beside;
    for (const uint64_t last_visit = search->visits + LONGEST_RUN; is_single(steps);) {
        const unsigned step = (unsigned)lowest_bit(steps);
        const uint32_t not_back = ~search->covers[(size_t)step * MOST_GROUPS][0];
        const double length = search->lengths[step], toll = search->tolls[step];
        do {
            const uint64_t next = state + (uint64_t)table->jumps[state % 64][step];
            const double last_cost = cost;
            if (kind.is_priced) cost = cost_in(costs, offset += (size_t)table->strides[step]);
            key += length * (kind.is_priced ? (1 - share) * last_cost + share * cost : 1) + toll;
            page = page_for(search, next);
            if (UNLIKELY(key >= page->keys[next % 64] || key >= limit)) return state;
            state = next;
            page->keys[state % 64] = key;
            page->entered[state % 64] = step;
            if (UNLIKELY(++search->visits == last_visit) || is_special(search, page, state)) return state;
            beside = legal;
            legal = legal_steps(search, page, state);
        } while ((legal & not_back) == steps);
        steps = legal & ~steps_covered(search, step, beside, key);
    }
    return state;
}

/* In the open, a route with no costs mostly keeps its estimate by taking its last step again. This does so
 * while it can, and leaves each state waiting for its other steps, which may never be needed. */
static uint64_t run_straight(StateSearch *search, uint64_t state) {
    Rounds *own = search->own;
    Page *page = page_of_state(&own->pages, state);
    const uint32_t step = page->entered[state % 64];
    bmz_voxel voxel = voxel_of(search->problem->grid, cell_of_state(page, state));
    for (int run = 0; run < LONGEST_RUN && step < MOST_STEPS; run++, search->visits++) {
        if (is_special(search, page, state) || !(legal_steps(search, page, state) >> step & 1)) break;
        const uint64_t next = state + (uint64_t)search->table->jumps[state % 64][step];
        const double key = page->keys[state % 64] + (search->lengths[step] + search->tolls[step]);
        voxel = voxel_moved(voxel, search->table->steps[step].offset);
        if (key >= key_of_state(&own->pages, next) ||
            bucket_of(search, estimate_at(search, true, next, voxel, key)) > own->ladder.current)
            break;
        page->waits[state % 64] = true;
        ladder_push(&own->ladder, (HeapEntry){own->ladder.current, state});
        page = page_for(search, state = next);
        page->keys[state % 64] = key;
        page->entered[state % 64] = step;
    }
    return state;
}

static inline void add_to_eight(Try visit, const Try *restrict steps, Try *restrict tries) {
    for (int i = 0; i < 8; i++) tries[i] = (Try)(visit + steps[i]);
}

/* Notes what each of those states has to try. False for want of memory. */
ALWAYS_INLINE bool plan_visits(StateSearch *search, Kind kind, const uint64_t *states, size_t count) {
    Rounds *own = search->own;
    for (size_t i = 0; i < count; i++) {
        const uint64_t state = states[i];
        Page *page = page_of_state(&own->pages, state);
        const bmz_cell cell = cell_of_state(page, state);
        Visit *visit = &own->visits[i];
        *visit = visit_of(search, kind, state, cell, page->keys[state % 64]);
        if (kind.for_route && search->is_found &&
            estimate_at(search, true, state, visit->voxel, visit->key) >= search->limit)
            continue;
        if (!is_special(search, page, state))
            visit->steps = steps_to_try(search, page, state);
        else if (!go_on_specially(search, state, cell, visit->key))
            return false;
    }
    return true;
}

static inline size_t list_tries(Rounds *own, int groups, size_t visits) {
    Try *tries = own->tries;
    for (size_t i = 0; i < visits; i++)
        for (int group = 0; group < groups; group++) {
            const uint8_t steps = (uint8_t)(own->visits[i].steps >> 8 * group);
            add_to_eight((Try)(i * MOST_STEPS + 8 * (size_t)group), own->bits_of_byte[steps], tries);
            tries += own->counts_of_byte[steps];
        }
    return (size_t)(tries - own->tries);
}

ALWAYS_INLINE void price_tries(const StateSearch *search, Kind kind, size_t count) {
    Rounds *own = search->own;
    const Table *table = search->table;
    const Costs costs = search->problem->costs;
    const double share = cost_paid(search->problem, table, 0, 1);
    for (size_t i = 0; i < count; i++) {
        const Visit *visit = &own->visits[own->tries[i] / MOST_STEPS];
        const unsigned step = own->tries[i] % MOST_STEPS;
        const uint64_t next = visit->state + (uint64_t)table->jumps[visit->state % 64][step];
        const double cost =
            kind.is_priced
                ? visit->own_share + share * cost_in(costs, visit->offset + (size_t)table->strides[step])
                : 1;
        own->offers[i] = (Offer){&page_for(search, next)->keys[next % 64],
                                 visit->key + (search->lengths[step] * cost + search->tolls[step])};
    }
}

/* Keeps the tries that gain, and returns how many. */
static inline size_t make_tries(Rounds *own, size_t count) {
    size_t gains = 0;
    for (size_t i = 0; i < count; i++) {
        const Offer offer = own->offers[i];
        const double held = *offer.held;
        *offer.held = MIN(offer.key, held);
        own->gains[gains] = own->tries[i];
        gains += offer.key < held;
    }
    return gains;
}

ALWAYS_INLINE void queue_gains(StateSearch *search, Kind kind, size_t count) {
    Rounds *own = search->own;
    const Table *table = search->table;
    HeapEntry *end = own->queued;
    for (size_t i = 0; i < count; i++) {
        const Visit *visit = &own->visits[own->gains[i] / MOST_STEPS];
        const unsigned step = own->gains[i] % MOST_STEPS;
        const uint64_t state = visit->state + (uint64_t)table->jumps[visit->state % 64][step];
        end += note_gain(search, kind.for_route, state, voxel_moved(visit->voxel, table->steps[step].offset),
                         step, end);
    }
    for (const HeapEntry *entry = own->queued; entry != end; entry++) ladder_push(&own->ladder, *entry);
}

/* Takes up to so many off the first bucket, and gives those that still wait. */
static inline size_t take_states(Rounds *own, size_t most, uint64_t *states) {
    const size_t taken = ladder_take_first(&own->ladder, most, states);
    size_t count = 0;
    for (size_t i = 0; i < taken; i++) {
        const uint64_t state = states[count] = states[i];
        bool *waits = &page_of_state(&own->pages, state)->waits[state % 64];
        count += *waits;
        *waits = false;
    }
    return count;
}

static bool probes_are_done(StateSearch *search) {
    const Ends probes = search->problem->probes;
    for (; search->probes_done < probes.count; search->probes_done++) {
        const double distance =
            bmz_distance_in_pages(&search->own->pages, search->problem, probes.cells[search->probes_done]);
        if (bucket_of(search, distance) >= search->own->ladder.current) return false;
    }
    return true;
}

/* In the open a route follows one of many ties, and each further visit of a round follows another. So its
 * rounds grow by one visit for each dive that its work so far would have paid for. */
ALWAYS_INLINE Outcome run_rounds(StateSearch *search, Kind kind, uint64_t last_visit) {
    Rounds *own = search->own;
    const size_t most = kind.for_route ? (size_t)MIN(1 + search->visits / search->dive, MOST_VISITS_PER_ROUND)
                                       : MOST_VISITS_PER_ROUND;
    while (search->visits < last_visit) {
        if (!make_room(search, (size_t)(MOST_FOLLOWED + 1) * LONGEST_RUN)) return NO_MEMORY;
        if (search->limit <= search->beeline || !ladder_find_first(&own->ladder) ||
            own->ladder.current > bucket_of(search, search->limit))
            return SOLVED;
        if (!kind.for_route && search->problem->probes.count > 0 && probes_are_done(search)) return SOLVED;
        uint64_t states[MOST_VISITS_PER_ROUND];
        const size_t count = take_states(own, search->is_found ? MOST_VISITS_PER_ROUND : most, states);
        if (kind.for_route && !kind.is_priced && most == 1 && count == 1 && !search->is_found)
            states[0] = run_straight(search, states[0]);
        for (size_t i = 0; count <= MOST_FOLLOWED && !search->is_found && i < count; i++)
            states[i] = follow(search, kind, states[i]);
        if (!plan_visits(search, kind, states, count)) return NO_MEMORY;
        const size_t tries = list_tries(own, groups_of(search->table), count);
        if (!make_room(search, tries)) return NO_MEMORY;
        price_tries(search, kind, tries);
        queue_gains(search, kind, make_tries(own, tries));
        search->visits += count;
    }
    return GOING_ON;
}

Outcome bmz_rounds_go_on(StateSearch *search, uint64_t visits) {
    const uint64_t last = search->visits + visits;
    if (is_field(search->problem))
        return is_priced(search->problem) ? run_rounds(search, (Kind){false, true}, last)
                                          : run_rounds(search, (Kind){false, false}, last);
    return is_priced(search->problem) ? run_rounds(search, (Kind){true, true}, last)
                                      : run_rounds(search, (Kind){true, false}, last);
}

static bool start_at(void *context, bmz_cell cell, double value) {
    StateSearch *search = context;
    const Problem *problem = search->problem;
    const int facing = search->lattice->headings == 1 || problem->toward_starts ? NO_MOVE : problem->facing;
    for (int heading = 0; heading < search->lattice->headings; heading++)
        if ((facing == NO_MOVE || facing == heading) && !offer(search, cell, heading, value + 0.0, AT_START))
            return false;
    return true;
}

static bool make_tables(StateSearch *search, Lore *lore) {
    Rounds *own = search->own;
    for (unsigned byte = own->counts_of_byte[255] ? 256 : 0; byte < 256; byte++)
        for (unsigned bits = byte; bits; bits &= bits - 1)
            own->bits_of_byte[byte][own->counts_of_byte[byte]++] = (Try)lowest_bit(bits);
    const Table *table = search->table;
    const Cover cover = is_priced(search->problem) || search->lattice->grid->cells_with_closed_exits
                            ? BY_ONE_STEP
                            : BY_TWO_STEPS;
    Covered **covers = &lore->covers[cover];
    if (!*covers) {
        *covers = allocate(&search->problem->grid->allocator,
                           (size_t)table->step_count * MOST_GROUPS * sizeof(Covered));
        if (*covers) bmz_find_covers(table, cover, MOST_GROUPS, *covers);
    }
    search->covers = (const Covered *)*covers;
    return *covers != NULL;
}

static double width_of_bucket(const Problem *problem) {
    const Lattice *lattice = problem->lattice;
    const double scale = lattice->forward.linked ? MIN(problem->least_cost, 1) : problem->least_cost;
    if (is_field(problem)) return MAX(lattice->lightest * scale, LEAST_WIDTH);
    if (is_priced(problem)) return lattice->lightest_step * scale / BUCKETS_PER_PRICED_STEP;
    return lattice->is_whole && !has_values(problem) ? 1 : lattice->lightest_step / BUCKETS_PER_STEP;
}

bool bmz_rounds_begin(StateSearch *search, Rounds *own, Lore *lore, const Problem *problem) {
    const Lattice *lattice = problem->lattice;
    const bool for_route = !is_field(problem);
    *search = (StateSearch){own,
                            &lore->step_pages,
                            problem,
                            lattice,
                            table_for(problem, problem->toward_starts),
                            .covers_below = covers_hold_below(lattice),
                            .per_bucket = 1 / width_of_bucket(problem),
                            .limit = nextafter(problem->within * (for_route ? 1 + 0x1p-40 : 1), INFINITY)};
    for (int i = 0; i < search->table->step_count; i++) {
        const Step *step = &search->table->steps[i];
        search->lengths[i] = for_route ? blunted(step->length) : step->length;
        search->tolls[i] = step->toll;
    }
    search->beeline = for_route ? bmz_bound_begin(&search->bound, problem) : -INFINITY;
    if (for_route)
        search->dive =
            1 + (uint64_t)MIN(search->beeline / lattice->lightest_step / problem->least_cost, 0x1p30);
    return bmz_pages_begin(&own->pages, lattice) && bmz_step_pages_begin(&lore->step_pages, problem) &&
           make_tables(search, lore) && visit_starts(problem, start_at, search);
}

double bmz_rounds_estimate(const StateSearch *search) {
    return (key_of_rank(search->own->ladder.current) - WHOLE_BUCKETS) / search->per_bucket;
}

void bmz_rounds_end(Rounds *own) {
    bmz_pages_end(&own->pages);
    ladder_clear(&own->ladder);
}
