/* Modes prepared and prepared8: building an index, and looking up in it. */
#include "heap.h"
#include "race.h"

/* The pairs that are looked up are many, so that they do not stay in the cache. */
enum { SEARCHED = 100, LOOKED_UP = 50000, ROUTES = ENTRANTS };

typedef struct {
    Course *course;
    const bmz_index *index;
    HeapMap heap;
    bmz_cell starts[LOOKED_UP], targets[LOOKED_UP];
    double lengths[ENTRANTS + 1][LOOKED_UP];
} Lookups;

static double look_up(const Lookups *lookups, size_t i, uint64_t flags) {
    const bmz_query query = {.size = sizeof query,
                             .flags = flags,
                             .starts = &lookups->starts[i],
                             .start_count = 1,
                             .targets = &lookups->targets[i],
                             .target_count = 1,
                             .index = lookups->index};
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    bmz_bench_check(lookups->course->name, bmz_solve(lookups->course->solver, &query, &route, &error),
                    &error);
    return route.length;
}

static double search(Lookups *lookups, size_t i, bool is_branchless) {
    const QueueMap *map = &lookups->course->queue;
    const uint32_t start = queue_cell(map, lookups->starts[i].row, lookups->starts[i].col),
                   target = queue_cell(map, lookups->targets[i].row, lookups->targets[i].col);
    if (lookups->course->moves == 4) return (double)bmz_bench_queue_pair(map, start, target, is_branchless);
    const double length = bmz_bench_heap_nearest(&lookups->heap, start, &target, 1);
    return length < INFINITY ? length : -1;
}

static void run(void *context, int entrant) {
    Lookups *lookups = context;
    for (size_t i = 0; i < (entrant < LIBRARY ? SEARCHED : LOOKED_UP); i++)
        lookups->lengths[entrant][i] =
            entrant < LIBRARY
                ? search(lookups, i, entrant == BRANCHLESS)
                : look_up(lookups, i, entrant == ROUTES ? BMZ_QUERY_PATH | BMZ_QUERY_TURNING_POINTS : 0);
}

static double race_lookups(Course *course, const bmz_index *index) {
    Lookups *lookups = bmz_bench_must(calloc(1, sizeof *lookups), course->name);
    lookups->course = course;
    lookups->index = index;
    lookups->heap = bmz_bench_heap_map(&course->queue, course->grid, course->moves);
    uint64_t random = 1;
    for (size_t i = 0; i < LOOKED_UP; i++) {
        lookups->starts[i] = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
        lookups->targets[i] = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
    }
    double seconds[ENTRANTS + 1];
    bmz_bench_time(run, lookups, ENTRANTS + 1, seconds);
    for (size_t i = 0; i < SEARCHED; i++)
        for (int entrant = LIBRARY; entrant <= ROUTES; entrant++)
            bmz_bench_expect_same(course,
                                  fabs(lookups->lengths[entrant][i] - lookups->lengths[BRANCHY][i]) < 1e-6);
    const double plain = fmin(seconds[BRANCHY], seconds[BRANCHLESS]) / SEARCHED,
                 length = seconds[LIBRARY] / LOOKED_UP;
    printf(" %.0f | %.2f | %.2f |", 1e6 * plain, 1e6 * length, 1e6 * seconds[ROUTES] / LOOKED_UP);
    bmz_bench_heap_free(&lookups->heap);
    free(lookups);
    return plain / length;
}

static void race(Course *course, double *ratios) {
    const bmz_index_options options = {.size = sizeof options, .moves = (uint64_t)course->moves};
    bmz_index *index;
    bmz_error error;
    const double started = bmz_bench_now();
    const bmz_status status = bmz_index_create(course->grid, &options, &index, &error);
    printf(" %.3f |", bmz_bench_now() - started);
    if (status == BMZ_ERROR_LIMIT) {
        fputs(" over budget | | | |", stdout);
        ratios[0] = NAN;
        return;
    }
    bmz_bench_check(course->name, status, &error);
    printf(" %.2f |", (double)bmz_index_bytes(index) / 1e6);
    ratios[0] = race_lookups(course, index);
    bmz_index_destroy(index);
}

static void race_with_eight_moves(Course *course, double *ratios) {
    course->moves = 8;
    bmz_bench_renew_solver(course);
    race(course, ratios);
}

static const char COLUMNS[] = "Build, s | Index, MB | A search, µs | A length, µs | A route, µs | Speed-up";

int bmz_bench_prepared(const BenchOptions *options) { return bmz_bench_table(options, COLUMNS, 1, race); }
int bmz_bench_prepared8(const BenchOptions *options) {
    return bmz_bench_table(options, COLUMNS, 1, race_with_eight_moves);
}
