/* bmz_verify, against the reference's cost of each step of a random walk. */
#include "support/terrain.h"

enum { STEPS = 12 };

static void check_walk(const Terrain *terrain, bmz_solver *solver, Random *random) {
    bmz_cell cells[STEPS + 1] = {model_any_floor(&terrain->model, random)};
    size_t legal = 0;
    long double length = 0;
    for (size_t step = 0; step < STEPS; step++) {
        long double cost = -1;
        for (int tries = 0; tries < 5 && cost < 0; tries++) {
            const int32_t reach = random_percent(random, 5) ? 2 : 1;
            cells[step + 1].row = cells[step].row + random_between(random, -reach, reach);
            cells[step + 1].col = cells[step].col + random_between(random, -reach, reach);
            cost = legal == step ? step_cost(terrain, cells[step], cells[step + 1]) : -1;
        }
        if (cost < 0) continue;
        legal++;
        length += cost;
    }
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    assert_int_equal(bmz_verify(solver, cells, STEPS + 1, &route, &error),
                     legal == STEPS ? BMZ_OK : BMZ_NO_PATH);
    assert_int_equal(route.steps, legal);
    assert_cell_equal(route.target, cells[legal]);
    assert_length(route.length, length);
    if (legal < STEPS) check_error(&error, BMZ_NO_PATH);
}

TEST(random_walks) {
    Random random = {11};
    for (int round = 0; round < rounds(120); round++) {
        Terrain terrain = {.model = model_generate(&random, MAP_LIGHT_NOISE, 9, 11),
                           .rule = {.size = sizeof terrain.rule, .moves = round % 4 ? 8 : 4}};
        if (round % 4) terrain.rule.corners = (uint32_t)(round % 4 - 1);
        terrain.costs = zeroed(model_size(&terrain.model), sizeof *terrain.costs);
        bmz_grid *grid = model_to_grid(&terrain.model);
        for (size_t i = 0; i < model_size(&terrain.model); i++) {
            terrain.costs[i] = round % 3 ? 1 : random_between(&random, 1, 20) / 4.0;
            if (round % 3 == 0 && !terrain.model.walls[i])
                assert_ok(bmz_grid_set_cost(grid, model_cell(&terrain.model, i), terrain.costs[i], NULL));
        }
        bmz_solver *solver;
        assert_ok(bmz_solver_create(grid, &terrain.rule, &solver, NULL));
        for (int walk = 0; walk < 30; walk++) check_walk(&terrain, solver, &random);
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
        free(terrain.costs);
        model_free(&terrain.model);
    }
}

TEST(a_route_needs_a_first_cell_on_the_floor) {
    const bmz_grid_options options = {.size = sizeof options, .walls = (const uint8_t[]){0, 1}};
    bmz_grid *grid;
    bmz_solver *solver;
    assert_ok(bmz_grid_create(1, 2, &options, &grid, NULL));
    assert_ok(bmz_solver_create(grid, NULL, &solver, NULL));
    const bmz_cell cells[] = {{0, 0}, {0, 1}, {0, 2}};
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_verify(solver, cells, 0, &route, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_verify(solver, cells + 1, 1, &route, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_verify(solver, cells + 2, 1, &route, NULL), BMZ_ERROR_RANGE);
    assert_ok(bmz_verify(solver, cells, 1, &route, NULL));
    assert_true(route.length == 0);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_walks),
                                       cmocka_unit_test(a_route_needs_a_first_cell_on_the_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
