#include "search/weighted/chart.h"

#include "base/system.h"

enum {
    MARKS_PER_SEARCH = 4,
    ROWS_PER_TASK = 64,
    /* Up to this many bytes of keys, even a route is likely to touch every huge page. */
    MOST_DENSE_FOR_ROUTES = 16 << 20
};

ALWAYS_INLINE void blank_rows(void *keys, KeyKind kind, size_t offset, size_t pitch, size_t rows,
                              size_t cols) {
    for (size_t row = 0; row < rows; row++, offset += pitch)
        for (size_t col = 0; col < cols; col++) put_key(keys, kind, offset + col, INFINITY);
}

void bmz_chart_open(const Chart *chart, Box box) {
    const bmz_grid *grid = chart->problem->grid;
    const KeyKind kind = chart->scale.kind;
    FOR_EACH_SQUARE(corner, box, 8) {
        if (chart_is_open(chart, corner)) continue;
        chart->tile_marks[tile_of(grid, corner)] = chart->mark;
        const size_t offset = offset_of(grid, corner), pitch = (size_t)grid->cols,
                     rows = (size_t)MIN(8, grid->rows - corner.row),
                     cols = (size_t)MIN(8, grid->cols - corner.col);
        if (cols < 8)
            blank_rows(chart->keys, kind, offset, pitch, rows, cols);
        else if (kind == SHORT_KEYS)
            blank_rows(chart->keys, SHORT_KEYS, offset, pitch, rows, 8);
        else if (kind == FLOAT_KEYS)
            blank_rows(chart->keys, FLOAT_KEYS, offset, pitch, rows, 8);
        else
            blank_rows(chart->keys, LENGTH_KEYS, offset, pitch, rows, 8);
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
    if (keys && (is_whole_field(problem) || size <= MOST_DENSE_FOR_ROUTES))
        bmz_system_expect_dense_use(keys, size);
    return keys;
}

static void add_start(Chart *chart, bmz_cell start, double key) {
    if (!chart_is_open(chart, start)) bmz_chart_open(chart, box_of(start));
    if (key >= chart_key(chart, start)) return;
    put_key(chart->keys, chart->scale.kind, offset_of(chart->problem->grid, start), key);
    chart->frontier.items[chart->frontier.count++] = start;
    if (is_target(chart->problem, start)) chart_arrive(chart, start, key);
}

ALWAYS_INLINE void add_initial(Chart *chart, KeyKind kind) {
    static const double by_floor[2] = {INFINITY, -INFINITY};
    const Problem *problem = chart->problem;
    const bmz_grid *grid = problem->grid;
    const double *initial = problem->initial;
    void *keys = chart->keys;
    const size_t cols = (size_t)grid->cols;
    for (int32_t row = 0; row < grid->rows; row++) {
        const size_t tile = tile_of(grid, (bmz_cell){row, 0}), first = (size_t)row * cols;
        for (size_t left = 0; left < cols; left += 8) {
            unsigned floor = (uint8_t)(problem->floor[tile + left / 8] >> row % 8 * 8);
            chart->tile_marks[tile + left / 8] = chart->mark;
            if (floor == UINT8_MAX)
                for (size_t at = first + left, i = 0; i < 8; i++)
                    put_key(keys, kind, at + i, key_of_value(kind, initial[at + i]));
            else
                for (size_t at = first + left; at < first + MIN(left + 8, cols); at++, floor >>= 1)
                    put_key(keys, kind, at, key_of_value(kind, MAX(initial[at], by_floor[floor & 1])));
        }
    }
}

bool bmz_chart_begin(Chart *chart, const Problem *problem, KeyKind kind, void *field) {
    chart->problem = problem;
    bmz_scale_set(&chart->scale, problem, kind);
    chart->keys = field && kind != SHORT_KEYS ? field : own_keys(chart, problem, key_size_of(kind));
    chart->frontier.count = chart->probes_done = 0;
    chart->is_all_frontier = problem->initial != NULL;
    chart->best = INFINITY;
    if (!chart->keys || !take_next_mark(chart, problem->grid) ||
        !LIST_RESERVE(&problem->grid->allocator, &chart->frontier, problem->starts.count))
        return false;
    if (problem->initial && kind == FLOAT_KEYS)
        add_initial(chart, FLOAT_KEYS);
    else if (problem->initial)
        add_initial(chart, LENGTH_KEYS);
    const ValuedEnds *valued = problem->start_values;
    for (size_t i = 0; i < problem->starts.count; i++)
        add_start(chart, valued ? valued->items[i].cell : problem->starts.cells[i],
                  valued ? key_of_value(kind, valued->items[i].value) : chart->scale.origin);
    return true;
}

bool bmz_chart_list_frontier(Chart *chart) {
    if (!chart->is_all_frontier) return true;
    const Box all = box_of_grid(chart->problem->grid);
    chart->frontier.count = 0;
    FOR_EACH_SQUARE(cell, all, 1)
        if (chart_key(chart, cell) < INFINITY &&
            !LIST_PUSH(&chart->problem->grid->allocator, &chart->frontier, cell))
            return false;
    chart->is_all_frontier = false;
    return true;
}

typedef struct Writing {
    const Chart *chart;
    const SweepKernels *kernels;
    KeyReading reading;
    bool was_swept;
    void *field;
    KeyKind written; /* floats, or doubles */
    WATCHED(bool) failed;
} Writing;

/* A run of open tiles in one row. */
static void write_run(Writing *writing, size_t offset, size_t count) {
    const Chart *chart = writing->chart;
    void *run = (char *)writing->field + offset * key_size_of(writing->written);
    const void *keys = chart->scale.kind == SHORT_KEYS ? (uint32_t *)chart->keys + offset : run;
    if (writing->kernels->read(&writing->reading, keys, count, run)) return;
    double *lengths = run;
    if (writing->was_swept) writing->failed = true;
    for (size_t i = 0; i < count && !writing->was_swept; i++) {
        const double length = lengths[i] < INFINITY ? bmz_length_of_key(&chart->scale, lengths[i]) : NAN;
        lengths[i] = length <= writing->reading.within ? length : writing->reading.unreached;
    }
}

static void write_unreached(const Writing *writing, size_t offset, size_t count) {
    const double unreached = writing->reading.unreached;
    void *field = writing->field;
    if (writing->written == FLOAT_KEYS)
        for (size_t i = 0; i < count; i++) put_key(field, FLOAT_KEYS, offset + i, unreached);
    else
        for (size_t i = 0; i < count; i++) put_key(field, LENGTH_KEYS, offset + i, unreached);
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
                    write_unreached(writing, offset, count);
            }
        }
}

bool bmz_chart_write(const Chart *chart, const SweepKernels *kernels, bool was_swept, Crew *crew,
                     void *field) {
    const Scale *scale = &chart->scale;
    Writing writing = {.chart = chart,
                       .kernels = kernels,
                       .reading = {scale->unit != 1, scale->origin, scale->ceiling, chart->problem->within,
                                   chart->problem->unreached},
                       .was_swept = was_swept,
                       .field = field,
                       .written = scale->kind == FLOAT_KEYS ? FLOAT_KEYS : LENGTH_KEYS};
    bmz_crew_run(crew, write_rows, &writing, ((size_t)chart->problem->grid->rows - 1) / ROWS_PER_TASK + 1);
    return !writing.failed;
}

bool bmz_chart_read_probes(const Chart *chart, bool was_swept, double *lengths) {
    const Ends probes = chart->problem->probes;
    for (size_t i = 0; i < probes.count; i++) {
        const double key = chart_key_anywhere(chart, probes.cells[i]);
        if (was_swept && key >= chart->scale.ceiling && key < INFINITY) return false;
        lengths[i] = key < INFINITY ? bmz_length_of_key(&chart->scale, key) : INFINITY;
    }
    return true;
}

void bmz_chart_release(const bmz_grid *grid, Chart *chart) {
    RELEASE_ALL(&grid->allocator, chart->frontier.items, chart->tile_marks, chart->own_keys.items);
}
