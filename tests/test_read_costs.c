/* Tables, rows of digits and grey pictures give their costs exactly, or an error that names the cause. */
#include "support/allocator.h"
#include "support/feed.h"

#include <stdio.h>

typedef struct Example {
    const char *text, *expected;
} Example;

static const Example READABLE[] = {
    {"1,2\n3,4\n", "1 2/3 4/"},
    {"2 2\n1 1\n3 4\n", "2 2/1 1/3 4/"},
    {"2 2\n1,1\n3,4\n", "1 1/3 4/"},
    {"2 3\n10 20 30\n1 0 inf\n", "10 20 30/1 # #/"},
    {"2\n3\nS91\n#0T\n", "1 9 1/# # 1/"},
    {"inf,Infinity\n0.5,1e2\n", "# #/0.5 100/"},
    {"My costs\r\n\r\n\"1,5\";2;\r\nS;0,125;\r\n", "1.5 2/1 0.125/"},
    {"1,5 2,5\n3 4\n", "1.5 2.5/3 4/"},
    {",0,1\n0,7,8\n1,9,10\n", "7 8/9 10/"},
    {"costs = [[\"10\", \"20\"], [inf, 2.]]\n", "10 20/# 2/"},
    {"1.5\n2\n", "1.5/2/"},
    {"2 2\n5 6\n7 8\n1 1 2 2\n", "5 6/7 8/"},
    {"1\n4\n2 5 1 3\n", "2 5 1 3/"},
    {"9007199254740993.0000000001,1\n", "9007199254740994 1/"},
    {"P2 2 1 255 0 200\n", "# 200/"},
    {"P5 2 1 65535\n\x01\x02\xff\xff", "258 65535/"},
};

static const Example REFUSED[] = {
    {"1,1\n-4,1\n", "2: cell 1,0, '-4', is negative"},
    {"3 3\n1,2,3\n4,5,6\n", "3: too few rows"},
    {"NaN,1\n1,1\n", "1: cell 0,0, 'NaN', is NaN; if that is a wall, give --walls nan"},
    {"1,1e999\n", "limits"},
    {"1,1e-999\n", "limits"},
    {"1,1,1\n1,,1\n", "2: cell 1,1, '', is empty"},
    {"1,1,\n1,1,1\n", "1: cell 0,2 is empty"},
    {",20,1,1\n1,1,1,1\n", "1: cell 0,0, '', is empty"},
    {"1,mud,1\n1,1,1\n", "'mud'"},
    {"1,000;2\n", "ambiguous"},
    {"1.200;2,5\n", "ambiguous"},
    {"0,1,2,3\n5,5,5,5\n", "number the columns"},
    {"3 3\n111\n111\n", "too few rows"},
    {"P3 1 1 255 1 2 3\n", "colour"},
    {"type octile\nheight 1\nwidth 1\nmap\n.\n", "no costs"},
};

static bmz_status load(const char *text, size_t size, const bmz_allocator *allocator, bmz_maze **maze,
                       bmz_error *error) {
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = size};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator, .costs = 1};
    bmz_reader *reader;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_status check_example(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Example *example = context;
    bmz_maze *maze;
    const bmz_status status = load(example->text, strlen(example->text), allocator, &maze, error);
    if (status != BMZ_OK) return status;
    const bmz_grid *grid = bmz_maze_grid(maze);
    char drawn[256], *to = drawn;
    for (bmz_cell at = {0, 0}; at.row < bmz_grid_rows(grid); at.row++)
        for (at.col = 0; at.col < bmz_grid_cols(grid); at.col++) {
            to +=
                bmz_grid_is_wall(grid, at) ? sprintf(to, "#") : sprintf(to, "%.17g", bmz_grid_cost(grid, at));
            to = stpcpy(to, at.col + 1 < bmz_grid_cols(grid) ? " " : "/");
        }
    assert_string_equal(drawn, example->expected);
    bmz_maze_destroy(maze);
    return BMZ_OK;
}

TEST(each_form_gives_its_costs) {
    for (size_t i = 0; i < COUNT_OF(READABLE); i++) {
        Example example = READABLE[i];
        bmz_error error;
        if (check_example(NULL, &example, &error) != BMZ_OK) fail_msg("%s\n%s", example.text, error.message);
        fail_each_allocation(check_example, &example);
    }
}

TEST(each_fault_is_named) {
    for (const Example *example = REFUSED; example < REFUSED + COUNT_OF(REFUSED); example++) {
        bmz_maze *maze;
        bmz_error error;
        assert_true(load(example->text, strlen(example->text), NULL, &maze, &error) < 0);
        char said[sizeof error.message + 32];
        snprintf(said, sizeof said, "%d: %s", (int)error.line, error.message);
        assert_contains(said, example->expected);
    }
}

TEST(every_truncation_gives_costs_or_an_error) {
    for (const Example *example = READABLE; example < READABLE + COUNT_OF(READABLE); example++)
        for (size_t size = 0; example->text[size]; size++) {
            bmz_maze *maze;
            bmz_error error;
            if (load(example->text, size, NULL, &maze, &error) != BMZ_OK)
                check_error(&error, BMZ_ERROR_INPUT);
            bmz_maze_destroy(maze);
        }
}

TEST(openings_are_no_ends) {
    const char text[] = "00100\n01110\n01110\n00100\n";
    bmz_maze *maze;
    bmz_query query = {.size = sizeof query};
    assert_ok(load(text, strlen(text), NULL, &maze, NULL));
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL), BMZ_ERROR_INPUT);
    bmz_maze_destroy(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_its_costs),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(every_truncation_gives_costs_or_an_error),
        cmocka_unit_test(openings_are_no_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
