/* Cells leave the queue in the order that they entered, so every cell at distance d is expanded before
 * any at d + 1. The first route to reach a cell is therefore a shortest one, and the move that entered
 * each cell is enough to walk that route back. */
#include "search/steps/queue.h"

/* Queues the cell, unless it is a wall or has been reached before. False for want of memory. */
static inline bool reach(Queue *queue, const Problem *problem, bmz_cell cell, int move) {
    const bmz_grid *grid = problem->grid;
    if (!plane_has(grid, problem->floor, cell) || plane_has(grid, queue->seen, cell)) return true;
    if (!LIST_PUSH(&grid->allocator, &queue->cells, cell)) return false;
    plane_put(grid, queue->seen, cell, true);
    queue->entered[offset_of(grid, cell)] = (uint8_t)move;
    return true;
}

static bool note_layer(Queue *queue, const Problem *problem, size_t start) {
    return !queue->keeps_layers || LIST_PUSH(&problem->grid->allocator, &queue->layer_starts, start);
}

static Outcome walk_back(const Queue *queue, const Problem *problem, bmz_cell cell, int64_t steps,
                         Answer *answer) {
    if (!answer_in_steps(problem, answer, steps)) return NO_MEMORY;
    answer->target = cell;
    for (;; steps--) {
        if (problem->wants_path) answer->path.items[steps] = cell;
        if (steps == 0) break;
        cell = moved_back(cell, MOVES[queue->entered[offset_of(problem->grid, cell)]]);
    }
    answer->start = cell;
    return SOLVED;
}

static Outcome search(Queue *queue, const Problem *problem, Watch *watch, Answer *answer, int32_t *field) {
    for (size_t i = 0; i < problem->starts.count; i++)
        if (!reach(queue, problem, problem->starts.cells[i], NO_MOVE)) return NO_MEMORY;

    if (!note_layer(queue, problem, 0)) return NO_MEMORY;
    for (int64_t layer = 0; queue->taken < queue->cells.count && layer <= most_steps(problem); layer++) {
        if (field && layer > INT32_MAX) return OUT_OF_RANGE;
        const size_t layer_end = queue->cells.count;
        if (!note_layer(queue, problem, layer_end)) return NO_MEMORY;
        while (queue->taken < layer_end) {
            const bmz_cell cell = queue->cells.items[queue->taken++];
            if (field) field[offset_of(problem->grid, cell)] = (int32_t)layer;
            if (answer && is_target(problem, cell)) return walk_back(queue, problem, cell, layer, answer);
            for (int move = 0; move < 4; move++)
                if (!reach(queue, problem, moved(cell, MOVES[move]), move)) return NO_MEMORY;
            if (queue->taken >= watch->due) GO_ON(watch->pause(watch, &(Tally){.visits = queue->taken}));
        }
    }
    return field ? SOLVED : NO_ROUTE;
}

static Outcome run(Queue *queue, const Problem *problem, Watch *watch, Answer *answer, int32_t *field) {
    const bmz_grid *grid = problem->grid;
    if (!queue->seen) queue->seen = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * sizeof(Tile));
    if (!queue->entered) queue->entered = allocate(&grid->allocator, cell_count(grid));
    if (!queue->seen || !queue->entered) return NO_MEMORY;
    queue->cells.count = queue->taken = queue->layer_starts.count = 0;
    const Outcome outcome = search(queue, problem, watch, answer, field);
    for (size_t i = 0; i < queue->cells.count; i++) queue->seen[tile_of(grid, queue->cells.items[i])] = 0;
    return outcome;
}

Outcome bmz_queue_route(Queue *queue, const Problem *problem, Watch *watch, Answer *answer) {
    return run(queue, problem, watch, answer, NULL);
}

Outcome bmz_queue_field(Queue *queue, const Problem *problem, Watch *watch, int32_t *field) {
    memset(field, 0xff, cell_count(problem->grid) * sizeof *field);
    return run(queue, problem, watch, NULL, field);
}

bool bmz_queue_is_clean(const bmz_grid *grid, const Queue *queue) {
    return bmz_is_zeroed(queue->seen, grid->tile_count * sizeof(Tile));
}

void bmz_queue_release(const bmz_grid *grid, Queue *queue) {
    RELEASE_ALL(&grid->allocator, queue->seen, queue->entered, queue->cells.items, queue->layer_starts.items);
}
