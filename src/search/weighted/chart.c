#include "search/weighted/chart.h"

#include "base/system.h"

#include <stdatomic.h>

enum {
    MARKS_PER_SEARCH = 4,
    ROWS_PER_TASK = 64,
    /* Up to this many bytes of keys, even a route is likely to touch every huge page. */
    MOST_DENSE_FOR_ROUTES = 16 << 20
};

ALWAYS_INLINE void blank_rows(void *keys, bool is_short, size_t offset, size_t pitch, size_t rows,
                              size_t cols) {
    for (size_t row = 0; row < rows; row++, offset += pitch)
        for (size_t col = 0; col < cols; col++) {
            if (is_short)
                ((uint32_t *)keys)[offset + col] = UNREACHED_WORD;
            else
                ((double *)keys)[offset + col] = INFINITY;
        }
}

void bmz_chart_open(const Chart *chart, Box box) {
    const bmz_grid *grid = chart->problem->grid;
    const bool is_short = chart->scale.kind == SHORT_KEYS;
    FOR_EACH_SQUARE(corner, box, 8) {
        if (chart_is_open(chart, corner)) continue;
        chart->tile_marks[tile_of(grid, corner)] = chart->mark;
        const size_t offset = offset_of(grid, corner), pitch = (size_t)grid->cols,
                     rows = (size_t)MIN(8, grid->rows - corner.row),
                     cols = (size_t)MIN(8, grid->cols - corner.col);
        if (cols == 8)
            blank_rows(chart->keys, is_short, offset, pitch, rows, 8);
        else
            blank_rows(chart->keys, is_short, offset, pitch, rows, cols);
    }
}

static bool take_next_mark(Chart *chart, const bmz_grid *grid) {
    const size_t size = grid->tile_count * sizeof *chart->tile_marks;
    if (!chart->tile_marks) chart->tile_marks = bmz_allocate_zeroed(&grid->allocator, size);
    if (!chart->tile_marks) return false;
    chart->mark += MARKS_PER_SEARCH;
    if (chart->mark > 0) return true;
    memset(chart->tile_marks, 0, size);
    chart->mark = MARKS_PER_SEARCH;
    return true;
}

static void *own_keys(Chart *chart, const Problem *problem, size_t key_size) {
    const size_t size = cell_count(problem->grid) * key_size;
    Bytes *own = &chart->own_keys;
    const bmz_allocator *allocator = &problem->grid->allocator;
    if (own->capacity >= size + 63) return reserve_aligned(allocator, own, size);
    bmz_release(allocator, own->items); /* so that growing copies nothing */
    *own = (Bytes){0};
    void *keys = reserve_aligned(allocator, own, size);
    if (keys && (is_field(problem) || size <= MOST_DENSE_FOR_ROUTES)) bmz_system_expect_dense_use(keys, size);
    return keys;
}

static void add_start(Chart *chart, bmz_cell start, double key) {
    if (!chart_is_open(chart, start)) bmz_chart_open(chart, box_of(start));
    if (key >= chart_key(chart, start)) return;
    const size_t offset = offset_of(chart->problem->grid, start);
    if (chart->scale.kind == SHORT_KEYS)
        ((uint32_t *)chart->keys)[offset] = (uint32_t)key;
    else
        ((double *)chart->keys)[offset] = key;
    chart->frontier.items[chart->frontier.count++] = start;
    if (is_target(chart->problem, start)) chart_arrive(chart, start, key);
}

bool bmz_chart_begin(Chart *chart, const Problem *problem, KeyKind kind, double *field) {
    chart->problem = problem;
    bmz_scale_set(&chart->scale, problem, kind);
    chart->keys = kind == SHORT_KEYS ? own_keys(chart, problem, sizeof(uint32_t))
                  : field            ? field
                                     : own_keys(chart, problem, sizeof(double));
    chart->frontier.count = 0;
    chart->best = INFINITY;
    if (!chart->keys || !take_next_mark(chart, problem->grid) ||
        !LIST_RESERVE(&problem->grid->allocator, &chart->frontier, problem->starts.count))
        return false;
    for (size_t i = 0; i < problem->starts.count; i++)
        add_start(chart, problem->starts.cells[i],
                  problem->start_values ? problem->start_values[i] : chart->scale.origin);
    return true;
}

typedef struct Writing {
    const Chart *chart;
    const SweepKernels *kernels;
    KeyReading reading;
    bool was_swept;
    double *field;
    atomic_bool failed;
} Writing;

/* A run of open tiles in one row. */
static void write_run(Writing *writing, size_t offset, size_t count) {
    const Chart *chart = writing->chart;
    double *lengths = writing->field + offset;
    const void *keys = chart->scale.kind == SHORT_KEYS ? (void *)((uint32_t *)chart->keys + offset) : lengths;
    if (writing->kernels->read(&writing->reading, keys, count, lengths)) return;
    if (writing->was_swept) writing->failed = true;
    for (size_t i = 0; i < count && !writing->was_swept; i++) {
        const double length = lengths[i] < INFINITY ? bmz_length_of_key(&chart->scale, lengths[i]) : -1;
        lengths[i] = length <= writing->reading.within ? length : -1;
    }
}

static inline bool may_hold_keys(const Chart *chart, bmz_cell cell) {
    const bool has_floor = chart->problem->floor[tile_of(chart->problem->grid, cell)] != 0;
    return chart_is_open(chart, cell) & has_floor;
}

static void write_rows(void *context, size_t task) {
    Writing *writing = context;
    const Chart *chart = writing->chart;
    const bmz_grid *grid = chart->problem->grid;
    const int32_t first = (int32_t)task * ROWS_PER_TASK;
    for (int32_t top = first; top < MIN(grid->rows, first + ROWS_PER_TASK); top += 8)
        for (int32_t left = 0, end = 0; left < grid->cols; left = end) {
            const bool is_open = may_hold_keys(chart, (bmz_cell){top, left});
            while (end < grid->cols && may_hold_keys(chart, (bmz_cell){top, end}) == is_open) end += 8;
            const size_t count = (size_t)(MIN(end, grid->cols) - left);
            for (int32_t row = top; row < MIN(grid->rows, top + 8); row++) {
                const size_t offset = offset_of(grid, (bmz_cell){row, left});
                if (is_open)
                    write_run(writing, offset, count);
                else
                    for (size_t i = 0; i < count; i++) writing->field[offset + i] = -1;
            }
        }
}

bool bmz_chart_write(const Chart *chart, const SweepKernels *kernels, bool was_swept, Crew *crew,
                     double *field) {
    const Scale *scale = &chart->scale;
    Writing writing = {.chart = chart,
                       .kernels = kernels,
                       .reading = {scale->unit != 1, scale->origin, scale->ceiling, chart->problem->within},
                       .was_swept = was_swept};
    writing.field = field;
    bmz_crew_run(crew, write_rows, &writing, ((size_t)chart->problem->grid->rows - 1) / ROWS_PER_TASK + 1);
    return !writing.failed;
}

void bmz_chart_release(const bmz_grid *grid, Chart *chart) {
    RELEASE_ALL(&grid->allocator, chart->frontier.items, chart->tile_marks, chart->own_keys.items);
}
