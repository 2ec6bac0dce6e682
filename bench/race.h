/* What the modes that call the library share: maps, queries, timing and the table. */
#ifndef BMZ_BENCH_RACE_H
#define BMZ_BENCH_RACE_H

#include "baseline.h"
#include "bench.h"

#include <bitmaze/bitmaze.h>

enum { QUERIES = 1000, MOST_RATIOS = 14, ROUNDS = 3 };

typedef struct {
    const char *name;
    const bmz_grid *grid;
    int moves;
    Method forced;
    size_t rows, cols;
    bmz_solver *solver;
    unsigned methods_run; /* bit m for method m */
    QueueMap queue;
    bmz_cell starts[QUERIES], targets[QUERIES]; /* seeded, and uniform over the floor */
} Course;

static inline bool same_cell(bmz_cell a, bmz_cell b) { return a.row == b.row && a.col == b.col; }

/* `walls` may be NULL, for none. */
bmz_grid *bmz_bench_grid(const char *name, const uint8_t *walls, size_t rows, size_t cols);

/* Fills in the rest of a course that has its name, grid, moves and forced method. */
void bmz_bench_course_open(Course *course);
void bmz_bench_course_close(Course *course);

/* These end the program on an error. The options need no size. */
bmz_solver *bmz_bench_solver(const char *name, const bmz_grid *grid, bmz_solver_options options);
bmz_route bmz_bench_route(const char *name, bmz_solver *solver, bmz_cell start, bmz_cell target,
                          uint64_t flags);

/* Replaces the course's solver with one that has seen no query. */
void bmz_bench_renew_solver(Course *course);

/* A floor cell among the `count` cells from `first`, in reading order. There must be one. */
bmz_cell bmz_bench_any_floor(const Course *course, size_t first, size_t count, uint64_t *random);

/* Prints the column "Methods". */
void bmz_bench_print_methods_run(const Course *course);

/* The entrants of a race against the queue. */
enum { BRANCHY, BRANCHLESS, LIBRARY, ENTRANTS };

/* Prints the columns of one map that come before the speed-ups, and gives those: NAN for none. */
typedef void Race(Course *course, double *ratios);

/* Prints a table: a row for each map, and the geometric mean of each of the last `ratio_count` columns. */
int bmz_bench_table(const BenchOptions *options, const char *columns, int ratio_count, Race *race);

/* The least seconds of each entrant over a few rounds. They take turns, so a busy spell slows them alike. */
void bmz_bench_time(void (*run)(void *context, int entrant), void *context, int entrants, double *seconds);

/* Times the three entrants, prints the microseconds a query of the quicker queue and of the library, and
 * returns the speed-up. */
double bmz_bench_against_queue(void (*run)(void *context, int entrant), void *context, size_t queries);

/* Ends the program unless the answers were the same. */
void bmz_bench_expect_same(const Course *course, bool same);

/* Ends the program if the status is an error. */
void bmz_bench_check(const char *subject, bmz_status status, const bmz_error *error);

#endif
