/* Text as people type or save it gives the same maze as clean text, or an error that names the cause. */
#include "support/allocator.h"
#include "support/feed.h"
#include "support/model.h"

#include <stdio.h>

typedef struct Example {
    const char *text, *expected;
} Example;

/* Each maze is drawn as its rows, with '/' after each row and '|' after the last. */
static const Example READABLE[] = {
    {"S#T\r...\r", "S#T/...|"},
    {"```text\n  s#e\n  ...\n```\n", "S#T/...|"},
    {"My maze\n```\n2 3\nS#T\n...\n```\n", "S#T/...|"},
    {"My maze\nby Somebody\n\nA#B\n...\n", "S#T/...|"},
    {"2,3,\nS,1,G\n0,0,0\n,,\n", "S#T/...|"},
    {"2\n3\nS*F\n...\n", "S#T/...|"},
    {"2 3 S#E ...\n", "S#T/...|"},
    {",,,\n,S,1,T,\n,0,0,0,\n", "S#T/...|"},
    {"S,#,T\n,,\n", "S#T/...|"},
    {"2 3\nS#T\n\n", "S#T/...|"},
    {"S#T\n\n#\n", "S#T/.../#..|"},
    {"S# \n## \nT  \n", "S#./##./T..|"},
    {"# # # #\n# S   #\n#   T #\n# # # #\n", "####/#S.#/#.T#/####|"},
    {"#####\n#S# #\n# # #\n# # #\n# # #\n#  T#\n#####\n", "#####/#S#.#/#.#.#/#.#.#/#.#.#/#..T#/#####|"},
    {"1 1 S\n0 0 T\n", "##S/..T|"},
    {"0,0;1,0;0,0\n0,0;0,0;0,0\n", ".#./...|"},
    {"False,True,False\nFalse,False,False\n", ".#./...|"},
    {",0,1,2\n0,0,1,0\n1,0,0,0\n2,1,1,0\n", ".#./.../##.|"},
    {",0,1,2\n0,0,1,0\n1,0,0,0\n", ".#./...|"},
    {"[[0. 1.\n  0.]\n [0. 0. 0.]]\n", ".#./...|"},
    {"m = np.array([[0, 1, 0], # top\n  [0, 0, 0]], dtype=int8)\n", ".#./...|"},
    {"[0, 1, 0]\n[0, 0, 0]\n", ".#./...|"},
    {"maze = [\n  'S#T',\n  '   ',\n]\n", "S#T/...|"},
    {"[[\"S\", \"#\", \"T\"], [\" \", \" \", \" \"]]", "S#T/...|"},
    {"S#T\n...\n\nT.S\n", "S#T/...|T.S|"},
    {"2\n1 3\nS*E\n1 2\nAB\n", "S#T|ST|"},
    {"2\nlevel one\n1 3\nS#T\nlevel two\n1 2\nST\n", "S#T|ST|"},
    {"2\nlevel one\nS#T\n...\n\nlevel two\nT.S\n", "S#T/...|T.S|"},
    {"2\nlevel one\n2\nS#\n.T\nlevel two\n2\nST\n..\n", "S#/.T|ST/..|"},
    {"1\n// maze\n1 2\nST\n", "ST|"},
    {"3 3\nS.T\n###\n.*.\n1 2\nTS\n", "S.T/###/...|TS|"},
    {"3\n010\n000\n110\n", ".#./.../##.|"},
    {"3\n0 1 0\n0 0 0\n1 1 0\n", ".#./.../##.|"},
    {"2\n3\n010\n000\n", ".#./...|"},
    {"o-o-o\n|SoG|\no o o\no-o-o\n", "#####/#S.T#/#.#.#/#####|"},
    {"3 5\n#-#-#\n|S T|\n#-#-#\n", "#####/#S.T#/#####|"},
    {".-.-.\n|S.G|\n.-...\n", "#####/#S.T#/###.#|"},
    {"\xc2\xb7-\xc2\xb7-\xc2\xb7\n|S G|\n\xc2\xb7 \xc2\xb7-\xc2\xb7\n", "#####/#S.T#/#.###|"},
    {"\033[1;32mS\033[0m\033[38;5;7m#\033(B\033[mT\033[K\n...\n", "S#T/...|"},
    {"S\033[48;2;0;0;7m \033[49mT\n\033[38;5;41m   \n", "S#T/...|"},
    {"\033[44mS# \n  T\033[0m\n", "S#./..T|"},
    {"\033[2J\033[H\033[44m2 3\033[0m\n\033[40mS # T\n\033[48:5:1m. . .\n", "S#T/...|"},
    {"\033[42m S \033[0m # \033[41m T \033[0m\n .  .  .\n", "S#T/...|"},
    {".-.-.\n|S|G|\n: : :\n:-:-:\n", "#####/#S#T#/#.#.#/#####|"},
    {"+-+-+\n|S|G|\n+ o +\n+-+-+\n", "#####/#S#T#/#.#.#/#####|"},
    {"3 5\n#=###\n|S|T#\n#####\n", "#.###/.S.T#/#####|"},
    {"3 4\nS--.\n|##.\n|..T\n", "S.../.##./...T|"},
    {"5 0 0 0 0\n0 1 1 1 0\n", "...../.###.|"},
    {"2 2\n0 0\n1 0\n2 2\n0 2\n0 1\n", "../#.|../.#|"},
    {"3\n2\nS#\n.T\n2\nST\n..\n2\nTS\n##\n", "S#/.T|ST/..|TS/##|"},
    {"Level,1,\n0,1,0\n0,0,0\n", ".#./...|"},
    {"Size 2 3\n0 1 0\n0 0 0\n", ".#./...|"},
    {"Case 1 0\n0 1 0 0\n0 0 0 0\n", ".#../....|"},
    {"010\n000\n", ".#./...|"},
    {"001\n100\n010\n", "..#/#../.#.|"},
    {"00000\n10000\n00000\n", "...../#..../.....|"},
    {"0\n1\n0\n", "./#/.|"},
    {"2\n3\n3\nS#T\n...\n...\n1\n2\nST\n", "S#T/.../...|ST|"},
    {"2\n3\nS#T\n...\nCase 2\n1\n2\nST\n", "S#T/...|ST|"},
    {"1 4\n0 0 1 0\n1 3\n0 1 0\n", "..#.|.#.|"},
    {"1\n4\n0 0 1 0\n1 3\n0 1 0\n", "..#.|.#.|"},
    {"1 2\n0,0\n2 2\n0,1\n0,0\n", "..|.#/..|"},
    {"2 1\n0\n1\n2 2\n2 0\n0 1\n", "./#|../.#|"},
    {"3 2\n2 0\n0 1\n0 0\nCase 2\n1 2\n0 1\n", "../.#/..|.#|"},
    {"1 3\nS.T\n0 0\n0 0\n", "S.T|"},
    {"1 3\nS.T\n0 0\n1 2\nST\n", "S.T|"},
    {"1 3\nS.E\n0 0\n1 2\nST\n", "S.T|"},
    {"1,3\nS,0,T\n0,0\n", "S.T|"},
    {"1 3\nS.T\nThe end\n0 0\n", "S.T|"},
    {"3 3\nS#T\n # \n\n0 0\n", "S#T/.#./...|"},
};

static const Example REFUSED[] = {
    {"S#T\n..\n...\n", "row 1 has 2"},
    {"S 1 T\n0 0\n0 0 0\n", "row 1 has 2"},
    {"S,1,T\n0,,0\n0,0,0\n", "empty cell"},
    {"S,1,T\n0,wall,0\n0,0,0\n", "'wall'"},
    {"1 3\nS#E\n...\n", "too many rows"},
    {"3 3\nS#E\n...\n", "too few rows"},
    {"3 2\nS 1 T\n0 0 0\n", "swapped"},
    {"2\n1 2\nST\n", "count of mazes"},
    {"1\n1 2\nST\n1 2\nST\n", "count of mazes"},
    {"0,255,0\n0,0,0\n", "--costs"},
    {"12 34 56\n65 43 21\n", "--costs"},
    {"1,inf,1\n1,inf,1\n", "--costs"},
    {"[[0, 1], [0, 0]", "not closed"},
    {"[[0, 1, 0], [0, 0], [0, 0, 0]]", "row 1 has 2"},
    {"[[[[[[0]]]]]]", "nested"},
    {"S#T\n.\xe9.\n", "UTF-8"},
    {"S#T\n.\x01.\n", "not a maze"},
    {"\xff\xfeS", "UTF-16"},
    {"2 5 3\nS#T..\n.#...\n", "line of numbers"},
    {"2 5 3\n00100\n01010\n", "line of numbers"},
    {"3 3 2\n0 1 0\n0 1 0\n0 1 0\n", "line of numbers"},
    {" - - \n|S|G|\n     \n - - \n", "blank posts"},
    {"01234\nS#T..\n.#...\n", "line of numbers"},
    {"2 3\nS#T\n1 1\n", "line of numbers"},
    {"0 0 0\nS#T..\n.#...\n", "line of numbers"},
    {"S#T\n.#.\n0 0\n", "line of numbers"},
    {"1 2 3\nS#T..\n.#...\n.....\n", "the header on line 1"},
    {"NaN,0,0\n0,1,0\n0,0,0\n", "'NaN'"},
    {"0,0,NaN,0\n0,0,1,0\n0,0,0,0\n", "'NaN'"},
    {"01 23 45 67 89 ab cd ef\n10 32 54 76 98 ba dc fe\n", "not a maze"},
    {"S\033[5C#T\n", "escape"},
    {"S\033[41m \033[42m \033[0mT\n", "second colour"},
};

static char *draw(bmz_maze *maze, char *to) {
    const bmz_grid *grid = bmz_maze_grid(maze);
    const int32_t rows = bmz_grid_rows(grid), cols = bmz_grid_cols(grid);
    char *const cells = to;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t col = 0; col < cols; col++)
            *to++ = bmz_grid_is_wall(grid, (bmz_cell){row, col}) ? '#' : '.';
        *to++ = row + 1 < rows ? '/' : '|';
    }
    bmz_query query = {.size = sizeof query};
    if (strstr(bmz_maze_notes(maze), "start") || strcmp(bmz_maze_format(maze), "classic") == 0) {
        assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
        cells[query.starts->row * (cols + 1) + query.starts->col] = 'S';
        cells[query.targets->row * (cols + 1) + query.targets->col] = 'T';
    }
    return to;
}

/* Returns the status that ended the input. */
static bmz_status draw_all(const char *text, size_t size, size_t chunk, char *to, bmz_error *error) {
    Feed *feed = feed_open(text, size, chunk, NULL);
    bmz_status status;
    for (bmz_maze *maze; (status = feed_next(feed, &maze, error)) == BMZ_OK; bmz_maze_destroy(maze))
        to = draw(maze, to);
    *to = '\0';
    feed_close(feed);
    return status;
}

TEST(each_form_gives_its_maze) {
    for (const Example *example = READABLE; example < READABLE + COUNT_OF(READABLE); example++)
        for (size_t chunk = FROM_MEMORY; chunk <= 1; chunk++) {
            char drawn[256];
            bmz_error error = {0};
            if (draw_all(example->text, strlen(example->text), chunk, drawn, &error) != BMZ_END ||
                strcmp(drawn, example->expected) != 0)
                fail_msg("%s\ngave '%s' %s", example->text, drawn, error.message);
        }
}

TEST(each_fault_is_named) {
    for (const Example *example = REFUSED; example < REFUSED + COUNT_OF(REFUSED); example++) {
        char drawn[256];
        bmz_error error = {0};
        if (draw_all(example->text, strlen(example->text), FROM_MEMORY, drawn, &error) != BMZ_ERROR_INPUT)
            fail_msg("%s\ngave '%s'", example->text, drawn);
        assert_contains(error.message, example->expected);
    }
}

static bmz_maze *read_with_walls(const char *text, const char *walls) {
    const bmz_read_options options = {.size = sizeof options, .walls = walls};
    Feed *feed = feed_open(text, strlen(text), FROM_MEMORY, &options);
    bmz_maze *maze;
    bmz_error error;
    if (feed_next(feed, &maze, &error) != BMZ_OK) fail_msg("%s\n%s", text, error.message);
    feed_close(feed);
    return maze;
}

TEST(ambiguous_marks_fail_only_when_needed) {
    static const Example examples[] = {{"S#E\nG..\n", "--target-mark"}, {"S#T\nA.B\n", "--start-mark"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        bmz_maze *maze = read_with_walls(examples[i].text, NULL);
        bmz_query query = {.size = sizeof query};
        bmz_error error;
        assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error), BMZ_ERROR_INPUT);
        assert_contains(error.message, examples[i].expected);
        query.starts = query.targets = &(bmz_cell){0, 0};
        query.start_count = query.target_count = 1;
        assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
        bmz_maze_destroy(maze);
    }
}

TEST(two_zeros_below_the_rows_are_a_start_only_with_a_base) {
    static const struct {
        const char *text;
        bool has_base;
        bmz_status status;
        int32_t start_col;
    } examples[] = {{"1 3\n.ST\n0 0\n0 2\n", false, BMZ_OK, 1},
                    {"1 3\n.ST\n0 0\n0 2\n", true, BMZ_OK, 0},
                    {"3 3\n#.#\n#.#\n#.#\n0 0\n0 2\n", false, BMZ_ERROR_INPUT, 0}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const bmz_read_options options = {.size = sizeof options, .has_base = examples[i].has_base};
        Feed *feed = feed_open(examples[i].text, strlen(examples[i].text), FROM_MEMORY, &options);
        bmz_maze *maze;
        bmz_query query = {.size = sizeof query};
        assert_ok(feed_next(feed, &maze, NULL));
        assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL), examples[i].status);
        if (query.starts) assert_int_equal(query.starts->col, examples[i].start_col);
        bmz_maze_destroy(maze);
        assert_int_equal(feed_next(feed, &maze, NULL), BMZ_END);
        feed_close(feed);
    }
}

TEST(any_number_may_be_the_wall) {
    static const char *const tables[][2] = {{"255 255 255\n0 255 0\n", "255"},
                                            {"2 3\n255 255 255\n0 255 0\n", "255"},
                                            {"-1,-1,-1\n0,-1.0,0\n", "-1"},
                                            {"[[100, 100, 100], [0, 100, 0]]", "100"}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        bmz_maze *maze = read_with_walls(tables[i][0], tables[i][1]);
        char drawn[256];
        *draw(maze, drawn) = '\0';
        assert_string_equal(drawn, "###/.#.|");
        bmz_maze_destroy(maze);
    }
}

TEST(every_truncation_gives_a_maze_or_an_error) {
    for (const Example *example = READABLE; example < READABLE + COUNT_OF(READABLE); example++)
        for (size_t size = 0; example->text[size]; size++) {
            Feed *feed = feed_open(example->text, size, FROM_MEMORY, NULL);
            bmz_maze *maze;
            bmz_error error;
            if (feed_next(feed, &maze, &error) != BMZ_OK) check_error(&error, BMZ_ERROR_INPUT);
            bmz_maze_destroy(maze);
            feed_close(feed);
        }
}

TEST(random_grids_in_each_dialect) {
    static const char *const walls[] = {"#", "1", "\xe2\x96\x88", "1.0e+00", "\"#\""};
    static const char *const floors[] = {".", "0", ".", "0.0e+00", "\".\""};
    static const char *const gaps[] = {" ", ",", ";", "\t", ", ", ""};
    Random random = {1};
    for (int round = 0; round < rounds(300); round++) {
        const int32_t rows = random_between(&random, 3, 20), cols = random_between(&random, 8, 70);
        Model model = model_generate(&random, MAP_NOISE, rows, cols);
        const int kind = round % 5, gap = random_below(&random, kind < 3 ? 6 : 5);
        char *text = zeroed(model_size(&model) + 8, 12), *end = text;
        if (random_percent(&random, 50)) end += sprintf(end, "%d %d\n", rows, cols);
        for (size_t i = 0; i < model_size(&model); i++)
            end = stpcpy(stpcpy(end, (model.walls[i] ? walls : floors)[kind]),
                         (i + 1) % (size_t)cols ? gaps[gap] : "\n");
        Feed *feed = feed_open(text, strlen(text), FROM_MEMORY, NULL);
        bmz_maze *maze;
        bmz_error error;
        if (feed_next(feed, &maze, &error) != BMZ_OK) fail_msg("%s\n%s", text, error.message);
        check_grid(&model, bmz_maze_grid(maze));
        bmz_maze_destroy(maze);
        feed_close(feed);
        free(text);
        model_free(&model);
    }
}

static bmz_status read_first(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Example *example = context;
    const bmz_source source = {
        .size = sizeof source, .data = example->text, .data_size = strlen(example->text)};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator};
    bmz_reader *reader;
    bmz_maze *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, &maze, error);
    if (status == BMZ_OK) {
        char drawn[256];
        assert_memory_equal(drawn, example->expected, (size_t)(draw(maze, drawn) - drawn));
    }
    bmz_maze_destroy(maze);
    bmz_reader_destroy(reader);
    return status;
}

TEST(any_allocation_may_fail) {
    for (size_t i = 0; i < COUNT_OF(READABLE); i++) {
        Example example = READABLE[i];
        fail_each_allocation(read_first, &example);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_its_maze),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(ambiguous_marks_fail_only_when_needed),
        cmocka_unit_test(two_zeros_below_the_rows_are_a_start_only_with_a_base),
        cmocka_unit_test(any_number_may_be_the_wall),
        cmocka_unit_test(every_truncation_gives_a_maze_or_an_error),
        cmocka_unit_test(random_grids_in_each_dialect),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
