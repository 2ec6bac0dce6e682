#include "history.h"

#include <math.h>

enum { REPEATS = 4, EDITS = 1000, SPARE_QUERY = QUERIES - 1 };

void bmz_bench_failed_query(Duel *duel, bmz_grid *grid, int entrant, size_t repeat) {
    (void)repeat;
    duel->course.starts[SPARE_QUERY] = (bmz_cell){0, 0};
    duel->course.targets[SPARE_QUERY] = (bmz_cell){bmz_grid_rows(grid) - 1, bmz_grid_cols(grid) - 1};
    bmz_bench_duel_ask(duel, LENGTHS, SPARE_QUERY, entrant);
}

void bmz_bench_many_edits(Duel *duel, bmz_grid *grid, int entrant, size_t repeat) {
    if (entrant != LIBRARY) return;
    const Course *course = &duel->course;
    bmz_error error;
    for (size_t i = 0, edits = 0; edits < EDITS; i++) {
        const bmz_cell cell = course->starts[i % QUERIES];
        if (same_cell(cell, course->starts[0]) || same_cell(cell, course->targets[0])) continue;
        bmz_bench_check(course->name, bmz_grid_set_wall(grid, cell, repeat % 2 == 0, &error), &error);
        edits++;
    }
}

void bmz_bench_undone_cost(Duel *duel, bmz_grid *grid, int entrant, size_t repeat) {
    if (entrant != LIBRARY) return;
    const Course *course = &duel->course;
    const bmz_cell cell = course->starts[1 + repeat];
    const double cost = bmz_grid_cost(grid, cell);
    bmz_error error;
    bmz_bench_check(course->name, bmz_grid_set_cost(grid, cell, 1e-3, &error), &error);
    bmz_bench_check(course->name, bmz_grid_set_cost(grid, cell, cost, &error), &error);
}

Outcome bmz_bench_duel_after(Duel *duel, bmz_grid *grid, History *history) {
    Course *course = &duel->course;
    const double expected = bmz_bench_duel_ask(duel, LENGTHS, 0, BRANCHY);
    double seconds[REPEATS][ENTRANTS];
    unsigned methods[REPEATS];
    for (int round = 0; round < ROUNDS; round++) {
        /* A used solver would have done the work that it puts off; a cold one would have yet to allocate. */
        bmz_bench_renew_solver(course);
        for (int entrant = 0; entrant < ENTRANTS; entrant++) {
            bmz_bench_duel_ask(duel, LENGTHS, 0, entrant);
            for (size_t repeat = 0; repeat < REPEATS; repeat++) {
                history(duel, grid, entrant, repeat);
                course->methods_run = 0;
                const double started = bmz_bench_now();
                const double length = bmz_bench_duel_ask(duel, LENGTHS, 0, entrant);
                const double taken = bmz_bench_now() - started;
                seconds[repeat][entrant] = round ? fmin(seconds[repeat][entrant], taken) : taken;
                methods[repeat] = course->methods_run;
                if (entrant == LIBRARY) bmz_bench_expect_close(course, expected, length);
            }
        }
    }
    size_t slowest = 0;
    for (size_t repeat = 1; repeat < REPEATS; repeat++)
        if (seconds[repeat][LIBRARY] > seconds[slowest][LIBRARY]) slowest = repeat;
    course->methods_run = methods[slowest];
    return bmz_bench_outcome(duel, seconds[slowest], 1);
}
