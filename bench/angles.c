/* Mode angles: routes at any angle against A* with eight moves, and what waypoints add to a route. */
#include "heap.h"
#include "race.h"
#include "terrain.h"

#include <math.h>

enum { PAIRS = 100 };
enum { BY_HEAP, ON_ONE_SOLVER, AFTER_EDITS, PLAIN_ROUTES, WITH_WAYPOINTS, RUNNERS };

typedef struct {
    const Course *course;
    HeapMap heap;
    bmz_grid *walls, *hills;
    double lengths[RUNNERS][PAIRS];
} Meeting;

static void run(void *context, int runner) {
    Meeting *meeting = context;
    const Course *course = meeting->course;
    bmz_solver *solver =
        bmz_bench_solver(course->name, runner >= PLAIN_ROUTES ? meeting->hills : meeting->walls,
                         (bmz_solver_options){.moves = runner >= PLAIN_ROUTES ? 8 : BMZ_MOVES_ANY});
    bmz_solver_force(solver, course->forced);
    for (size_t i = 0; i < PAIRS; i++) {
        const bmz_cell start = course->starts[i], target = course->targets[i];
        if (runner == BY_HEAP) {
            const uint32_t goal = queue_cell(&course->queue, target.row, target.col);
            const double length = bmz_bench_heap_nearest(
                &meeting->heap, queue_cell(&course->queue, start.row, start.col), &goal, 1);
            meeting->lengths[runner][i] = length < INFINITY ? length : -1;
            continue;
        }
        for (int wall = 1; runner == AFTER_EDITS && wall >= 0; wall--)
            bmz_grid_set_wall(meeting->walls, start, wall, NULL);
        meeting->lengths[runner][i] =
            bmz_bench_route(course->name, solver, start, target,
                            BMZ_QUERY_PATH | (runner == WITH_WAYPOINTS ? BMZ_QUERY_WAYPOINTS : 0))
                .length;
    }
    bmz_solver_destroy(solver);
}

static bool is_no_longer(double length, double other) {
    return (length < 0) == (other < 0) && length <= other + 1e-6;
}

static void race(Course *course, double *ratios) {
    Meeting meeting = {course, bmz_bench_heap_map(&course->queue, course->grid, 8),
                       .walls = bmz_bench_lay_terrain(course->grid, NO_COSTS, NULL),
                       .hills = bmz_bench_lay_terrain(course->grid, ROLLING, NULL)};
    double seconds[RUNNERS];
    bmz_bench_time(run, &meeting, RUNNERS, seconds);
    for (size_t i = 0; i < PAIRS; i++)
        bmz_bench_expect_same(
            course, is_no_longer(meeting.lengths[ON_ONE_SOLVER][i], meeting.lengths[BY_HEAP][i]) &&
                        meeting.lengths[ON_ONE_SOLVER][i] == meeting.lengths[AFTER_EDITS][i] &&
                        is_no_longer(meeting.lengths[WITH_WAYPOINTS][i], meeting.lengths[PLAIN_ROUTES][i]));
    printf(" %.1f | %.1f |", seconds[BY_HEAP] * 1e6 / PAIRS, seconds[ON_ONE_SOLVER] * 1e6 / PAIRS);
    ratios[0] = seconds[BY_HEAP] / seconds[ON_ONE_SOLVER];
    ratios[1] = seconds[BY_HEAP] / seconds[AFTER_EDITS];
    ratios[2] = seconds[WITH_WAYPOINTS] / seconds[PLAIN_ROUTES];
    bmz_bench_heap_free(&meeting.heap);
    bmz_grid_destroy(meeting.walls);
    bmz_grid_destroy(meeting.hills);
}

int bmz_bench_angles(const BenchOptions *options) {
    return bmz_bench_table(
        options,
        "A*, µs | Any angle, µs | Speed-up | With an edit before each | Time with waypoints, on costs", 3,
        race);
}
