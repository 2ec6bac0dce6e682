/* How far is each robot from each station? Two ways to know in an instant: a table of every cell for each
 * station, or one index for all pairs. Tables are quicker to read; the index does not grow with the goals.
 *
 * Usage: robot_tables examples/warehouse.map */
#include <bitmaze/bitmaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATIONS = 3, ROBOTS = 4 };

static const bmz_cell stations[STATIONS] = {{0, 0}, {0, 19}, {8, 10}};
static const bmz_cell robots[ROBOTS] = {{3, 4}, {6, 10}, {1, 13}, {8, 19}};

typedef struct Tables {
    size_t cols, cells;
    int32_t *steps; /* one table after another; -1 where there is no path */
} Tables;

/* The field lasts only until this returns, so it is copied. */
static bool keep_table(void *context, const bmz_answer *answer) {
    const Tables *tables = context;
    if (answer->error) fprintf(stderr, "station %zu: %s\n", answer->index, answer->error->message);
    memcpy(tables->steps + answer->index * tables->cells, answer->field, tables->cells * sizeof(int32_t));
    return !answer->error;
}

static bmz_status print_from_tables(const bmz_grid *grid, bmz_solver *solver, bmz_error *error) {
    Tables tables = {.cols = (size_t)bmz_grid_cols(grid)};
    tables.cells = (size_t)bmz_grid_rows(grid) * tables.cols;
    tables.steps = calloc(STATIONS * tables.cells, sizeof *tables.steps);
    if (!tables.steps) {
        *error = (bmz_error){.status = BMZ_ERROR_MEMORY, .message = "no memory for the tables"};
        return BMZ_ERROR_MEMORY;
    }
    const bmz_batch batch = {.size = sizeof batch,
                             .targets = stations,
                             .count = STATIONS,
                             .deliver = keep_table,
                             .context = &tables};
    const bmz_status status = bmz_field_batch(solver, &batch, BMZ_FIELD_INT32, error); /* on every core */
    for (size_t robot = 0; status == BMZ_OK && robot < ROBOTS; robot++) {
        const size_t cell = (size_t)robots[robot].row * tables.cols + (size_t)robots[robot].col;
        printf("tables, robot %zu:", robot);
        for (size_t station = 0; station < STATIONS; station++)
            printf(" %2d", tables.steps[station * tables.cells + cell]);
        printf("\n");
    }
    free(tables.steps);
    return status;
}

static bmz_status print_from_index(const bmz_grid *grid, bmz_solver *solver, bmz_error *error) {
    bmz_index *index = NULL;
    bmz_status status = bmz_index_create(grid, NULL, &index, error);
    for (size_t robot = 0; status >= 0 && robot < ROBOTS; robot++) {
        printf("index,  robot %zu:", robot);
        for (size_t station = 0; status >= 0 && station < STATIONS; station++) {
            const bmz_query query = {.size = sizeof query,
                                     .starts = &robots[robot],
                                     .start_count = 1,
                                     .targets = &stations[station],
                                     .target_count = 1,
                                     .index = index};
            bmz_route route = {.size = sizeof route};
            status = bmz_solve(solver, &query, &route, error);
            if (status >= 0) printf(" %2.0f", route.length);
        }
        printf("\n");
    }
    bmz_index_destroy(index);
    return status;
}

/* A table is read with no check of its own, so every robot must be on the map. */
static bmz_status check_robots(const bmz_grid *grid, bmz_error *error) {
    for (size_t robot = 0; robot < ROBOTS; robot++)
        if (bmz_grid_is_wall(grid, robots[robot])) {
            *error = (bmz_error){.status = BMZ_ERROR_ARGUMENT, .message = "a robot is not on the floor"};
            return BMZ_ERROR_ARGUMENT;
        }
    return BMZ_OK;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "Usage: robot_tables MAP\n");
        return 2;
    }
    bmz_maze *maze = NULL;
    bmz_solver *solver = NULL;
    bmz_error error;
    bmz_status status = bmz_maze_load(argv[1], NULL, &maze, &error);
    const bmz_grid *grid = status == BMZ_OK ? bmz_maze_grid(maze) : NULL;
    if (status == BMZ_OK) status = check_robots(grid, &error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, NULL, &solver, &error);
    if (status == BMZ_OK) status = print_from_tables(grid, solver, &error);
    if (status == BMZ_OK) status = print_from_index(grid, solver, &error);
    if (status < 0) fprintf(stderr, "%s: %s\n", argv[1], error.message);
    bmz_solver_destroy(solver);
    bmz_maze_destroy(maze);
    return status < 0;
}
