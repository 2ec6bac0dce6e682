/* The classic text: however its bytes arrive, it gives the same maze or a clear error. */
#include "support/feed.h"
#include "support/model.h"

#include <errno.h>

typedef struct Sample {
    Model model;
    bmz_cell start, target;
    char *text;
} Sample;

static Sample sample_with_marks(Random *random, int32_t rows, int32_t cols, bmz_cell start, bmz_cell target,
                                const char *line_end) {
    Model model = model_generate(random, MAP_DENSE_NOISE, rows, cols);
    model.walls[model_index(&model, start)] = model.walls[model_index(&model, target)] = 0;
    return (Sample){model, start, target, model_to_text(&model, start, target, line_end)};
}

static Sample random_sample(Random *random, int32_t rows, int32_t cols, const char *line_end) {
    const Model shape = {rows, rows * cols == 1 ? 2 : cols, NULL};
    const bmz_cell start = model_any_cell(&shape, random);
    bmz_cell target = start;
    while (same_cell(start, target)) target = model_any_cell(&shape, random);
    return sample_with_marks(random, shape.rows, shape.cols, start, target, line_end);
}

static void sample_free(Sample *sample) {
    model_free(&sample->model);
    free(sample->text);
}

static Feed *feed_text(const char *text, size_t chunk) { return feed_open(text, strlen(text), chunk, NULL); }

/* Returns the line on which the maze starts. */
static uint64_t check_next(Feed *feed, const Sample *sample) {
    bmz_maze *maze;
    bmz_error error;
    if (feed_next(feed, &maze, &error) != BMZ_OK) fail_msg("no maze in: %.200s", sample->text);
    check_grid(&sample->model, bmz_maze_grid(maze));
    bmz_query query = {.size = sizeof query};
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_int_equal(query.start_count, 1);
    assert_int_equal(query.target_count, 1);
    assert_cell_equal(query.starts[0], sample->start);
    assert_cell_equal(query.targets[0], sample->target);
    assert_string_equal(bmz_maze_format(maze), "classic");
    assert_string_equal(bmz_maze_notes(maze), "");
    const uint64_t line = bmz_maze_line(maze);
    bmz_maze_destroy(maze);
    return line;
}

static void check_end_and_close(Feed *feed) {
    bmz_maze *maze;
    assert_int_equal(feed_next(feed, &maze, NULL), BMZ_END);
    feed_close(feed);
}

static void check_sample(const Sample *sample, size_t chunk) {
    Feed *feed = feed_text(sample->text, chunk);
    check_next(feed, sample);
    check_end_and_close(feed);
}

static bmz_error check_refused(Feed *feed, bmz_status status) {
    bmz_maze *maze;
    bmz_error error = {0};
    assert_int_equal(feed_next(feed, &maze, &error), status);
    check_error(&error, status);
    check_end_and_close(feed);
    return error;
}

TEST(every_width_and_line_end) {
    static const char *const line_ends[] = {"\n", "\r\n", " ", " \t\n\n"};
    Random random = {1};
    for (int32_t cols = 1; cols <= 200; cols++)
        for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
            Sample sample = random_sample(&random, awkward_side(&random), cols, line_ends[i]);
            check_sample(&sample, FROM_MEMORY);
            sample_free(&sample);
        }
}

TEST(through_a_pipe_in_odd_chunks) {
    static const size_t chunks[] = {1, 3, 7, 63, 65, 1021};
    Random random = {2};
    for (int round = 0; round < rounds(60); round++) {
        const size_t chunk = chunks[round % 6];
        const int32_t rows = random_between(&random, 1, chunk < 8 ? 2 : 20),
                      cols = random_between(&random, 61, 67);
        Sample sample = random_sample(&random, rows, cols, random_percent(&random, 50) ? "\n" : "\r\n");
        check_sample(&sample, chunk);
        sample_free(&sample);
    }
}

TEST(inputs_and_rows_longer_than_a_buffer) {
    static const int32_t sizes[][2] = {{3, 262143}, {3, 262144}, {9, 300001},
                                       {1, 600000}, {700, 1001}, {200000, 1}};
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Sample sample = random_sample(&random, sizes[i][0], sizes[i][1], i % 2 ? "\n" : "\r\n");
        check_sample(&sample, FROM_MEMORY);
        check_sample(&sample, 50021);
        sample_free(&sample);
    }
}

TEST(marks_at_any_column) {
    enum { ROWS = 10, COLS = 134 };
    Random random = {4};
    for (int32_t col = 0; col < COLS; col++)
        for (int32_t row = 0; row < ROWS; row++) {
            Sample sample = sample_with_marks(&random, ROWS, COLS, (bmz_cell){row, col},
                                              (bmz_cell){col % ROWS, COLS - 1 - col}, "\n");
            check_sample(&sample, FROM_MEMORY);
            sample_free(&sample);
        }
}

TEST(several_mazes_up_to_a_header_of_zeros) {
    Random random = {5};
    Sample samples[40];
    char *text = zeroed(COUNT_OF(samples), (size_t)66 * 66), *end = text;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const int32_t rows = awkward_side(&random);
        samples[i] = random_sample(&random, rows, awkward_side(&random), "\n");
        end = stpcpy(end, samples[i].text);
    }
    stpcpy(end, "0 0\n");
    for (size_t chunk = FROM_MEMORY; chunk <= 509; chunk += 509) {
        Feed *feed = feed_text(text, chunk);
        uint64_t line = 1;
        for (size_t i = 0; i < COUNT_OF(samples); i++) {
            assert_int_equal(check_next(feed, &samples[i]), line);
            line += (uint64_t)samples[i].model.rows + 1;
        }
        check_end_and_close(feed);
    }
    for (size_t i = 0; i < COUNT_OF(samples); i++) sample_free(&samples[i]);
    free(text);
}

TEST(every_truncation_is_refused) {
    Random random = {6};
    Sample sample = sample_with_marks(&random, 10, 70, (bmz_cell){0, 0}, (bmz_cell){0, 5}, "\n");
    const size_t last_cell_end = strlen(sample.text) - 1;
    for (size_t size = 0; size < last_cell_end; size++) {
        check_refused(feed_open(sample.text, size, FROM_MEMORY, NULL), BMZ_ERROR_INPUT);
        if (size % 7 == 0) check_refused(feed_open(sample.text, size, 101, NULL), BMZ_ERROR_INPUT);
    }
    sample.text[last_cell_end] = '\0';
    check_sample(&sample, FROM_MEMORY);
    sample_free(&sample);
}

TEST(a_row_of_the_wrong_length_is_named) {
    Random random = {7};
    for (int round = 0; round < rounds(300); round++) {
        const int32_t cols = random_between(&random, 30, 140), row = random_between(&random, 1, 19);
        Sample sample = sample_with_marks(&random, 20, cols, (bmz_cell){0, 0}, (bmz_cell){0, 1}, "\n");
        char *row_end = strchr(sample.text, '\n') + (ptrdiff_t)(row + 1) * (cols + 1);
        if (round % 2)
            row_end[-1] = '\n';
        else
            row_end[0] = '.';
        assert_int_equal(check_refused(feed_text(sample.text, FROM_MEMORY), BMZ_ERROR_INPUT).line, row + 2);
        sample_free(&sample);
    }
}

TEST(sizes_past_the_limits_are_refused) {
    static const char *const texts[] = {"1 16777217\nS.T\n", "65536 65537\nS.T\n",
                                        "18446744073709551617 3\nS.T\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_refused(feed_text(texts[i], FROM_MEMORY), BMZ_ERROR_LIMIT);
}

TEST(the_last_start_and_every_target_count) {
    Feed *feed = feed_text("2 3\nSTS\nT.S\n", FROM_MEMORY);
    bmz_maze *maze;
    assert_ok(feed_next(feed, &maze, NULL));
    bmz_query query = {.size = sizeof query};
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_int_equal(query.start_count, 1);
    assert_int_equal(query.target_count, 2);
    const bmz_cell start = {1, 2}, targets[] = {{0, 1}, {1, 0}};
    assert_cell_equal(query.starts[0], start);
    assert_memory_equal(query.targets, targets, sizeof targets);
    assert_contains(bmz_maze_notes(maze), "start");
    bmz_maze_destroy(maze);
    feed_close(feed);
}

TEST(a_missing_file_gives_its_errno) {
    bmz_maze *maze;
    bmz_error error;
    assert_int_equal(bmz_maze_load("no/such/maze.txt", NULL, &maze, &error), BMZ_ERROR_FILE);
    check_error(&error, BMZ_ERROR_FILE);
    assert_int_equal(error.system_code, ENOENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_and_line_end),
        cmocka_unit_test(through_a_pipe_in_odd_chunks),
        cmocka_unit_test(inputs_and_rows_longer_than_a_buffer),
        cmocka_unit_test(marks_at_any_column),
        cmocka_unit_test(several_mazes_up_to_a_header_of_zeros),
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(a_row_of_the_wrong_length_is_named),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
        cmocka_unit_test(the_last_start_and_every_target_count),
        cmocka_unit_test(a_missing_file_gives_its_errno),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
