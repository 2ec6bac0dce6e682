/* The textbook breadth-first search.
 *
 * Cells leave the queue in the order that they entered, so every cell at distance d is expanded before
 * any at d + 1. The first route to reach a cell is therefore a shortest one, and the move that entered
 * each cell is enough to walk that route back. */
#include "search/solver.h"

/* A cell's mark. A reached cell has ENTERED + the index in MOVES of the step from its parent. */
enum { UNSEEN = 0, START = 1, ENTERED = 2, TARGET_FLAG = 0x80 };

static uint8_t *mark_of(const bmz_solver *solver, bmz_cell cell) {
    return &solver->queue.marks[offset_of(solver->grid, cell)];
}

/* Queues the cell, unless it is a wall or has been reached before. False for want of memory. */
static bool reach(bmz_solver *solver, const Job *job, bmz_cell cell, int how) {
    if (!plane_has(solver->grid, job->floor, cell) || (*mark_of(solver, cell) & ~TARGET_FLAG) != UNSEEN)
        return true;
    if (!LIST_PUSH(solver->allocator, &solver->queue.queue, cell)) return false;
    *mark_of(solver, cell) |= (uint8_t)how;
    return true;
}

static bool note_layer(bmz_solver *solver, size_t start) {
    return !solver->queue.keeps_layers || LIST_PUSH(solver->allocator, &solver->queue.layer_starts, start);
}

static bmz_status walk_back(bmz_solver *solver, const Job *job, bmz_cell cell, int64_t steps,
                            bmz_route *route) {
    if (!reserve_path(solver, job, (uint64_t)steps)) return BMZ_ERROR_MEMORY;
    route->steps = (uint64_t)steps;
    route->length = (double)steps;
    route->target = cell;
    for (;; steps--) {
        if (job->wants_path) solver->path.items[steps] = cell;
        if (steps == 0) break;
        cell = moved_back(cell, MOVES[(*mark_of(solver, cell) & ~TARGET_FLAG) - ENTERED]);
    }
    route->start = cell;
    return BMZ_OK;
}

static bmz_status search(bmz_solver *solver, const Job *job, bmz_route *route, int32_t *field) {
    const Cells *queue = &solver->queue.queue;
    for (size_t i = 0; i < job->starts.count; i++)
        if (!reach(solver, job, job->starts.cells[i], START)) return BMZ_ERROR_MEMORY;

    size_t *head = &solver->queue.taken;
    if (!note_layer(solver, 0)) return BMZ_ERROR_MEMORY;
    for (int64_t layer = 0; *head < queue->count && layer <= most_steps(job); layer++) {
        if (field && layer > INT32_MAX) return BMZ_ERROR_LIMIT;
        const size_t layer_end = queue->count;
        if (!note_layer(solver, layer_end)) return BMZ_ERROR_MEMORY;
        while (*head < layer_end) {
            const bmz_cell cell = queue->items[(*head)++];
            if (field) field[offset_of(solver->grid, cell)] = (int32_t)layer;
            if (route && (*mark_of(solver, cell) & TARGET_FLAG))
                return walk_back(solver, job, cell, layer, route);
            for (int move = 0; move < 4; move++)
                if (!reach(solver, job, moved(cell, MOVES[move]), ENTERED + move)) return BMZ_ERROR_MEMORY;
            if (*head % 0x10000 == 0 && !carry_on(job->progress, *head, cell_count(solver->grid)))
                return BMZ_ERROR_CANCELLED;
        }
    }
    return BMZ_NO_PATH;
}

static bmz_status run(bmz_solver *solver, const Job *job, bmz_route *route, int32_t *field) {
    QueueScratch *scratch = &solver->queue;
    if (!scratch->marks) scratch->marks = bmz_allocate_zeroed(solver->allocator, cell_count(solver->grid));
    if (!scratch->marks) return BMZ_ERROR_MEMORY;
    scratch->queue.count = scratch->taken = scratch->layer_starts.count = 0;
    for (size_t i = 0; i < job->targets.count; i++) *mark_of(solver, job->targets.cells[i]) = TARGET_FLAG;

    const bmz_status status = search(solver, job, route, field);

    for (size_t i = 0; i < job->targets.count; i++) *mark_of(solver, job->targets.cells[i]) = UNSEEN;
    for (size_t i = 0; i < scratch->queue.count; i++) *mark_of(solver, scratch->queue.items[i]) = UNSEEN;
    return status;
}

bmz_status bmz_search_queue(bmz_solver *solver, const Job *job, bmz_route *route) {
    return run(solver, job, route, NULL);
}

bmz_status bmz_field_queue(bmz_solver *solver, const Job *job, int32_t *field) {
    memset(field, 0xff, cell_count(solver->grid) * sizeof *field);
    const bmz_status status = run(solver, job, NULL, field);
    return status == BMZ_NO_PATH ? BMZ_OK : status;
}
