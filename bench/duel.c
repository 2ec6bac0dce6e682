#include "duel.h"

#include <math.h>
#include <stdlib.h>

/* The heap's rounding builds up along a route. */
static const double TOLERANCE = 1e-9;

void bmz_bench_duel_open(Duel *duel, const char *name, const bmz_grid *grid, int moves, Method method) {
    *duel = (Duel){.course = {.name = name, .grid = grid, .moves = moves, .forced = method},
                   .on_heap = moves == 8 || bmz_grid_has_costs(grid)};
    Course *course = &duel->course;
    bmz_bench_course_open(course);
    if (duel->on_heap) duel->heap = bmz_bench_heap_map(&course->queue, grid, moves);
    duel->field = bmz_bench_must(malloc(course->rows * course->cols * sizeof(double)), name);
}

void bmz_bench_duel_close(Duel *duel) {
    free(duel->field);
    bmz_bench_heap_free(&duel->heap);
    bmz_bench_course_close(&duel->course);
}

static double ask_plain(Duel *duel, Task task, size_t query, bool branchless) {
    const Course *course = &duel->course;
    const QueueMap *queue = &course->queue;
    const bmz_cell from = course->starts[query], to = course->targets[query];
    const uint32_t start = queue_cell(queue, from.row, from.col), target = queue_cell(queue, to.row, to.col);
    if (task == FIELDS) {
        if (duel->on_heap)
            bmz_bench_heap_field(&duel->heap, target);
        else
            bmz_bench_queue_field(queue, target, branchless);
        return 0;
    }
    if (task != NEAREST)
        return duel->on_heap ? bmz_bench_heap_nearest(&duel->heap, start, &target, 1)
                             : (double)bmz_bench_queue_pair(queue, start, target, branchless);
    uint32_t targets[QUERIES];
    for (size_t i = 0; i < QUERIES; i++)
        targets[i] = queue_cell(queue, course->targets[i].row, course->targets[i].col);
    return duel->on_heap ? bmz_bench_heap_nearest(&duel->heap, start, targets, QUERIES)
                         : (double)bmz_bench_queue_nearest(queue, start, targets, QUERIES, branchless);
}

static bmz_route ask_library(Duel *duel, Task task, size_t index) {
    Course *course = &duel->course;
    const bmz_query query = {.size = sizeof query,
                             .flags = task == ROUTES ? BMZ_QUERY_PATH : 0,
                             .starts = task == FIELDS ? NULL : &course->starts[index],
                             .start_count = task == FIELDS ? 0 : 1,
                             .targets = task == NEAREST ? course->targets : &course->targets[index],
                             .target_count = task == NEAREST ? QUERIES : 1};
    const bmz_field_type type = duel->on_heap ? BMZ_FIELD_DOUBLE : BMZ_FIELD_INT32;
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    const bmz_status status = task == FIELDS ? bmz_field(course->solver, &query, type, duel->field, &error)
                                             : bmz_solve(course->solver, &query, &route, &error);
    bmz_bench_check(course->name, status, &error);
    course->methods_run |= bmz_solver_methods_run(course->solver);
    return route;
}

double bmz_bench_duel_ask(Duel *duel, Task task, size_t query, int entrant) {
    if (entrant == LIBRARY) return ask_library(duel, task, query).length;
    /* The heap has one form, so it sits out the queue's second turn. */
    if (duel->on_heap && entrant == BRANCHLESS) return NAN;
    const double length = ask_plain(duel, task, query, entrant == BRANCHLESS);
    return isinf(length) ? -1 : length;
}

void bmz_bench_expect_close(const Course *course, double expected, double actual) {
    bmz_bench_expect_same(course, fabs(actual - expected) <= TOLERANCE * fabs(expected));
}

static void compare_fields(const Duel *duel) {
    const Course *course = &duel->course;
    size_t at = 0;
    for (size_t row = 0; row < course->rows; row++)
        for (size_t col = 0; col < course->cols; col++, at++) {
            const uint32_t cell = queue_cell(&course->queue, (int32_t)row, (int32_t)col);
            const double expected = duel->on_heap ? duel->heap.distance[cell] : course->queue.distance[cell];
            const double actual = duel->on_heap ? ((double *)duel->field)[at] : ((int32_t *)duel->field)[at];
            bmz_bench_expect_close(course, isinf(expected) ? -1 : expected, actual);
        }
}

static void check_route(const Course *course, size_t query, const bmz_route *route) {
    const bmz_cell *path = route->path;
    bmz_bench_expect_same(course, path && same_cell(path[0], course->starts[query]) &&
                                      same_cell(path[route->steps], course->targets[query]));
    double length = 0;
    for (size_t i = 1; path && i <= route->steps; i++) {
        const int rows = abs(path[i].row - path[i - 1].row), cols = abs(path[i].col - path[i - 1].col);
        const bool is_step = rows + cols == 1 || (course->moves == 8 && rows == 1 && cols == 1);
        bmz_bench_expect_same(course, is_step && !bmz_grid_is_wall(course->grid, path[i]));
        length += sqrt(rows + cols) * bmz_grid_cost(course->grid, path[i]);
    }
    bmz_bench_expect_close(course, length, route->length);
}

static void compare(Duel *duel, Task task, size_t query) {
    const double expected = bmz_bench_duel_ask(duel, task, query, BRANCHY);
    const bmz_route route = ask_library(duel, task, query);
    bmz_bench_expect_close(&duel->course, expected, route.length);
    if (task == FIELDS) compare_fields(duel);
    if (task == ROUTES && expected >= 0) check_route(&duel->course, query, &route);
}

typedef struct {
    Duel *duel;
    Task task;
    size_t count;
} Heat;

static void run(void *context, int entrant) {
    const Heat *heat = context;
    for (size_t i = 0; i < heat->count; i++) bmz_bench_duel_ask(heat->duel, heat->task, i, entrant);
}

Outcome bmz_bench_duel(Duel *duel, Task task, size_t count, size_t cell_budget) {
    Heat heat = {duel, task, 0};
    duel->heap.cells_reached = 0;
    while (heat.count < count && duel->heap.cells_reached < cell_budget) compare(duel, task, heat.count++);
    duel->course.methods_run = 0;
    double seconds[ENTRANTS];
    bmz_bench_time(run, &heat, ENTRANTS, seconds);
    return bmz_bench_outcome(duel, seconds, heat.count);
}

Outcome bmz_bench_outcome(const Duel *duel, const double *seconds, size_t queries) {
    const double plain = duel->on_heap ? seconds[BRANCHY] : fmin(seconds[BRANCHY], seconds[BRANCHLESS]);
    return (Outcome){plain / (double)queries, seconds[LIBRARY] / (double)queries, duel->course.methods_run};
}
