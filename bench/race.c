#include "race.h"

#include "mazes.h"
#include "tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void bmz_bench_check(const char *subject, bmz_status status, const bmz_error *error) {
    if (status < 0) bmz_bench_fail(subject, error->message);
}

void bmz_bench_expect_same(const Course *course, bool same) {
    if (same) return;
    fprintf(stderr, "bitmaze-bench: %s: bitmaze and the baseline give different answers\n", course->name);
    exit(EXIT_MISMATCH);
}

void bmz_bench_time(void (*run)(void *context, int entrant), void *context, int entrants, double *seconds) {
    for (int entrant = 0; entrant < entrants; entrant++) seconds[entrant] = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        for (int entrant = 0; entrant < entrants; entrant++) {
            const double started = bmz_bench_now();
            run(context, entrant);
            seconds[entrant] = fmin(seconds[entrant], bmz_bench_now() - started);
        }
}

double bmz_bench_against_queue(void (*run)(void *context, int entrant), void *context, size_t queries) {
    double seconds[ENTRANTS];
    bmz_bench_time(run, context, ENTRANTS, seconds);
    const double queue = fmin(seconds[BRANCHY], seconds[BRANCHLESS]), scale = 1e6 / (double)queries;
    printf(" %.2f | %.2f |", queue * scale, seconds[LIBRARY] * scale);
    return queue / seconds[LIBRARY];
}

static bmz_maze *load(const BenchOptions *options, size_t index, const char *name) {
    bmz_maze *maze;
    bmz_error error;
    if (options->map_count > 0) {
        bmz_bench_check(name, bmz_maze_load(name, NULL, &maze, &error), &error);
        return maze;
    }
    FILE *file = bmz_bench_maze_file(index, options->side);
    const bmz_source source = {.size = sizeof source, .descriptor = fileno(file)};
    bmz_reader *reader;
    bmz_bench_check(name, bmz_reader_create(&source, NULL, &reader, &error), &error);
    bmz_bench_check(name, bmz_reader_next(reader, &maze, &error), &error);
    bmz_reader_destroy(reader);
    fclose(file);
    return maze;
}

bmz_grid *bmz_bench_grid(const char *name, const uint8_t *walls, size_t rows, size_t cols) {
    if (rows > INT32_MAX || cols > INT32_MAX) bmz_bench_fail(name, "the map is too large");
    const bmz_grid_options options = {.size = sizeof options, .walls = walls};
    bmz_grid *grid;
    bmz_error error;
    bmz_bench_check(name, bmz_grid_create((int32_t)rows, (int32_t)cols, &options, &grid, &error), &error);
    return grid;
}

bmz_cell bmz_bench_any_floor(const Course *course, size_t first, size_t count, uint64_t *random) {
    for (;;) {
        const size_t at = first + random_below(random, count);
        const bmz_cell cell = {(int32_t)(at / course->cols), (int32_t)(at % course->cols)};
        if (!bmz_grid_is_wall(course->grid, cell)) return cell;
    }
}

bmz_route bmz_bench_route(const char *name, bmz_solver *solver, bmz_cell start, bmz_cell target,
                          uint64_t flags) {
    const bmz_query query = {.size = sizeof query,
                             .flags = flags,
                             .starts = &start,
                             .start_count = 1,
                             .targets = &target,
                             .target_count = 1};
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    bmz_bench_check(name, bmz_solve(solver, &query, &route, &error), &error);
    return route;
}

bmz_solver *bmz_bench_solver(const char *name, const bmz_grid *grid, bmz_solver_options options) {
    bmz_solver *solver;
    bmz_error error;
    options.size = sizeof options;
    bmz_bench_check(name, bmz_solver_create(grid, &options, &solver, &error), &error);
    return solver;
}

void bmz_bench_renew_solver(Course *course) {
    bmz_solver_destroy(course->solver);
    course->solver =
        bmz_bench_solver(course->name, course->grid, (bmz_solver_options){.moves = (uint32_t)course->moves});
    bmz_solver_force(course->solver, course->forced);
}

void bmz_bench_course_open(Course *course) {
    course->rows = (size_t)bmz_grid_rows(course->grid);
    course->cols = (size_t)bmz_grid_cols(course->grid);
    uint8_t *walls = bmz_bench_must(malloc(course->rows * course->cols), course->name);
    bmz_grid_walls(course->grid, walls);
    if (!memchr(walls, 0, course->rows * course->cols)) bmz_bench_fail(course->name, "the map has no floor");
    course->queue = bmz_bench_queue_map(walls, course->rows, course->cols);
    free(walls);
    bmz_bench_renew_solver(course);
    uint64_t random = 1;
    for (size_t i = 0; i < QUERIES; i++) {
        course->starts[i] = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
        course->targets[i] = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
    }
}

void bmz_bench_course_close(Course *course) {
    bmz_bench_queue_free(&course->queue);
    bmz_solver_destroy(course->solver);
}

void bmz_bench_print_methods_run(const Course *course) {
    bmz_bench_print_methods(stdout, course->methods_run);
    fputs(" |", stdout);
}

static void print_ratio(double ratio) {
    if (isnan(ratio))
        fputs(" |", stdout);
    else
        printf(" %.2fx |", ratio);
}

int bmz_bench_table(const BenchOptions *options, const char *columns, int ratio_count, Race *race) {
    int column_count = 2;
    for (const char *c = columns; *c; c++) column_count += *c == '|';
    printf("| Map | Size | %s |\n| --- |", columns);
    for (int i = 0; i < column_count; i++) fputs(" ---: |", stdout);
    putchar('\n');
    const size_t count = options->map_count ? options->map_count : MAZE_KINDS;
    double logarithms[MOST_RATIOS] = {0}, measured[MOST_RATIOS] = {0};
    for (size_t index = 0; index < count; index++) {
        Course course = {.name = options->map_count ? options->maps[index] : bmz_bench_maze_name(index),
                         .moves = 4,
                         .forced = options->method};
        bmz_maze *maze = load(options, index, course.name);
        bmz_grid *tiled =
            options->tiles ? bmz_bench_tile(course.name, bmz_maze_grid(maze), options->tiles) : NULL;
        course.grid = tiled ? tiled : bmz_maze_grid(maze);
        bmz_bench_course_open(&course);
        const char *slash = strrchr(course.name, '/');
        printf("| %s | %zu x %zu |", slash ? slash + 1 : course.name, course.rows, course.cols);
        double ratios[MOST_RATIOS];
        race(&course, ratios);
        for (int i = 0; i < ratio_count; i++) {
            print_ratio(ratios[i]);
            if (isnan(ratios[i])) continue;
            measured[i]++;
            logarithms[i] += log(ratios[i]);
        }
        putchar('\n');
        fflush(stdout);
        bmz_bench_course_close(&course);
        bmz_grid_destroy(tiled);
        bmz_maze_destroy(maze);
    }
    fputs("| Geometric mean |", stdout);
    for (int i = ratio_count; i < column_count; i++) fputs(" |", stdout);
    for (int i = 0; i < ratio_count; i++) print_ratio(exp(logarithms[i] / measured[i]));
    putchar('\n');
    return EXIT_SUCCESS;
}
