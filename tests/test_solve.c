/* Every method against the reference search. */
#include "support/reference.h"

enum { MOST_ENDS = 20, METHOD_COUNT = 2 };

/* One map, with a solver for each method that lasts across queries. */
typedef struct Arena {
    Model model;
    bmz_grid *grid;
    bmz_solver *solvers[METHOD_COUNT];
    bmz_cell starts[MOST_ENDS], targets[MOST_ENDS];
} Arena;

static Arena arena_of(Model model) {
    bmz_grid *grid = model_to_grid(&model);
    return (Arena){.model = model,
                   .grid = grid,
                   .solvers = {make_solver(grid, BMZ_METHOD_AUTO), make_solver(grid, BMZ_METHOD_QUEUE)}};
}

static Arena random_arena(Random *random, int round, bool large) {
    const int32_t rows = large ? random_between(random, 150, 400) : awkward_side(random);
    const int32_t cols = large ? random_between(random, 150, 400) : awkward_side(random);
    return arena_of(model_generate(random, (MapKind)(round % MAP_KIND_COUNT), rows, cols));
}

static void arena_free(Arena *arena) {
    for (int method = 0; method < METHOD_COUNT; method++) bmz_solver_destroy(arena->solvers[method]);
    bmz_grid_destroy(arena->grid);
    model_free(&arena->model);
}

static void set_wall(Arena *arena, bmz_cell cell, bool wall) {
    arena->model.walls[model_index(&arena->model, cell)] = wall;
    assert_ok(bmz_grid_set_wall(arena->grid, cell, wall, NULL));
}

static size_t draw_ends(const Model *model, Random *random, bmz_cell *ends) {
    const int32_t most = random_percent(random, 50) ? 1 : random_percent(random, 50) ? 4 : MOST_ENDS;
    const int32_t count = random_between(random, 1, most);
    for (int32_t i = 0; i < count; i++)
        ends[i] = i > 0 && random_percent(random, 15) ? ends[i - 1] : model_any_floor(model, random);
    return (size_t)count;
}

static bmz_query random_query(Arena *arena, Random *random) {
    bmz_query query = pair_query(arena->starts, arena->targets, BMZ_QUERY_PATH);
    query.start_count = draw_ends(&arena->model, random, arena->starts);
    query.target_count = draw_ends(&arena->model, random, arena->targets);
    if (random_percent(random, 4)) arena->targets[query.target_count - 1] = arena->starts[0];
    return query;
}

static void check_every_way(Arena *arena, bmz_query query) {
    Field field = reference_field(&arena->model, query.starts, query.start_count);
    for (int way = 0; way < 2 * METHOD_COUNT; way++) {
        query.flags = way % 2 ? BMZ_QUERY_PATH : 0;
        check_solve(&arena->model, &field, arena->solvers[way / 2], (bmz_method)(way / 2), &query);
    }
    field_free(&field);
}

/* The 4 x 4 window lies inside one tile, and then across the corner of four. */
TEST(every_4x4_wall_pattern) {
    Random random = {1};
    for (int32_t margin = 0; margin <= 6; margin += 6) {
        Arena arena = arena_of(model_open(margin + 4, margin + 4));
        for (size_t i = 0; i < model_size(&arena.model); i++)
            set_wall(&arena, model_cell(&arena.model, i), true);
        for (unsigned pattern = 0; pattern < 0xffff; pattern++) {
            bmz_cell floor[16];
            int32_t count = 0;
            for (int32_t i = 0; i < 16; i++) {
                const bmz_cell cell = {margin + i / 4, margin + i % 4};
                set_wall(&arena, cell, pattern >> i & 1);
                if (model_is_floor(&arena.model, cell)) floor[count++] = cell;
            }
            check_every_way(&arena, pair_query(&floor[0], &floor[count - 1], 0));
            const bmz_cell *start = &floor[random_below(&random, count)];
            check_every_way(&arena, pair_query(start, &floor[random_below(&random, count)], 0));
        }
        arena_free(&arena);
    }
}

static void check_random_maps(Random random, int maps, bool large) {
    for (int round = 0; round < maps; round++) {
        Arena arena = random_arena(&random, round, large);
        for (int i = 0; i < 8; i++) check_every_way(&arena, random_query(&arena, &random));
        arena_free(&arena);
    }
}

TEST(awkward_sizes) { check_random_maps((Random){2}, rounds(2000), false); }

/* Large enough for the default method to change its mind, in both directions. */
TEST(large_maps) { check_random_maps((Random){3}, rounds(4) * MAP_KIND_COUNT, true); }

/* Corridors at both ends and open ground between them: each search in turn finds itself ill suited. */
TEST(across_corridors_and_open_ground) {
    Random random = {4};
    for (int round = 0; round < rounds(20); round++) {
        Arena arena = random_arena(&random, MAP_MAZE_BESIDE_OPEN, true);
        const bmz_cell start = {0, 0}, target = {(arena.model.rows - 1) & ~1, (arena.model.cols - 1) & ~1};
        check_every_way(&arena, pair_query(&start, &target, 0));
        check_every_way(&arena, pair_query(&target, &start, 0));
        arena_free(&arena);
    }
}

TEST(a_target_walled_in_and_let_out) {
    Random random = {5};
    for (int round = 0; round < rounds(2) * MAP_KIND_COUNT; round++) {
        Arena arena = random_arena(&random, round, true);
        const bmz_cell target = model_any_floor(&arena.model, &random);
        for (int wall = 1; wall >= 0; wall--) {
            for (int move = 0; move < 4; move++)
                if (model_has(&arena.model, model_step(target, move)))
                    set_wall(&arena, model_step(target, move), wall);
            const bmz_cell start = model_any_floor(&arena.model, &random);
            check_every_way(&arena, pair_query(&start, &target, 0));
            check_every_way(&arena, pair_query(&target, &start, 0));
        }
        arena_free(&arena);
    }
}

TEST(solvers_notice_edits) {
    Random random = {6};
    for (int round = 0; round < rounds(300); round++) {
        Arena arena = random_arena(&random, round, round % 100 == 5);
        for (int edit = 0; edit < 12; edit++) {
            set_wall(&arena, model_any_cell(&arena.model, &random), true);
            set_wall(&arena, model_any_cell(&arena.model, &random), false);
            check_every_way(&arena, random_query(&arena, &random));
        }
        arena_free(&arena);
    }
}

TEST(a_route_is_independent_of_earlier_queries) {
    Random random = {7};
    for (int round = 0; round < rounds(200); round++) {
        Arena arena = random_arena(&random, round, round % 10 == 8);
        for (int i = 0; i < 10; i++) {
            const bmz_query query = random_query(&arena, &random);
            bmz_solver *fresh = make_solver(arena.grid, BMZ_METHOD_AUTO);
            bmz_route first = {.size = sizeof first}, later = first;
            const bmz_status status = bmz_solve(fresh, &query, &first, NULL);
            assert_int_equal(bmz_solve(arena.solvers[BMZ_METHOD_AUTO], &query, &later, NULL), status);
            if (status == BMZ_OK) {
                check_path(&arena.model, &later);
                assert_int_equal(first.steps, later.steps);
                assert_memory_equal(first.path, later.path, (first.steps + 1) * sizeof(bmz_cell));
            }
            bmz_solver_destroy(fresh);
        }
        arena_free(&arena);
    }
}

TEST(the_queue_goes_down_before_right) {
    Arena arena = arena_of(model_open(3, 3));
    const bmz_cell classic[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}};
    const bmz_query query = pair_query(&classic[0], &classic[4], BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_solve(arena.solvers[BMZ_METHOD_QUEUE], &query, &route, NULL));
    assert_int_equal(route.steps, 4);
    assert_memory_equal(route.path, classic, sizeof classic);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_4x4_wall_pattern),
        cmocka_unit_test(awkward_sizes),
        cmocka_unit_test(large_maps),
        cmocka_unit_test(across_corridors_and_open_ground),
        cmocka_unit_test(a_target_walled_in_and_let_out),
        cmocka_unit_test(solvers_notice_edits),
        cmocka_unit_test(a_route_is_independent_of_earlier_queries),
        cmocka_unit_test(the_queue_goes_down_before_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
