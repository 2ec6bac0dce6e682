/* The room that the searches on lattices make, and what they keep from one query to the next. */
#include "search/force.h"
#include "support/fields.h"
#include "support/sketch.h"
#include "support/terrain.h"

typedef bmz_solver_options Options;

static double length_on(bmz_solver *solver, bmz_query query) {
    bmz_route route = {.size = sizeof route};
    assert_true(bmz_solve(solver, &query, &route, NULL) >= 0);
    return route.length;
}

TEST(one_cell_has_a_link_to_each_of_many) {
    enum { SIDE = 300, LINKS = SIDE * SIDE / 3 };
    bmz_grid *grid = sketch_grid(0, SIDE, SIDE, "");
    bmz_link *links = zeroed(LINKS, sizeof *links);
    for (int32_t i = 0; i < LINKS; i++) links[i] = (bmz_link){{0, 1}, {3 * i / SIDE, 3 * i % SIDE}, 1};
    bmz_solver *solver =
        solver_with(grid, (Options){.moves = BMZ_MOVES_KNIGHT, .links = links, .link_count = LINKS});
    int32_t *field = zeroed((size_t)SIDE * SIDE, sizeof *field);
    const bmz_cell start = {2, 0};
    const bmz_query query = field_query(&start, 1, false);
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_INT32, field, NULL));
    for (int32_t i = 7 * SIDE; i < SIDE * SIDE; i++) assert_int_equal(field[i], i % 3 ? 3 : 2);
    free(field);
    free(links);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* Each step opens a page, in eight corridors at once, and there are more pages than are kept. */
TEST(long_moves_need_a_page_each) {
    enum { CORRIDORS = 8, ROWS = 8 * CORRIDORS, STEPS = 8300, COLS = 8 * STEPS + 1 };
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    const bmz_move move = {.offset = {0, 0, 8}, .length = 1.5};
    bmz_solver *solver = solver_with(grid, (Options){.move_table = &move, .move_count = 1});
    bmz_cell starts[CORRIDORS];
    for (int32_t i = 0; i < CORRIDORS; i++) starts[i] = (bmz_cell){8 * i, 0};
    float *field = zeroed((size_t)ROWS * COLS, sizeof *field);
    for (int i = 0; i < 2; i++) {
        const bmz_query query = field_query(starts, CORRIDORS, false);
        assert_ok(bmz_field(solver, &query, BMZ_FIELD_FLOAT, field, NULL));
        assert_length(field[(size_t)(ROWS - 7) * COLS - 1], 1.5 * STEPS);
        assert_length(length_on(solver, pair_query(starts, &(bmz_cell){0, COLS - 1}, 0)), 1.5 * STEPS);
    }
    free(field);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

/* An end that is opened is searched on a grid of its own, which knows nothing of exits. */
TEST(an_overlay_follows_the_exits) {
    const bmz_cell start = {0, 0}, target = {0, 4};
    for (Method method = METHOD_STATES; method <= METHOD_WAVES; method++) {
        bmz_grid *grid = sketch_grid(0, 1, 5, "#....");
        bmz_solver *solver = solver_with(grid, (Options){.wrap = BMZ_WRAP_ROWS, .on_wall = BMZ_ON_WALL_OPEN});
        bmz_solver_force(solver, method);
        assert_ok(bmz_grid_set_exits(grid, target, 0, NULL));
        assert_length(length_on(solver, pair_query(&start, &target, 0)), 4);
        assert_ok(bmz_grid_set_exits(grid, (bmz_cell){0, 2}, ~BMZ_EXIT_RIGHT, NULL));
        assert_length(length_on(solver, pair_query(&start, &target, 0)), -1);
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_cell_has_a_link_to_each_of_many),
        cmocka_unit_test(long_moves_need_a_page_each),
        cmocka_unit_test(an_overlay_follows_the_exits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
