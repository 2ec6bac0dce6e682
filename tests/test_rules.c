/* Values, cost rules, ends on walls, units, matrices and shared searches: trials on many small maps, and the
 * cases that chance would miss. */
#include "search/force.h"
#include "support/costs.h"
#include "support/trial.h"

#include <math.h>

static void clear_round_walls(bmz_grid *grid, Model *model) {
    uint8_t *before = memcpy(zeroed(model_size(model), 1), model->walls, model_size(model));
    assert_ok(bmz_grid_add_clearance(grid, 1.5, NULL));
    bmz_grid_walls(grid, model->walls);
    for (size_t i = 0; i < model_size(model); i++)
        assert_int_equal(bmz_grid_in_clearance(grid, model_cell(model, i)), model->walls[i] && !before[i]);
    assert_ok(bmz_grid_set_wall(grid, (bmz_cell){0, 0}, false, NULL));
    model->walls[0] = 0;
    free(before);
}

TEST(trials_match_the_reference) {
    static void (*const kinds[])(const Trial *) = {try_route, try_route,   try_route,  try_field,
                                                   try_field, try_nearest, try_matrix, try_batch};
    for (int round = 0; round < rounds(400); round++) {
        Random random = {(uint64_t)round};
        const int32_t most_side = round % 8 ? 50 : 140;
        Terrain terrain = {.model = model_generate(&random, (MapKind)random_below(&random, MAP_KIND_COUNT),
                                                   random_between(&random, 1, most_side),
                                                   random_between(&random, 1, most_side))};
        const CostKind kind = round % 3 ? (CostKind)random_below(&random, COST_KIND_COUNT) : NO_COSTS;
        terrain.costs = any_costs(&random, kind, &terrain.model);
        terrain.rule = any_options(&random, &terrain.model);
        bmz_grid *grid;
        bmz_solver *solver;
        assert_ok(terrain_to_grid(&terrain, kind != NO_COSTS, NULL, &grid, NULL));
        assert_ok(bmz_solver_create(grid, &terrain.rule, &solver, NULL));
        const Trial trial = {.random = &random, .terrain = terrain, .grid = grid, .solver = solver};
        for (size_t i = 0; i < 3 * COUNT_OF(kinds); i++) {
            if (i == 2 * COUNT_OF(kinds) && round % 2) clear_round_walls(grid, &terrain.model);
            const bmz_cell edited = model_any_cell(&terrain.model, &random);
            assert_ok(bmz_grid_set_wall(grid, edited, false, NULL));
            terrain.model.walls[model_index(&terrain.model, edited)] = 0;
            bmz_solver_force(solver, random_percent(&random, 50)
                                         ? METHOD_ANY
                                         : (Method)random_below(&random, METHOD_COUNT));
            kinds[i % COUNT_OF(kinds)](&trial);
        }
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
        free(terrain.costs);
        model_free(&terrain.model);
    }
}

typedef struct Bench {
    Model model;
    bmz_grid *grid;
    bmz_solver *solver;
} Bench;

static Bench bench_of(Model model, bmz_solver_options options) {
    Bench bench = {model, model_to_grid(&model), NULL};
    options.size = sizeof options;
    assert_ok(bmz_solver_create(bench.grid, &options, &bench.solver, NULL));
    return bench;
}

static void bench_free(Bench *bench) {
    bmz_solver_destroy(bench->solver);
    bmz_grid_destroy(bench->grid);
    model_free(&bench->model);
}

static bool count_report(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    ++*(size_t *)context;
    return true;
}

/* Each pause of a search is a report, so they tell how far it went. */
TEST(a_row_of_a_matrix_stops_at_its_last_target) {
    static const Method methods[] = {METHOD_BLOCKS, METHOD_LAYERS, METHOD_SWEEPS, METHOD_CELLS};
    Bench bench = bench_of(model_open(900, 900), (bmz_solver_options){0});
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        size_t reports[2] = {0, 0};
        bmz_solver_force(bench.solver, methods[i]);
        for (int is_far = 0; is_far < 2; is_far++) {
            const bmz_cell start = {0, 0}, targets[] = {{3, 4}, {is_far ? 899 : 20, is_far ? 899 : 9}};
            const bmz_query query = {.size = sizeof query,
                                     .starts = &start,
                                     .start_count = 1,
                                     .targets = targets,
                                     .target_count = 2,
                                     .progress = &(bmz_progress){count_report, &reports[is_far]}};
            int16_t lengths[2];
            assert_ok(bmz_matrix(bench.solver, &query, BMZ_FIELD_INT16, lengths, NULL));
            assert_true(lengths[0] == 7 && lengths[1] == (is_far ? 1798 : 29));
            assert_int_equal(bmz_solver_methods_run(bench.solver), 1U << methods[i]);
        }
        assert_true(2 * reports[0] < reports[1]);
    }
    bench_free(&bench);
}

TEST(a_matrix_goes_past_16_bits) {
    Random random = {1};
    Bench bench = bench_of(model_generate(&random, MAP_SNAKE, 451, 451), (bmz_solver_options){0});
    const Terrain terrain = {bench.model, any_costs(&random, NO_COSTS, &bench.model), .rule = rule_number(0)};
    bmz_cell cells[12];
    for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = model_any_floor(&bench.model, &random);
    cells[0] = (bmz_cell){0, 0};
    long double *expected = dijkstra(&terrain, cells, 1, false), most = 0;
    for (Method method = METHOD_ANY; method < METHOD_COUNT; method++) {
        int32_t lengths[COUNT_OF(cells)];
        bmz_solver_force(bench.solver, method);
        const bmz_query query = {.size = sizeof query,
                                 .starts = cells,
                                 .start_count = 1,
                                 .targets = cells,
                                 .target_count = COUNT_OF(cells)};
        assert_ok(bmz_matrix(bench.solver, &query, BMZ_FIELD_INT32, lengths, NULL));
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            assert_length(lengths[i], expected[model_index(&bench.model, cells[i])]);
            most = fmaxl(most, lengths[i]);
        }
    }
    assert_true(most > UINT16_MAX);
    free(expected), free(terrain.costs);
    bench_free(&bench);
}

static bool add_length(void *context, const bmz_answer *answer) {
    *(double *)context += answer->route->length;
    return true;
}

TEST(pairs_with_a_common_end_share_a_search) {
    enum { PAIRS = 300 };
    Random random = {2};
    Bench bench = bench_of(model_generate(&random, MAP_PERFECT, 101, 101), (bmz_solver_options){.moves = 8});
    bmz_cell starts[PAIRS], targets[PAIRS];
    for (size_t i = 0; i < PAIRS; i++)
        starts[i] = model_any_floor(&bench.model, &random), targets[i] = starts[0];
    double totals[2] = {0, 0};
    size_t reports[2] = {0, 0};
    for (int shares = 0; shares < 2; shares++) {
        const bmz_batch batch = {.size = sizeof batch,
                                 .flags = shares ? BMZ_QUERY_NO_STEPS : 0,
                                 .starts = starts,
                                 .targets = targets,
                                 .count = PAIRS,
                                 .threads = 1,
                                 .deliver = add_length,
                                 .context = &totals[shares],
                                 .progress = &(bmz_progress){count_report, &reports[shares]}};
        assert_ok(bmz_solve_batch(bench.solver, &batch, NULL));
    }
    assert_true(totals[0] == totals[1] && 4 * reports[1] < reports[0]);
    bench_free(&bench);
}

static size_t reports_of_matrix(bmz_solver *solver, bmz_query query, int32_t *lengths) {
    size_t reports = 0;
    query.progress = &(bmz_progress){count_report, &reports};
    assert_ok(bmz_matrix(solver, &query, BMZ_FIELD_INT32, lengths, NULL));
    return reports;
}

TEST(a_matrix_among_blocked_ends_takes_a_search_a_row) {
    enum { ENDS = 40 };
    Random random = {4};
    Bench bench = bench_of(model_generate(&random, MAP_PERFECT, 201, 201),
                           (bmz_solver_options){.on_wall = BMZ_ON_WALL_OPEN});
    bmz_cell cells[ENDS];
    int32_t lengths[ENDS * ENDS];
    for (size_t i = 0; i < ENDS; i++) cells[i] = model_any_floor(&bench.model, &random);
    bmz_query query = {.size = sizeof query, .starts = cells, .targets = cells};
    query.start_count = query.target_count = ENDS;
    const size_t plain = reports_of_matrix(bench.solver, query, lengths);
    query.blocked = cells, query.blocked_count = 20;
    assert_in_range(reports_of_matrix(bench.solver, query, lengths), 1, 2 * plain);
    bench_free(&bench);
}

TEST(a_value_that_all_ends_share_changes_no_route) {
    Bench bench = bench_of(model_open(300, 300), (bmz_solver_options){.moves = 8});
    size_t reports = 0;
    const bmz_query query = {.size = sizeof query,
                             .starts = &(bmz_cell){150, 150},
                             .start_count = 1,
                             .start_values = &(double){1e18},
                             .targets = &(bmz_cell){150, 190},
                             .target_count = 1,
                             .target_values = &(double){1000},
                             .progress = &(bmz_progress){count_report, &reports}};
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_solve(bench.solver, &query, &route, NULL));
    assert_true(route.steps == 40 && route.length == 1e18 + 1040 && reports <= 1);
    bench_free(&bench);
}

static bool check_steps(void *context, const bmz_answer *answer) {
    assert_int_equal(answer->route->steps, 59 - ((const bmz_cell *)context)[answer->index].col);
    return true;
}

TEST(an_opened_wall_with_a_cost_is_one_step) {
    enum { PAIRS = 50 };
    Bench bench = bench_of(model_open(1, 60), (bmz_solver_options){.on_wall = BMZ_ON_WALL_OPEN});
    bmz_cell starts[PAIRS], targets[PAIRS];
    for (int32_t i = 0; i < PAIRS; i++) starts[i] = (bmz_cell){0, i}, targets[i] = (bmz_cell){0, 59};
    assert_ok(bmz_grid_set_cost(bench.grid, targets[0], 9, NULL));
    assert_ok(bmz_grid_set_wall(bench.grid, targets[0], true, NULL));
    const bmz_batch batch = {.size = sizeof batch,
                             .starts = starts,
                             .targets = targets,
                             .count = PAIRS,
                             .deliver = check_steps,
                             .context = starts};
    assert_ok(bmz_solve_batch(bench.solver, &batch, NULL));
    bench_free(&bench);
}

TEST(the_queue_finds_regions_under_any_rule) {
    Bench bench = bench_of(model_open(3, 3), (bmz_solver_options){.method = BMZ_METHOD_QUEUE});
    bmz_region_counts counts = {.size = sizeof counts};
    assert_ok(bmz_grid_set_cost(bench.grid, (bmz_cell){1, 1}, 9, NULL));
    assert_ok(bmz_regions(bench.solver, NULL, &counts, NULL));
    assert_int_equal(counts.regions, 1);
    bench_free(&bench);
}

/* Lengths make a solver begin with the layers, which must not reach a route. */
TEST(a_habit_changes_no_route) {
    Random random = {3};
    Bench bench = bench_of(model_generate(&random, MAP_PERFECT, 151, 151), (bmz_solver_options){0});
    size_t by_habit = 0;
    for (int i = 0; i < 200; i++) {
        const bmz_cell start = model_any_floor(&bench.model, &random),
                       target = model_any_floor(&bench.model, &random);
        const bmz_query query = {.size = sizeof query,
                                 .flags = i % 5 ? 0 : BMZ_QUERY_PATH,
                                 .starts = &start,
                                 .start_count = 1,
                                 .targets = &target,
                                 .target_count = 1};
        bmz_route route = {.size = sizeof route};
        assert_true(bmz_solve(bench.solver, &query, &route, NULL) >= 0);
        const bool began_in_layers = bmz_solver_methods_run(bench.solver) == 1U << METHOD_LAYERS;
        assert_false(began_in_layers && query.flags);
        by_habit += began_in_layers;
    }
    assert_true(by_habit > 0);
    bench_free(&bench);
}

/* The clearance closes all of the left room, and the right one has open floor just behind the thin wall. */
TEST(an_end_in_the_clearance_never_gets_out_through_a_wall) {
    Model model = model_open(9, 12);
    for (int32_t row = 0; row < 9; row++) model.walls[model_index(&model, (bmz_cell){row, 2})] = 1;
    Bench bench = bench_of(model, (bmz_solver_options){.on_wall = BMZ_ON_WALL_OPEN});
    assert_ok(bmz_grid_add_clearance(bench.grid, 3, NULL));
    const bmz_cell target = {4, 11};
    for (bmz_cell start = {4, 0}; start.col < 6; start.col++) {
        const bmz_query query = {
            .size = sizeof query, .starts = &start, .start_count = 1, .targets = &target, .target_count = 1};
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_solve(bench.solver, &query, &route, NULL), start.col < 2 ? BMZ_NO_PATH : BMZ_OK);
        assert_true(route.length == (start.col < 2 ? -1 : 11 - start.col));
    }
    bench_free(&bench);
}

static void assert_refused(bmz_status status, const bmz_error *error, const char *part) {
    assert_true(status < 0);
    check_error(error, status);
    assert_contains(error->message, part);
}

TEST(bad_values_and_options_are_named) {
    Bench bench = bench_of(model_open(2, 3), (bmz_solver_options){0});
    const bmz_cell cell = {1, 2};
    bmz_error error;
    bmz_route route = {.size = sizeof route};
    double field[6], initial[6] = {0, 0, 0, 0, NAN, 0};
    const bmz_query pair = {
        .size = sizeof pair, .starts = &cell, .start_count = 1, .targets = &cell, .target_count = 1};
    bmz_query query = pair;
    query.target_values = &(double){NAN};
    assert_refused(bmz_solve(bench.solver, &query, &route, &error), &error, "target 1,2 is NaN");
    query = pair, query.start_values = &(double){-1};
    assert_refused(bmz_solve(bench.solver, &query, &route, &error), &error, "below 0");
    assert_refused(bmz_matrix(bench.solver, &query, BMZ_FIELD_DOUBLE, field, &error), &error, "no values");
    query = pair, query.extra_cells = &cell, query.extra_costs = &(double){-1}, query.extra_count = 1;
    assert_refused(bmz_solve(bench.solver, &query, &route, &error), &error, "extra cost of 1,2 is negative");
    query = (bmz_query){.size = sizeof query, .initial = initial};
    assert_refused(bmz_field(bench.solver, &query, BMZ_FIELD_DOUBLE, field, &error), &error,
                   "cell 1,1 is NaN");
    query.flags = BMZ_QUERY_UNREACHED_INF;
    assert_refused(bmz_field(bench.solver, &query, BMZ_FIELD_INT32, field, &error), &error, "--unreached");
    static const struct {
        bmz_solver_options options;
        const char *part;
    } cases[] = {{{.unit_size = 3}, "--size 3"},
                 {{.cell_width = -1}, "--cell-size"},
                 {{.cell_height = NAN}, "--cell-size"},
                 {{.moves = 8, .diagonal_length = 2.5}, "--diagonal"},
                 {{.diagonal_length = 1.5}, "--moves 8"},
                 {{.moves = 8, .diagonal_length = 1.5, .cell_width = 2}, "hypotenuse"},
                 {{.on_wall = 3}, "wall"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bmz_solver_options options = cases[i].options;
        bmz_solver *solver;
        options.size = sizeof options;
        assert_refused(bmz_solver_create(bench.grid, &options, &solver, &error), &error, cases[i].part);
    }
    bench_free(&bench);
}

TEST(an_edit_that_fails_changes_nothing) {
    Bench bench = bench_of(model_open(4, 4), (bmz_solver_options){0});
    const double costs[] = {0, 2, 3, NAN};
    bmz_error error;
    bmz_edit edit = {.size = sizeof edit, .corner = {2, 2}, .rows = 2, .cols = 2, .costs = costs};
    assert_refused(bmz_grid_edit(bench.grid, &edit, &error), &error, "3,3 is NaN");
    edit.corner.col = 3;
    assert_refused(bmz_grid_edit(bench.grid, &edit, &error), &error, "run off the map");
    check_grid(&bench.model, bench.grid);
    assert_false(bmz_grid_has_costs(bench.grid));
    bench_free(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trials_match_the_reference),
        cmocka_unit_test(a_row_of_a_matrix_stops_at_its_last_target),
        cmocka_unit_test(a_matrix_goes_past_16_bits),
        cmocka_unit_test(pairs_with_a_common_end_share_a_search),
        cmocka_unit_test(a_matrix_among_blocked_ends_takes_a_search_a_row),
        cmocka_unit_test(a_value_that_all_ends_share_changes_no_route),
        cmocka_unit_test(an_opened_wall_with_a_cost_is_one_step),
        cmocka_unit_test(the_queue_finds_regions_under_any_rule),
        cmocka_unit_test(a_habit_changes_no_route),
        cmocka_unit_test(an_end_in_the_clearance_never_gets_out_through_a_wall),
        cmocka_unit_test(bad_values_and_options_are_named),
        cmocka_unit_test(an_edit_that_fails_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
