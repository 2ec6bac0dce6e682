/* Moving AI maps: however they are saved, they give the same grid or a clear error. */
#include "support/allocator.h"
#include "support/feed.h"
#include "support/model.h"

#include <stdio.h>

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static bmz_status read_map(const char *text, size_t chunk, const bmz_read_options *options, bmz_maze **maze,
                           bmz_error *error) {
    Feed *feed = feed_open(text, strlen(text), chunk, options);
    const bmz_status status = feed_next(feed, maze, error);
    feed_close(feed);
    return status;
}

TEST(random_maps_in_every_dress) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \n\n"};
    Random random = {3};
    for (int round = 0; round < rounds(200); round++) {
        Model model =
            model_generate(&random, MAP_DENSE_NOISE, random_between(&random, 1, 20), 1 + round % 140);
        const char *end = line_ends[random_below(&random, 4)];
        char text[4096], *at = text;
        if (round % 2)
            at += sprintf(at, "type octile%sheight %d%swidth %d%smap", end, model.rows, end, model.cols, end);
        else
            at += sprintf(at, "\xef\xbb\xbfWIDTH %d%sHeight\t%d%sMap", model.cols, end, model.rows, end);
        for (int32_t cell = 0; cell < model.rows * model.cols; cell++) {
            if (cell % model.cols == 0) at += sprintf(at, "%s", end);
            *at++ = (model.walls[cell] ? "@OTW" : ".GSE")[random_below(&random, 4)];
        }
        sprintf(at, "%s", random_percent(&random, 50) ? end : "");
        bmz_maze *maze;
        assert_ok(read_map(text, round % 3 ? FROM_MEMORY : 7, NULL, &maze, NULL));
        check_grid(&model, bmz_maze_grid(maze));
        assert_string_equal(bmz_maze_format(maze), "movingai");
        assert_string_equal(bmz_maze_notes(maze), "");
        bmz_maze_destroy(maze);
        model_free(&model);
    }
}

TEST(letters_are_no_marks_and_odd_symbols_draw_a_note) {
    bmz_maze *maze;
    bmz_error error;
    assert_ok(read_map(HEADER "S.T\n.#.\n", FROM_MEMORY, NULL, &maze, NULL));
    assert_contains(bmz_maze_notes(maze), "'#' on line 6");
    bmz_query query = {.size = sizeof query};
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_START, &query, &error), BMZ_ERROR_INPUT);
    assert_string_equal(error.message, "the maze has no start: give --from ROW,COL");
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_TARGET, &query, &error), BMZ_ERROR_INPUT);
    assert_string_equal(error.message, "the maze has no target: give --to ROW,COL");
    bmz_maze_destroy(maze);
}

TEST(walls_and_marks_can_be_given) {
    const bmz_read_options options = {.size = sizeof options, .walls = "S", .target_mark = "G"};
    bmz_maze *maze;
    assert_ok(read_map(HEADER "S@T\n..G\n", FROM_MEMORY, &options, &maze, NULL));
    uint8_t walls[6];
    bmz_grid_walls(bmz_maze_grid(maze), walls);
    assert_memory_equal(walls, "\1\0\0\0\0\0", sizeof walls);
    bmz_query query = {.size = sizeof query};
    assert_ok(bmz_maze_ends(maze, BMZ_END_TARGET, &query, NULL));
    assert_cell_equal(query.targets[0], ((bmz_cell){1, 2}));
    bmz_maze_destroy(maze);
}

TEST(faults_name_their_line) {
    static const struct {
        const char *text, *cause;
        uint64_t line;
    } faults[] = {
        {HEADER "..\n...\n", "has 2 cells", 5},
        {HEADER ".\n.\n...\n", "has 1 cell", 5},
        {HEADER "...\n....\n", "has 4 cells", 6},
        {HEADER "...\n..", "has 2 cells", 6},
        {HEADER "...\n", "too few rows", 5},
        {HEADER "...\n...\n...\n", "too many rows", 7},
        {HEADER "...\n.\xc3\xa9\n", "ASCII", 6},
        {"type octile\nheight 2\nmap\n", "no width", 3},
        {"type octile\nheight two\n", "whole number", 2},
        {"height 1\nheight 2\n", "twice", 2},
        {"height 1\nwidth 1\n.\n", "`map`", 3},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        bmz_maze *maze;
        bmz_error error;
        assert_int_equal(read_map(faults[i].text, FROM_MEMORY, NULL, &maze, &error), BMZ_ERROR_INPUT);
        assert_contains(error.message, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
    }
}

TEST(every_truncation_is_an_error) {
    char text[] = HEADER "...\n...";
    /* The first letter alone, t, is a text maze of one target. */
    for (size_t length = sizeof text - 2; length > 1; length--) {
        text[length] = '\0';
        bmz_maze *maze;
        assert_int_equal(read_map(text, FROM_MEMORY, NULL, &maze, NULL), BMZ_ERROR_INPUT);
    }
}

TEST(a_large_claim_costs_nothing) {
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const bmz_read_options options = {.size = sizeof options, .allocator = &allocator};
    bmz_maze *maze;
    assert_int_equal(read_map("height 200\nwidth 16000000\nmap\n...\n", FROM_MEMORY, &options, &maze, NULL),
                     HUGE_CLAIM_ERROR);
    assert_true(ledger.bytes < 1 << 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_in_every_dress),
        cmocka_unit_test(letters_are_no_marks_and_odd_symbols_draw_a_note),
        cmocka_unit_test(walls_and_marks_can_be_given),
        cmocka_unit_test(faults_name_their_line),
        cmocka_unit_test(every_truncation_is_an_error),
        cmocka_unit_test(a_large_claim_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
