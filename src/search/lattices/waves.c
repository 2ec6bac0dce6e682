/* A wave's queue holds tries, one layer after another. The first to come to a cell stamps it, so that layer
 * is its distance, and lists the steps from there that nothing covers. Any other is late.
 *
 * A route sends a wave from each end, the narrower first, and each takes whole layers. Until they meet, every
 * route is longer than the two together, so the first cell that both reach is on a shortest one. */
#include "search/lattices/waves.h"

#include "search/lattices/ways.h"

enum {
    TRIES_PER_TURN = 512,
    /* The processor guesses that no try is late. Where more than one in so many is, it is quicker to sift a
     * wide layer before going on from any of it. */
    TRIES_PER_LATE = 8,
    LEAST_WIDE = 16,
    /* Narrow layers are taken as one queue, so many tries at a time; fewer where a glide may begin. */
    NARROW_TRIES = 96,
    TRIES_BETWEEN_GLIDES = 8,
    MOST_GLIDED = 1 << 12,
    /* The wave from the targets is kept this much narrower. That costs a route little, and where there is
     * none it spares most of one region. */
    TARGET_HANDICAP = 2,
    /* Past the end of a turn: a run of narrow layers, and the rest of the last, which that may have listed.
     */
    MOST_TRIES_OVER = (NARROW_TRIES + LEAST_WIDE) * MOST_WAVE_STEPS
};

typedef struct Wave {
    const Problem *problem;
    const Table *table;
    WaveMap *map;
    List64 *queue;
    size_t head;
    int32_t layer; /* of the tries that wait */
    uint8_t stamp; /* that of the other side differs in its lowest bit */
    bool has_many_late;
} Wave;

typedef struct Search {
    Waves *own;
    const Problem *problem;
    int32_t *layers; /* a route for its length alone has none */
    Wave waves[2];
    Tally tally;
} Search;

/* A wave during its turn. */
typedef struct Turn {
    const Wave *wave;
    const WaveTable *table;
    const uint8_t *legal;
    uint8_t *stamps, stamp;
    int32_t *layers, layer;
    bool has_stamps; /* or else a field tells by its -1 where the wave has not been */
    uint64_t *head, *layer_end, *tail;
    size_t late;
} Turn;

static inline size_t width_of(const Wave *wave) { return wave->queue->count - wave->head; }

ALWAYS_INLINE bool meets_rival(const Turn *turn, uint32_t offset) {
    return turn->has_stamps && turn->stamps[offset] == (turn->stamp ^ 1);
}

ALWAYS_INLINE bool is_late(const Turn *turn, uint32_t offset) {
    return turn->has_stamps ? turn->stamps[offset] == turn->stamp : turn->layers[offset] >= 0;
}

ALWAYS_INLINE void take_cell(const Turn *turn, uint32_t offset) {
    if (turn->has_stamps) turn->stamps[offset] = turn->stamp;
    if (!turn->has_stamps || turn->layers) turn->layers[offset] = turn->layer;
}

/* For a cell with no legal steps on record. */
RARELY_CALLED uint64_t *list_rare(const Wave *wave, uint64_t entry, uint64_t *tries) {
    const bmz_grid *grid = wave->problem->grid;
    Ways ways = {wave->problem, wave->table, cell_at_offset(grid, (uint32_t)entry), 0, 0};
    bmz_wave_map_learn(wave->map, wave->problem, wave->table, ways.from);
    const uint8_t legal = wave->map->legal[(uint32_t)entry];
    if (legal) return list_by_table(wave->map->laid_out, entry, legal, tries);
    for (Way way; bmz_next_way(&ways, &way);)
        *tries++ = wave_entry(ANY_ARRIVAL, (uint32_t)offset_of(grid, way.cell));
    return tries;
}

ALWAYS_INLINE void list_onward(Turn *turn, uint64_t entry) {
    const uint8_t legal = turn->legal[(uint32_t)entry];
    turn->tail = UNLIKELY(!legal) ? list_rare(turn->wave, entry, turn->tail)
                                  : list_by_table(turn->table, entry, legal, turn->tail);
}

/* These three are false where the first try that is left meets the other wave. */
ALWAYS_INLINE bool make_try(Turn *turn) {
    const uint64_t entry = *turn->head;
    if (UNLIKELY(meets_rival(turn, (uint32_t)entry))) return false;
    turn->head++;
    if (UNLIKELY(is_late(turn, (uint32_t)entry))) {
        turn->late++;
    } else {
        take_cell(turn, (uint32_t)entry);
        list_onward(turn, entry);
    }
    return true;
}

/* Up to so many. No branch marks the end of a layer, since in a maze that comes every few cells. */
ALWAYS_INLINE bool make_narrow_tries(Turn *turn, int32_t count) {
    for (const uint64_t *end = turn->head + count; turn->head != end && turn->head != turn->tail;) {
        if (!make_try(turn)) return false;
        const ptrdiff_t ends_layer = turn->head == turn->layer_end;
        turn->layer += (int32_t)ends_layer;
        turn->layer_end += (turn->tail - turn->layer_end) & -ends_layer;
    }
    return true;
}

/* Whether a sample of the layer has the same walls around each cell. There the late tries fall in a pattern,
 * which the processor learns. */
static inline bool is_on_even_ground(const Turn *turn) {
    const size_t spacing = (size_t)(turn->tail - turn->head) / LEAST_WIDE;
    int unlike = 0;
    for (size_t i = 1; i < LEAST_WIDE; i++)
        unlike += (uint8_t)arrival_of(turn->head[i * spacing] ^ turn->head[(i - 1) * spacing]) != 0;
    return unlike <= 2;
}

/* A whole layer, with no branch on whether a try is late. */
ALWAYS_INLINE bool sift_tries(Turn *turn) {
    uint64_t *const first = turn->head, *kept = first;
    for (; turn->head != turn->layer_end; turn->head++) {
        const uint32_t offset = (uint32_t)(*kept = *turn->head);
        if (UNLIKELY(meets_rival(turn, offset))) break;
        kept += !is_late(turn, offset);
        if (turn->has_stamps)
            turn->stamps[offset] = turn->stamp;
        else
            turn->layers[offset] = (int32_t)MIN((uint32_t)turn->layers[offset], (uint32_t)turn->layer);
    }
    turn->late += (size_t)(turn->head - kept);
    for (const uint64_t *entry = first; entry != kept; entry++) {
        if (turn->has_stamps && turn->layers) turn->layers[(uint32_t)*entry] = turn->layer;
        list_onward(turn, *entry);
    }
    return turn->head == turn->layer_end;
}

RARELY_CALLED void learn_at(const Wave *wave, uint32_t offset) {
    bmz_wave_map_learn(wave->map, wave->problem, wave->table, cell_at_offset(wave->problem->grid, offset));
}

/* Where a glide stops bears on the route, so it must not stop for a tile that is merely not known yet. */
ALWAYS_INLINE bool goes_on(const Turn *turn, Lane lane) {
    if (UNLIKELY(!turn->legal[lane.offset])) learn_at(turn->wave, lane.offset);
    return turn->legal[lane.offset] == lane.legal && !is_late(turn, lane.offset) &&
           !meets_rival(turn, lane.offset);
}

/* In a lone corridor each layer waits on the last, unless it runs straight. This moves a layer of one or two
 * tries along such, up to that layer. */
ALWAYS_INLINE void glide(Turn *turn, int32_t last_layer) {
    Lane first, last;
    if (!find_lane(turn->table, turn->head[0], &first) || !find_lane(turn->table, turn->tail[-1], &last))
        return;
    for (; turn->layer < last_layer && goes_on(turn, first) && goes_on(turn, last); turn->layer++) {
        take_cell(turn, first.offset);
        take_cell(turn, last.offset);
        first.offset += first.stride, last.offset += last.stride;
    }
    turn->head[0] = wave_entry(arrival_of(turn->head[0]), first.offset);
    turn->tail[-1] = wave_entry(arrival_of(turn->tail[-1]), last.offset);
}

/* Takes one whole layer or more, none past that one. False where it meets the other wave. */
ALWAYS_INLINE bool take_layers(Turn *turn, int32_t last_layer) {
    const ptrdiff_t width = turn->tail - turn->head;
    if (width <= 2) glide(turn, turn->layer + MIN(last_layer - turn->layer, MOST_GLIDED));
    if (width < LEAST_WIDE) {
        if (!make_narrow_tries(
                turn, MIN(last_layer - turn->layer, width <= 2 ? TRIES_BETWEEN_GLIDES : NARROW_TRIES)))
            return false;
    } else if (turn->wave->has_many_late && !is_on_even_ground(turn) && !sift_tries(turn)) {
        return false;
    }
    while (turn->head != turn->layer_end)
        if (!make_try(turn)) return false;
    turn->layer++;
    turn->layer_end = turn->tail;
    return true;
}

ALWAYS_INLINE Outcome take_turn_as(Search *search, Wave *wave, bool has_stamps, int32_t last_layer) {
    uint64_t *const queue = wave->queue->items, *const first = queue + wave->head,
                    *const tail = queue + wave->queue->count;
    Turn turn = {wave,
                 wave->map->laid_out,
                 wave->map->legal,
                 search->own->stamps,
                 wave->stamp,
                 search->layers,
                 wave->layer,
                 has_stamps,
                 first,
                 tail,
                 tail,
                 0};
    bool has_met;
    do has_met = !take_layers(&turn, last_layer);
    while (!has_met && turn.head != turn.tail && turn.layer <= last_layer &&
           turn.tail - first < TRIES_PER_TURN);
    const size_t tries = (size_t)(turn.head - first);
    search->tally.visits += MAX(tries - turn.late, (size_t)(turn.layer - wave->layer));
    wave->has_many_late = turn.late * TRIES_PER_LATE > tries;
    wave->layer = turn.layer;
    wave->head += tries;
    wave->queue->count = (size_t)(turn.tail - queue);
    return has_met ? SOLVED : GOING_ON;
}

/* Leaves room for all that a turn can list. No link is listed twice, but what one reaches may be visited at
 * once. */
static bool make_room(Wave *wave) {
    List64 *queue = wave->queue;
    const size_t waiting = width_of(wave), links = wave->table->links.count,
                 visits = waiting + TRIES_PER_TURN + MOST_TRIES_OVER + links;
    if (wave->head > 4 * waiting + TRIES_PER_TURN) {
        memmove(queue->items, queue->items + wave->head, waiting * sizeof *queue->items);
        queue->count = waiting;
        wave->head = 0;
    }
    return LIST_RESERVE(&wave->problem->grid->allocator, queue,
                        queue->count + MOST_WAVE_STEPS * visits + links);
}

/* SOLVED where it meets the other wave. NO_ROUTE where it has run dry, or is past that layer. */
NEVER_INLINE Outcome take_turn(Search *search, Wave *wave, int64_t last_layer) {
    const int32_t last = (int32_t)MIN(last_layer, INT32_MAX - 1);
    if (width_of(wave) == 0 || wave->layer > last_layer) return NO_ROUTE;
    if (wave->layer > last) return OUT_OF_RANGE;
    if (!make_room(wave)) return NO_MEMORY;
    return is_whole_field(search->problem) ? take_turn_as(search, wave, false, last)
                                           : take_turn_as(search, wave, true, last);
}

/* Takes its first layer too. */
static Outcome begin_wave(Search *search, int side, bool backward, Ends from) {
    const Problem *problem = search->problem;
    const bool is_two_way = problem->lattice->is_two_way && !problem->lattice->grid->cells_with_closed_exits;
    const Table *table = table_for(problem, backward && !is_two_way);
    WaveMap *map = &search->own->maps[table->is_backward];
    List64 *queue = &search->own->queues[side];
    search->waves[side] =
        (Wave){problem, table, map, queue, .stamp = (uint8_t)(search->own->last_stamp - side)};
    if (!bmz_wave_map_begin(map, problem, table) ||
        !LIST_RESERVE(&problem->grid->allocator, queue, from.count))
        return NO_MEMORY;
    for (size_t i = 0; i < from.count; i++)
        queue->items[i] = wave_entry(ANY_ARRIVAL, (uint32_t)offset_of(problem->grid, from.cells[i]));
    queue->count = from.count;
    return take_turn(search, &search->waves[side], 0);
}

/* False for want of memory. */
static bool begin_with_stamps(Search *search, Waves *own, const Problem *problem, bool needs_layers) {
    const bmz_grid *grid = problem->grid;
    if (!own->stamps) own->stamps = bmz_allocate_zeroed(&grid->allocator, cell_count(grid));
    if (!own->layers && needs_layers)
        own->layers = allocate(&grid->allocator, cell_count(grid) * sizeof *own->layers);
    if (!own->stamps || (needs_layers && !own->layers)) return false;
    if (own->last_stamp == UINT8_MAX) memset(own->stamps, 0, cell_count(grid));
    own->last_stamp = (uint8_t)((own->last_stamp % UINT8_MAX | 1) + 2);
    *search = (Search){.own = own, .problem = problem, .layers = needs_layers ? own->layers : NULL};
    return true;
}

/* -1 where that side's wave has not been. */
static int32_t layer_at(const Search *search, int side, bmz_cell cell) {
    const size_t offset = offset_of(search->problem->grid, cell);
    return search->own->stamps[offset] == search->waves[side].stamp ? search->layers[offset] : -1;
}

/* Sends one wave as far as the limit, or the last probe. */
static Outcome spread(Search *search, Watch *watch) {
    const Problem *problem = search->problem;
    const Ends probes = problem->probes;
    GO_ON(begin_wave(search, 0, problem->toward_starts, problem->starts));
    for (size_t done = 0; probes.count == 0 || done < probes.count;) {
        const Outcome outcome = take_turn(search, &search->waves[0], most_steps(problem));
        if (outcome != GOING_ON) return outcome == NO_ROUTE ? SOLVED : outcome;
        GO_ON(pause_if_due(watch, &search->tally));
        while (done < probes.count && layer_at(search, 0, probes.cells[done]) >= 0) done++;
    }
    return SOLVED;
}

Outcome bmz_waves_field(Waves *own, const Problem *problem, Watch *watch, int32_t *steps) {
    memset(steps, 0xff, cell_count(problem->grid) * sizeof *steps);
    return spread(&(Search){.own = own, .problem = problem, .layers = steps}, watch);
}

Outcome bmz_waves_probe(Waves *own, const Problem *problem, Watch *watch, double *lengths) {
    Search search;
    const Outcome outcome =
        begin_with_stamps(&search, own, problem, true) ? spread(&search, watch) : NO_MEMORY;
    for (size_t i = 0; outcome == SOLVED && i < problem->probes.count; i++) {
        const int32_t layer = layer_at(&search, 0, problem->probes.cells[i]);
        lengths[i] = layer >= 0 ? (double)layer : INFINITY;
    }
    return outcome;
}

/* Lists the cells from the meeting, which is in that layer of one side's wave, to an end. */
static void walk_down(const Search *search, int side, int32_t layer, bmz_cell *cell) {
    const Problem *problem = search->problem;
    while (layer-- > 0) {
        Ways ways = {problem, table_for(problem, side == 0), *cell, 0, 0};
        Way way;
        while (bmz_next_way(&ways, &way) && layer_at(search, side, way.cell) != layer) continue;
        cell += side == 0 ? -1 : 1;
        *cell = way.cell;
    }
}

/* `side` is that of the wave that came to the last layer of the other. */
static Outcome describe(const Search *search, int side, Answer *answer) {
    const Problem *problem = search->problem;
    const Wave *wave = &search->waves[side];
    const int32_t layers[2] = {search->waves[0].layer - (side != 0), search->waves[1].layer - (side != 1)};
    answer->steps = (size_t)layers[0] + (size_t)layers[1];
    answer->length = (double)answer->steps;
    answer->start = problem->starts.cells[0];
    answer->target = problem->targets.cells[0];
    if (!search->layers) return SOLVED;
    if (!LIST_RESERVE(&problem->grid->allocator, &answer->path, answer->steps + 1)) return NO_MEMORY;
    answer->path.items[layers[0]] = cell_at_offset(problem->grid, (uint32_t)wave->queue->items[wave->head]);
    for (int i = 0; i < 2; i++) walk_down(search, i, layers[i], answer->path.items + layers[0]);
    answer->start = answer->path.items[0];
    answer->target = answer->path.items[answer->steps];
    return SOLVED;
}

Outcome bmz_waves_route(Waves *own, const Problem *problem, Watch *watch, Answer *answer) {
    Search search;
    Wave *waves = search.waves;
    if (!begin_with_stamps(&search, own, problem, must_walk_back(problem))) return NO_MEMORY;
    GO_ON(begin_wave(&search, 0, false, problem->starts));
    int side = 1;
    Outcome outcome = begin_wave(&search, side, true, problem->targets);
    while (outcome == GOING_ON) {
        GO_ON(pause_if_due(watch, &search.tally));
        side = TARGET_HANDICAP * width_of(&waves[1]) < width_of(&waves[0]);
        outcome = take_turn(&search, &waves[side], most_steps(problem) - (waves[!side].layer - 1));
    }
    return outcome == SOLVED ? describe(&search, side, answer) : outcome;
}

void bmz_waves_release(const bmz_grid *grid, Waves *own) {
    for (int i = 0; i < 2; i++) bmz_wave_map_release(grid, &own->maps[i]);
    RELEASE_ALL(&grid->allocator, own->queues[0].items, own->queues[1].items, own->stamps, own->layers);
}
