/* Mode fields: the distance of every cell from one, as int32. */
#include "race.h"

#include <stdlib.h>
#include <string.h>

enum { FIELDS = 20 };

typedef struct {
    Course *course;
    int32_t *field;
} Fields;

static void fill(const Fields *fields, int entrant, bmz_cell source) {
    Course *course = fields->course;
    if (entrant != LIBRARY) {
        bmz_bench_queue_field(&course->queue, queue_cell(&course->queue, source.row, source.col),
                              entrant == BRANCHLESS);
        return;
    }
    const bmz_query query = {.size = sizeof query, .starts = &source, .start_count = 1};
    bmz_error error;
    bmz_bench_check(course->name, bmz_field(course->solver, &query, BMZ_FIELD_INT32, fields->field, &error),
                    &error);
    course->methods_run |= bmz_solver_methods_run(course->solver);
}

static void run(void *context, int entrant) {
    const Fields *fields = context;
    for (size_t i = 0; i < FIELDS; i++) fill(fields, entrant, fields->course->starts[i]);
}

static void race(Course *course, double *ratios) {
    const size_t row_bytes = course->cols * sizeof(int32_t);
    Fields fields = {course, bmz_bench_must(malloc(course->rows * row_bytes), course->name)};
    for (size_t i = 0; i < FIELDS; i++) {
        fill(&fields, LIBRARY, course->starts[i]);
        fill(&fields, i % 2 ? BRANCHY : BRANCHLESS, course->starts[i]);
        for (size_t row = 0; row < course->rows; row++) {
            const int32_t *expected = course->queue.distance + queue_cell(&course->queue, (int32_t)row, 0);
            bmz_bench_expect_same(course,
                                  memcmp(fields.field + row * course->cols, expected, row_bytes) == 0);
        }
    }
    ratios[0] = bmz_bench_against_queue(run, &fields, FIELDS);
    bmz_bench_print_methods_run(course);
    free(fields.field);
}

int bmz_bench_fields(const BenchOptions *options) {
    return bmz_bench_table(options, "Queue, µs a field | bitmaze, µs a field | Methods | Speed-up", 1, race);
}
