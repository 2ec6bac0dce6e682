/* The contracts of the grid and the solver: arguments, struct sizes and the instruction set. */
#include "support/reference.h"

static bmz_error error;

#define assert_fails(call, status)      \
    do {                                \
        error = (bmz_error){0};         \
        assert_int_equal(call, status); \
        check_error(&error, status);    \
    } while (0)

/* S#T
 * .#.
 * ... */
static uint8_t hook_walls[] = {0, 1, 0, 0, 1, 0, 0, 0, 0};
static const Model HOOK = {3, 3, hook_walls};
static const bmz_cell START = {0, 0}, WALL = {0, 1}, TARGET = {0, 2};
static const bmz_cell OFF_GRID[] = {{-1, 0}, {0, -1}, {3, 0}, {0, 3}, {INT32_MAX, INT32_MAX}, {INT32_MIN, 0}};

TEST(a_grid_holds_its_walls) {
    Random random = {1};
    for (int round = 0; round < rounds(500); round++) {
        const int32_t rows = awkward_side(&random);
        Model model = model_generate(&random, MAP_NOISE, rows, awkward_side(&random));
        const bool as_floor = round % 2;
        uint8_t *bytes = zeroed(model_size(&model), 1);
        for (size_t i = 0; i < model_size(&model); i++)
            if (model.walls[i] != as_floor) bytes[i] = (uint8_t)random_between(&random, 1, 255);
        const bmz_grid_options options = {
            .size = sizeof options, .walls = as_floor ? NULL : bytes, .floor = as_floor ? bytes : NULL};
        bmz_grid *grid;
        assert_ok(bmz_grid_create(model.rows, model.cols, &options, &grid, NULL));
        free(bytes);
        check_grid(&model, grid);
        for (bmz_cell cell = {-1, -1}; cell.row <= model.rows; cell.row++)
            for (cell.col = -1; cell.col <= model.cols; cell.col++)
                assert_int_equal(bmz_grid_is_wall(grid, cell), !model_is_floor(&model, cell));
        bmz_grid_destroy(grid);
        model_free(&model);
    }
}

TEST(bad_grids_are_refused) {
    bmz_grid *grid;
    assert_fails(bmz_grid_create(0, 5, NULL, &grid, &error), BMZ_ERROR_ARGUMENT);
    assert_fails(bmz_grid_create(5, -1, NULL, &grid, &error), BMZ_ERROR_ARGUMENT);
    assert_fails(bmz_grid_create(1, BMZ_MAX_SIDE + 1, NULL, &grid, &error), BMZ_ERROR_LIMIT);
    assert_fails(bmz_grid_create(65536, 65537, NULL, &grid, &error), BMZ_ERROR_LIMIT);
    const bmz_grid_options both = {.size = sizeof both, .walls = hook_walls, .floor = hook_walls};
    assert_fails(bmz_grid_create(3, 3, &both, &grid, &error), BMZ_ERROR_ARGUMENT);
}

TEST(bad_cells_are_refused) {
    bmz_grid *grid = model_to_grid(&HOOK);
    bmz_solver *solver = make_solver(grid, BMZ_METHOD_AUTO);
    bmz_route route = {.size = sizeof route};
    for (size_t i = 0; i < COUNT_OF(OFF_GRID); i++) {
        assert_true(bmz_grid_is_wall(grid, OFF_GRID[i]));
        assert_fails(bmz_grid_set_wall(grid, OFF_GRID[i], false, &error), BMZ_ERROR_RANGE);
        const bmz_query from = pair_query(&OFF_GRID[i], &TARGET, 0), to = pair_query(&START, &OFF_GRID[i], 0);
        assert_fails(bmz_solve(solver, &from, &route, &error), BMZ_ERROR_RANGE);
        assert_fails(bmz_solve(solver, &to, &route, &error), BMZ_ERROR_RANGE);
    }
    const bmz_query queries[] = {pair_query(&WALL, &TARGET, 0),
                                 pair_query(&START, &WALL, 0),
                                 pair_query(NULL, &TARGET, 0),
                                 {.size = sizeof(bmz_query)}};
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        assert_fails(bmz_solve(solver, &queries[i], &route, &error), BMZ_ERROR_ARGUMENT);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(bad_solver_options_are_refused) {
    bmz_grid *grid = model_to_grid(&HOOK);
    const bmz_solver_options options[] = {
        {.size = 0}, {.size = sizeof *options, .method = 99}, {.size = sizeof *options, .moves = 5}};
    bmz_solver *solver;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_fails(bmz_solver_create(grid, &options[i], &solver, &error), BMZ_ERROR_ARGUMENT);
    bmz_grid_destroy(grid);
}

TEST(structs_of_an_earlier_release_work) {
    const bmz_grid_options options = {
        .size = offsetof(bmz_grid_options, floor), .walls = hook_walls, .floor = hook_walls};
    bmz_grid *grid;
    assert_ok(bmz_grid_create(3, 3, &options, &grid, NULL));
    bmz_solver *solver;
    assert_ok(bmz_solver_create(grid, NULL, &solver, NULL));
    bmz_query query = pair_query(&START, &TARGET, 0);
    query.size = offsetof(bmz_query, blocked);
    memset((char *)&query + query.size, 0xff, sizeof query - query.size);
    bmz_route route = {.size = offsetof(bmz_route, steps), .steps = 77};
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_true(route.length == 6);
    assert_int_equal(route.size, offsetof(bmz_route, steps));
    assert_int_equal(route.steps, 77);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(structs_of_a_later_release_work_unless_they_ask_for_more) {
    bmz_grid *grid = model_to_grid(&HOOK);
    bmz_solver *solver = make_solver(grid, BMZ_METHOD_AUTO);
    struct {
        bmz_query query;
        uint64_t added;
    } asked = {pair_query(&START, &TARGET, 0), 0};
    struct {
        bmz_route route;
        uint64_t added;
    } answer = {{.size = sizeof answer}, 0};
    asked.query.size = sizeof asked;
    assert_ok(bmz_solve(solver, &asked.query, &answer.route, NULL));
    assert_int_equal(answer.route.steps, 6);
    assert_int_equal(answer.added, 0);
    asked.added = 1;
    assert_fails(bmz_solve(solver, &asked.query, &answer.route, &error), BMZ_ERROR_UNSUPPORTED);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(a_size_of_zero_is_refused) {
    bmz_grid *grid;
    assert_fails(bmz_grid_create(3, 3, &(bmz_grid_options){0}, &grid, &error), BMZ_ERROR_ARGUMENT);
    grid = model_to_grid(&HOOK);
    bmz_solver *solver = make_solver(grid, BMZ_METHOD_AUTO);
    bmz_query query = pair_query(&START, &TARGET, 0);
    bmz_route route = {0};
    assert_fails(bmz_solve(solver, &query, &route, &error), BMZ_ERROR_ARGUMENT);
    route.size = sizeof route;
    query.size = 0;
    assert_fails(bmz_solve(solver, &query, &route, &error), BMZ_ERROR_ARGUMENT);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(the_environment_chooses_the_instruction_set) {
    const char *expected = "portable", *asked = getenv("BITMAZE_SIMD");
    if (!asked || strcmp(asked, "portable") != 0) {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
            expected = __builtin_cpu_supports("avx512vl") && !(asked && strcmp(asked, "avx2") == 0) ? "avx512"
                                                                                                    : "avx2";
#elif defined(__aarch64__)
        expected = "neon";
#endif
    }
    assert_string_equal(bmz_instruction_set(), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_holds_its_walls),
        cmocka_unit_test(bad_grids_are_refused),
        cmocka_unit_test(bad_cells_are_refused),
        cmocka_unit_test(bad_solver_options_are_refused),
        cmocka_unit_test(structs_of_an_earlier_release_work),
        cmocka_unit_test(structs_of_a_later_release_work_unless_they_ask_for_more),
        cmocka_unit_test(a_size_of_zero_is_refused),
        cmocka_unit_test(the_environment_chooses_the_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
