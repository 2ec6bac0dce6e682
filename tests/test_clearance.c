/* bmz_grid_add_clearance, against the distance from every cell to every wall. */
#include "support/allocator.h"
#include "support/random.h"

#include <math.h>

static bmz_grid *grid_of(int rows, int cols, const uint8_t *walls) {
    const bmz_grid_options options = {.size = sizeof options, .walls = walls};
    bmz_grid *grid;
    assert_ok(bmz_grid_create(rows, cols, &options, &grid, NULL));
    return grid;
}

static void check_clearance(int rows, int cols, const uint8_t *walls, double radius, int squared) {
    const int cells = rows * cols;
    uint8_t *expected = zeroed((size_t)cells, 1), *found = zeroed((size_t)cells, 1);
    for (int wall = 0; wall < cells; wall++) {
        for (int cell = 0; walls[wall] && cell < cells; cell++) {
            const int down = cell / cols - wall / cols, across = cell % cols - wall % cols;
            if (down * down + across * across <= squared) expected[cell] = 1;
        }
    }
    bmz_grid *grid = grid_of(rows, cols, walls);
    assert_ok(bmz_grid_add_clearance(grid, radius, NULL));
    bmz_grid_walls(grid, found);
    assert_memory_equal(found, expected, (size_t)cells);
    bmz_grid_destroy(grid);
    free(expected);
    free(found);
}

TEST(matches_brute_force) {
    Random random = {4};
    for (int round = 0; round < rounds(600); round++) {
        const int rows = random_between(&random, 1, 50), cols = random_between(&random, 1, 140);
        uint8_t *walls = zeroed((size_t)rows, (size_t)cols);
        for (int left = random_below(&random, round % 2 ? 5 : 80); left > 0; left--)
            walls[random_below(&random, rows * cols)] = 1;
        const int squared = random_below(&random, round % 3 ? 30 : 3000);
        check_clearance(rows, cols, walls, sqrt(squared), squared);
        check_clearance(rows, cols, walls, sqrt(squared + 0.999), squared);
        free(walls);
    }
}

TEST(rounded_and_huge_radii) {
    const uint8_t walls[36] = {1}, none[36] = {0};
    check_clearance(6, 6, walls, 0.15 / 0.05, 9);
    check_clearance(6, 6, walls, 1e300, 100);
    check_clearance(6, 6, none, INFINITY, 100);
}

TEST(solvers_notice_and_bad_radii_are_refused) {
    const uint8_t walls[15] = {[2] = 1};
    bmz_grid *grid = grid_of(3, 5, walls);
    bmz_solver *solver;
    assert_ok(bmz_solver_create(grid, NULL, &solver, NULL));
    const bmz_cell start = {1, 0}, target = {1, 4};
    const bmz_query query = {
        .size = sizeof query, .starts = &start, .start_count = 1, .targets = &target, .target_count = 1};
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_grid_add_clearance(grid, -1, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_grid_add_clearance(grid, NAN, NULL), BMZ_ERROR_ARGUMENT);
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_int_equal(route.steps, 4);
    assert_ok(bmz_grid_add_clearance(grid, 1, NULL));
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_int_equal(route.steps, 6);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(soft_walls_get_no_clearance) {
    const uint8_t walls[7] = {1};
    bmz_grid *grid = grid_of(1, 7, walls);
    const bmz_edit soft = {
        .size = sizeof soft, .cells = &(bmz_cell){0, 6}, .count = 1, .walls = walls, .as_soft = 1};
    assert_ok(bmz_grid_edit(grid, &soft, NULL));
    assert_ok(bmz_grid_add_clearance(grid, 1, NULL));
    assert_true(bmz_grid_in_clearance(grid, (bmz_cell){0, 1}));
    assert_false(bmz_grid_is_wall(grid, (bmz_cell){0, 5}));
    assert_true(bmz_grid_is_soft(grid, (bmz_cell){0, 6}));
    bmz_grid_destroy(grid);
}

static bmz_status add_clearance_once(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator, .walls = context};
    bmz_grid *grid;
    bmz_status status = bmz_grid_create(2, 2, &options, &grid, error);
    if (status != BMZ_OK) return status;
    status = bmz_grid_add_clearance(grid, 1, error);
    assert_int_equal(bmz_grid_is_wall(grid, (bmz_cell){0, 1}), status == BMZ_OK);
    bmz_grid_destroy(grid);
    return status;
}

TEST(failure_leaves_the_grid) { fail_each_allocation(add_clearance_once, (uint8_t[4]){1}); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_brute_force),
        cmocka_unit_test(rounded_and_huge_radii),
        cmocka_unit_test(solvers_notice_and_bad_radii_are_refused),
        cmocka_unit_test(soft_walls_get_no_clearance),
        cmocka_unit_test(failure_leaves_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
