/* Breadth-first search, in which a cell gets its distance when it leaves the queue, if it has none yet.
 *
 * A table turns the floor around a cell, and the move that entered it, into the cells onward, with no branch
 * and no look at them. After an upright step it leaves out a level one if the cell before could take that:
 * the cell so reached is no farther, and its own upright step gets there as soon. So few cells are queued
 * twice.
 *
 * A route is searched for from both ends in the one queue. Once the two sides meet, no later layer can do
 * better. */
#include "search/steps/layers.h"

enum {
    CELLS_PER_TURN = 1024,
    ROWS_PER_PAUSE = 512,
    /* With so few waiting, each cell waits on the last unless a branch guesses ahead. With more, the
     * guesses would be wrong. */
    MOST_GUESSED = 2,
    /* Four corridors 8 wide. A wider round is seldom steady. */
    MOST_GLIDING = 32,
    ROWS_PER_GLIDE = 16, /* so that they stay in cache from one lane to the next */
    /* A look for a glide costs a few cells, so after each that fails the next comes twice as late. */
    FEWEST_BETWEEN_GLIDES = 12,
    MOST_BETWEEN_GLIDES = 384
};

/* An entry is a distance, above a cell's offset in the field, above the move that entered it. */
static inline uint64_t entry_of(uint32_t distance, size_t offset) {
    return (uint64_t)distance << 32 | offset << 2;
}
static inline size_t offset_in(uint64_t entry) { return (uint32_t)entry >> 2; }
static inline int move_in(uint64_t entry) { return (int)(entry % 4); }
static inline uint32_t distance_in(uint64_t entry) { return (uint32_t)(entry >> 32); }

static inline ptrdiff_t offset_step(int32_t cols, int move) {
    return (ptrdiff_t)MOVES[move].row * cols + MOVES[move].col;
}

/* What a move adds to an entry that has none. */
static inline uint64_t step_of(int32_t cols, int move) {
    return entry_of(1, 0) + 4 * (uint64_t)offset_step(cols, move) + (uint64_t)move;
}

static inline unsigned moves_onward(unsigned around, int entered) {
    /* The diagonals behind, on the right and on the left. */
    const unsigned behind = entered == DOWN ? (around >> 5 & 1) << RIGHT | (around >> 6 & 1) << LEFT
                            : entered == UP ? (around >> 4 & 1) << RIGHT | (around >> 7 & 1) << LEFT
                                            : 0;
    return around & 0xf & ~behind & ~(1U << opposite(entered));
}

/* Level moves are listed first, so of two ways to a cell the upright one wins, which has fewer onward. */
static const int LISTED[4] = {RIGHT, LEFT, DOWN, UP};

static void tabulate_onward(const bmz_grid *grid, Branches *onward) {
    for (unsigned index = 0; index < 4 * 256; index++) {
        const unsigned moves = moves_onward(index / 4, (int)index % 4);
        onward[index] = (Branches){.moves = moves};
        for (int i = 0; i < 4; i++)
            if (moves >> LISTED[i] & 1)
                onward[index].add[onward[index].count++] = step_of(grid->cols, LISTED[i]) - index % 4;
    }
}

typedef struct Survey {
    const bmz_grid *grid;
    const Tile *floor;
    uint8_t *around;
} Survey;

static void survey_tile(void *context, bmz_cell corner) {
    static const Rule every_move = {.moves = 8, .corners = BMZ_CORNERS_ALWAYS};
    const Survey *survey = context;
    const bmz_grid *grid = survey->grid;
    const Tile *tile = &survey->floor[tile_of(grid, corner)];
    if (!*tile) return;
    uint8_t exits[64], *to = survey->around + offset_of(grid, corner);
    bmz_find_exits(&every_move, tile, grid->stride, exits);
    for (int32_t row = 0; row < MIN(8, grid->rows - corner.row); row++, to += grid->cols) {
        if (corner.col + 8 <= grid->cols)
            memcpy(to, exits + (size_t)row * 8, 8);
        else
            memcpy(to, exits + (size_t)row * 8, (size_t)(grid->cols - corner.col));
    }
}

static Outcome update_around(Layers *own, const bmz_grid *grid, Watch *watch) {
    if (!own->onward && (own->onward = allocate(&grid->allocator, sizeof(Branches[4 * 256]))))
        tabulate_onward(grid, own->onward);
    if (!own->around) own->around = allocate(&grid->allocator, cell_count(grid));
    if (!own->onward || !own->around) return NO_MEMORY;
    Survey survey = {grid, grid->tiles, own->around};
    if (own->rows_done > 0)
        bmz_visit_changes(grid, grid->pyramid.top, (bmz_cell){0, 0}, own->edits, survey_tile, &survey);
    own->edits = grid->edits;
    while (own->rows_done < grid->rows) {
        for (int32_t col = 0; col < grid->cols; col += 8)
            survey_tile(&survey, (bmz_cell){own->rows_done, col});
        own->rows_done += 8;
        if (own->rows_done % ROWS_PER_PAUSE == 0) GO_ON(watch->pause(watch, &(Tally){0}));
    }
    return GOING_ON;
}

/* Set in the distances that are counted from the targets. */
#define FROM_TARGETS (UINT32_C(1) << 31)

static inline uint32_t without_side(uint32_t distance) { return distance & ~FROM_TARGETS; }

/* A search counts distances from `origin`, and any number from `unreached` on stands for none. */
typedef struct Front {
    const uint8_t *around;
    const Branches *onward;
    uint32_t *distances;
    uint32_t origin, unreached;
    uint64_t *head, *tail;
    uint32_t end;     /* the first distance that is of no use */
    uint64_t meeting; /* the entry that found the shortest route so far */
    uint32_t steps;   /* of that route */
    int32_t cols;
    bool is_field;
    size_t between_glides;
} Front;

static inline const Branches *branches_of(const Front *front, uint64_t entry) {
    return &front->onward[(size_t)front->around[offset_in(entry)] * 4 + entry % 4];
}

/* True where the entry's cell has a distance already. If that is of the other side, the two make a route. */
ALWAYS_INLINE bool is_late(Front *front, uint64_t entry) {
    const uint32_t held = front->distances[offset_in(entry)];
    if (!UNLIKELY(without_side(held) < front->unreached)) return false;
    const uint32_t steps = without_side(held + distance_in(entry) - 2 * front->origin);
    if (UNLIKELY((held ^ distance_in(entry)) & FROM_TARGETS) && steps < front->steps) {
        front->meeting = entry;
        front->steps = steps;
        front->end = MIN(front->end, without_side(distance_in(entry)) + 1);
    }
    return true;
}

ALWAYS_INLINE void take(Front *front, bool guesses) {
    const uint64_t entry = *front->head++;
    const Branches branches = *branches_of(front, entry);
    if (is_late(front, entry)) return;
    front->distances[offset_in(entry)] = distance_in(entry);
    if (guesses) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            if (branches.moves >> LISTED[i] & 1)
                *front->tail++ = entry / 4 * 4 + step_of(front->cols, LISTED[i]);
    } else {
        for (size_t i = 0; i < 3; i++) front->tail[i] = entry + branches.add[i];
        front->tail += branches.count;
    }
}

static inline bool has_work(const Front *front) {
    return front->head != front->tail && without_side(distance_in(*front->head)) < front->end;
}

/* Takes up to that many cells, at least one; and then the rest of their layer, while the queue is short. */
NEVER_INLINE void take_cells(Front *shared, size_t count) {
    Front front = *shared;
    /* Each cell is at most one farther than the last, so these are all of use. */
    const uint64_t *const last = front.head + MIN(count, front.end - without_side(distance_in(*front.head)));
    if (front.tail - front.head <= MOST_GUESSED)
        while (front.head != last && front.head != front.tail) take(&front, true);
    else
        while (front.head != last && front.head != front.tail) take(&front, false);
    while (front.is_field && front.tail - front.head <= MOST_GLIDING + 3 && has_work(&front) &&
           distance_in(front.head[0]) == distance_in(front.head[-1]))
        take(&front, false);
    *shared = front;
}

/* Whether the cells of one round list just those of the next, and each has moved on as the one that listed it
 * has. */
static bool is_steady(const Front *front, const uint64_t *last, const uint64_t *round, size_t width) {
    size_t listed = 0;
    for (size_t i = 0; i < width; i++) {
        const Branches *branches = branches_of(front, last[i]);
        if ((round[i] - last[i]) % 4 || listed + branches->count > width) return false;
        for (size_t k = 0; k < branches->count; k++, listed++)
            if (round[listed] != last[i] + branches->add[k] ||
                round[listed] - last[listed] != round[i] - last[i])
                return false;
    }
    return listed == width;
}

/* How many of the cells from that entry on are new, and have the same floor around them as the one before. */
static inline size_t count_alike(const Front *front, uint64_t entry, uint64_t stride, size_t most) {
    const uint8_t *around = front->around, like = around[offset_in(entry - stride)];
    const size_t step = offset_in(entry) - offset_in(entry - stride);
    size_t count = 0;
    for (size_t at = offset_in(entry);
         count < most && around[at] == like && front->distances[at] == UINT32_MAX; at += step)
        count++;
    return count;
}

/* Two lanes may have been counted through one cell. */
static inline uint64_t write_lane(uint32_t *distances, uint64_t entry, uint64_t stride, size_t count) {
    const size_t step = offset_in(entry) - offset_in(entry - stride);
    uint32_t *cell = distances + offset_in(entry);
    const uint32_t first = distance_in(entry);
    if (step == 1)
        for (uint32_t i = 0; i < count; i++) cell[i] = MIN(cell[i], first + i);
    else if (step == SIZE_MAX)
        for (uint32_t i = 0; i < count; i++) *(cell - i) = MIN(*(cell - i), first + i);
    else
        for (uint32_t i = 0; i < count; i++)
            cell[(ptrdiff_t)(i * step)] = MIN(cell[(ptrdiff_t)(i * step)], first + i);
    return entry + count * stride;
}

/* In straight corridors, each round of the queue is the last one moved on, and more such rounds need no
 * listing. It is for fields alone. The last round lies just before the head. Returns the cells taken. */
NEVER_INLINE size_t glide(const Front front) {
    const size_t width = (size_t)(front.tail - front.head);
    uint64_t *const round = front.head, strides[MOST_GLIDING];
    if (width == 0 || distance_in(round[width - 1]) >= front.end ||
        !is_steady(&front, round - width, round, width))
        return 0;
    for (size_t i = 0; i < width; i++) strides[i] = round[i] - *(round - width + i);
    const size_t chunk = axis_of(move_in(*round)) == UPRIGHT ? ROWS_PER_GLIDE : CELLS_PER_TURN;
    const size_t most = MIN(CELLS_PER_TURN / width, front.end - distance_in(round[width - 1]));
    size_t done = 0;
    for (size_t rounds = chunk; rounds == chunk; done += rounds) {
        rounds = MIN(rounds, most - done);
        for (size_t i = 0; i < width; i++) rounds = count_alike(&front, round[i], strides[i], rounds);
        for (size_t i = 0; i < width; i++)
            round[i] = write_lane(front.distances, round[i], strides[i], rounds);
    }
    return done * width;
}

/* Where a cell can be reached both ways, the upright one lists fewer. In a level corridor that then lasts. */
static void prefer_upright(const Front *front) {
    for (uint64_t *entry = front->head; entry != front->tail; entry++) {
        const size_t at = offset_in(*entry), cols = (size_t)front->cols;
        if (axis_of(move_in(*entry)) == UPRIGHT) continue;
        if (front->around[at] >> UP & 1 && front->distances[at - cols] == distance_in(*entry) - 1)
            *entry = *entry / 4 * 4 + DOWN;
        else if (front->around[at] >> DOWN & 1 && front->distances[at + cols] == distance_in(*entry) - 1)
            *entry = *entry / 4 * 4 + UP;
    }
}

/* Returns the cells taken. The queue must have room for all that twice a turn's cells list. */
static size_t take_turn(Front *front) {
    const uint64_t *const first = front->head;
    size_t glided = 0;
    while (has_work(front) && (size_t)(front->head - first) + glided < CELLS_PER_TURN) {
        take_cells(front, front->between_glides);
        const size_t width = (size_t)(front->tail - front->head);
        const bool is_narrow =
            front->is_field && width <= MOST_GLIDING && width <= (size_t)(front->head - first);
        const size_t cells = is_narrow ? glide(*front) : 0;
        if (is_narrow && cells == 0) prefer_upright(front);
        glided += cells;
        front->between_glides = cells >= front->between_glides
                                    ? FEWEST_BETWEEN_GLIDES + 2 * width
                                    : MIN(2 * front->between_glides, MOST_BETWEEN_GLIDES);
    }
    return (size_t)(front->head - first) + glided;
}

static bool list_first(List64 *queue, const bmz_grid *grid, Front *front, Ends from, uint32_t distance) {
    for (size_t i = 0; i < from.count; i++) {
        const uint64_t entry = entry_of(distance, offset_of(grid, from.cells[i]));
        if (!is_late(front, entry)) front->distances[offset_in(entry)] = distance;
        for (int k = 0; k < 4; k++)
            if (front->around[offset_in(entry)] >> LISTED[k] & 1 &&
                !LIST_PUSH(&grid->allocator, queue, entry + step_of(grid->cols, LISTED[k])))
                return false;
    }
    return true;
}

/* A side that runs dry before the two have met proves that there is no route. */
static bool has_run_dry(const Front *front) {
    if (front->is_field || front->steps < UINT32_MAX) return false;
    for (const uint64_t *entry = front->head; entry != front->tail; entry++)
        if (distance_in(*entry ^ *front->head) & FROM_TARGETS) return false;
    return true;
}

static inline bool has_reached(const Front *front, const bmz_grid *grid, bmz_cell cell) {
    return without_side(front->distances[offset_of(grid, cell)]) < front->unreached;
}

static Outcome take_turns(List64 *queue, const Problem *problem, Front *front, Watch *watch) {
    const bmz_grid *grid = problem->grid;
    const Ends probes = problem->probes;
    Tally tally = {0};
    for (size_t head = 0, probed = 0;;) {
        if (!LIST_RESERVE(&grid->allocator, queue, queue->count + (size_t)3 * 2 * CELLS_PER_TURN))
            return NO_MEMORY;
        front->head = queue->items + head;
        front->tail = queue->items + queue->count;
        tally.visits += take_turn(front);
        head = (size_t)(front->head - queue->items);
        queue->count = (size_t)(front->tail - queue->items);
        while (probed < probes.count && has_reached(front, grid, probes.cells[probed])) probed++;
        if (!has_work(front) || (probed > 0 && probed == probes.count)) return SOLVED;
        GO_ON(pause_if_due(watch, &tally));
        if (2 * head < queue->count) continue;
        if (has_run_dry(front)) return NO_ROUTE;
        queue->count -= head;
        memmove(queue->items, queue->items + head, queue->count * sizeof *queue->items);
        head = 0;
    }
}

/* `front` comes with its distances. */
static Outcome search(Layers *own, const Problem *problem, Watch *watch, Front *front, Ends from,
                      uint32_t distance) {
    const bmz_grid *grid = problem->grid;
    const int64_t most = MIN(most_steps(problem), (int64_t)cell_count(grid));
    front->around = own->around;
    front->onward = own->onward;
    front->is_field = is_field(problem);
    front->end = front->origin + (uint32_t)(front->is_field ? most : (most + 1) / 2) + 1;
    front->steps = UINT32_MAX;
    front->cols = grid->cols;
    front->between_glides = FEWEST_BETWEEN_GLIDES;
    own->queue.count = 0;
    bmz_visit_blocked(problem, survey_tile, &(Survey){grid, problem->floor, own->around});
    const bool room = list_first(&own->queue, grid, front, from, distance) &&
                      list_first(&own->queue, grid, front, problem->targets, distance | FROM_TARGETS);
    const Outcome outcome = room ? take_turns(&own->queue, problem, front, watch) : NO_MEMORY;
    bmz_visit_blocked(problem, survey_tile, &(Survey){grid, grid->tiles, own->around});
    return outcome;
}

Outcome bmz_layers_field(Layers *own, const Problem *problem, Watch *watch, Ends from, int32_t distance,
                         int32_t *field) {
    GO_ON(update_around(own, problem->grid, watch));
    if (distance == 0) memset(field, 0xff, cell_count(problem->grid) * sizeof *field);
    Front front = {.distances = (uint32_t *)field, .unreached = INT32_MAX};
    return search(own, problem, watch, &front, distance == 0 ? problem->starts : from, (uint32_t)distance);
}

/* Walks from the meeting down to an end of the side that the distance is of. Going straight on is tried
 * first. */
static void walk_back(const Front *front, uint32_t distance, Answer *answer, bmz_cell *path) {
    const bool to_target = distance & FROM_TARGETS;
    size_t at = offset_in(front->meeting);
    bmz_cell cell = {(int32_t)(at / (size_t)front->cols), (int32_t)(at % (size_t)front->cols)};
    for (int move = 0;; distance--) {
        const uint32_t left = without_side(distance) - front->origin;
        if (path) path[to_target ? front->steps - left : left] = cell;
        if (left == 0) break;
        while (!(front->around[at] >> move & 1) ||
               front->distances[at + (size_t)offset_step(front->cols, move)] != distance - 1)
            move = (move + 1) % 4;
        at += (size_t)offset_step(front->cols, move);
        cell = moved(cell, MOVES[move]);
    }
    *(to_target ? &answer->target : &answer->start) = cell;
}

/* Each search counts from below all that earlier ones left, so their distances seldom need clearing. */
static Outcome search_in_own(Layers *own, const Problem *problem, Watch *watch, Front *front) {
    const bmz_grid *grid = problem->grid;
    const size_t span = cell_count(grid) / (is_field(problem) ? 1 : 2) + 4;
    if (!own->distances)
        own->distances = allocate(&grid->allocator, cell_count(grid) * sizeof *own->distances);
    if (!own->distances) return NO_MEMORY;
    if (own->origin < span) {
        memset(own->distances, 0xff, cell_count(grid) * sizeof *own->distances);
        own->origin = INT32_MAX;
    }
    *front = (Front){
        .distances = own->distances, .origin = own->origin - (uint32_t)span, .unreached = own->origin};
    own->origin = front->origin;
    return search(own, problem, watch, front, problem->starts, front->origin);
}

Outcome bmz_layers_probe(Layers *own, const Problem *problem, Watch *watch, double *lengths) {
    GO_ON(update_around(own, problem->grid, watch));
    Front front;
    const Outcome outcome = search_in_own(own, problem, watch, &front);
    for (size_t i = 0; outcome == SOLVED && i < problem->probes.count; i++) {
        const bmz_cell probe = problem->probes.cells[i];
        lengths[i] = has_reached(&front, problem->grid, probe)
                         ? (double)(front.distances[offset_of(problem->grid, probe)] - front.origin)
                         : INFINITY;
    }
    return outcome;
}

Outcome bmz_layers_route(Layers *own, const Problem *problem, Watch *watch, Answer *answer) {
    GO_ON(update_around(own, problem->grid, watch));
    Front front;
    const Outcome outcome = search_in_own(own, problem, watch, &front);
    if (outcome != SOLVED) return outcome;
    if (front.steps == UINT32_MAX || front.steps > most_steps(problem)) return NO_ROUTE;
    if (!answer_in_steps(problem, answer, front.steps)) return NO_MEMORY;
    answer->start = problem->starts.cells[0];
    answer->target = problem->targets.cells[0];
    if (!must_walk_back(problem)) return SOLVED;
    bmz_cell *path = problem->wants_path ? answer->path.items : NULL;
    walk_back(&front, distance_in(front.meeting), answer, path);
    walk_back(&front, own->distances[offset_in(front.meeting)], answer, path);
    return SOLVED;
}

void bmz_layers_release(const bmz_grid *grid, Layers *own) {
    RELEASE_ALL(&grid->allocator, own->around, own->onward, own->queue.items, own->distances);
}
