/* Line art in its own cells, and one-way cells: both are read as exits. */
#include "support/allocator.h"
#include "support/feed.h"
#include "support/random.h"

#include <stdio.h>

#define THIN ((bmz_read_options){.size = sizeof(bmz_read_options), .thin = true})
#define ONE_WAY ((bmz_read_options){.size = sizeof(bmz_read_options), .one_way = true})
#define PLAIN ((bmz_read_options){.size = sizeof(bmz_read_options)})

typedef struct Example {
    const char *text, *expected;
} Example;

/* Each has two rows of three cells, and a shortest route of five steps from 0,0 to 0,1. */
static const char *const DRAWINGS[] = {
    "+-+-+-+\n|S|T  |\n+ +-+ +\n|     |\n+-+-+-+\n",
    ("My maze\r\n\r\n  o---o---o---o  \r\n  | S | G     |\r\n  o   o---o   o\r\n\r\n  |           |\r\n  "
     "o---o---o---o\r\nThe end\r\n"),
    "3 2\n+--+--+--+\n|A |B    |\n|  |     |\n+  +--+  +\n|        |\n| .. * 12|\n+--+--+--+\n",
    "+--+-----+\nS  |E    |\n|  +--+  |\n|        |\n+--------+\n",
    "+  +  +--+\n|  |     |\n+  +--+  +\n|        |\n+--+--+--+\n",
    "┌───┬───────┐\n│ S │ T     │\n│   └───╴   │\n│           │\n└───────────┘\n",
    "╷ ╷ ╶─┐\n│ └─╴ │\n└─────┘\n",
    " - - -\n|S|T  |\n   -\n|     |\n - - -\n",
    "+ - + - + - +\n| S | T     |\n+   + - +   +\n|\t    |\n+ - + - + - +\n",
    "     _\n| |_  |\n|_____|\n",
    ". . ._.\n| |_. |\n|_._._|\n",
    " ___________\n| S |_T_    |\n|___________|\n",
    "2 3\n __ __ __\n|S |E    |\n|  |__   |\n|        |\n|__ __ __|\n",
};

static const Example REFUSED[] = {
    {"_____\n| |_  |\n|_____|\n", "start it with a space"},
    {"  __ __\n| |_  |\n|___ _|\n", "drop a space"},
    {"  _______\n    |   |\n|_______\n", "drop a space"},
    {"2 3\nS#T\n...\n", "leave out --thin"},
    {"2 1 2\nS.\n.T\n", "flat line art"},
    {"+--+--+\n|S  | T|\n+--+--+\n", "out of line"},
    {"+---+---+\n| S   |T|\n+---+---+\n", "out of line"},
    {"+--+--+\n|S |T |\n+--+--+\n+--+--+\n", "out of line"},
    {"+--+--+\n|S    |\n+- +--+\n|T    |\n+--+--+\n", "drawn in part"},
    {"+--+--+\n|S    |\n+  +--+\n|T    |\n", "bottom wall"},
    {"+--+--+\n|S : T|\n+--+--+\n", "stands in no cell"},
    {"+---+\n|S T|\n+---+\n", "two marks"},
    {"4 4\n+--+--+\n|S  T |\n+--+--+\n", "1 rows of 2 cells"},
    {"┌───┬───┐\n│ S  │ T │\n└───┴───┘\n", "out of line"},
};

static bmz_status read_first(const char *text, size_t size, bmz_read_options options, bmz_maze **maze,
                             bmz_error *error) {
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = size};
    bmz_reader *reader;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_maze *read_text(const char *text, bmz_read_options options) {
    bmz_maze *maze;
    bmz_error error;
    if (read_first(text, strlen(text), options, &maze, &error) != BMZ_OK)
        fail_msg("%s\n%s", text, error.message);
    return maze;
}

/* Destroys the maze. */
static double length_of(bmz_maze *maze) {
    bmz_query query = {.size = sizeof query};
    bmz_route route = {.size = sizeof route};
    bmz_solver *solver;
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_ok(bmz_solver_create(bmz_maze_grid(maze), NULL, &solver, NULL));
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    bmz_solver_destroy(solver);
    bmz_maze_destroy(maze);
    return route.length;
}

TEST(each_style_gives_the_same_maze) {
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        bmz_maze *maze = read_text(DRAWINGS[i], strchr(DRAWINGS[i], '_') ? PLAIN : THIN);
        assert_contains(bmz_maze_notes(maze), "2 rows of 3 cells");
        if (length_of(maze) != 5) fail_msg("%s", DRAWINGS[i]);
    }
}

TEST(a_blank_line_counts_where_cells_need_it) {
    assert_true(length_of(read_text("+-+-+\n|S| |\n+ + +\n\n+ + +\n| |T|\n+-+-+\n", THIN)) == 3);
    assert_true(length_of(read_text(" - -\n|S| |\n\n|   |\n -\n|T  |\n - -\n", THIN)) == 4);
}

TEST(a_top_wall_that_covers_its_corners_may_open_at_the_left) {
    assert_true(length_of(read_text("  _____\n| |_  |\n|___  |\n", PLAIN)) == 3);
}

TEST(each_fault_is_named) {
    for (const Example *example = REFUSED; example < REFUSED + COUNT_OF(REFUSED); example++) {
        bmz_maze *maze;
        bmz_error error;
        if (read_first(example->text, strlen(example->text), THIN, &maze, &error) == BMZ_OK)
            fail_msg("%s", example->text);
        assert_contains(error.message, example->expected);
    }
}

TEST(an_underscore_beside_other_walls_stays_floor) {
    static const char *const texts[] = {"2 3\n___\nS|T\n", "___\nS|T\n###\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) assert_true(length_of(read_text(texts[i], PLAIN)) == 2);
    assert_true(length_of(read_text(DRAWINGS[0], PLAIN)) == 10);
}

TEST(drawings_follow_each_other) {
    static const char text[] = "+ + +\n| | |\n+-+-+\n\n+-+\n| |\n+-+\nAnother\n ___\n|_|_|\n\n _\n|_|\n";
    Feed *feed = feed_open(text, strlen(text), 1, &THIN);
    bmz_maze *maze;
    for (int i = 0; i < 4; i++) {
        assert_ok(feed_next(feed, &maze, NULL));
        assert_int_equal(bmz_grid_cols(bmz_maze_grid(maze)), 2 - i % 2);
        bmz_maze_destroy(maze);
    }
    assert_int_equal(feed_next(feed, &maze, NULL), BMZ_END);
    feed_close(feed);
}

enum { SIDE = 16 };

/* The walls above and to the left of each cell, with a frame of none. */
typedef struct Walls {
    bool above[SIDE + 2][SIDE + 2], left[SIDE + 2][SIDE + 2];
} Walls;

static void draw_micromouse(const Walls *walls, char *to) {
    for (int row = 1; row <= SIDE + 1; row++) {
        for (int col = 1; col <= SIDE; col++) to = stpcpy(to, walls->above[row][col] ? "o---" : "o   ");
        to = stpcpy(to, "o\n");
        for (int col = 1; col <= SIDE + 1; col++) to = stpcpy(to, walls->left[row][col] ? "|   " : "    ");
        to = stpcpy(to, "\n");
    }
}

static bool is_touched(const Walls *walls, int row, int col) {
    return walls->above[row][col] || walls->above[row][col - 1] || walls->left[row][col] ||
           walls->left[row - 1][col];
}

TEST(a_micromouse_file_gives_its_exits_and_its_ends) {
    Random random = {1};
    Walls walls = {0};
    for (int line = 1; line <= SIDE + 1; line++)
        for (int place = 1; place <= SIDE; place++) {
            walls.above[line][place] = line % SIDE == 1 || random_between(&random, 0, 3) == 0;
            walls.left[place][line] = line % SIDE == 1 || random_between(&random, 0, 3) == 0;
        }
    char text[4096];
    draw_micromouse(&walls, text);
    bmz_maze *maze = read_text(text, THIN);
    for (int row = 1; row <= SIDE; row++)
        for (int col = 1; col <= SIDE; col++) {
            const bool closed[] = {walls.above[row + 1][col],
                                   walls.left[row][col + 1],
                                   walls.above[row][col],
                                   walls.left[row][col],
                                   is_touched(&walls, row + 1, col + 1),
                                   is_touched(&walls, row, col + 1),
                                   is_touched(&walls, row, col),
                                   is_touched(&walls, row + 1, col)};
            uint32_t exits = BMZ_ALL_EXITS;
            for (size_t way = 0; way < COUNT_OF(closed); way++) exits ^= (uint32_t)closed[way] << way;
            assert_int_equal(bmz_grid_exits(bmz_maze_grid(maze), (bmz_cell){row - 1, col - 1}), exits);
        }
    bmz_query query = {.size = sizeof query};
    assert_ok(bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL));
    assert_cell_equal(*query.starts, ((bmz_cell){15, 0}));
    assert_int_equal(query.target_count, 4);
    assert_cell_equal(query.targets[0], ((bmz_cell){7, 7}));
    assert_cell_equal(query.targets[3], ((bmz_cell){8, 8}));
    bmz_maze_destroy(maze);
}

TEST(an_arrow_leaves_one_exit) {
    static const char *const texts[] = {"1 4\nv>^<\n", "v>^<\n....\n", "↓,→,↑,←\n", "2 1 4\n⬇➡⬆⬅\n....\n",
                                        "v > ^ <\n1 2 3 4\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        bmz_read_options options = ONE_WAY;
        options.costs = strchr(texts[i], '3') != NULL;
        bmz_maze *maze = read_text(texts[i], options);
        for (int32_t col = 0; col < 4; col++)
            assert_int_equal(bmz_grid_exits(bmz_maze_grid(maze), (bmz_cell){0, col}), 1 << col);
        assert_null(strstr(bmz_maze_notes(maze), "taken as floor"));
        bmz_maze_destroy(maze);
    }
}

TEST(arrows_count_only_when_asked_for) {
    static const char text[] = "SvT\n...\n", drawing[] = "+-+-+-+\n|S < T|\n+ + + +\n|     |\n+-+-+-+\n";
    assert_true(length_of(read_text(text, ONE_WAY)) == 4);
    assert_true(length_of(read_text("2 3\nSvT\n...\n", PLAIN)) == 2);
    bmz_read_options both = THIN;
    assert_true(length_of(read_text(drawing, both)) == 2);
    both.one_way = true;
    assert_true(length_of(read_text(drawing, both)) == 4);
}

static bmz_status read_drawing(const bmz_allocator *allocator, void *text, bmz_error *error) {
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator, .thin = true};
    bmz_maze *maze;
    const bmz_status status =
        read_first(*(const char **)text, strlen(*(const char **)text), options, &maze, error);
    bmz_maze_destroy(maze);
    return status;
}

TEST(any_allocation_may_fail_and_any_end_be_missing) {
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        const char *text = DRAWINGS[i];
        fail_each_allocation(read_drawing, (void *)&text);
        read_each_beginning(text, &THIN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_style_gives_the_same_maze),
        cmocka_unit_test(a_blank_line_counts_where_cells_need_it),
        cmocka_unit_test(a_top_wall_that_covers_its_corners_may_open_at_the_left),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(an_underscore_beside_other_walls_stays_floor),
        cmocka_unit_test(drawings_follow_each_other),
        cmocka_unit_test(a_micromouse_file_gives_its_exits_and_its_ends),
        cmocka_unit_test(an_arrow_leaves_one_exit),
        cmocka_unit_test(arrows_count_only_when_asked_for),
        cmocka_unit_test(any_allocation_may_fail_and_any_end_be_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
