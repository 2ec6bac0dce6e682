/* Mode costs: diagonals and cell costs, against Dijkstra's search. */
#include "dijkstra.h"
#include "race.h"

#include <math.h>
#include <stdlib.h>

enum { FIELDS = 2, ROUTES = 6 };
enum { HEAP, BITMAZE, RIVALS };

/* The baseline's rounding builds up along a route. */
static const double TOLERANCE = 1e-9;

typedef enum { NO_COSTS, WHOLE, FRACTIONAL } Terrain;

typedef struct {
    Terrain terrain;
    int moves;
    bool of_fields;
} Event;

static const Event events[] = {{NO_COSTS, 8, true},   {WHOLE, 4, false},      {WHOLE, 4, true},
                               {WHOLE, 8, false},     {WHOLE, 8, true},       {FRACTIONAL, 4, false},
                               {FRACTIONAL, 4, true}, {FRACTIONAL, 8, false}, {FRACTIONAL, 8, true}};
enum { EVENTS = sizeof events / sizeof *events };
_Static_assert((int)EVENTS <= (int)MOST_RATIOS, "the table has a column for each event");

static const char COLUMNS[] = "Most scratch, bytes a cell | No costs, 8: field "
                              "| Whole, 4: route | Whole, 4: field | Whole, 8: route | Whole, 8: field "
                              "| Fractional, 4: route | Fractional, 4: field "
                              "| Fractional, 8: route | Fractional, 8: field";

typedef struct {
    size_t held, peak;
} Meter;

typedef union {
    size_t size;
    max_align_t alignment;
} BlockHeader;

static void *resize_and_count(void *context, void *block, size_t size) {
    Meter *meter = context;
    BlockHeader *header = block ? (BlockHeader *)block - 1 : NULL;
    if (header) meter->held -= header->size;
    if (size == 0) {
        free(header);
        return NULL;
    }
    header = bmz_bench_must(realloc(header, sizeof *header + size), "allocator");
    header->size = size;
    meter->held += size;
    if (meter->held > meter->peak) meter->peak = meter->held;
    return header + 1;
}

typedef struct {
    const Course *course;
    const Event *event;
    bmz_solver *solver;
    Dijkstra dijkstra;
    double *fields[RIVALS][FIELDS]; /* the baseline's have its border */
    double lengths[RIVALS][ROUTES];
} Heat;

static void run_heap(Heat *heat, size_t i) {
    const QueueMap *map = &heat->course->queue;
    const bmz_cell from = heat->course->starts[i], to = heat->course->targets[i];
    const uint32_t start = queue_cell(map, from.row, from.col), target = queue_cell(map, to.row, to.col);
    if (heat->event->of_fields) {
        bmz_bench_dijkstra_run(&heat->dijkstra, start, NO_TARGET, heat->fields[HEAP][i]);
        return;
    }
    bmz_bench_dijkstra_run(&heat->dijkstra, start, target, heat->fields[HEAP][0]);
    heat->lengths[HEAP][i] = heat->fields[HEAP][0][target];
}

static void run_library(Heat *heat, size_t i) {
    const Course *course = heat->course;
    bmz_query query = {.size = sizeof query, .starts = &course->starts[i], .start_count = 1};
    bmz_error error;
    if (heat->event->of_fields) {
        double *field = heat->fields[BITMAZE][i];
        bmz_bench_check(course->name, bmz_field(heat->solver, &query, BMZ_FIELD_DOUBLE, field, &error),
                        &error);
        return;
    }
    query.targets = &course->targets[i];
    query.target_count = 1;
    bmz_route route = {.size = sizeof route};
    bmz_bench_check(course->name, bmz_solve(heat->solver, &query, &route, &error), &error);
    heat->lengths[BITMAZE][i] = route.length;
}

static void run(void *context, int entrant) {
    Heat *heat = context;
    const size_t count = heat->event->of_fields ? FIELDS : ROUTES;
    for (size_t i = 0; i < count; i++) (entrant == HEAP ? run_heap : run_library)(heat, i);
}

static void expect_close(const Course *course, double expected, double actual) {
    bmz_bench_expect_same(course,
                          isinf(expected) ? actual == -1 : fabs(actual - expected) <= TOLERANCE * expected);
}

static void compare(const Heat *heat) {
    const Course *course = heat->course;
    if (!heat->event->of_fields) {
        for (size_t i = 0; i < ROUTES; i++)
            expect_close(course, heat->lengths[HEAP][i], heat->lengths[BITMAZE][i]);
        return;
    }
    for (size_t i = 0; i < FIELDS; i++)
        for (size_t row = 0; row < course->rows; row++) {
            const double *expected = heat->fields[HEAP][i] + queue_cell(&course->queue, (int32_t)row, 0);
            const double *actual = heat->fields[BITMAZE][i] + row * course->cols;
            for (size_t col = 0; col < course->cols; col++) expect_close(course, expected[col], actual[col]);
        }
}

/* Seeded costs, uniform from 1 to 9, with 0 for a wall. */
static double *draw_costs(const Course *course, Terrain terrain) {
    double *costs = bmz_bench_must(malloc(course->rows * course->cols * sizeof *costs), course->name);
    uint64_t random = 1;
    for (size_t row = 0; row < course->rows; row++)
        for (size_t col = 0; col < course->cols; col++) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            const double share = ldexp((double)(random >> 11), -53);
            const double cost =
                terrain == NO_COSTS ? 1 : 1 + (terrain == WHOLE ? floor(9 * share) : 8 * share);
            const bool open = course->queue.floor[queue_cell(&course->queue, (int32_t)row, (int32_t)col)];
            costs[row * course->cols + col] = open ? cost : 0;
        }
    return costs;
}

static bmz_grid *make_grid(const Course *course, const double *costs, Meter *meter) {
    uint8_t *walls = bmz_bench_must(malloc(course->rows * course->cols), course->name);
    bmz_grid_walls(course->grid, walls);
    const bmz_allocator allocator = {resize_and_count, meter};
    const bmz_grid_options options = {
        .size = sizeof options, .allocator = &allocator, .walls = costs ? NULL : walls, .costs = costs};
    bmz_grid *grid;
    bmz_error error;
    const bmz_status status =
        bmz_grid_create((int32_t)course->rows, (int32_t)course->cols, &options, &grid, &error);
    bmz_bench_check(course->name, status, &error);
    free(walls);
    return grid;
}

/* Returns the speed-up. `scratch` gets the most bytes that the library held beyond the grid. */
static double race_event(Heat *heat, size_t *scratch) {
    const Course *course = heat->course;
    const Event *event = heat->event;
    Meter meter = {0};
    double *costs = draw_costs(course, event->terrain);
    bmz_grid *grid = make_grid(course, event->terrain == NO_COSTS ? NULL : costs, &meter);
    const size_t grid_bytes = meter.peak = meter.held;
    heat->dijkstra = bmz_bench_dijkstra(&course->queue, costs, event->moves);
    free(costs);
    const bmz_solver_options options = {.size = sizeof options, .moves = (uint32_t)event->moves};
    bmz_error error;
    bmz_bench_check(course->name, bmz_solver_create(grid, &options, &heat->solver, &error), &error);
    double seconds[RIVALS];
    bmz_bench_time(run, heat, RIVALS, seconds);
    compare(heat);
    bmz_bench_dijkstra_free(&heat->dijkstra);
    bmz_solver_destroy(heat->solver);
    bmz_grid_destroy(grid);
    *scratch = meter.peak - grid_bytes;
    return seconds[HEAP] / seconds[BITMAZE];
}

static void race(Course *course, double *ratios) {
    const size_t size = course->queue.size;
    double *fields = bmz_bench_must(malloc(size * RIVALS * FIELDS * sizeof *fields), course->name);
    Heat heat = {.course = course};
    for (size_t rival = 0; rival < RIVALS; rival++)
        for (size_t i = 0; i < FIELDS; i++) heat.fields[rival][i] = fields + (rival * FIELDS + i) * size;
    size_t most_scratch = 0;
    for (size_t i = 0; i < EVENTS; i++) {
        size_t scratch;
        heat.event = &events[i];
        ratios[i] = race_event(&heat, &scratch);
        if (scratch > most_scratch) most_scratch = scratch;
    }
    free(fields);
    printf(" %.1f |", (double)most_scratch / (double)(course->rows * course->cols));
}

int bmz_bench_costs(const BenchOptions *options) { return bmz_bench_table(options, COLUMNS, EVENTS, race); }
