/* Answers on flat lattices that can be worked out by hand. tests/stateful has the random ones. */
#include "search/force.h"
#include "support/allocator.h"
#include "support/fields.h"
#include "support/sketch.h"
#include "support/terrain.h"

#include <math.h>

typedef bmz_solver_options Options;

static void check_steps_from(const bmz_grid *grid, Options options, bmz_cell start, const char *expected) {
    int32_t field[64];
    char digits[COUNT_OF(field) * 2] = "", *end = digits;
    bmz_solver *solver = solver_with(grid, options);
    const bmz_query query = field_query(&start, 1, false);
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
    for (int32_t i = 0; i < bmz_grid_rows(grid) * bmz_grid_cols(grid); i++) {
        if (i > 0 && i % bmz_grid_cols(grid) == 0) *end++ = ' ';
        *end++ = (char)(field[i] < 0 ? '-' : '0' + field[i]);
    }
    assert_string_equal(digits, expected);
    bmz_solver_destroy(solver);
}

TEST(a_hexagon_has_six_neighbours_in_each_layout) {
    bmz_grid *grid = sketch_grid(0, 3, 3, "");
    const bmz_cell centre = {1, 1};
    check_steps_from(grid, (Options){.moves = BMZ_MOVES_HEX_ODD_R}, centre, "211 101 211");
    check_steps_from(grid, (Options){.moves = BMZ_MOVES_HEX_EVEN_R}, centre, "112 101 112");
    check_steps_from(grid, (Options){.moves = BMZ_MOVES_HEX_ODD_Q}, centre, "212 101 111");
    check_steps_from(grid, (Options){.moves = BMZ_MOVES_HEX_EVEN_Q}, centre, "111 101 212");
    bmz_grid_destroy(grid);
}

TEST(a_knight_leaps_over_walls) {
    const Options knight = {.moves = BMZ_MOVES_KNIGHT};
    bmz_grid *board = sketch_grid(0, 8, 8, ""), *small = sketch_grid(0, 3, 3, ""),
             *walled = sketch_grid(0, 2, 3, ".## ##.");
    check_steps_from(board, knight, (bmz_cell){0, 0},
                     "03232345 34123434 21432345 32323434 23234345 34343454 43434545 54545456");
    check_steps_from(small, knight, (bmz_cell){0, 0}, "032 3-1 214");
    check_steps_from(walled, knight, (bmz_cell){0, 0}, "0-- --1");
    bmz_grid_destroy(board), bmz_grid_destroy(small), bmz_grid_destroy(walled);
}

TEST(own_moves_go_one_way_and_need_their_cells) {
    const bmz_voxel between = {0, 0, 1};
    const bmz_move moves[] = {{{0, 0, 2}, 1, &between, 1}, {{0, 0, 3}, 0, NULL, 5}};
    const Options options = {.move_table = moves, .move_count = COUNT_OF(moves)};
    bmz_grid *grid = sketch_grid(0, 1, 8, "......#.");
    check_steps_from(grid, options, (bmz_cell){0, 0}, "0-1526-7");
    check_steps_from(grid, options, (bmz_cell){0, 5}, "-----0--");
    bmz_grid_destroy(grid);
}

TEST(the_table_and_the_links_are_copied) {
    bmz_voxel need = {0, 0, 1};
    bmz_move move = {{0, 0, 2}, 1, &need, 1.5};
    bmz_link link = {{0, 2}, {1, 0}, 4};
    bmz_grid *grid = sketch_grid(0, 2, 3, "");
    bmz_solver *solver =
        solver_with(grid, (Options){.move_table = &move, .move_count = 1, .links = &link, .link_count = 1});
    memset(&need, 0x7f, sizeof need), memset(&move, 0x7f, sizeof move), memset(&link, 0x7f, sizeof link);
    const bmz_cell starts[] = {{0, 0}, {0, 2}}, targets[] = {{1, 2}, {1, 0}};
    bmz_query query = pair_query(starts, targets, 0);
    query.start_count = query.target_count = query.threads = 2;
    double lengths[4];
    assert_ok(bmz_matrix(solver, &query, BMZ_FIELD_DOUBLE, lengths, NULL));
    const double expected[] = {7, 5.5, 5.5, 4};
    for (size_t i = 0; i < COUNT_OF(expected); i++) assert_length(lengths[i], expected[i]);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(edges_join) {
    bmz_grid *grid = sketch_grid(0, 3, 5, ""), *cornered = sketch_grid(0, 3, 3, "..# ... ...");
    const bmz_cell corner = {0, 0}, opposite = {2, 2};
    check_steps_from(grid, (Options){.wrap = BMZ_WRAP_COLS}, corner, "01221 12332 23443");
    check_steps_from(grid, (Options){.wrap = BMZ_WRAP_ROWS}, corner, "01234 12345 12345");
    check_steps_from(grid, (Options){.wrap = BMZ_WRAP_BOTH}, corner, "01221 12332 12332");
    /* The wall beside the step is across the edge too. */
    assert_length(sketch_length(cornered, (Options){.moves = 8, .wrap = BMZ_WRAP_BOTH}, corner, opposite), 2);
    assert_length(sketch_length(cornered,
                                (Options){.moves = 8, .corners = BMZ_CORNERS_ONE, .wrap = BMZ_WRAP_BOTH},
                                corner, opposite),
                  sqrtl(2));
    bmz_grid_destroy(grid), bmz_grid_destroy(cornered);
}

TEST(a_link_goes_one_way_at_its_own_cost_while_its_cells_are_floor) {
    const bmz_link links[] = {{{0, 1}, {0, 3}, 0}, {{0, 0}, {0, 4}, 8}};
    const Options options = {.links = links, .link_count = COUNT_OF(links)};
    bmz_grid *grid = sketch_grid(0, 1, 5, ".2#93");
    check_steps_from(grid, options, (bmz_cell){0, 0}, "02-25");
    check_steps_from(grid, options, (bmz_cell){0, 4}, "---90");
    assert_ok(bmz_grid_set_wall(grid, links[0].to, true, NULL));
    check_steps_from(grid, options, (bmz_cell){0, 0}, "02--8");
    bmz_grid_destroy(grid);
}

TEST(a_one_way_cell_is_entered_from_any_side) {
    bmz_grid *grid = sketch_grid(0, 2, 3, "");
    const bmz_cell door = {0, 1};
    assert_ok(bmz_grid_set_exits(grid, door, BMZ_EXIT_RIGHT, NULL));
    check_steps_from(grid, (Options){0}, (bmz_cell){0, 0}, "012 123");
    check_steps_from(grid, (Options){0}, (bmz_cell){0, 2}, "410 321");
    assert_ok(bmz_grid_set_wall(grid, door, true, NULL));
    assert_ok(bmz_grid_set_cost(grid, door, 2, NULL));
    assert_int_equal(bmz_grid_exits(grid, door), BMZ_EXIT_RIGHT);
    assert_int_equal(bmz_grid_exits(grid, (bmz_cell){-1, 0}), BMZ_ALL_EXITS);
    bmz_grid_destroy(grid);
}

TEST(the_knights_exits_are_in_reading_order) {
    bmz_grid *grid = sketch_grid(0, 3, 3, "");
    assert_ok(bmz_grid_set_exits(grid, (bmz_cell){0, 0}, BMZ_EXIT_OTHER << 5, NULL));
    check_steps_from(grid, (Options){.moves = BMZ_MOVES_KNIGHT}, (bmz_cell){0, 0}, "036 5-1 274");
    bmz_grid_destroy(grid);
}

TEST(the_top_exit_serves_all_the_moves_that_are_left) {
    bmz_move moves[BMZ_MAX_MOVES];
    for (int32_t i = 0; i < BMZ_MAX_MOVES; i++) moves[i] = (bmz_move){{0, 0, BMZ_MAX_MOVES + i}, .length = 1};
    bmz_grid *grid = sketch_grid(0, 1, 2 * BMZ_MAX_MOVES, "");
    assert_ok(bmz_grid_set_exits(grid, (bmz_cell){0, 0}, UINT32_C(1) << 31, NULL));
    check_steps_from(grid, (Options){.move_table = moves, .move_count = BMZ_MAX_MOVES}, (bmz_cell){0, 0},
                     "0-------------------------------"
                     "-----------------------111111111");
    bmz_grid_destroy(grid);
}

TEST(each_quarter_turn_is_paid) {
    bmz_grid *grid = sketch_grid(0, 2, 2, "");
    bmz_solver *solver = solver_with(grid, (Options){.turn_cost = 10});
    const bmz_cell start = {0, 0}, target = {0, 1};
    const double by_facing[] = {1, 11, 1, 11, 21};
    bmz_query query = pair_query(&start, &target, 0);
    for (; query.facing < COUNT_OF(by_facing); query.facing++) {
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        assert_length(route.length, by_facing[query.facing]);
        assert_int_equal(route.steps, 1);
    }
    int32_t field[4][4];
    const int32_t to_target[4][4] = {{11, 1, 11, 21}, {0, 0, 0, 0}, {22, 12, 12, 22}, {21, 11, 1, 11}},
                  from_start[4][4] = {{10, 0, 10, 20}, {11, 1, 11, 21}, {11, 21, 31, 21}, {12, 22, 32, 22}};
    query = field_query(&target, 1, true);
    query.flags = BMZ_QUERY_HEADINGS;
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
    assert_memory_equal(field, to_target, sizeof field);
    query = field_query(&start, 1, false);
    query.flags = BMZ_QUERY_HEADINGS;
    query.facing = BMZ_FACING_RIGHT;
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
    assert_memory_equal(field, from_start, sizeof field);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* With more starts than targets, a matrix searches backward. */
TEST(a_matrix_pays_for_the_first_turn) {
    bmz_grid *grid = sketch_grid(0, 1, 5, "");
    bmz_solver *solver = solver_with(grid, (Options){.turn_cost = 10});
    const bmz_cell starts[] = {{0, 0}, {0, 4}}, target = {0, 1};
    bmz_query query = pair_query(starts, &target, 0);
    query.start_count = 2;
    query.facing = BMZ_FACING_RIGHT;
    int32_t lengths[2];
    assert_ok(bmz_matrix(solver, &query, BMZ_FIELD_INT32, lengths, NULL));
    assert_int_equal(lengths[0], 1);
    assert_int_equal(lengths[1], 23);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(a_link_keeps_the_heading) {
    const bmz_link link = {{0, 1}, {2, 0}, 0};
    const Options options = {.turn_cost = 5, .links = &link, .link_count = 1};
    bmz_grid *grid = sketch_grid(0, 4, 2, ".. ## .. ..");
    check_steps_from(grid, options, (bmz_cell){0, 0}, "01 -- 12 78");
    bmz_grid_destroy(grid);
}

/* A long search looks back from its target, and must not give up while any start has a way there. */
TEST(a_walled_in_target_is_reached_from_within_or_by_a_link) {
    enum { SIDE = 200, PRICE = 1000000 };
    const bmz_cell starts[] = {{SIDE / 2, SIDE / 2}, {0, 1}}, target = {0, 0};
    bmz_grid *grid = sketch_grid(0, SIDE, SIDE, "..#");
    for (int32_t col = 0; col < 3; col++) assert_ok(bmz_grid_set_wall(grid, (bmz_cell){1, col}, true, NULL));
    Options options = {.moves = BMZ_MOVES_HEX_ODD_R};
    bmz_solver *solver = solver_with(grid, options);
    bmz_query query = pair_query(starts, &target, 0);
    query.start_values = (const double[]){0, PRICE};
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(solver, &query, &route, NULL), BMZ_NO_PATH);
    query.start_count = 2;
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_length(route.length, PRICE + 1);
    options.links = &(bmz_link){starts[0], starts[1], PRICE};
    options.link_count = 1;
    assert_length(sketch_length(grid, options, starts[0], target), PRICE + 1);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* The waves mark cells with a count of their searches, which runs round. */
TEST(old_marks_do_not_come_back) {
    bmz_grid *grid = sketch_grid(0, 1, 40, "");
    bmz_solver *solver = solver_with(grid, (Options){.wrap = BMZ_WRAP_ROWS});
    bmz_solver_force(solver, METHOD_WAVES);
    const bmz_cell start = {0, 0};
    for (int gap = 125; gap <= 130; gap++)
        for (int i = 0; i < gap; i++) {
            const bmz_cell target = {0, i == 0 ? 39 : 2};
            const bmz_query query = pair_query(&start, &target, 0);
            bmz_route route = {.size = sizeof route};
            assert_ok(bmz_solve(solver, &query, &route, NULL));
            assert_length(route.length, target.col);
        }
    assert_int_equal(bmz_solver_methods_run(solver), 1U << METHOD_WAVES);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* One corridor winds through every other row, so the waves glide and the states follow. */
TEST(a_limit_holds_at_each_cell_of_a_corridor) {
    enum { ROWS = 5, COLS = 70, STEPS = 3 * COLS + 1 };
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    for (int32_t col = 0; col < COLS - 1; col++) {
        assert_ok(bmz_grid_set_wall(grid, (bmz_cell){1, col}, true, NULL));
        assert_ok(bmz_grid_set_wall(grid, (bmz_cell){3, col + 1}, true, NULL));
    }
    const bmz_cell start = {0, 0}, target = {ROWS - 1, COLS - 1};
    bmz_solver *solver =
        solver_with(grid, (Options){.links = &(bmz_link){target, start, 1}, .link_count = 1});
    for (int i = 0; i < 2 * (STEPS + 2); i++) {
        const int limit = i / 2;
        bmz_solver_force(solver, i % 2 ? METHOD_WAVES : METHOD_STATES);
        bmz_query query = pair_query(&start, &target, BMZ_QUERY_WITHIN);
        query.within = limit;
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_solve(solver, &query, &route, NULL), limit < STEPS ? BMZ_BEYOND : BMZ_OK);
        assert_length(route.length, limit < STEPS ? -1 : STEPS);
        int32_t field[ROWS * COLS], reached = 0, farthest = 0;
        query.target_count = 0;
        assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
        for (size_t at = 0; at < COUNT_OF(field); at++) {
            reached += field[at] >= 0;
            if (field[at] > farthest) farthest = field[at];
        }
        assert_int_equal(farthest, limit < STEPS ? limit : STEPS);
        assert_int_equal(reached, farthest + 1);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* A corridor leads to a room with many shortest routes, so it matters where the waves meet. */
TEST(a_route_does_not_depend_on_the_tiles_that_are_known) {
    enum { ROWS = 21, COLS = 156, BENDS = 7, MOST_CELLS = ROWS * COLS };
    bmz_grid *grid = sketch_grid(0, ROWS + 1, COLS, "");
    for (int32_t col = 0; col < COLS; col++) {
        assert_ok(bmz_grid_set_wall(grid, (bmz_cell){ROWS, col}, true, NULL));
        for (int32_t bend = 0; bend < BENDS; bend++)
            assert_ok(bmz_grid_set_wall(grid, (bmz_cell){2 * bend + 1, col}, col != (bend % 2 ? 0 : COLS - 1),
                                        NULL));
    }
    for (int32_t col = 0; col < COLS; col += 8) {
        bmz_solver *solver = solver_with(grid, (Options){.wrap = BMZ_WRAP_ROWS});
        bmz_solver_force(solver, METHOD_WAVES);
        const bmz_cell start = {0, 0}, target = {ROWS - 1, col};
        const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
        bmz_route route = {.size = sizeof route};
        static bmz_cell first[MOST_CELLS];
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        memcpy(first, route.path, (route.steps + 1) * sizeof *first);
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        assert_true(memcmp(first, route.path, (route.steps + 1) * sizeof *first) == 0);
        bmz_solver_destroy(solver);
    }
    bmz_grid_destroy(grid);
}

TEST(a_route_past_16_bits_of_steps) {
    enum { COLS = 140001 };
    bmz_grid *grid = sketch_grid(0, 1, COLS, "");
    const bmz_cell start = {0, 0}, target = {0, COLS / 2 + 1};
    assert_length(sketch_length(grid, (Options){.wrap = BMZ_WRAP_COLS}, start, target), COLS - target.col);
    bmz_solver *solver = solver_with(grid, (Options){.wrap = BMZ_WRAP_COLS});
    int32_t *field = zeroed(COLS, sizeof *field);
    const bmz_query query = field_query(&start, 1, false);
    assert_fails(bmz_field(solver, &query, BMZ_FIELD_INT16, field, &error), BMZ_ERROR_LIMIT, "int16");
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
    for (int32_t col = 0; col < COLS; col++)
        assert_int_equal(field[col], col < target.col ? col : COLS - col);
    free(field);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(a_faulty_step_is_named) {
    static const struct {
        bmz_cell to;
        const char *words;
    } faults[] = {{{1, 3}, "leaves the map"}, {{1, 1}, "stays in place"}, {{0, 1}, "runs into a wall"},
                  {{0, 0}, "passes a wall"},  {{1, 2}, "one-way"},        {{3, 1}, "none of the moves"}};
    bmz_grid *grid = sketch_grid(0, 4, 3, ".#.");
    assert_ok(bmz_grid_set_exits(grid, (bmz_cell){1, 1}, ~BMZ_EXIT_RIGHT, NULL));
    bmz_solver *solver = solver_with(grid, (Options){.moves = 8});
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const bmz_cell cells[] = {{1, 0}, {1, 1}, faults[i].to};
        bmz_route route = {.size = sizeof route};
        assert_fails(bmz_verify(solver, cells, COUNT_OF(cells), &route, &error), BMZ_NO_PATH,
                     faults[i].words);
        assert_int_equal(route.steps, 1);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

static bmz_status attempt_route(const bmz_allocator *allocator, void *context, bmz_error *error) {
    enum { SIDE = 70 };
    const bmz_cell start = {0, 0}, target = {0, SIDE - 1};
    const bmz_link link = {{SIDE - 1, 0}, {SIDE - 1, SIDE - 1}, 1};
    const double turn_cost = *(const double *)context;
    const Options options = {.size = sizeof options, .links = &link, .link_count = 1, .turn_cost = turn_cost};
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = bmz_grid_create(
        SIDE, SIDE, &(bmz_grid_options){.size = sizeof(bmz_grid_options), .allocator = allocator}, &grid,
        error);
    for (int32_t row = 0; row < SIDE && status == BMZ_OK; row++)
        status = bmz_grid_set_exits(grid, (bmz_cell){row, SIDE / 2}, ~BMZ_EXIT_RIGHT, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &options, &solver, error);
    if (status == BMZ_OK) status = bmz_solve(solver, &query, &route, error);
    if (status == BMZ_OK) assert_length(route.length, 2 * (SIDE - 1) + 1 + 2 * turn_cost);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_fails) {
    fail_each_allocation(attempt_route, &(double){0});
    fail_each_allocation(attempt_route, &(double){3});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hexagon_has_six_neighbours_in_each_layout),
        cmocka_unit_test(a_knight_leaps_over_walls),
        cmocka_unit_test(own_moves_go_one_way_and_need_their_cells),
        cmocka_unit_test(the_table_and_the_links_are_copied),
        cmocka_unit_test(edges_join),
        cmocka_unit_test(a_link_goes_one_way_at_its_own_cost_while_its_cells_are_floor),
        cmocka_unit_test(a_one_way_cell_is_entered_from_any_side),
        cmocka_unit_test(the_knights_exits_are_in_reading_order),
        cmocka_unit_test(the_top_exit_serves_all_the_moves_that_are_left),
        cmocka_unit_test(each_quarter_turn_is_paid),
        cmocka_unit_test(a_matrix_pays_for_the_first_turn),
        cmocka_unit_test(a_link_keeps_the_heading),
        cmocka_unit_test(a_walled_in_target_is_reached_from_within_or_by_a_link),
        cmocka_unit_test(old_marks_do_not_come_back),
        cmocka_unit_test(a_limit_holds_at_each_cell_of_a_corridor),
        cmocka_unit_test(a_route_does_not_depend_on_the_tiles_that_are_known),
        cmocka_unit_test(a_route_past_16_bits_of_steps),
        cmocka_unit_test(a_faulty_step_is_named),
        cmocka_unit_test(each_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
