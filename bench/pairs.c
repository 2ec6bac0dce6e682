/* Modes pairs and neighbours: the lengths of many routes on one map. */
#include "race.h"

enum { PAIRS = 200 };

typedef struct {
    Course *course;
    size_t count;
    long steps[ENTRANTS][QUERIES];
} Pairs;

static long solve(Course *course, size_t i) {
    const bmz_route route =
        bmz_bench_route(course->name, course->solver, course->starts[i], course->targets[i], 0);
    course->methods_run |= bmz_solver_methods_run(course->solver);
    return (long)route.length;
}

static void run(void *context, int entrant) {
    Pairs *pairs = context;
    const QueueMap *map = &pairs->course->queue;
    for (size_t i = 0; i < pairs->count; i++) {
        const bmz_cell start = pairs->course->starts[i], target = pairs->course->targets[i];
        pairs->steps[entrant][i] =
            entrant == LIBRARY
                ? solve(pairs->course, i)
                : bmz_bench_queue_pair(map, queue_cell(map, start.row, start.col),
                                       queue_cell(map, target.row, target.col), entrant == BRANCHLESS);
    }
}

static double race(Course *course, size_t count) {
    Pairs pairs = {.course = course, .count = count};
    const double ratio = bmz_bench_against_queue(run, &pairs, count);
    for (size_t i = 0; i < count; i++)
        for (int entrant = 0; entrant < LIBRARY; entrant++)
            bmz_bench_expect_same(course, pairs.steps[entrant][i] == pairs.steps[LIBRARY][i]);
    bmz_bench_print_methods_run(course);
    return ratio;
}

static void race_pairs(Course *course, double *ratios) { ratios[0] = race(course, PAIRS); }

/* A start with no floor beside it is left out. */
static void race_neighbours(Course *course, double *ratios) {
    static const bmz_cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    size_t count = 0;
    for (size_t i = 0; i < QUERIES; i++)
        for (size_t turn = 0; turn < 4; turn++) {
            const bmz_cell start = course->starts[i], move = moves[(i + turn) % 4];
            const bmz_cell next = {start.row + move.row, start.col + move.col};
            if (bmz_grid_is_wall(course->grid, next)) continue;
            course->starts[count] = start;
            course->targets[count++] = next;
            break;
        }
    if (count == 0) bmz_bench_fail(course->name, "found no floor cells side by side");
    ratios[0] = race(course, count);
}

static const char COLUMNS[] = "Queue, µs a query | bitmaze, µs a query | Methods | Speed-up";

int bmz_bench_pairs(const BenchOptions *options) { return bmz_bench_table(options, COLUMNS, 1, race_pairs); }

int bmz_bench_neighbours(const BenchOptions *options) {
    return bmz_bench_table(options, COLUMNS, 1, race_neighbours);
}
