/* ROS maps through the library: the frame, truncated YAML and failed allocations. */
#include "support/allocator.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static char image[] = "/tmp/bitmaze-ros-XXXXXX", yaml[256];

static int write_map(void **state) {
    (void)state;
    FILE *file = fdopen(mkstemp(image), "w");
    if (!file) return -1;
    fputs("P2 3 2 255\n254 0 254\n254 205 254\n", file);
    snprintf(yaml, sizeof yaml,
             "image: %s\nresolution: 0.5\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
             "origin: [2, 3, 1.5707963267948966]",
             image);
    return fclose(file);
}

static int remove_map(void **state) {
    (void)state;
    return unlink(image);
}

static bmz_status load_as(bmz_unknown unknown, size_t size, const bmz_allocator *allocator, bmz_maze **maze,
                          bmz_error *error) {
    const bmz_source source = {.size = sizeof source, .data = yaml, .data_size = size};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator, .unknown = unknown};
    bmz_reader *reader;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_status load(size_t size, const bmz_allocator *allocator, bmz_maze **maze, bmz_error *error) {
    return load_as(BMZ_UNKNOWN_DEFAULT, size, allocator, maze, error);
}

#if BITMAZE_HAVE_YAML

static bmz_status load_and_check(const bmz_allocator *allocator, void *context, bmz_error *error) {
    (void)context;
    bmz_maze *maze;
    const bmz_status status = load(strlen(yaml), allocator, &maze, error);
    if (status != BMZ_OK) return status;
    uint8_t walls[6];
    bmz_grid_walls(bmz_maze_grid(maze), walls);
    assert_memory_equal(walls, "\0\1\0\0\1\0", 6);
    bmz_frame frame = {.size = sizeof frame};
    assert_ok(bmz_maze_frame(maze, &frame, NULL));
    assert_true(frame.resolution == 0.5 && frame.origin.x == 2 && frame.origin.y == 3);
    bmz_point point;
    bmz_cell cell;
    assert_ok(bmz_maze_point_at(maze, (bmz_cell){0, 2}, &point, NULL));
    assert_true(hypot(point.x - 1.25, point.y - 4.25) < 1e-12);
    assert_ok(bmz_maze_cell_at(maze, point, &cell, NULL));
    assert_true(cell.row == 0 && cell.col == 2);
    assert_int_equal(bmz_maze_cell_at(maze, (bmz_point){2.1, 3.1}, &cell, NULL), BMZ_ERROR_RANGE);
    assert_int_equal(bmz_maze_cell_at(maze, (bmz_point){NAN, 3.1}, &cell, NULL), BMZ_ERROR_RANGE);
    bmz_maze_destroy(maze);
    return BMZ_OK;
}

static bmz_status load_unknown(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const bmz_unknown unknown = *(const bmz_unknown *)context;
    bmz_maze *maze;
    bmz_status status = load_as(unknown, strlen(yaml), allocator, &maze, error);
    if (status != BMZ_OK) return status;
    const bmz_grid *grid = bmz_maze_grid(maze);
    const bmz_cell occupied = {0, 1}, unseen = {1, 1}, frontier = {1, 0};
    uint8_t mask[6];
    assert_ok(bmz_maze_unknown(maze, mask, NULL));
    assert_memory_equal(mask, "\0\0\0\0\1\0", 6);
    assert_int_equal(bmz_grid_is_wall(grid, unseen), unknown != BMZ_UNKNOWN_FREE);
    assert_int_equal(bmz_grid_is_soft(grid, unseen), unknown == BMZ_UNKNOWN_SOFT);
    assert_false(bmz_grid_is_soft(grid, occupied));
    status = bmz_maze_add_clearance(maze, 1, error);
    if (status == BMZ_OK) assert_int_equal(bmz_grid_is_wall(grid, frontier), unknown == BMZ_UNKNOWN_WALL);
    bmz_maze_destroy(maze);
    return status;
}

TEST(unknown_cells) {
    for (bmz_unknown unknown = BMZ_UNKNOWN_WALL; unknown <= BMZ_UNKNOWN_SOFT; unknown++)
        fail_each_allocation(load_unknown, &unknown);
}

TEST(many_points_at_once) {
    bmz_maze *maze;
    assert_ok(load(strlen(yaml), NULL, &maze, NULL));
    const bmz_cell cells[] = {{0, 2}, {1, 0}, {2, 0}};
    const bmz_position positions[] = {{0, 2}, {1.5, -0.5}, {1.75, 0}, {0, NAN}};
    bmz_point points[3];
    assert_ok(bmz_maze_points_at(maze, cells, NULL, 2, points, NULL));
    assert_true(hypot(points[0].x - 1.25, points[0].y - 4.25) < 1e-12);
    assert_true(hypot(points[1].x - 1.75, points[1].y - 3.25) < 1e-12);
    assert_ok(bmz_maze_points_at(maze, NULL, positions, 2, points, NULL));
    assert_true(hypot(points[0].x - 1.25, points[0].y - 4.25) < 1e-12);
    assert_true(hypot(points[1].x - 2, points[1].y - 3) < 1e-12);
    assert_ok(bmz_maze_points_at(maze, NULL, NULL, 0, NULL, NULL));
    assert_int_equal(bmz_maze_points_at(maze, cells, NULL, 3, points, NULL), BMZ_ERROR_RANGE);
    assert_int_equal(bmz_maze_points_at(maze, NULL, positions, 3, points, NULL), BMZ_ERROR_RANGE);
    assert_int_equal(bmz_maze_points_at(maze, NULL, positions + 3, 1, points, NULL), BMZ_ERROR_RANGE);
    assert_int_equal(bmz_maze_points_at(maze, cells, positions, 1, points, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_maze_points_at(maze, NULL, NULL, 1, points, NULL), BMZ_ERROR_ARGUMENT);
    bmz_maze_destroy(maze);
}

TEST(whole_map) { fail_each_allocation(load_and_check, NULL); }

#else

TEST(whole_map) {
    bmz_maze *maze;
    bmz_error error;
    assert_int_equal(load(strlen(yaml), NULL, &maze, &error), BMZ_ERROR_UNSUPPORTED);
    assert_contains(error.message, "libyaml-dev");
}

#endif

TEST(every_truncation_is_an_error) {
    for (size_t size = (size_t)(strstr(yaml, " 0.5") - yaml); size < strlen(yaml); size++) {
        bmz_maze *maze;
        bmz_error error;
        const bmz_status status = load(size, NULL, &maze, &error);
        assert_true(status < 0);
        check_error(&error, status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_map),
        cmocka_unit_test(every_truncation_is_an_error),
#if BITMAZE_HAVE_YAML
        cmocka_unit_test(unknown_cells),
        cmocka_unit_test(many_points_at_once),
#endif
    };
    return cmocka_run_group_tests(tests, write_map, remove_map);
}
