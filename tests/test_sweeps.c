/* Fields on several threads, which need larger grids than the stateful test has. */
#include "search/force.h"
#include "support/terrain.h"

#include <math.h>

enum { STARTS = 5 };

static double *rolling_costs(Random *random, const Model *model) {
    double *costs = zeroed(model_size(model), sizeof *costs);
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        costs[i] = 3 + sin(cell.row / 9.0) + cos(cell.col / 13.0) + random_below(random, 100) / 100.0;
    }
    return costs;
}

TEST(a_large_field_is_the_same_on_any_threads) {
    Random random = {1};
    for (int round = 0; round < rounds(20) && round < 4; round++) {
        const bool has_costs = round % 2 == 0;
        Terrain terrain = {.model = model_open(1031, 1020), .rule = rule_number(round == 2 ? 0 : 6)};
        const Model *model = &terrain.model;
        for (size_t i = 0; i < model_size(model); i++) model->walls[i] = random_percent(&random, 8);
        terrain.costs = rolling_costs(&random, model);
        for (size_t i = 0; !has_costs && i < model_size(model); i++) terrain.costs[i] = 1;
        bmz_grid *grid;
        bmz_solver *solver;
        assert_ok(terrain_to_grid(&terrain, has_costs, NULL, &grid, NULL));
        assert_ok(bmz_solver_create(grid, &terrain.rule, &solver, NULL));
        bmz_cell starts[STARTS];
        for (size_t i = 0; i < STARTS; i++) starts[i] = model_any_floor(model, &random);
        bmz_query query = {.size = sizeof query, .starts = starts, .start_count = STARTS};
        double *alone = zeroed(model_size(model), sizeof *alone),
               *shared = zeroed(model_size(model), sizeof *shared);
        assert_ok(bmz_field(solver, &query, BMZ_FIELD_DOUBLE, alone, NULL));
        assert_true(bmz_solver_methods_run(solver) >> METHOD_SWEEPS & 1);
        long double *expected = dijkstra(&terrain, starts, STARTS, false);
        for (size_t i = 0; i < model_size(model); i++) assert_length(alone[i], expected[i]);
        static const size_t counts[] = {2, 7, BMZ_ALL_PROCESSORS};
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            query.threads = counts[i];
            assert_ok(bmz_field(solver, &query, BMZ_FIELD_DOUBLE, shared, NULL));
            assert_true(memcmp((void *)alone, (void *)shared, model_size(model) * sizeof *alone) == 0);
        }
        for (query.threads = 1; query.threads <= 2; query.threads++)
            assert_ok(bmz_field(solver, &query, BMZ_FIELD_FLOAT, query.threads == 1 ? alone : shared, NULL));
        assert_true(memcmp((void *)alone, (void *)shared, model_size(model) * sizeof(float)) == 0);
        free(alone), free(shared), free(expected), free(terrain.costs);
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
        model_free(&terrain.model);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_field_is_the_same_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
