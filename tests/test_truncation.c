/* Every truncation of a PNM picture, of UTF-16 text and of a list of queries is an error or a right reading.
 * The other formats are cut short in their own tests. */
#include "support/feed.h"

#include <math.h>

typedef struct File {
    const char *bytes;
    size_t size;
} File;

#define FILE_OF(literal) \
    { literal, sizeof(literal) - 1 }

/* NULL where the bytes are refused, as they must then be, for their content. */
static bmz_maze *read_maze(const void *bytes, size_t size) {
    Feed *feed = feed_open(bytes, size, FROM_MEMORY, NULL);
    bmz_maze *maze;
    bmz_error error;
    if (feed_next(feed, &maze, &error) != BMZ_OK) check_error(&error, BMZ_ERROR_INPUT);
    feed_close(feed);
    return maze;
}

static void check_walls(bmz_maze *maze, int32_t rows, int32_t cols, const char *walls) {
    const bmz_grid *grid = bmz_maze_grid(maze);
    assert_int_equal(bmz_grid_rows(grid), rows);
    assert_int_equal(bmz_grid_cols(grid), cols);
    for (int32_t i = 0; i < rows * cols; i++)
        assert_int_equal(bmz_grid_is_wall(grid, (bmz_cell){i / cols, i % cols}), walls[i] == '#');
}

/* With its byte order mark. The caller frees it. */
static char *to_utf16(const char *ascii, bool big_endian) {
    char *wide = zeroed(strlen(ascii) + 1, 2);
    wide[big_endian] = '\xff';
    wide[!big_endian] = '\xfe';
    for (size_t i = 0; ascii[i]; i++) wide[2 + 2 * i + big_endian] = ascii[i];
    return wide;
}

TEST(a_cut_pnm_is_refused_unless_every_pixel_is_there) {
    static const File files[] = {
        FILE_OF("P1\n# a comment\n2 2\n1 0\n0 0\n"),
        FILE_OF("P2\n2 2\n255\n0 255\n255 255\n"),
        FILE_OF("P2 2 2 1000 3 990 990 1000\r\n"),
        FILE_OF("P3\n2 2\n255\n0 0 0 255 255 255\n255 255 255 255 255 255\n"),
        FILE_OF("P4\n2 2\n\x80\x00"),
        FILE_OF("P5\n2 2\n255\n\x00\xff\xff\xff"),
        FILE_OF("P5 2 2 65535\n\x00\x00\xff\xff\xff\xff\xff\xff"),
        FILE_OF("P6\n2 2\n255\n\x00\x00\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff"),
        FILE_OF("P5\r\n2 2\r\n255\r\n\x00\xff\xff\xff"),
        FILE_OF("P4 2 2\r\n\x80\x00"),
        FILE_OF("P5\r2 2\r255\r\n\xff\xff\xff"),
    };
    for (const File *file = files; file < files + COUNT_OF(files); file++)
        for (size_t size = 0; size <= file->size; size++) {
            bmz_maze *maze = read_maze(file->bytes, size);
            if (size == file->size) assert_non_null(maze);
            /* Up to its width, a header may be the start of a text maze. */
            if (maze && size > 2 + strcspn(file->bytes + 2, "2")) check_walls(maze, 2, 2, "#...");
            bmz_maze_destroy(maze);
        }
}

TEST(a_line_end_after_the_pixels_does_not_shift_them) {
    const File file = FILE_OF("P5\r\n2 2\r\n255\r\n\x00\xff\xff\xff\r\n");
    bmz_maze *maze = read_maze(file.bytes, file.size);
    assert_non_null(maze);
    check_walls(maze, 2, 2, "#...");
    bmz_maze_destroy(maze);
}

TEST(the_start_of_a_signature_is_no_maze) {
    static const char *const signatures[] = {"\x89PNG\r\n\x1a\n", "\xff\xd8\xff\xe0", "\xef\xbb\xbf"};
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        for (size_t size = 0; size <= strlen(signatures[i]); size++) {
            Feed *feed = feed_open(signatures[i], size, FROM_MEMORY, NULL);
            bmz_maze *maze;
            bmz_error error;
            const bmz_status status = feed_next(feed, &maze, &error);
            assert_true(status == BMZ_ERROR_INPUT || status == BMZ_ERROR_UNSUPPORTED);
            check_error(&error, status);
            feed_close(feed);
        }
}

TEST(a_cut_utf16_maze_is_refused_unless_every_cell_is_there) {
    const char text[] = "3 4\r\nS.#.\r\n#...\r\n#.T#\r\n";
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        char *wide = to_utf16(text, big_endian);
        for (size_t size = 0; size <= 2 * sizeof text; size++) {
            bmz_maze *maze = read_maze(wide, size);
            assert_int_equal(maze != NULL, size % 2 == 0 && size >= 2 * (sizeof text - 2));
            if (maze) check_walls(maze, 3, 4, "..#.#...#..#");
            bmz_maze_destroy(maze);
        }
        free(wide);
    }
}

/* Returns how many queries the bytes give, each of which must be right. */
static size_t read_queries(const void *bytes, size_t size) {
    static const bmz_cell starts[] = {{11, 12}, {21, 22}}, targets[] = {{13, 4}, {23, 5}};
    static const double lengths[] = {8.82842712, 17.82842712};
    void *exact = memcpy(zeroed(size, 1), bytes, size);
    const bmz_source source = {.size = sizeof source, .data = exact, .data_size = size};
    bmz_grid *grid;
    bmz_query_reader *reader;
    assert_ok(bmz_grid_create(30, 50, NULL, &grid, NULL));
    assert_ok(bmz_query_reader_create(&source, grid, &reader, NULL));
    bmz_listed_query query = {.size = sizeof query};
    bmz_error error;
    size_t count = 0;
    for (bmz_status status; (status = bmz_query_reader_next(reader, &query, &error)) != BMZ_END;) {
        if (status != BMZ_OK) {
            assert_true(status == BMZ_ERROR_INPUT || status == BMZ_ERROR_ARGUMENT);
            check_error(&error, status);
            continue;
        }
        assert_in_range(count, 0, 1);
        assert_cell_equal(query.start, starts[count % 2]);
        assert_cell_equal(query.target, targets[count % 2]);
        /* A length that is cut before its point is another whole number, which no reader can tell. */
        if (query.length != floor(query.length))
            assert_true(fabs(query.length - lengths[count % 2]) <= query.tolerance);
        count++;
    }
    bmz_query_reader_destroy(reader);
    bmz_grid_destroy(grid);
    free(exact);
    return count;
}

/* For the same reason, each line of a plain list ends in a number of one digit. */
TEST(a_cut_list_gives_only_its_own_queries) {
    static const char *const lists[] = {
        "11 12 13 4\n21 22 23 5\n",
        "My list\r\n# two queries\r\n11,12,13,4 # first\r\n\"21\",\"22\",\"23\",\"5\"\r\n",
        "start_y,start_x,goal_y,goal_x\n11,12,13,4\n21,22,23,5\n",
        "[[(11, 12), (13, 4)],\n [(21, 22), (23, 5)]]\n",
        "version 1\n0 a.map 50 30 12 11 4 13 8.82842712\n1 a.map 50 30 22 21 5 23 17.82842712\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const size_t whole = strlen(lists[i]);
        for (size_t size = 0; size < whole; size++) read_queries(lists[i], size);
        assert_int_equal(read_queries(lists[i], whole), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_pnm_is_refused_unless_every_pixel_is_there),
        cmocka_unit_test(a_line_end_after_the_pixels_does_not_shift_them),
        cmocka_unit_test(the_start_of_a_signature_is_no_maze),
        cmocka_unit_test(a_cut_utf16_maze_is_refused_unless_every_cell_is_there),
        cmocka_unit_test(a_cut_list_gives_only_its_own_queries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
