#include "lattice_race.h"

typedef struct {
    const Course *course;
    PlainLattice plain;
    bmz_solver *solver;
    size_t pairs;
    double lengths[ENTRANTS][QUERIES];
    void *field;
} Meeting;

static bool sits_out(const Meeting *meeting, int entrant) {
    return entrant == BRANCHLESS && !has_queue(meeting->plain.kind);
}

static void run_pairs(void *context, int entrant) {
    Meeting *meeting = context;
    const Course *course = meeting->course;
    PlainLattice *plain = &meeting->plain;
    for (size_t i = 0; i < meeting->pairs && !sits_out(meeting, entrant); i++)
        meeting->lengths[entrant][i] =
            entrant == LIBRARY
                ? bmz_bench_route(course->name, meeting->solver, course->starts[i], course->targets[i], 0)
                      .length
                : bmz_bench_plain_search(plain, bmz_bench_plain_index(plain, course->starts[i]),
                                         bmz_bench_plain_index(plain, course->targets[i]),
                                         entrant == BRANCHLESS);
}

static void run_field(void *context, int entrant) {
    Meeting *meeting = context;
    const bmz_cell *start = meeting->course->starts;
    const bmz_query query = {.size = sizeof query, .starts = start, .start_count = 1};
    bmz_error error;
    if (entrant == LIBRARY)
        bmz_bench_check(meeting->course->name,
                        bmz_field(meeting->solver, &query,
                                  has_queue(meeting->plain.kind) ? BMZ_FIELD_INT32 : BMZ_FIELD_DOUBLE,
                                  meeting->field, &error),
                        &error);
    else if (!sits_out(meeting, entrant))
        bmz_bench_plain_search(&meeting->plain, bmz_bench_plain_index(&meeting->plain, *start), 0,
                               entrant == BRANCHLESS);
}

static double speed_up(void (*run)(void *, int), Meeting *meeting) {
    double seconds[ENTRANTS];
    bmz_bench_time(run, meeting, ENTRANTS, seconds);
    return fmin(seconds[BRANCHY], seconds[sits_out(meeting, BRANCHLESS) ? BRANCHY : BRANCHLESS]) /
           seconds[LIBRARY];
}

static bool are_alike(double length, double other) { return fabs(length - other) <= 1e-9 * fabs(other); }

void bmz_bench_race_lattice(Course *course, LatticeKind kind, bmz_grid *grid, bmz_solver_options options,
                            size_t pairs, double *ratios) {
    const bmz_cell size = {bmz_grid_rows(grid), bmz_grid_cols(grid)};
    Meeting meeting = {
        course, bmz_bench_plain_lattice(kind, grid, &options), bmz_bench_solver(course->name, grid, options),
        pairs,
        .field = bmz_bench_must(calloc((size_t)size.row * (size_t)size.col, sizeof(double)), course->name)};
    bmz_solver_force(meeting.solver, course->forced);
    ratios[0] = speed_up(run_pairs, &meeting);
    for (size_t i = 0; i < pairs; i++)
        bmz_bench_expect_same(course, are_alike(meeting.lengths[LIBRARY][i], meeting.lengths[BRANCHY][i]));
    ratios[1] = speed_up(run_field, &meeting);
    size_t at = 0;
    for (bmz_cell cell = {0, 0}; cell.row < size.row; cell.row++)
        for (cell.col = 0; cell.col < size.col; cell.col++, at++)
            bmz_bench_expect_same(
                course,
                are_alike(
                    has_queue(kind) ? ((int32_t *)meeting.field)[at] : ((double *)meeting.field)[at],
                    bmz_bench_plain_distance(&meeting.plain, bmz_bench_plain_index(&meeting.plain, cell))));
    free(meeting.field);
    bmz_solver_destroy(meeting.solver);
    bmz_bench_plain_lattice_free(&meeting.plain);
}
