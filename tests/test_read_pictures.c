/* Pictures, and the openings of a maze with no marks. */
#include "support/allocator.h"

#include <stdio.h>

typedef struct File {
    char bytes[1 << 14];
    size_t size;
} File;

static const char *const SAMPLES[] = {"bits.png", "interlaced.png", "dots.png",       "grey16.png",
                                      "bits.pbm", "dots.jpg",       "progressive.jpg"};

static File sample(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%.*scases/pictures/%s", (int)(strrchr(__FILE__, '/') + 1 - __FILE__),
             __FILE__, name);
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
    assert_int_equal(read_bytes(claim, sizeof claim, &allocator, &maze, NULL), BMZ_ERROR_INPUT);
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

TEST(three_openings_are_listed) {
    bmz_maze *maze = read_text("##.##\n#...#\n....#\n#...#\n##.##\n");
    bmz_query query = {.size = sizeof query};
    bmz_error error;
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error), BMZ_ERROR_INPUT);
    assert_contains(error.message, "--from 0,2, --from 2,0, --from 4,2");
    bmz_maze_destroy(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_failed_allocation_and_flipped_png_byte_is_an_error),
        cmocka_unit_test(every_kind_of_pnm_gives_the_same_cells),
        cmocka_unit_test(a_huge_claim_costs_little),
        cmocka_unit_test(the_margin_is_closed_but_for_the_way_from_an_end_to_its_opening),
        cmocka_unit_test(three_openings_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
