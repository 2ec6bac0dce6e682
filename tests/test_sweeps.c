/* What the sweeps and the cell search do beyond the stateful test: fields on several threads, and the rules
 * that no public call sets yet. */
#include "search/force.h"
#include "search/solver.h"
#include "support/terrain.h"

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
    for (int round = 0; round < MIN(rounds(20), 4); round++) {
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
        free(alone), free(shared), free(expected), free(terrain.costs);
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
        model_free(&terrain.model);
    }
}

/* Infinite where the step is not legal. */
static double price_of(const Terrain *terrain, const Rule *rule, bmz_cell from, bmz_cell to) {
    if (step_cost(terrain, from, to) < 0) return INFINITY;
    const double left = terrain->costs[model_index(&terrain->model, from)],
                 entered = terrain->costs[model_index(&terrain->model, to)];
    const Axis axis = from.col == to.col ? UPRIGHT : from.row == to.row ? LEVEL : DIAGONAL;
    return rule->lengths[axis] * (rule->mean_cost ? (left + entered) / 2 : entered);
}

/* With steps above zero, only the true field has in each cell the least of what its neighbours offer and its
 * own start value. */
static void check_is_least(const Terrain *terrain, const Problem *problem, const double *field) {
    const Model *model = &terrain->model;
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        double least = INFINITY;
        for (size_t k = 0; k < STARTS; k++)
            if (same_cell(problem->starts.cells[k], cell))
                least = MIN(least, problem->start_values ? problem->start_values[k] : 0);
        for (int move = 0; move < NO_MOVE; move++) {
            const bmz_cell from = moved(cell, MOVES[move]);
            if (model_has(model, from) && field[model_index(model, from)] >= 0)
                least = MIN(least,
                            field[model_index(model, from)] + price_of(terrain, &problem->rule, from, cell));
        }
        assert_length(field[i], least < INFINITY ? least : -1);
    }
}

static void check_route_by(const Terrain *terrain, const Problem *problem, const Answer *answer,
                           double expected) {
    assert_length(answer->length, expected);
    double total = INFINITY;
    for (size_t k = 0; k < STARTS; k++)
        if (same_cell(problem->starts.cells[k], answer->path.items[0]))
            total = MIN(total, problem->start_values ? problem->start_values[k] : 0);
    for (uint64_t i = 0; i < answer->steps; i++)
        total += price_of(terrain, &problem->rule, answer->path.items[i], answer->path.items[i + 1]);
    assert_length(total, expected);
    assert_cell_equal(answer->path.items[answer->steps], problem->targets.cells[0]);
}

static void search_under(const Terrain *terrain, bmz_solver *solver, Random *random, bool has_values) {
    const Model *model = &terrain->model;
    bmz_cell starts[STARTS];
    double values[STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        starts[i] = model_any_floor(model, random);
        values[i] = random_below(random, 4000) / 16.0;
    }
    bmz_query query = {
        .size = sizeof query, .flags = BMZ_QUERY_PATH, .starts = starts, .start_count = STARTS};
    double *field = zeroed(model_size(model), sizeof *field);
    Problem problem;
    assert_ok(bmz_solver_begin(solver, &query, true, &problem, NULL));
    problem.start_values = has_values ? values : NULL;
    assert_int_equal(bmz_plan_field(&solver->planner, &problem, 1, NULL, BMZ_FIELD_DOUBLE, field), SOLVED);
    check_is_least(terrain, &problem, field);
    bmz_solver_end(solver, &problem);
    for (int i = 0; i < 4; i++) {
        const bmz_cell target = model_any_floor(model, random);
        const double expected = field[model_index(model, target)];
        query.targets = &target;
        query.target_count = 1;
        assert_ok(bmz_solver_begin(solver, &query, false, &problem, NULL));
        problem.start_values = has_values ? values : NULL;
        assert_int_equal(bmz_plan_route(&solver->planner, &problem, NULL, NULL, &solver->answer),
                         expected < 0 ? NO_ROUTE : SOLVED);
        if (expected >= 0) check_route_by(terrain, &problem, &solver->answer, expected);
        bmz_solver_end(solver, &problem);
    }
    free(field);
}

TEST(start_values_mean_costs_and_oblong_cells_give_the_least_lengths) {
    static const Method methods[] = {METHOD_ANY, METHOD_SWEEPS, METHOD_CELLS};
    Random random = {2};
    for (int round = 0; round < rounds(40) * RULE_COUNT; round++) {
        const int features = random_between(&random, 1, 7);
        const bool has_costs = random_percent(&random, 75);
        Terrain terrain = {
            .model = model_generate(&random, (MapKind)random_below(&random, MAP_KIND_COUNT), 71, 93),
            .rule = rule_number(round % RULE_COUNT)};
        terrain.costs = rolling_costs(&random, &terrain.model);
        for (size_t i = 0; !has_costs && i < model_size(&terrain.model); i++) terrain.costs[i] = 1;
        bmz_grid *grid;
        bmz_solver *solver;
        assert_ok(terrain_to_grid(&terrain, has_costs, NULL, &grid, NULL));
        assert_ok(bmz_solver_create(grid, &terrain.rule, &solver, NULL));
        solver->rule.mean_cost = features & 1;
        if (features & 2) {
            double *lengths = solver->rule.lengths;
            lengths[round % 2 ? UPRIGHT : LEVEL] = 2.5;
            lengths[DIAGONAL] = hypot(lengths[UPRIGHT], lengths[LEVEL]);
        }
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            bmz_solver_force(solver, methods[i]);
            search_under(&terrain, solver, &random, features & 4);
        }
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
        free(terrain.costs);
        model_free(&terrain.model);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_field_is_the_same_on_any_threads),
        cmocka_unit_test(start_values_mean_costs_and_oblong_cells_give_the_least_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
