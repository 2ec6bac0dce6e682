/* Pictures, and the openings of a maze with no marks. */
#include "support/allocator.h"

#include <math.h>
#include <stdio.h>

typedef struct File {
    char bytes[1 << 16];
    size_t size;
} File;

static const char *const SAMPLES[] = {"bits.png", "interlaced.png", "dots.png",       "grey16.png",
                                      "bits.pbm", "dots.jpg",       "progressive.jpg"};

static File sample(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/pictures/%s", CASES_FOLDER, name);
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    File file;
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    fclose(stream);
    return file;
}

static bmz_status read_bytes(const char *bytes, size_t size, const bmz_allocator *allocator, bmz_maze **maze,
                             bmz_error *error) {
    const bmz_source source = {.size = sizeof source, .data = bytes, .data_size = size};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator};
    bmz_reader *reader;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_maze *read_text(const char *text) {
    bmz_maze *maze;
    assert_ok(read_bytes(text, strlen(text), NULL, &maze, NULL));
    return maze;
}

static bmz_status attempt(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const File *file = context;
    bmz_maze *maze;
    bmz_query query = {.size = sizeof query};
    bmz_status status = read_bytes(file->bytes, file->size, allocator, &maze, error);
    if (status == BMZ_OK) status = bmz_maze_ends(maze, BMZ_END_BOTH, &query, error);
    bmz_maze_destroy(maze);
    return status;
}

TEST(every_truncation_failed_allocation_and_flipped_png_byte_is_an_error) {
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        File file = sample(SAMPLES[i]);
        bmz_error error;
        const bmz_status status = attempt(NULL, &file, &error);
        if (status == BMZ_ERROR_UNSUPPORTED) continue;
        assert_ok(status);
        fail_each_allocation(attempt, &file);
        bmz_maze *maze;
        for (size_t size = 4; size < file.size; size++) {
            assert_int_equal(read_bytes(file.bytes, size, NULL, &maze, &error), BMZ_ERROR_INPUT);
            if (!strstr(SAMPLES[i], ".png")) continue;
            file.bytes[size] ^= 0x10;
            assert_int_not_equal(read_bytes(file.bytes, file.size, NULL, &maze, &error), BMZ_OK);
            file.bytes[size] ^= 0x10;
        }
    }
}

TEST(every_kind_of_pnm_gives_the_same_cells) {
    const char *const files[] = {
        "P1\n# a comment\n2 1\n10",
        "P2 2 1 1000 3 990\n",
        "P3 2 1 9 0 0 1 9 9 9\n",
        "P4 2 1\n\x80",
        "P5\r\n2 1\r\n255\r\n\x01\xff",
        "P5 2 1 65535\n\x01\xff\xff\x01",
        "P6 2 1 255\n\x01\x01\x01\xff\xff\xff",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        bmz_maze *maze = read_text(files[i]);
        assert_true(bmz_grid_is_wall(bmz_maze_grid(maze), (bmz_cell){0, 0}));
        assert_false(bmz_grid_is_wall(bmz_maze_grid(maze), (bmz_cell){0, 1}));
        bmz_maze_destroy(maze);
    }
}

TEST(a_huge_claim_costs_little) {
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const char claim[] = "P6 60000 60000 255\nabc";
    bmz_maze *maze;
    assert_int_equal(read_bytes(claim, sizeof claim, &allocator, &maze, NULL), HUGE_CLAIM_ERROR);
    assert_true(ledger.bytes < 1 << 20);
}

TEST(the_margin_is_closed_but_for_the_way_from_an_end_to_its_opening) {
    bmz_maze *maze = read_text("P1 7 7 0000000 0110110 0100010 0111110 0100010 0110110 0000000");
    const bmz_grid *grid = bmz_maze_grid(maze);
    const bmz_cell start = {5, 0}, top = {1, 3};
    assert_true(bmz_grid_is_wall(grid, start));
    bmz_query query = {.size = sizeof query, .starts = &start, .start_count = 1};
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_cell_equal(query.targets[0], top);
    assert_false(bmz_grid_is_wall(grid, start));
    for (int32_t col = 0; col < 7; col++) {
        assert_int_equal(bmz_grid_is_wall(grid, (bmz_cell){6, col}), col > 3);
        assert_true(bmz_grid_is_wall(grid, (bmz_cell){0, col}));
    }
    bmz_maze_destroy(maze);
}

TEST(the_margin_is_soft_while_it_is_closed) {
    bmz_maze *maze = read_text("P1 7 7 0000000 0110110 0100010 0111110 0100010 0110110 0000000");
    const bmz_grid *grid = bmz_maze_grid(maze);
    const bmz_cell start = {5, 0};
    bmz_query query = {.size = sizeof query, .starts = &start, .start_count = 1};
    assert_true(bmz_grid_is_soft(grid, start));
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    double to_walls[49];
    assert_ok(bmz_field_to_walls(grid, BMZ_FIELD_DOUBLE, to_walls, NULL, NULL));
    for (int32_t i = 0; i < 49; i++) {
        const bmz_cell cell = {i / 7, i % 7};
        const bool is_margin = cell.row % 6 == 0 || cell.col % 6 == 0;
        assert_int_equal(bmz_grid_is_soft(grid, cell), is_margin && bmz_grid_is_wall(grid, cell));
        assert_int_equal(to_walls[i] == 0, !is_margin && bmz_grid_is_wall(grid, cell));
    }
    bmz_maze_destroy(maze);
}

TEST(only_the_grids_own_clearance_keeps_off_the_margin) {
    for (int of_grid = 0; of_grid < 2; of_grid++) {
        bmz_maze *maze = read_text("P1 9 7 000000000 011000110 010000010 011111110 010000010 011000110 "
                                   "000000000");
        bmz_grid *grid = bmz_maze_grid(maze);
        assert_ok(of_grid ? bmz_grid_add_clearance(grid, 1, NULL) : bmz_maze_add_clearance(maze, 1, NULL));
        assert_int_equal(bmz_grid_in_clearance(grid, (bmz_cell){1, 4}), of_grid);
        bmz_maze_destroy(maze);
    }
}

TEST(a_picture_has_no_unknown_cells_and_no_frame) {
    bmz_maze *maze = read_text("P1 2 1 10");
    uint8_t mask[2];
    bmz_point point;
    bmz_error error;
    assert_int_equal(bmz_maze_unknown(maze, mask, &error), BMZ_ERROR_ARGUMENT);
    assert_contains(error.message, "ROS");
    assert_int_equal(bmz_maze_points_at(maze, &(bmz_cell){0, 0}, NULL, 1, &point, NULL), BMZ_ERROR_ARGUMENT);
    bmz_maze_destroy(maze);
}

TEST(a_dark_spot_in_an_opening_is_floor_once_that_is_an_end) {
    bmz_maze *maze = read_text("P3 5 5 255 "
                               "255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 "
                               "255 255 255 16 170 94 96 64 0 255 0 0 255 255 0 "
                               "0 0 0 0 0 0 0 0 0 255 0 0 255 255 255 "
                               "0 0 0 255 255 255 255 255 255 255 255 255 65 48 0 "
                               "0 0 0 255 255 255 0 0 0 128 0 0 0 0 0 ");
    bmz_query query = {.size = sizeof query};
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_false(bmz_grid_is_wall(bmz_maze_grid(maze), *query.starts));
    assert_contains(bmz_maze_notes(maze), "the opening at 2,3 is the start");
    bmz_maze_destroy(maze);
}

TEST(three_openings_are_listed) {
    bmz_maze *maze = read_text("##.##\n#...#\n....#\n#...#\n##.##\n");
    bmz_query query = {.size = sizeof query};
    bmz_error error;
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error), BMZ_ERROR_INPUT);
    assert_contains(error.message, "--from 0,2, --from 2,0, --from 4,2");
    bmz_maze_destroy(maze);
}

enum { SIDE = 121, MIDDLE = SIDE / 2, RADIUS = 48, ROUND = 0 };
static const double TURN = 6.283185307179586;

typedef struct Drawing {
    int sides;
    double tilt;
    bool titled;
    uint8_t (*light)(int row, int col, bool wall);
} Drawing;

static bmz_cell ahead(const Drawing *drawing, double by) {
    return (bmz_cell){MIDDLE + (int32_t)lround(by * sin(drawing->tilt)),
                      MIDDLE + (int32_t)lround(by * cos(drawing->tilt))};
}

static double apothem(const Drawing *drawing) {
    return drawing->sides == ROUND ? RADIUS : RADIUS * cos(TURN / 2 / drawing->sides);
}

/* A wall three pixels thick, with a gap straight ahead and one straight behind, and a bar between the two. */
static bool is_inked(const Drawing *drawing, int row, int col) {
    const double y = row - MIDDLE, x = col - MIDDLE, radius = hypot(x, y),
                 angle = atan2(y, x) - drawing->tilt;
    const double out =
        drawing->sides == ROUND ? radius : radius * cos(remainder(angle, TURN / drawing->sides));
    if (out > apothem(drawing)) return drawing->titled && row < 6 && col > 20 && col < 60 && col % 8 < 5;
    return out > apothem(drawing) - 3 ? fabs(radius * sin(angle)) > 5 : fabs(radius * cos(angle)) < 1.5;
}

static const File *draw(const Drawing *drawing) {
    static File file;
    file.size = (size_t)snprintf(file.bytes, sizeof file.bytes, "P5 %d %d 255\n", SIDE, SIDE);
    for (int row = 0; row < SIDE; row++)
        for (int col = 0; col < SIDE; col++) {
            const bool wall = is_inked(drawing, row, col);
            file.bytes[file.size++] = (char)(drawing->light ? drawing->light(row, col, wall)
                                             : wall         ? 0
                                                            : 255);
        }
    return &file;
}

static bmz_maze *read_file(const File *file, bmz_outside outside) {
    const bmz_source source = {.size = sizeof source, .data = file->bytes, .data_size = file->size};
    const bmz_read_options options = {.size = sizeof options, .outside = outside};
    bmz_reader *reader;
    bmz_maze *maze;
    assert_ok(bmz_reader_create(&source, &options, &reader, NULL));
    assert_ok(bmz_reader_next(reader, &maze, NULL));
    bmz_reader_destroy(reader);
    return maze;
}

static bool is_near(bmz_cell a, bmz_cell b) { return hypot(a.row - b.row, a.col - b.col) < 3; }

static void flood(const bmz_grid *grid, bmz_cell from, bool seen[SIDE][SIDE]) {
    static bmz_cell queue[4 * SIDE * SIDE + 1];
    size_t count = 0;
    for (queue[count++] = from; count > 0;) {
        const bmz_cell at = queue[--count];
        if (bmz_grid_is_wall(grid, at) || seen[at.row][at.col]) continue;
        seen[at.row][at.col] = true;
        for (int by = -1; by <= 1; by += 2) {
            queue[count++] = (bmz_cell){at.row + by, at.col};
            queue[count++] = (bmz_cell){at.row, at.col + by};
        }
    }
}

static bool are_joined(bmz_maze *maze, bmz_cell a, bmz_cell b) {
    bool seen[SIDE][SIDE] = {{false}};
    flood(bmz_maze_grid(maze), a, seen);
    return seen[b.row][b.col];
}

TEST(a_convex_wall_at_any_tilt_has_its_openings_and_no_way_round) {
    const int shapes[] = {ROUND, 4, 6, 8};
    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++)
        for (int degrees = 0; degrees < 180; degrees += degrees < 4 ? 1 : 11) {
            const Drawing drawing = {shapes[shape], degrees * TURN / 360, degrees % 2, NULL};
            const bmz_cell front = ahead(&drawing, apothem(&drawing) - 1),
                           back = ahead(&drawing, 1 - apothem(&drawing));
            bmz_maze *maze = read_file(draw(&drawing), BMZ_OUTSIDE_DEFAULT);
            bmz_query query = {.size = sizeof query};
            assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
            assert_true(is_near(*query.starts, front)
                            ? is_near(*query.targets, back)
                            : is_near(*query.starts, back) && is_near(*query.targets, front));
            assert_false(are_joined(maze, *query.starts, *query.targets));
            assert_contains(bmz_maze_notes(maze), "--outside open");

            const bmz_cell afar = ahead(&drawing, RADIUS + 5);
            query.starts = &afar;
            assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
            assert_true(are_joined(maze, afar, ahead(&drawing, 5)));
            assert_false(are_joined(maze, afar, ahead(&drawing, -5)));
            bmz_maze_destroy(maze);

            maze = read_file(draw(&drawing), BMZ_OUTSIDE_OPEN);
            assert_true(are_joined(maze, front, back));
            bmz_maze_destroy(maze);
        }
}

static uint8_t lit_by(double light, int row, int col, bool wall) {
    return (uint8_t)(light * (wall ? 110 : 240) + (row * 7 + col * 13) % 7);
}
static uint8_t fading(int row, int col, bool wall) { return lit_by(1 - 0.7 * col / SIDE, row, col, wall); }
static uint8_t half_shaded(int row, int col, bool wall) {
    return lit_by(row > 70 ? 0.35 : 1 - 0.1 * col / SIDE, row, col, wall);
}

TEST(uneven_light_changes_no_cell) {
    const Drawing drawings[] = {{ROUND, 1, false, fading}, {4, 0.2, true, half_shaded}};
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        bmz_maze *maze = read_file(draw(&drawings[i]), BMZ_OUTSIDE_OPEN);
        for (int row = 0; row < SIDE; row++)
            for (int col = 0; col < SIDE; col++)
                assert_int_equal(bmz_grid_is_wall(bmz_maze_grid(maze), (bmz_cell){row, col}),
                                 is_inked(&drawings[i], row, col));
        bmz_maze_destroy(maze);
        File file = *draw(&drawings[i]);
        fail_each_allocation(attempt, &file);
    }
}

static uint8_t with_grey_block(int row, int col, bool wall) {
    return (uint8_t)((wall ? 0 : row > 110 ? 70 : 235) + (row * 7 + col * 13) % 9);
}

TEST(a_wide_grey_obstacle_is_no_shadow) {
    bmz_maze *maze = read_file(draw(&(Drawing){4, 0, false, with_grey_block}), BMZ_OUTSIDE_OPEN);
    assert_true(bmz_grid_is_wall(bmz_maze_grid(maze), (bmz_cell){118, MIDDLE}));
    bmz_maze_destroy(maze);
}

TEST(two_spots_of_any_colours_are_the_ends) {
    const struct {
        const char *left, *right;
        int32_t start;
    } cases[] = {{"0 0 9", "9 6 0", 0}, {"9 9 0", "5 0 5", 0}, {"9 0 0", "0 9 9", 4}, {"9 4 7", "0 9 0", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[80];
        snprintf(text, sizeof text, "P3 5 1 9 %s 9 9 9 0 0 0 9 9 9 %s\n", cases[i].left, cases[i].right);
        bmz_maze *maze = read_text(text);
        bmz_query query = {.size = sizeof query};
        assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
        assert_int_equal(query.starts->col, cases[i].start);
        assert_int_equal(query.targets->col, 4 - cases[i].start);
        assert_false(bmz_grid_is_wall(bmz_maze_grid(maze), *query.starts));
        bmz_maze_destroy(maze);
    }
}

TEST(bytes_after_a_jpeg_scan_pass_only_as_filler) {
    const char *const tails[] = {"UUUUUUUUUUUUUUUUUUUUUUUU\xff\xd9", "pixels that went unread?\xff\xd9"};
    for (size_t i = 0; i < COUNT_OF(tails) && strstr(bmz_formats(), "jpeg"); i++) {
        File file = sample("dots.jpg");
        memcpy(file.bytes + file.size - 2, tails[i], strlen(tails[i]));
        file.size += strlen(tails[i]) - 2;
        assert_int_equal(attempt(NULL, &file, NULL), i == 0 ? BMZ_OK : BMZ_ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_failed_allocation_and_flipped_png_byte_is_an_error),
        cmocka_unit_test(every_kind_of_pnm_gives_the_same_cells),
        cmocka_unit_test(a_huge_claim_costs_little),
        cmocka_unit_test(the_margin_is_closed_but_for_the_way_from_an_end_to_its_opening),
        cmocka_unit_test(the_margin_is_soft_while_it_is_closed),
        cmocka_unit_test(only_the_grids_own_clearance_keeps_off_the_margin),
        cmocka_unit_test(a_picture_has_no_unknown_cells_and_no_frame),
        cmocka_unit_test(a_dark_spot_in_an_opening_is_floor_once_that_is_an_end),
        cmocka_unit_test(three_openings_are_listed),
        cmocka_unit_test(a_convex_wall_at_any_tilt_has_its_openings_and_no_way_round),
        cmocka_unit_test(uneven_light_changes_no_cell),
        cmocka_unit_test(a_wide_grey_obstacle_is_no_shadow),
        cmocka_unit_test(two_spots_of_any_colours_are_the_ends),
        cmocka_unit_test(bytes_after_a_jpeg_scan_pass_only_as_filler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
