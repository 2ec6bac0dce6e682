/* Volumes in each of their formats, and lists of voxels and of links. */
#include "support/allocator.h"
#include "support/feed.h"

#include <stdio.h>

typedef struct Example {
    const char *text, *expected;
} Example;

/* Each has 2 levels of 3 rows of 4 cells, with walls at 0,1,2 and 1,2,0 alone. */
static const char *const VOLUMES[] = {
    "2 3 4\nS...\n..#.\n....\n\n....\n....\n#..E\n\n0 0 0\n",
    "\xef\xbb\xbfMy dungeon\r\n```\r\n2 3 4 \r\nS... \r\n..#.\r\n....\r\n....\r\n....\r\n#..T\r\n```\r\n",
    "2 3 4\n\n0000\n\n0010\n\n0000\n\n0000\n\n0000\n\n1000\n",
    "2,3,4,\n0,0,0,0\n0,0,1,0\n0,0,0,0\n,,,\n0,0,0,0\n0,0,0,0\n1,0,0,0\n",
    "Dungeons\n1\n2 3 4\nLevel 1\nS...\n..#.\n....\n\n-- cellar --\n....\n....\n#..E\n",
    "1\n\n2,3,4,\nFloor 0,,,\n0,0,0,0\n0,0,1,0\n0,0,0,0\nFloor 1,,,\n0,0,0,0\n0,0,0,0\n1,0,0,0\n",
    "voxel 4 3 2\r\n2 1 0\r\n\r\n0\t2\t1 ",
};

static const Example REFUSED[] = {
    {"2 2 2\nS.\n\n..\n.T\n", "2: level 0 has 1 row,"},
    {"2 2 2\nS.\n..\n..\n\n..\n.T\n", "4: level 0 has 3 rows,"},
    {"2 2 2\nS.\n..\n\n.T\n0 0 0\n", "5: level 1 has 1 row,"},
    {"2 2 3\nS..\n...\n\n..T\n0 0 0\n", "5: level 1 has 1 row,"},
    {"2 2 2\nS.\n..\n\n..\n.T\n..\n", "7: level 1 should end"},
    {"2 1 2\nS.here\n.T\n", "2: row 0 of level 0 has 6 cells"},
    {"2 2 7\nS......\nLevel 2\n.......\n......T\n", "2: level 0 has 1 row,"},
    {"2 2 2\nS.\n..\n...\n.T\n", "4: row 0 of level 1 has 3 cells"},
    {"100 100 10000\nS.T\n", "2: level 0 has 1 row,"},
    {"99999 99999 99999\nS.T\n", "1: 99999 x 99999 x 99999 is past the limits"},
    {"voxel 99999 99999 99999\n", "1: 99999 x 99999 x 99999 is past the limits"},
    {"voxel 4 3 2\n0 0 0\n0 3 0\n", "3: the voxel 0 3 0 is off the map"},
    {"voxel 4 3 2\n0 0\n1\n", "2: a line of a .3dmap is three"},
};

static bmz_source source_of(const char *text) {
    return (bmz_source){.size = sizeof(bmz_source), .data = text, .data_size = strlen(text)};
}

static bmz_status read_first(bmz_source source, bmz_read_options options, bmz_maze **maze, bmz_error *error) {
    bmz_reader *reader;
    options.size = sizeof options;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_maze *read_source(bmz_source source, bmz_read_options options) {
    bmz_maze *maze;
    bmz_error error;
    if (read_first(source, options, &maze, &error) != BMZ_OK)
        fail_msg("%s\n%s", (const char *)source.data, error.message);
    return maze;
}

/* Destroys the maze. */
static void check_volume(bmz_maze *maze) {
    const bmz_volume *volume = bmz_grid_volume(bmz_maze_grid(maze));
    assert_non_null(volume);
    assert_contains(bmz_formats(), bmz_maze_format(maze));
    assert_true(bmz_volume_levels(volume) == 2 && bmz_volume_rows(volume) == 3 &&
                bmz_volume_cols(volume) == 4);
    for (int32_t i = 0; i < 24; i++)
        assert_int_equal(bmz_volume_is_wall(volume, (bmz_voxel){i / 12, i / 4 % 3, i % 4}),
                         i == 6 || i == 20);
    bmz_maze_destroy(maze);
}

static bmz_status read_and_check(const bmz_allocator *allocator, void *source, bmz_error *error) {
    bmz_maze *maze;
    const bmz_status status =
        read_first(*(bmz_source *)source, (bmz_read_options){.allocator = allocator}, &maze, error);
    if (status == BMZ_OK) check_volume(maze);
    return status;
}

TEST(each_form_gives_the_volume_though_allocations_fail_or_its_end_is_missing) {
    for (size_t i = 0; i < COUNT_OF(VOLUMES); i++) {
        bmz_source source = source_of(VOLUMES[i]);
        check_volume(read_source(source, (bmz_read_options){0}));
        fail_each_allocation(read_and_check, &source);
        read_each_beginning(VOLUMES[i], NULL);
    }
}

TEST(each_fault_is_named_and_takes_little_memory) {
    for (const Example *example = REFUSED; example < REFUSED + COUNT_OF(REFUSED); example++) {
        Ledger ledger = {0};
        const bmz_allocator allocator = ledger_allocator(&ledger);
        bmz_maze *maze;
        bmz_error error;
        if (read_first(source_of(example->text), (bmz_read_options){.allocator = &allocator}, &maze,
                       &error) == BMZ_OK)
            fail_msg("%s", example->text);
        char told[sizeof error.message + 32];
        snprintf(told, sizeof told, "%d: %s", (int)error.line, error.message);
        assert_contains(told, example->expected);
        assert_true(ledger.bytes < 1 << 20);
    }
}

TEST(a_list_of_voxels_has_no_symbols_to_name) {
    bmz_maze *maze;
    bmz_error error;
    assert_int_equal(read_first(source_of("voxel 2 2 2\n"), (bmz_read_options){.walls = "0"}, &maze, &error),
                     BMZ_ERROR_ARGUMENT);
    assert_contains(error.message, "--walls");
}

TEST(a_row_of_three_numbers_stays_a_row) {
    static const struct {
        const char *text;
        bool costs;
        int32_t rows;
    } tables[] = {{"1 1 1\n0 0 0\n", false, 2},         {"2 1 3\n0 0 0\n0 1 0\n", false, 3},
                  {"1 2 3\nS . .\n. . T\n", false, 3},  {"11 1 11\n1S   T1\n1111111\n", false, 3},
                  {"2,1,3\n4,5,6\n\n7,8,9\n", true, 3}, {"1,5;2\n3;4\n", true, 2}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        bmz_maze *maze = read_source(source_of(tables[i].text), (bmz_read_options){.costs = tables[i].costs});
        assert_null(bmz_grid_volume(bmz_maze_grid(maze)));
        assert_int_equal(bmz_grid_rows(bmz_maze_grid(maze)), tables[i].rows);
        bmz_maze_destroy(maze);
    }
}

TEST(dungeons_follow_each_other_up_to_three_zeros) {
    static const char text[] =
        "2 1 2\nS1\n\n5E\n\n2 1 3\nS 1 1\n5 1 E\n1 2 1\nS\n5\n0 0 0\nthe rest is not read";
    for (size_t chunk = FROM_MEMORY; chunk <= 1; chunk++) {
        Feed *feed = feed_open(text, strlen(text), chunk,
                               &(bmz_read_options){.size = sizeof(bmz_read_options), .costs = true});
        bmz_maze *maze;
        for (int32_t i = 0; i < 3; i++) {
            assert_ok(feed_next(feed, &maze, NULL));
            assert_int_equal(bmz_grid_cols(bmz_maze_grid(maze)), (i + 1) % 3 + 1);
            assert_true(bmz_grid_cost(bmz_maze_grid(maze), (bmz_cell){1, 0}) == 5);
            bmz_maze_destroy(maze);
        }
        assert_int_equal(feed_next(feed, &maze, NULL), BMZ_END);
        feed_close(feed);
    }
}

TEST(a_count_of_dungeons_must_match) {
    for (int count = 1; count <= 3; count++) {
        char text[64];
        const int size = sprintf(text, "%d\n2 1 1\nS\n\nE\n\n1 1 3\nS.E\n0 0 0\n", count);
        Feed *feed = feed_open(text, (size_t)size, 1, NULL);
        bmz_maze *maze;
        bmz_status status;
        int found = 0;
        for (; (status = feed_next(feed, &maze, NULL)) == BMZ_OK; found++) {
            assert_int_equal(bmz_volume_levels(bmz_grid_volume(bmz_maze_grid(maze))), 2 - found);
            bmz_maze_destroy(maze);
        }
        assert_int_equal(found, count == 1 ? 1 : 2);
        assert_int_equal(status, count == 2 ? BMZ_END : BMZ_ERROR_INPUT);
        feed_close(feed);
    }
}

TEST(only_marks_are_ends_and_they_have_three_numbers) {
    bmz_maze *maze = read_source(source_of("2 2 4\n#S##\n#..#\n\n#..S\n##.#\n"),
                                 (bmz_read_options){.base = 1, .xy = true});
    bmz_query query = {.size = sizeof query};
    bmz_error error;
    assert_int_equal(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error), BMZ_ERROR_INPUT);
    assert_contains(error.message, "no target: ");
    assert_contains(error.message, "--to X,Y,Z");
    assert_contains(bmz_maze_notes(maze), "at 4,1,2,");
    assert_cell_equal(*query.starts, ((bmz_cell){2, 3}));
    bmz_maze_destroy(maze);
}

TEST(an_array_is_read_in_either_order) {
    bmz_volume *volume, *turned;
    assert_ok(bmz_volume_create(2, 3, 4, NULL, &volume, NULL));
    assert_ok(bmz_volume_create(3, 2, 4, NULL, &turned, NULL));
    for (int fortran = 0; fortran <= 1; fortran++) {
        char bytes[128] = "\x93NUMPY\1";
        const int length = sprintf(bytes + 10, "{'descr': '|u1', 'fortran_order': %s, 'shape': (2, 3, 4)}\n",
                                   fortran ? "True" : "False");
        bytes[8] = (char)length;
        bytes[10 + length + (fortran ? 14 : 6)] = bytes[10 + length + (fortran ? 5 : 20)] = 1;
        const bmz_source source = {.size = sizeof source, .data = bytes, .data_size = (size_t)length + 34};
        check_volume(read_source(source, (bmz_read_options){0}));
        double values[24];
        bmz_error error;
        assert_ok(bmz_read_initial(&source, bmz_volume_grid(volume), values, NULL));
        for (int i = 0; i < 24; i++) assert_true(values[i] == (i == 6 || i == 20));
        assert_int_equal(bmz_read_initial(&source, bmz_volume_grid(turned), values, &error), BMZ_ERROR_INPUT);
        assert_contains(error.message, "2 x 3 x 4, and the map 3 x 2 x 4");
    }
    bmz_volume_destroy(volume);
    bmz_volume_destroy(turned);
}

enum { QUERIES, FLAT = 1, CELLS = 2, LINKS = 4, XY_FROM_1 = 8 };

typedef struct List {
    int kind;
    const char *text;
    double length;
    const char *fault;
} List;

/* The map has 5 levels of 10 rows of 20 cells, or is flat with 50 rows. A query is from 1,2,3 to 4,5,6. */
static const List LISTS[] = {
    {QUERIES, "1 2 3 4 5 6\n", -1, NULL},
    {XY_FROM_1, "A title\n(4,3,2) (7,6,5)\n", -1, NULL},
    {QUERIES, "id,sx,sy,sz,gx,gy,gz\n7,3,2,1,6,5,4\n", -1, NULL},
    {QUERIES, "# goal_level goal_row goal_col start_level start_row start_col\n4 5 6 1 2 3\n", -1, NULL},
    {XY_FROM_1, "version 1\nA 2.3dmap\n3 2 1 6 5 4 5.25 1.01\n", 5.25, NULL},
    {QUERIES, "3 2 1 6 5 4 5.25 1.01\n", 5.25, NULL},
    {CELLS, "z,x,y\n1,3,2\n", -1, NULL},
    {LINKS, "1 2 3 4 5 6 0.5\n", 0.5, NULL},
    {LINKS | FLAT, "12 3 45 6 0\n", 0, NULL},
    {LINKS | FLAT, "cost,name,x1,y1,x2,y2\n7,stairs,3,12,6,45\n", 7, NULL},
    {QUERIES, "0 12 3 4 5 6\n", 0, "the start 0,12,3 is off the map of 5 levels, 10 rows"},
    {XY_FROM_1, "4 3 2 7 6 0\n", 0, "the target 7,6,0 is off"},
    {QUERIES, "1 2 3 4\n", 0, "six numbers, LEVEL ROW COL LEVEL ROW COL"},
    {QUERIES, "version 1\n0 a.map 20 50 2 1 4 3 2.83\n", 0, "flat map"},
    {FLAT, "version 1\nA.3dmap\n3 2 1 6 5 4 5.25 1.01\n", 0, "for a volume"},
    {LINKS | FLAT, "12 3 45 20 1\n", 0, "target 45,20 is off the map"},
    {LINKS | FLAT, "12 3 45 6 -1\n", 0, "not the cost"},
    {LINKS | FLAT, "12 3 45 6\n", 0, "five numbers, ROW COL ROW COL COST"},
    {LINKS | FLAT, "id,x1,y1,x2,y2\n7,3,12,6,45\n", 0, "no heading is `cost`"},
};

static void check_list(const List *list, const bmz_grid *grid) {
    const bmz_source source = source_of(list->text);
    bmz_query_reader *reader;
    assert_ok(bmz_query_reader_create(&source, grid, &reader, NULL));
    if (list->kind & XY_FROM_1) assert_ok(bmz_query_reader_use_notation(reader, 1, true, NULL));
    if (list->kind & CELLS) assert_ok(bmz_query_reader_use_cells(reader, NULL));
    if (list->kind & LINKS) assert_ok(bmz_query_reader_use_links(reader, NULL));
    bmz_listed_query query = {.size = sizeof query};
    bmz_error error = {0};
    if ((bmz_query_reader_next(reader, &query, &error) == BMZ_OK) != !list->fault)
        fail_msg("%s\n%s", list->text, error.message);
    bmz_query_reader_destroy(reader);
    if (list->fault) {
        assert_contains(error.message, list->fault);
        return;
    }
    const bmz_cell start = {12, 3}, target = list->kind & CELLS ? start : (bmz_cell){45, 6};
    if (!same_cell(query.start, start) || !same_cell(query.target, target) || query.length != list->length)
        fail_msg("%s", list->text);
}

TEST(each_list_gives_its_query_or_names_its_fault) {
    bmz_volume *volume;
    bmz_grid *flat;
    assert_ok(bmz_volume_create(5, 10, 20, NULL, &volume, NULL));
    assert_ok(bmz_grid_create(50, 20, NULL, &flat, NULL));
    for (const List *list = LISTS; list < LISTS + COUNT_OF(LISTS); list++)
        check_list(list, list->kind & FLAT ? flat : bmz_volume_grid(volume));
    bmz_volume_destroy(volume);
    bmz_grid_destroy(flat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_the_volume_though_allocations_fail_or_its_end_is_missing),
        cmocka_unit_test(each_fault_is_named_and_takes_little_memory),
        cmocka_unit_test(a_list_of_voxels_has_no_symbols_to_name),
        cmocka_unit_test(a_row_of_three_numbers_stays_a_row),
        cmocka_unit_test(dungeons_follow_each_other_up_to_three_zeros),
        cmocka_unit_test(a_count_of_dungeons_must_match),
        cmocka_unit_test(only_marks_are_ends_and_they_have_three_numbers),
        cmocka_unit_test(an_array_is_read_in_either_order),
        cmocka_unit_test(each_list_gives_its_query_or_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
