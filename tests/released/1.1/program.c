/* A program of release 1.1 that uses every struct and member that it added. Later releases must run it
 * unchanged. Its argument is inputs/hook.txt, beside which lies hook8.index:
 *     S#T
 *     .#.
 *     ... */
#include <bitmaze/bitmaze.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define RULES(...) SIZED(bmz_solver_options, __VA_ARGS__)
#define ACROSS(...) \
    SIZED(bmz_query, .starts = &start, .start_count = 1, .targets = &target, .target_count = 1, __VA_ARGS__)

static bmz_error error;
static const bmz_cell start = {0, 0}, target = {0, 2}, wall = {0, 1}, bottom = {2, 1};
static const uint8_t walls[9] = {0, 1, 0, 0, 1, 0, 0, 0, 0};

static void check(bool holds, const char *text, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s; the last error was: %s\n", line, text, error.message);
    exit(EXIT_FAILURE);
}

static bool is_near(double a, double b) { return a - b < 1e-6 && b - a < 1e-6; }

static bmz_solver *solver_for(const bmz_grid *grid, const bmz_solver_options *options) {
    bmz_solver *solver;
    CHECK(bmz_solver_create(grid, options, &solver, &error) == BMZ_OK);
    return solver;
}

static double length_by(const bmz_grid *grid, const bmz_solver_options *options, const bmz_query *query) {
    bmz_solver *solver = solver_for(grid, options);
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_solve(solver, query, &route, &error) >= BMZ_OK);
    bmz_solver_destroy(solver);
    return route.length;
}

static void use_rules(const bmz_grid *grid) {
    const bmz_query *plain = ACROSS(.flags = 0);
    CHECK(length_by(grid, RULES(.moves = 8, .corners = BMZ_CORNERS_ONE, .diagonal_length = 1.5), plain) == 5);
    CHECK(length_by(grid, RULES(.cell_height = 3, .cell_width = 4), plain) == 20);
    CHECK(length_by(grid, NULL, ACROSS(.start_values = &(double){2}, .target_values = &(double){1})) == 9);
    CHECK(length_by(grid, RULES(.cost_rule = BMZ_COST_MEAN),
                    ACROSS(.extra_cells = &target, .extra_costs = &(double){4}, .extra_count = 1)) == 8);
    const bmz_query *to_wall =
        SIZED(bmz_query, .starts = &start, .start_count = 1, .targets = &wall, .target_count = 1);
    CHECK(length_by(grid, RULES(.on_wall = BMZ_ON_WALL_OPEN), to_wall) == 1);
    CHECK(length_by(grid, RULES(.on_wall = BMZ_ON_WALL_NEAREST, .unit_size = 1), to_wall) == 0);

    bmz_solver *solver =
        solver_for(grid, RULES(.clearance = 1, .inflate = 2, .inflate_decay = 1, .inflate_weight = 252));
    const bmz_grid *inflated;
    CHECK(bmz_solver_grid(solver, &inflated, &error) == BMZ_OK && bmz_grid_in_clearance(inflated, bottom));
    CHECK(is_near(bmz_grid_cost(inflated, (bmz_cell){2, 0}), 167));
    bmz_solver_destroy(solver);
}

static void use_lattices(bmz_grid *grid) {
    const bmz_query *plain = ACROSS(.flags = 0);
    bmz_move hop = {.offset = {0, 0, 2}, .length = 2.5};
    CHECK(length_by(grid, RULES(.move_table = &hop, .move_count = 1), plain) == 2.5);
    hop.needs = &(bmz_voxel){.level = 0, .row = 0, .col = 1};
    hop.need_count = 1;
    CHECK(length_by(grid, RULES(.move_table = &hop, .move_count = 1), plain) == -1);
    const bmz_link stair = {.from = start, .to = {1, 2}, .cost = 0.5};
    CHECK(length_by(grid, RULES(.links = &stair, .link_count = 1), plain) == 1.5);
    CHECK(length_by(grid, RULES(.wrap = BMZ_WRAP_COLS), plain) == 1);
    CHECK(length_by(grid, RULES(.moves = BMZ_MOVES_KNIGHT), plain) == 2);
    CHECK(length_by(grid, RULES(.moves = BMZ_MOVES_HEX_ODD_R), plain) == 5);
    CHECK(length_by(grid, RULES(.turn_cost = 10), ACROSS(.facing = BMZ_FACING_UP)) == 46);
    CHECK(bmz_grid_set_exits(grid, bottom, BMZ_EXIT_LEFT, &error) == BMZ_OK);
    CHECK(bmz_grid_has_closed_exits(grid) && bmz_grid_exits(grid, bottom) == BMZ_EXIT_LEFT);
    CHECK(length_by(grid, NULL, plain) == -1);
    CHECK(bmz_grid_set_exits(grid, bottom, BMZ_ALL_EXITS, &error) == BMZ_OK);
}

static void use_straight_lines(const bmz_grid *grid) {
    CHECK(!bmz_grid_in_sight(grid, start, target) && bmz_grid_in_sight(grid, start, (bmz_cell){2, 0}));
    float to_walls[9];
    CHECK(bmz_field_to_walls(grid, BMZ_FIELD_FLOAT, to_walls, NULL, &error) == BMZ_OK && to_walls[7] == 1);
    bmz_solver *solver = solver_for(grid, RULES(.moves = BMZ_MOVES_ANY));
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_solve(solver, ACROSS(.flags = BMZ_QUERY_PATH), &route, &error) == BMZ_OK && route.steps == 3);
    CHECK(route.polyline[1].row == 1.5 && route.polyline[1].col == 0.5 && is_near(route.length, 4.1622777));
    CHECK(bmz_verify_polyline(solver, (bmz_position[]){{0, 0}, {2, 0}, {0, 2}}, 3, &route, &error) ==
          BMZ_NO_PATH);
    CHECK(route.steps == 1);
    bmz_solver_destroy(solver);
    CHECK(length_by(grid, NULL, ACROSS(.flags = BMZ_QUERY_WAYPOINTS)) <= 6);
    CHECK(length_by(grid, NULL, ACROSS(.flags = BMZ_QUERY_FEWEST_TURNS)) == 6);
}

static bool add_length(void *sum, const bmz_answer *answer) {
    *(double *)sum += answer->route->length;
    return true;
}

static bool count_bytes(void *total, const void *bytes, size_t count) {
    (void)bytes;
    *(size_t *)total += count;
    return true;
}

static void use_fields(const bmz_grid *grid) {
    bmz_solver *solver = solver_for(grid, NULL);
    const bmz_cell ends[2] = {start, target};
    double field[9], initial[9], sum = 0;
    static const char text[] = "-3,#,inf\ninf,#,inf\ninf,inf,0\n";
    CHECK(bmz_read_initial(SIZED(bmz_source, .data = text, .data_size = sizeof text - 1), grid, initial,
                           &error) == BMZ_OK);
    CHECK(bmz_field(solver,
                    SIZED(bmz_query, .flags = BMZ_QUERY_UNREACHED_INF | BMZ_QUERY_TO_SOURCES,
                          .initial = initial, .threads = BMZ_ALL_PROCESSORS),
                    BMZ_FIELD_DOUBLE, field, &error) == BMZ_OK);
    CHECK(field[0] == -3 && field[1] == INFINITY && field[2] == 2);
    int32_t nearest[9], matrix[4];
    CHECK(bmz_field_nearest(solver, SIZED(bmz_query, .starts = ends, .start_count = 2), BMZ_FIELD_DOUBLE,
                            field, nearest, &error) == BMZ_OK);
    CHECK(memcmp(nearest, (int32_t[]){0, -1, 1, 0, -1, 1, 0, 0, 1}, sizeof nearest) == 0);
    CHECK(bmz_matrix(solver,
                     SIZED(bmz_query, .starts = ends, .start_count = 2, .targets = ends, .target_count = 2),
                     BMZ_FIELD_INT32, matrix, &error) == BMZ_OK);
    CHECK(memcmp(matrix, (int32_t[]){0, 6, 6, 0}, sizeof matrix) == 0);
    CHECK(bmz_solve_batch(solver,
                          SIZED(bmz_batch, .flags = BMZ_QUERY_NO_STEPS, .starts = &start, .targets = &bottom,
                                .count = 1, .deliver = add_length, .context = &sum, .blocked = &target,
                                .blocked_count = 1, .extra_cells = &bottom, .extra_costs = &(double){4},
                                .extra_count = 1, .facing = BMZ_FACING_ANY),
                          &error) == BMZ_OK);
    CHECK(sum == 7);
    size_t drawn = 0;
    CHECK(bmz_draw_maze(grid, ACROSS(.flags = 0),
                        SIZED(bmz_canvas, .format = BMZ_DRAW_PNG, .write = count_bytes, .context = &drawn,
                              .cell_pixels = 10, .legend = 0, .base = 1, .xy = 1, .moves = 4),
                        &error) == BMZ_OK);
    CHECK(drawn > 0);
    bmz_solver_destroy(solver);
}

typedef struct Saved {
    uint64_t words[1024];
    size_t count;
} Saved;

static bool keep_bytes(void *context, const void *bytes, size_t count) {
    Saved *saved = context;
    CHECK(saved->count + count <= sizeof saved->words);
    memcpy((char *)saved->words + saved->count, bytes, count);
    saved->count += count;
    return true;
}

static void look_up(const bmz_grid *grid, bmz_index *index) {
    bmz_solver *solver = solver_for(grid, RULES(.moves = 8));
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_index_moves(index) == 8);
    CHECK(bmz_solve(solver, ACROSS(.flags = BMZ_QUERY_PATH | BMZ_QUERY_TURNING_POINTS, .index = index),
                    &route, &error) == BMZ_OK);
    CHECK(route.length == 6 && route.steps == 3 && route.polyline[2].row == 2 && route.polyline[2].col == 2);
    bmz_solver_destroy(solver);
    bmz_index_destroy(index);
}

static void use_indexes(const bmz_grid *grid, const char *maze_path) {
    static Saved saved;
    bmz_index *index;
    CHECK(bmz_index_create(grid, SIZED(bmz_index_options, .moves = 8, .threads = 2), &index, &error) ==
          BMZ_OK);
    CHECK(bmz_index_save(index, keep_bytes, &saved, &error) == BMZ_OK);
    look_up(grid, index);
    CHECK(bmz_index_open_bytes(grid, saved.words, saved.count, &index, &error) == BMZ_OK);
    look_up(grid, index);
    char path[4096];
    snprintf(path, sizeof path, "%.*s8.index", (int)(strlen(maze_path) - strlen(".txt")), maze_path);
    CHECK(bmz_index_open(grid, path, &index, &error) == BMZ_OK);
    look_up(grid, index);
}

static void use_edits(void) {
    bmz_grid *grid;
    CHECK(bmz_grid_create(1, 3,
                          SIZED(bmz_grid_options, .float_costs = (float[]){1, NAN, 2.5F}, .nan_is_wall = 1),
                          &grid, &error) == BMZ_OK);
    CHECK(bmz_grid_is_wall(grid, wall));
    CHECK(bmz_grid_edit(grid,
                        SIZED(bmz_edit, .corner = wall, .rows = 1, .cols = 2, .costs = (double[]){3, NAN},
                              .nan_is_wall = 1, .as_clearance = 1),
                        &error) == BMZ_OK);
    CHECK(bmz_grid_cost(grid, wall) == 3 && bmz_grid_in_clearance(grid, target));
    CHECK(bmz_grid_edit(grid,
                        SIZED(bmz_edit, .cells = &start, .count = 1, .walls = &(uint8_t){1}, .as_soft = 1),
                        &error) == BMZ_OK);
    CHECK(bmz_grid_is_soft(grid, start));
    bmz_grid_destroy(grid);
}

static void use_volume(void) {
    bmz_volume *volume;
    const bmz_voxel first = {0, 0, 0}, last = {1, 0, 2}, above = {1, 0, 0};
    CHECK(bmz_volume_create(2, 1, 3, NULL, &volume, &error) == BMZ_OK);
    CHECK(bmz_volume_levels(volume) == 2 && bmz_volume_rows(volume) == 1 && bmz_volume_cols(volume) == 3);
    CHECK(bmz_volume_set_wall(volume, (bmz_voxel){0, 0, 2}, true, &error) == BMZ_OK);
    CHECK(bmz_volume_set_cost(volume, last, 4, &error) == BMZ_OK && bmz_volume_cost(volume, last) == 4);
    CHECK(!bmz_volume_is_wall(volume, last) && bmz_grid_volume(bmz_volume_grid(volume)) == volume);
    CHECK(bmz_volume_cell(volume, last).row == 1 && bmz_volume_voxel(volume, (bmz_cell){1, 2}).level == 1);
    bmz_solver *solver = solver_for(bmz_volume_grid(volume), RULES(.moves = 6, .cell_depth = 10));
    bmz_volume_query query = {.size = sizeof query,
                              .progress = NULL,
                              .flags = BMZ_QUERY_PATH | BMZ_QUERY_WITHIN,
                              .starts = &first,
                              .start_count = 1,
                              .targets = &last,
                              .target_count = 1,
                              .blocked = &above,
                              .blocked_count = 1,
                              .start_values = &(double){1},
                              .target_values = &(double){2},
                              .within = 18};
    bmz_volume_route route = {.size = sizeof route};
    CHECK(bmz_volume_solve(solver, &query, &route, &error) == BMZ_OK && route.length == 18 &&
          route.steps == 3);
    CHECK(route.path[2].level == 1 && route.path[2].col == 1 && route.start.level == 0 &&
          route.target.col == 2);
    int32_t field[6];
    CHECK(bmz_volume_field(solver, SIZED(bmz_volume_query, .starts = &first, .start_count = 1),
                           BMZ_FIELD_INT32, field, &error) == BMZ_OK);
    CHECK(memcmp(field, (int32_t[]){0, 1, -1, 10, 11, 15}, sizeof field) == 0);
    bmz_solver_destroy(solver);
    bmz_volume_destroy(volume);
}

static void use_readers(const bmz_grid *grid) {
    static const char maze_text[] = "1 4\nS<ST\n", links[] = "1 1 3 1 2.5\n";
    bmz_reader *reader;
    bmz_maze *maze;
    CHECK(bmz_reader_create(SIZED(bmz_source, .data = maze_text, .data_size = sizeof maze_text - 1),
                            SIZED(bmz_read_options, .base = 1, .has_base = 1, .xy = 1, .all_starts = 1,
                                  .outside = BMZ_OUTSIDE_OPEN, .thin = 0, .one_way = 1),
                            &reader, &error) == BMZ_OK);
    CHECK(bmz_reader_next(reader, &maze, &error) == BMZ_OK);
    bmz_query query = {.size = sizeof query};
    CHECK(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error) == BMZ_OK && query.start_count == 2);
    CHECK(!(bmz_grid_exits(bmz_maze_grid(maze), wall) & BMZ_EXIT_RIGHT));
    CHECK(bmz_maze_unknown(maze, (uint8_t[4]){0}, &error) == BMZ_ERROR_ARGUMENT);
    CHECK(bmz_maze_points_at(maze, &start, NULL, 1, &(bmz_point){0, 0}, &error) == BMZ_ERROR_ARGUMENT);
    bmz_maze_destroy(maze);
    bmz_reader_destroy(reader);

    bmz_query_reader *list;
    bmz_listed_query link = {.size = sizeof link};
    CHECK(bmz_query_reader_create(SIZED(bmz_source, .data = links, .data_size = sizeof links - 1), grid,
                                  &list, &error) == BMZ_OK);
    CHECK(bmz_query_reader_use_links(list, &error) == BMZ_OK);
    CHECK(bmz_query_reader_use_notation(list, 1, true, &error) == BMZ_OK);
    CHECK(bmz_query_reader_next(list, &link, &error) == BMZ_OK);
    CHECK(link.target.row == 0 && link.target.col == 2 && link.length == 2.5);
    bmz_query_reader_destroy(list);

    CHECK(bmz_generate(BMZ_MAZE_PERFECT, 7, 15, SIZED(bmz_generate_options, .seed = 7, .tricky = 1), &maze,
                       &error) == BMZ_OK);
    CHECK(!bmz_grid_is_wall(bmz_maze_grid(maze), (bmz_cell){0, 14}));
    bmz_maze_destroy(maze);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strncmp(bmz_version(), "1.", 2) == 0);
    bmz_grid *grid;
    CHECK(bmz_grid_create(3, 3, SIZED(bmz_grid_options, .walls = walls), &grid, &error) == BMZ_OK);
    use_rules(grid);
    use_straight_lines(grid);
    use_fields(grid);
    use_indexes(grid, argv[1]);
    use_readers(grid);
    use_lattices(grid);
    bmz_grid_destroy(grid);
    use_edits();
    use_volume();
    return EXIT_SUCCESS;
}
