/* A round robot on a ROS map makes for the edge of the unknown, and plans again at each new obstacle.
 *
 * Usage: ros_route examples/hall.yaml [PICTURE.png] */
#include <bitmaze/bitmaze.h>
#include <stdio.h>
#include <string.h>

/* In metres. */
static const bmz_point from = {0.55, 2.45}, to = {4.35, 2.45};
static const double robot_radius = 0.2, inflation_radius = 0.55;

/* In place of a sensor: what is seen at each stop, and where its top left cell lies from the robot. */
enum { OBSTACLE_SIDE = 4, OBSTACLE_COUNT = 2 };
static const struct {
    const char *name;
    bmz_cell offset;
} obstacles[OBSTACLE_COUNT] = {{"a crate", {3, 21}}, {"a trolley", {-2, 2}}};

typedef struct Robot {
    bmz_maze *map;
    bmz_solver *solver;
    double resolution;
    bmz_cell place, goal;
    bmz_query query;
    bmz_route route;
    bmz_error error;
} Robot;

static bmz_status switch_on(Robot *robot, const char *map_path) {
    /* Soft cells are closed but not inflated, so a goal beside them can be reached. */
    const bmz_read_options reading = {.size = sizeof reading, .unknown = BMZ_UNKNOWN_SOFT};
    bmz_frame frame = {.size = sizeof frame};
    bmz_status status = bmz_maze_load(map_path, &reading, &robot->map, &robot->error);
    if (status == BMZ_OK) status = bmz_maze_frame(robot->map, &frame, &robot->error);
    if (status == BMZ_OK) status = bmz_maze_cell_at(robot->map, from, &robot->place, &robot->error);
    if (status == BMZ_OK) status = bmz_maze_cell_at(robot->map, to, &robot->goal, &robot->error);
    if (status != BMZ_OK) return status;

    robot->resolution = frame.resolution;
    robot->route = (bmz_route){.size = sizeof robot->route};
    robot->query = (bmz_query){.size = sizeof robot->query,
                               .flags = BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS,
                               .starts = &robot->place,
                               .start_count = 1,
                               .targets = &robot->goal,
                               .target_count = 1};
    const bmz_solver_options options = {.size = sizeof options,
                                        .moves = 8,
                                        .on_wall = BMZ_ON_WALL_OPEN, /* to get out of the clearance */
                                        .clearance = robot_radius / frame.resolution,
                                        .inflate = inflation_radius / frame.resolution,
                                        .inflate_weight = 3};
    return bmz_solver_create(bmz_maze_grid(robot->map), &options, &robot->solver, &robot->error);
}

static bmz_status plan(Robot *robot) {
    const bmz_grid *layer;
    bmz_status status = bmz_solver_grid(robot->solver, &layer, &robot->error);
    if (status != BMZ_OK) return status;
    if (bmz_grid_in_clearance(layer, robot->place)) printf("too near: getting out\n");
    status = bmz_solve(robot->solver, &robot->query, &robot->route, &robot->error);
    if (status == BMZ_OK) printf("planned, at a cost of %.2f\n", robot->route.length * robot->resolution);
    return status;
}

/* The map alone is edited: the solver's clearance and inflation follow. */
static bmz_status add_obstacle(Robot *robot, bmz_cell offset) {
    uint8_t walls[OBSTACLE_SIDE * OBSTACLE_SIDE];
    memset(walls, 1, sizeof walls);
    const bmz_edit edit = {.size = sizeof edit,
                           .corner = {robot->place.row + offset.row, robot->place.col + offset.col},
                           .rows = OBSTACLE_SIDE,
                           .cols = OBSTACLE_SIDE,
                           .walls = walls};
    return bmz_grid_edit(bmz_maze_grid(robot->map), &edit, &robot->error);
}

static bmz_status print_waypoints(Robot *robot) {
    bmz_status status = BMZ_OK;
    for (uint64_t i = 0; i <= robot->route.steps && status == BMZ_OK; i++) {
        bmz_point point;
        status = bmz_maze_points_at(robot->map, NULL, &robot->route.polyline[i], 1, &point, &robot->error);
        if (status == BMZ_OK) printf("x %.2f  y %.2f\n", point.x, point.y);
    }
    return status;
}

static bmz_status drive(Robot *robot) {
    bmz_status status = plan(robot);
    for (int stop = 0; stop < OBSTACLE_COUNT && status == BMZ_OK; stop++) {
        robot->place = robot->route.first_step;
        printf("at the next waypoint, there is %s\n", obstacles[stop].name);
        status = add_obstacle(robot, obstacles[stop].offset);
        if (status == BMZ_OK) status = plan(robot);
    }
    return status == BMZ_OK ? print_waypoints(robot) : status;
}

static bool to_file(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

static bool draw(Robot *robot, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    const bmz_canvas canvas = {
        .size = sizeof canvas, .format = BMZ_DRAW_PNG, .write = to_file, .context = file, .maze = robot->map};
    const bmz_status status = bmz_draw_route(robot->solver, &robot->query, &robot->route, &canvas, NULL);
    return fclose(file) == 0 && status == BMZ_OK;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fprintf(stderr, "Usage: ros_route MAP.yaml [PICTURE.png]\n");
        return 2;
    }
    Robot robot = {0};
    bmz_status status = switch_on(&robot, argv[1]);
    if (status == BMZ_OK) status = drive(&robot);
    if (status != BMZ_OK) fprintf(stderr, "%s: %s\n", argv[1], status < 0 ? robot.error.message : "no path");
    const bool lacks_picture = status == BMZ_OK && argc == 3 && !draw(&robot, argv[2]);
    if (lacks_picture) fprintf(stderr, "%s: cannot write the picture\n", argv[2]);
    bmz_solver_destroy(robot.solver);
    bmz_maze_destroy(robot.map);
    return status != BMZ_OK || lacks_picture;
}
