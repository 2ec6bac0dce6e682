/* Mode costs: diagonals and cell costs, against the heap. */
#include "duel.h"
#include "terrain.h"

#include <stdlib.h>

enum { FIELD_COUNT = 2, PAIR_COUNT = 6 };

typedef struct {
    Terrain terrain;
    int moves;
    Task task;
} Event;

static const Event events[] = {{NO_COSTS, 8, FIELDS},   {WHOLE, 4, LENGTHS},      {WHOLE, 4, FIELDS},
                               {WHOLE, 8, LENGTHS},     {WHOLE, 8, FIELDS},       {FRACTIONAL, 4, LENGTHS},
                               {FRACTIONAL, 4, FIELDS}, {FRACTIONAL, 8, LENGTHS}, {FRACTIONAL, 8, FIELDS}};
enum { EVENTS = sizeof events / sizeof *events };
_Static_assert((int)EVENTS <= (int)MOST_RATIOS, "the table has a column for each event");

static const char COLUMNS[] = "Most scratch, bytes a cell | Methods | No costs, 8: field "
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

/* Returns the speed-up. `scratch` gets the most bytes that the library held beyond the grid. */
static double race_event(Course *course, const Event *event, size_t *scratch) {
    Meter meter = {0};
    const bmz_allocator allocator = {resize_and_count, &meter};
    bmz_grid *grid = bmz_bench_lay_terrain(course->grid, event->terrain, &allocator);
    const size_t grid_bytes = meter.peak = meter.held;
    Duel duel;
    bmz_bench_duel_open(&duel, course->name, grid, event->moves, course->forced);
    const Outcome outcome =
        bmz_bench_duel(&duel, event->task, event->task == FIELDS ? FIELD_COUNT : PAIR_COUNT, SIZE_MAX);
    bmz_bench_duel_close(&duel);
    bmz_grid_destroy(grid);
    course->methods_run |= outcome.methods;
    *scratch = meter.peak - grid_bytes;
    return outcome.plain / outcome.library;
}

static void race(Course *course, double *ratios) {
    size_t most_scratch = 0;
    for (size_t i = 0; i < EVENTS; i++) {
        size_t scratch;
        ratios[i] = race_event(course, &events[i], &scratch);
        if (scratch > most_scratch) most_scratch = scratch;
    }
    printf(" %.1f |", (double)most_scratch / (double)(course->rows * course->cols));
    bmz_bench_print_methods_run(course);
}

int bmz_bench_costs(const BenchOptions *options) { return bmz_bench_table(options, COLUMNS, EVENTS, race); }
