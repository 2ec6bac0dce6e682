/* Mode threads: batches on one thread, and on one for each processor. */
#include "race.h"

enum { FIELDS = 100 };
enum { ONE_THREAD, ALL_THREADS, THREAD_COUNTS };

typedef struct {
    const Course *course;
    bool of_fields;
    const long *expected; /* the queue's steps from each start to its target */
    size_t right;
} Batches;

/* A field is looked at in one cell, since the calling thread has its share of the work to do. */
static bool compare(void *context, const bmz_answer *answer) {
    Batches *batches = context;
    const bmz_cell target = batches->course->targets[answer->index];
    const int32_t *field = answer->field;
    const long steps = field ? field[(size_t)target.row * batches->course->cols + (size_t)target.col]
                             : (long)answer->route->length;
    batches->right += steps == batches->expected[answer->index];
    return true;
}

static void run(void *context, int entrant) {
    Batches *batches = context;
    const Course *course = batches->course;
    const bmz_batch batch = {.size = sizeof batch,
                             .starts = course->starts,
                             .targets = batches->of_fields ? NULL : course->targets,
                             .count = batches->of_fields ? FIELDS : QUERIES,
                             .threads = entrant == ONE_THREAD ? 1 : 0,
                             .deliver = compare,
                             .context = batches,
                             .prepare = BMZ_PREPARE_NO};
    batches->right = 0;
    bmz_error error;
    const bmz_status status = batches->of_fields
                                  ? bmz_field_batch(course->solver, &batch, BMZ_FIELD_INT32, &error)
                                  : bmz_solve_batch(course->solver, &batch, &error);
    bmz_bench_check(course->name, status, &error);
    bmz_bench_expect_same(course, batches->right == batch.count);
}

static void race(Course *course, double *ratios) {
    const QueueMap *map = &course->queue;
    long expected[QUERIES];
    for (size_t i = 0; i < QUERIES; i++) {
        const bmz_cell start = course->starts[i], target = course->targets[i];
        expected[i] = bmz_bench_queue_pair(map, queue_cell(map, start.row, start.col),
                                           queue_cell(map, target.row, target.col), false);
    }
    for (int of_fields = 0; of_fields <= 1; of_fields++) {
        double seconds[THREAD_COUNTS];
        bmz_bench_time(run, &(Batches){.course = course, .of_fields = of_fields, .expected = expected},
                       THREAD_COUNTS, seconds);
        printf(" %.1f | %.1f |", seconds[ONE_THREAD] * 1e3, seconds[ALL_THREADS] * 1e3);
        ratios[of_fields] = seconds[ONE_THREAD] / seconds[ALL_THREADS];
    }
}

int bmz_bench_threads(const BenchOptions *options) {
    return bmz_bench_table(
        options,
        "1000 pairs, one thread, ms | All threads, ms | 100 fields, one thread, ms | All threads, ms | "
        "Speed-up, pairs | Speed-up, fields",
        2, race);
}
