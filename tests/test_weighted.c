/* Eight moves and cell costs, under every rule, against a plain Dijkstra search. */
#include "support/allocator.h"
#include "support/costs.h"
#include "support/reference.h"
#include "support/terrain.h"

#include <math.h>

/* The kinds of cost after BYTES are left to the stateful test. */
enum { COST_KINDS = BYTES + 1, MOST_ENDS = 4 };

typedef struct World {
    Terrain terrain;
    CostKind kind;
    bmz_grid *grid;
    bmz_solver *solver;
} World;

static World make_world(Random *random, Model model, CostKind kind, int rule) {
    World world = {.terrain = {.model = model, any_costs(random, kind, &model), rule_number(rule)},
                   .kind = kind};
    assert_ok(terrain_to_grid(&world.terrain, kind != NO_COSTS, NULL, &world.grid, NULL));
    assert_ok(bmz_solver_create(world.grid, &world.terrain.rule, &world.solver, NULL));
    return world;
}

static void free_world(World *world) {
    bmz_solver_destroy(world->solver);
    bmz_grid_destroy(world->grid);
    model_free(&world->terrain.model);
    free(world->terrain.costs);
}

static void check_route(const World *world, const bmz_query *query, const long double *from_starts) {
    long double least = -1;
    for (size_t i = 0; i < query->target_count; i++) {
        const long double length = from_starts[model_index(&world->terrain.model, query->targets[i])];
        if (length >= 0 && (least < 0 || length < least)) least = length;
    }
    bmz_route route = {.size = sizeof route}, bare = route;
    bmz_query variant = *query;
    variant.flags = BMZ_QUERY_PATH | BMZ_QUERY_CLOSEST;
    assert_int_equal(bmz_solve(world->solver, &variant, &route, NULL), least < 0 ? BMZ_NO_PATH : BMZ_OK);
    check_weighted_path(&world->terrain, &route);
    assert_length(route.length,
                  least < 0 ? from_starts[model_index(&world->terrain.model, route.target)] : least);
    if (least < 0) return;

    variant.flags = BMZ_QUERY_WITHIN;
    variant.within = route.length;
    assert_ok(bmz_solve(world->solver, &variant, &bare, NULL));
    assert_true(bare.length == route.length && bare.steps == route.steps);
    variant.within = route.length * (1 - 1e-9);
    if (least > 0) assert_int_equal(bmz_solve(world->solver, &variant, &bare, NULL), BMZ_BEYOND);
}

static void check_read_off(const World *world, const bmz_query *query, bmz_field_type type, const void *field,
                           bmz_cell cell, long double expected) {
    bmz_query end = pair_query(&cell, &cell, BMZ_QUERY_PATH);
    *(query->start_count ? &end.start_count : &end.target_count) = 0;
    end.blocked = query->blocked;
    end.blocked_count = query->blocked_count;
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_field_route(world->solver, &end, type, field, &route, NULL),
                     expected < 0 ? BMZ_NO_PATH : BMZ_OK);
    if (expected < 0) return;
    check_weighted_path(&world->terrain, &route);
    assert_length(route.length, expected);
}

static void check_field(const World *world, Random *random, const bmz_query *query,
                        const long double *expected) {
    const Model *model = &world->terrain.model;
    const size_t size = model_size(model);
    double *field = zeroed(size, sizeof *field);
    int32_t *whole = zeroed(size, sizeof *whole);
    int8_t *flow = zeroed(size, 1);
    assert_ok(bmz_field(world->solver, query, BMZ_FIELD_DOUBLE, field, NULL));
    assert_ok(bmz_field(world->solver, query, BMZ_FIELD_FLOW, flow, NULL));
    bool fits = true;
    for (size_t i = 0; i < size; i++) {
        assert_length(field[i], expected[i]);
        assert_int_equal(flow[i] < 0, expected[i] < 0);
        fits = fits && field[i] <= INT32_MAX && field[i] == floor(field[i]);
    }
    assert_int_equal(bmz_field(world->solver, query, BMZ_FIELD_INT32, whole, NULL),
                     fits ? BMZ_OK : BMZ_ERROR_LIMIT);
    for (size_t i = 0; fits && i < size; i++) assert_true(whole[i] == expected[i]);
    const bmz_cell cell = model_any_floor(model, random);
    check_read_off(world, query, BMZ_FIELD_DOUBLE, field, cell, expected[model_index(model, cell)]);
    check_read_off(world, query, BMZ_FIELD_FLOW, flow, cell, expected[model_index(model, cell)]);

    bmz_query limited = *query;
    limited.flags = BMZ_QUERY_WITHIN;
    limited.within = fabs(field[model_index(model, cell)]);
    double *near = zeroed(size, sizeof *near);
    assert_ok(bmz_field(world->solver, &limited, BMZ_FIELD_DOUBLE, near, NULL));
    for (size_t i = 0; i < size; i++) assert_true(near[i] == (field[i] <= limited.within ? field[i] : -1));
    free(near);
    free(field);
    free(whole);
    free(flow);
}

/* Closes up to MOST_ENDS cells of the model, but never `spared`, and returns how many. */
static size_t block_some(Model *model, Random *random, bmz_cell spared, bmz_cell *blocked) {
    size_t count = 0;
    for (int tries = random_below(random, 2) * MOST_ENDS; tries > 0; tries--) {
        const bmz_cell cell = model_any_floor(model, random);
        if (!same_cell(cell, spared)) model->walls[model_index(model, blocked[count++] = cell)] = 1;
    }
    return count;
}

static void check_world(World *world, Random *random) {
    Model *model = &world->terrain.model;
    bmz_cell starts[MOST_ENDS] = {0}, targets[MOST_ENDS] = {0}, blocked[MOST_ENDS];
    bmz_query query = pair_query(starts, targets, 0);
    query.blocked = blocked;
    query.blocked_count = block_some(model, random, model_any_floor(model, random), blocked);
    query.start_count = random_percent(random, 30) ? MOST_ENDS : 1;
    for (int i = 0; i < MOST_ENDS; i++) starts[i] = model_any_floor(model, random);
    long double *from = dijkstra(&world->terrain, starts, query.start_count, false);
    for (int turn = 0; turn < 8; turn++) {
        for (int i = 0; i < MOST_ENDS; i++) targets[i] = model_any_floor(model, random);
        query.target_count = turn % 4 ? 1 : MOST_ENDS;
        check_route(world, &query, from);
    }
    long double *to = dijkstra(&world->terrain, targets, 1, true);
    query.target_count = 0;
    check_field(world, random, &query, from);
    query.start_count = 0;
    query.target_count = 1;
    check_field(world, random, &query, to);
    for (size_t i = 0; i < query.blocked_count; i++) model->walls[model_index(model, blocked[i])] = 0;
    free(from);
    free(to);
}

/* The last edit opens a cell, so that there is always floor. */
static void edit_world(World *world, Random *random) {
    Model *model = &world->terrain.model;
    for (int left = random_percent(random, 20) ? 300 : 5; left >= 0; left--) {
        const bmz_cell cell = model_any_cell(model, random);
        const bool wall = left > 0 && random_percent(random, 30);
        model->walls[model_index(model, cell)] = wall;
        if (wall || world->kind == NO_COSTS || left % 2) {
            assert_ok(bmz_grid_set_wall(world->grid, cell, wall, NULL));
            continue;
        }
        world->terrain.costs[model_index(model, cell)] = any_cost(random, world->kind, cell);
        assert_ok(bmz_grid_set_cost(world->grid, cell, world->terrain.costs[model_index(model, cell)], NULL));
    }
}

TEST(every_rule_matches_dijkstra_before_and_after_edits) {
    Random random = {5};
    for (int round = 0; round < rounds(15) * RULE_COUNT * COST_KINDS; round++) {
        const int32_t rows = random_between(&random, 1, 40),
                      cols = round % 5 ? random_between(&random, 1, 40) : awkward_side(&random);
        const Model model =
            model_generate(&random, (MapKind)random_below(&random, MAP_KIND_COUNT), rows, cols);
        World world =
            make_world(&random, model, (CostKind)(round / RULE_COUNT % COST_KINDS), round % RULE_COUNT);
        check_world(&world, &random);
        edit_world(&world, &random);
        check_world(&world, &random);
        /* The same solver must follow its grid into other kinds of cost. */
        world.kind = (CostKind)random_between(&random, DIGITS, FRACTIONS);
        edit_world(&world, &random);
        check_world(&world, &random);
        free_world(&world);
    }
}

TEST(long_jumps_match_dijkstra) {
    Random random = {6};
    for (int round = 0; round < rounds(10) * (RULE_COUNT - 1); round++) {
        const int32_t side = random_between(&random, 60, 150);
        Model model = round % 5 ? model_generate(&random, (MapKind)random_below(&random, MAP_KIND_COUNT),
                                                 side, 210 - side)
                                : model_open(side / 20, 3000);
        for (int i = 0; round % 5 == 0 && i < 10; i++)
            model.walls[model_index(&model, model_any_cell(&model, &random))] = 1;
        World world = make_world(&random, model, NO_COSTS, 1 + round % (RULE_COUNT - 1));
        check_world(&world, &random);
        free_world(&world);
    }
}

/* Blocks hold 16 bits, and must hand over to the buckets on either side of that brink. */
TEST(small_whole_costs_match_dijkstra_up_to_and_past_sixteen_bits) {
    Random random = {10};
    for (int round = 0; round < rounds(60); round++) {
        const Model model = model_generate(&random, (MapKind)(round % MAP_KIND_COUNT),
                                           random_between(&random, 8, 40), random_between(&random, 30, 420));
        World world = make_world(&random, model, round % 3 ? BYTES : DIGITS, 0);
        check_world(&world, &random);
        free_world(&world);
    }
}

TEST(a_walled_in_target_does_not_spoil_the_next_route) {
    Random random = {11};
    Model model = model_open(400, 400);
    model.walls[1] = model.walls[400] = 1;
    World world = make_world(&random, model, DIGITS, 0);
    const bmz_cell start = {399, 0}, walled_in = {0, 0}, target = {0, 399};
    bmz_query query = pair_query(&start, &walled_in, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(world.solver, &query, &route, NULL), BMZ_NO_PATH);
    query.targets = &target;
    assert_ok(bmz_solve(world.solver, &query, &route, NULL));
    check_weighted_path(&world.terrain, &route);
    long double *expected = dijkstra(&world.terrain, &start, 1, false);
    assert_length(route.length, expected[model_index(&model, target)]);
    free(expected);
    free_world(&world);
}

static int turns_of(const bmz_route *route) {
    int turns = 0;
    for (const bmz_cell *cell = route->path + 1; cell < route->path + route->steps; cell++)
        turns += cell[1].row + cell[-1].row != 2 * cell->row || cell[1].col + cell[-1].col != 2 * cell->col;
    return turns;
}

TEST(routes_over_even_ground_turn_at_most_once) {
    Random random = {7};
    static const double costs[] = {0, 3, 0.1};
    for (int round = 0; round < 3 * RULE_COUNT; round++) {
        World world = make_world(&random, model_open(30, 50), NO_COSTS, round % RULE_COUNT);
        for (size_t i = 0; costs[round % 3] > 0 && i < model_size(&world.terrain.model); i++)
            assert_ok(
                bmz_grid_set_cost(world.grid, model_cell(&world.terrain.model, i), costs[round % 3], NULL));
        for (int i = 0; i < 20 && round > 0; i++) {
            const bmz_cell start = model_any_cell(&world.terrain.model, &random);
            bmz_cell target = model_any_cell(&world.terrain.model, &random);
            if (i % 2) target.row = start.row;
            const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
            bmz_route route = {.size = sizeof route};
            assert_ok(bmz_solve(world.solver, &query, &route, NULL));
            assert_in_range(turns_of(&route), 0, i % 2 ? 0 : 1);
        }
        free_world(&world);
    }
}

TEST(a_cost_too_small_to_change_the_sum_still_gives_a_route) {
    const double costs[] = {1, 1e30, 1, 1, 1};
    const bmz_grid_options options = {.size = sizeof options, .costs = costs};
    bmz_grid *grid;
    assert_ok(bmz_grid_create(1, 5, &options, &grid, NULL));
    bmz_solver *solver = make_solver(grid, BMZ_METHOD_AUTO);
    const bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){0, 4}, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_true(route.length == 1e30 && route.steps == 4);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(a_very_dear_target_is_reached_by_the_cheapest_way) {
    Random random = {12};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        World world = make_world(&random, model_open(40, 300), FRACTIONS, rule);
        const bmz_cell start = {5, 0}, target = {5, 299};
        const size_t last = model_index(&world.terrain.model, target);
        world.terrain.costs[last] = 1e16;
        assert_ok(bmz_grid_set_cost(world.grid, target, 1e16, NULL));
        const bmz_query query = pair_query(&start, &target, 0);
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_solve(world.solver, &query, &route, NULL));
        long double *expected = dijkstra(&world.terrain, &start, 1, false);
        assert_true(fabsl(route.length - expected[last]) <= 2); /* one rounding */
        free(expected);
        free_world(&world);
    }
}

TEST(routes_that_all_but_tie_take_memory_in_step_with_the_map) {
    Random random = {13};
    Model model = model_open(13, 4000);
    for (int i = 0; i < 13 * 400; i++)
        model.walls[model_index(
            &model, (bmz_cell){random_between(&random, 0, 12), random_between(&random, 2, 3997)})] = 1;
    for (int32_t col = 0; col < 4000; col++) model.walls[col] = 0;
    Terrain terrain = {.model = model,
                       any_costs(&random, NO_COSTS, &model),
                       {.size = sizeof terrain.rule, .moves = 8, .diagonal = BMZ_DIAGONAL_ONE}};
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    World world = {.terrain = terrain};
    assert_ok(terrain_to_grid(&terrain, false, &allocator, &world.grid, NULL));
    assert_ok(bmz_solver_create(world.grid, &terrain.rule, &world.solver, NULL));
    const bmz_cell start = {12, 0}, target = {12, 3999};
    const bmz_query query = pair_query(&start, &target, 0);
    long double *expected = dijkstra(&terrain, &start, 1, false);
    check_route(&world, &query, expected);
    assert_in_range(ledger.bytes, 0, 200 * model_size(&model));
    free(expected);
    free_world(&world);
}

TEST(one_diagonal_is_the_nearest_double_to_root_two) {
    Random random = {9};
    World world = make_world(&random, model_open(2, 2), NO_COSTS, 6);
    const bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){1, 1}, 0);
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_solve(world.solver, &query, &route, NULL));
    assert_true(route.length == sqrt(2));
    free_world(&world);
}

TEST(a_bad_cost_names_its_cell) {
    const double bad[] = {-1, NAN, -INFINITY, 1e200};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const double costs[] = {1, 1, 1, 1, 1, bad[i]};
        const bmz_grid_options options = {.size = sizeof options, .costs = costs};
        bmz_grid *grid;
        bmz_error error;
        assert_int_equal(bmz_grid_create(2, 3, &options, &grid, &error), BMZ_ERROR_ARGUMENT);
        assert_contains(error.message, "1,2");
    }
}

static bmz_status route_and_field(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const World *world = context;
    bmz_grid *grid;
    bmz_solver *solver = NULL;
    bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){29, 39}, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    int8_t flow[30 * 40];
    bmz_status status = terrain_to_grid(&world->terrain, world->kind != NO_COSTS, allocator, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &world->terrain.rule, &solver, error);
    if (status == BMZ_OK) status = bmz_solve(solver, &query, &route, error);
    bmz_query to_target = query;
    to_target.start_count = 0;
    if (status == BMZ_OK) status = bmz_field(solver, &to_target, BMZ_FIELD_FLOW, flow, error);
    if (solver) {
        stop_failing(allocator);
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        check_weighted_path(&world->terrain, &route);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_fails_and_the_solver_recovers) {
    Random random = {8};
    for (CostKind kind = 0; kind <= BYTES; kind++) {
        Model model = model_open(30, 40);
        for (int32_t i = 0; i < 14 * 19; i++)
            model.walls[model_index(&model, (bmz_cell){1 + i / 19 * 2, 1 + i % 19 * 2})] =
                random_percent(&random, 60);
        World world = make_world(&random, model, kind, 6);
        fail_each_allocation(route_and_field, &world);
        free_world(&world);
    }
}

static void check_cost_set_back(int rule) {
    Random random = {12}, same = random;
    World edited = make_world(&random, model_open(200, 200), DIGITS, rule);
    World untouched = make_world(&same, model_open(200, 200), DIGITS, rule);
    const bmz_cell cell = {0, 1};
    const double cost = bmz_grid_cost(edited.grid, cell);
    assert_ok(bmz_grid_set_cost(edited.grid, cell, 0.5, NULL));
    assert_ok(bmz_grid_set_cost(edited.grid, cell, cost, NULL));
    for (int i = 0; i < 30; i++) {
        const bmz_cell start = model_any_cell(&edited.terrain.model, &random);
        const bmz_cell target = model_any_cell(&edited.terrain.model, &random);
        const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
        bmz_route route = {.size = sizeof route}, expected = route;
        assert_ok(bmz_solve(edited.solver, &query, &route, NULL));
        assert_ok(bmz_solve(untouched.solver, &query, &expected, NULL));
        check_weighted_path(&edited.terrain, &route);
        assert_true(route.length == expected.length);
        assert_int_equal(route.steps, expected.steps);
        assert_memory_equal(route.path, expected.path, (route.steps + 1) * sizeof *route.path);
    }
    free_world(&edited);
    free_world(&untouched);
}

TEST(a_cost_set_and_set_back_leaves_the_same_routes) {
    for (int rule = 0; rule < RULE_COUNT; rule++) check_cost_set_back(rule);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_matches_dijkstra_before_and_after_edits),
        cmocka_unit_test(small_whole_costs_match_dijkstra_up_to_and_past_sixteen_bits),
        cmocka_unit_test(a_walled_in_target_does_not_spoil_the_next_route),
        cmocka_unit_test(long_jumps_match_dijkstra),
        cmocka_unit_test(routes_over_even_ground_turn_at_most_once),
        cmocka_unit_test(a_cost_too_small_to_change_the_sum_still_gives_a_route),
        cmocka_unit_test(a_very_dear_target_is_reached_by_the_cheapest_way),
        cmocka_unit_test(routes_that_all_but_tie_take_memory_in_step_with_the_map),
        cmocka_unit_test(one_diagonal_is_the_nearest_double_to_root_two),
        cmocka_unit_test(a_bad_cost_names_its_cell),
        cmocka_unit_test(each_allocation_fails_and_the_solver_recovers),
        cmocka_unit_test(a_cost_set_and_set_back_leaves_the_same_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
