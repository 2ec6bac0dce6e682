/* Waypoints in metres on a ROS map, for a round robot that must keep off the walls.
 *
 * Usage: ros_route examples/office.yaml */
#include <bitmaze/bitmaze.h>
#include <stdio.h>

static const bmz_point from = {-0.4, 1.1}, to = {2.1, 1.1};
static const double robot_radius = 0.3;

static bool turns_at(const bmz_route *route, uint64_t step) {
    const bmz_cell before = route->path[step - 1], here = route->path[step], after = route->path[step + 1];
    return here.row - before.row != after.row - here.row || here.col - before.col != after.col - here.col;
}

/* The two ends, and each cell at which the route turns. */
static bmz_status print_waypoints(const bmz_maze *map, const bmz_route *route, bmz_error *error) {
    for (uint64_t step = 0; step <= route->steps; step++) {
        if (step > 0 && step < route->steps && !turns_at(route, step)) continue;
        bmz_point point;
        const bmz_status status = bmz_maze_point_at(map, route->path[step], &point, error);
        if (status < 0) return status;
        printf("x %6.3f  y %6.3f\n", point.x, point.y);
    }
    return BMZ_OK;
}

static bmz_status plan(bmz_maze *map, bmz_error *error) {
    const bmz_solver_options options = {.size = sizeof options, .moves = 8};
    bmz_cell start, target;
    const bmz_query query = {.size = sizeof query,
                             .flags = BMZ_QUERY_PATH,
                             .starts = &start,
                             .start_count = 1,
                             .targets = &target,
                             .target_count = 1};
    bmz_frame frame = {.size = sizeof frame};
    bmz_route route = {.size = sizeof route};
    bmz_solver *solver = NULL;

    /* A search counts in cells; the frame converts. */
    bmz_status status = bmz_maze_frame(map, &frame, error);
    if (status == BMZ_OK) status = bmz_maze_cell_at(map, from, &start, error);
    if (status == BMZ_OK) status = bmz_maze_cell_at(map, to, &target, error);
    if (status == BMZ_OK) status = bmz_maze_add_clearance(map, robot_radius / frame.resolution, error);
    if (status == BMZ_OK) status = bmz_solver_create(bmz_maze_grid(map), &options, &solver, error);
    if (status == BMZ_OK) status = bmz_solve(solver, &query, &route, error);
    if (status == BMZ_OK) status = print_waypoints(map, &route, error);
    if (status == BMZ_OK) printf("%.2f m\n", route.length * frame.resolution);
    bmz_solver_destroy(solver);
    return status;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "Usage: ros_route MAP.yaml\n");
        return 2;
    }
    const bmz_read_options options = {.size = sizeof options, .unknown = BMZ_UNKNOWN_WALL};
    bmz_maze *map = NULL;
    bmz_error error;
    bmz_status status = bmz_maze_load(argv[1], &options, &map, &error);
    if (status == BMZ_OK) status = plan(map, &error);
    if (status != BMZ_OK) fprintf(stderr, "%s: %s\n", argv[1], status < 0 ? error.message : "no path");
    bmz_maze_destroy(map);
    return status != BMZ_OK;
}
