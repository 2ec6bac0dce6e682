/* Breadth-first search, in which a cell gets its distance when it leaves the queue, if it has none yet.
 *
 * A table turns the floor around a cell, and the move that entered it, into the cells onward, with no branch
 * and no look at them. After an upright step it leaves out a level one if the cell before could take that:
 * the cell so reached is no farther, and its own upright step gets there as soon. So few cells are queued
 * twice. */
#include "search/steps/layers.h"

enum {
    CELLS_PER_TURN = 4096,
    ROWS_PER_PAUSE = 512,
    /* With so few waiting, each cell waits on the last unless a branch guesses ahead. With more it would
       guess wrong. */
    MOST_GUESSED = 3,
    MOST_GLIDING = 16,
    CELLS_BETWEEN_GLIDES = 48
};

/* An entry is a distance, above a cell's offset in the field, above the move that entered it. */
static inline uint64_t entry_of(int32_t distance, size_t offset) {
    return (uint64_t)distance << 32 | offset << 2;
}
static inline size_t offset_in(uint64_t entry) { return (uint32_t)entry >> 2; }
static inline uint32_t distance_in(uint64_t entry) { return (uint32_t)(entry >> 32); }

/* What a move adds to an entry that has none. */
static inline uint64_t step_of(int32_t cols, int move) {
    return entry_of(1, 0) + (uint64_t)(((int64_t)MOVES[move].row * cols + MOVES[move].col) * 4 + move);
}

static inline unsigned moves_onward(unsigned around, int entered) {
    /* The diagonals behind, on the right and on the left. */
    const unsigned behind = entered == DOWN ? (around >> 5 & 1) << RIGHT | (around >> 6 & 1) << LEFT
                            : entered == UP ? (around >> 4 & 1) << RIGHT | (around >> 7 & 1) << LEFT
                                            : 0;
    return around & 0xf & ~behind & ~(1U << opposite(entered));
}

/* Level moves are listed first, so that of two ways to a cell the upright one wins, which has fewer onward.
 */
static const Move LISTED[4] = {RIGHT, LEFT, DOWN, UP};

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

typedef struct Front {
    const uint8_t *around;
    const Branches *onward;
    uint32_t *field; /* so -1 is farther than all */
    uint64_t *head, *tail;
    uint64_t end; /* the first entry that is past the limit */
    int32_t cols;
} Front;

ALWAYS_INLINE void take(Front *front) {
    const uint64_t entry = *front->head++;
    const size_t offset = offset_in(entry);
    const uint32_t held = front->field[offset];
    front->field[offset] = MIN(held, distance_in(entry));
    const Branches *branches = &front->onward[(size_t)front->around[offset] * 4 + entry % 4];
    for (size_t i = 0; i < 3; i++) front->tail[i] = entry + branches->add[i];
    front->tail += branches->count & (uint64_t)((int32_t)held >> 31);
}

/* The same with branches. */
ALWAYS_INLINE void take_guessing(Front *front) {
    const uint64_t entry = *front->head++;
    const size_t offset = offset_in(entry);
    if (UNLIKELY(front->field[offset] != UINT32_MAX)) return;
    front->field[offset] = distance_in(entry);
    const unsigned moves = front->onward[(size_t)front->around[offset] * 4 + entry % 4].moves;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        if (moves >> LISTED[i] & 1) *front->tail++ = (entry & ~UINT64_C(3)) + step_of(front->cols, LISTED[i]);
}

ALWAYS_INLINE void take_cells(Front *front, size_t count, bool guesses) {
    for (const uint64_t *last = front->head + count;
         front->head != last && front->head != front->tail && *front->head < front->end;) {
        if (guesses)
            take_guessing(front);
        else
            take(front);
    }
}

static inline const Branches *branches_of(const Front *front, uint64_t entry) {
    return &front->onward[(size_t)front->around[offset_in(entry)] * 4 + entry % 4];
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

/* In straight corridors, each round of the queue is the last one moved on. More rounds then need no listing,
 * for as long as their cells are new and have the same floor around them. Returns the cells taken. */
NEVER_INLINE size_t glide(const Front *front) {
    const size_t width = (size_t)(front->tail - front->head);
    uint64_t *const round = front->head, strides[MOST_GLIDING];
    const uint64_t *const last = round - width;
    if (!is_steady(front, last, round, width)) return 0;
    uint8_t around[MOST_GLIDING];
    for (size_t i = 0; i < width; i++) {
        strides[i] = round[i] - last[i];
        around[i] = front->around[offset_in(last[i])];
    }
    for (size_t taken = 0;; taken += width) {
        if (round[width - 1] >= front->end) return taken;
        for (size_t i = 0; i < width; i++)
            if (front->around[offset_in(round[i])] != around[i] ||
                front->field[offset_in(round[i])] != UINT32_MAX)
                return taken;
        for (size_t i = 0; i < width; i++) {
            front->field[offset_in(round[i])] = MIN(front->field[offset_in(round[i])], distance_in(round[i]));
            round[i] += strides[i];
        }
    }
}

/* Returns the cells taken. The queue must have room for all that they list. */
static size_t take_turn(Front *shared) {
    Front front = *shared;
    const uint64_t *const first = front.head;
    size_t glided = 0;
    while (front.head != front.tail && *front.head < front.end && front.head - first < CELLS_PER_TURN) {
        const size_t width = (size_t)(front.tail - front.head);
        if (width <= MOST_GUESSED)
            take_cells(&front, CELLS_BETWEEN_GLIDES, true);
        else
            take_cells(&front, width <= MOST_GLIDING ? CELLS_BETWEEN_GLIDES : CELLS_PER_TURN / 8, false);
        const size_t left = (size_t)(front.tail - front.head);
        if (left > 0 && left <= MOST_GLIDING && (size_t)(front.head - first) >= left) {
            *shared = front;
            glided += glide(shared);
        }
    }
    *shared = front;
    return (size_t)(front.head - first) + glided;
}

static Outcome search(Layers *own, const Problem *problem, Watch *watch, Ends from, int32_t distance,
                      int32_t *field) {
    const bmz_grid *grid = problem->grid;
    List64 *queue = &own->queue;
    queue->count = 0;
    for (size_t i = 0; i < from.count; i++) {
        const size_t offset = offset_of(grid, from.cells[i]);
        field[offset] = distance;
        for (int k = 0; k < 4; k++)
            if (own->around[offset] >> LISTED[k] & 1 &&
                !LIST_PUSH(&grid->allocator, queue,
                           entry_of(distance, offset) + step_of(grid->cols, LISTED[k])))
                return NO_MEMORY;
    }
    Front front = {.around = own->around,
                   .onward = own->onward,
                   .field = (uint32_t *)field,
                   .end = entry_of((int32_t)MIN(most_steps(problem) + 1, INT32_MAX), 0),
                   .cols = grid->cols};
    Tally tally = {0};
    for (size_t head = 0; head < queue->count && queue->items[head] < front.end;) {
        GO_ON(pause_if_due(watch, &tally));
        if (2 * head >= queue->count) {
            queue->count -= head;
            memmove(queue->items, queue->items + head, queue->count * sizeof *queue->items);
            head = 0;
        }
        if (!LIST_RESERVE(&grid->allocator, queue,
                          queue->count + 4 * MIN(CELLS_PER_TURN, 3 * cell_count(grid)) + 3))
            return NO_MEMORY;
        front.head = queue->items + head;
        front.tail = queue->items + queue->count;
        tally.visits += take_turn(&front);
        head = (size_t)(front.head - queue->items);
        queue->count = (size_t)(front.tail - queue->items);
    }
    return SOLVED;
}

Outcome bmz_layers_field(Layers *own, const Problem *problem, Watch *watch, Ends from, int32_t distance,
                         int32_t *field) {
    const bmz_grid *grid = problem->grid;
    GO_ON(update_around(own, grid, watch));
    if (distance == 0) memset(field, 0xff, cell_count(grid) * sizeof *field);
    bmz_visit_blocked(problem, survey_tile, &(Survey){grid, problem->floor, own->around});
    const Outcome outcome =
        search(own, problem, watch, distance == 0 ? problem->starts : from, distance, field);
    bmz_visit_blocked(problem, survey_tile, &(Survey){grid, grid->tiles, own->around});
    return outcome;
}

void bmz_layers_release(const bmz_grid *grid, Layers *own) {
    RELEASE_ALL(&grid->allocator, own->around, own->onward, own->queue.items);
}
