/* bmz_generate, against the reference search. */
#include "support/allocator.h"
#include "support/reference.h"

enum { KINDS = BMZ_MAZE_NOISE + 1, UNSOLVABLE = 1, TRICKY = 2 };

typedef struct Made {
    bmz_maze *maze;
    bmz_query ends;
    Model model;
} Made;

static Made make(int kind, int32_t rows, int32_t cols, uint64_t seed, unsigned traits) {
    const bmz_generate_options options = {
        .size = sizeof options, .seed = seed, .unsolvable = traits & UNSOLVABLE, .tricky = traits & TRICKY};
    Made made = {.ends = {.size = sizeof made.ends}, .model = model_open(rows, cols)};
    assert_ok(bmz_generate((bmz_maze_kind)kind, rows, cols, &options, &made.maze, NULL));
    assert_ok(bmz_maze_ends(made.maze, BMZ_END_BOTH, &made.ends, NULL));
    assert_int_equal(bmz_grid_rows(bmz_maze_grid(made.maze)), rows);
    assert_int_equal(bmz_grid_cols(bmz_maze_grid(made.maze)), cols);
    bmz_grid_walls(bmz_maze_grid(made.maze), made.model.walls);
    assert_true(model_is_floor(&made.model, *made.ends.starts));
    assert_true(model_is_floor(&made.model, *made.ends.targets));
    assert_false(same_cell(*made.ends.starts, *made.ends.targets));
    return made;
}

static void made_free(Made *made) {
    bmz_maze_destroy(made->maze);
    model_free(&made->model);
}

static void check_solvable(int kind, int32_t rows, int32_t cols, uint64_t seed, unsigned traits) {
    Made made = make(kind, rows, cols, seed, traits);
    Field field = reference_field(&made.model, made.ends.starts, 1);
    assert_true(field.distance[model_index(&made.model, *made.ends.targets)] > 0);
    size_t floor = 0, reached = 0, sides = 0, dead_ends = 0;
    for (size_t i = 0; i < model_size(&made.model); i++) {
        if (made.model.walls[i]) continue;
        size_t exits = 0;
        for (int move = 0; move < 4; move++)
            exits += model_is_floor(&made.model, model_step(model_cell(&made.model, i), move));
        floor++;
        reached += field.distance[i] >= 0;
        sides += exits;
        dead_ends += exits == 1;
    }
    if (kind <= BMZ_MAZE_ROOMS) assert_int_equal(reached, floor);
    if (kind == BMZ_MAZE_PERFECT) assert_int_equal(sides / 2, floor - 1); /* a tree */
    if (kind == BMZ_MAZE_BRAIDED && !traits && rows >= 5 && cols >= 5) assert_int_equal(dead_ends, 0);
    field_free(&field);
    made_free(&made);
}

static void check_unsolvable(int kind, int32_t rows, int32_t cols, uint64_t seed, unsigned traits) {
    Made made = make(kind, rows, cols, seed, traits | UNSOLVABLE);
    const bmz_solver_options freest = {.size = sizeof freest, .moves = 8, .corners = BMZ_CORNERS_ALWAYS};
    bmz_solver *solver;
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_solver_create(bmz_maze_grid(made.maze), &freest, &solver, NULL));
    assert_int_equal(bmz_solve(solver, &made.ends, &route, NULL), BMZ_NO_PATH);
    bmz_solver_destroy(solver);
    made_free(&made);
}

TEST(every_small_size) {
    for (int kind = 0; kind < KINDS; kind++)
        for (int32_t rows = 1; rows <= 14; rows++)
            for (int32_t cols = 1; cols <= 14; cols++)
                for (uint64_t seed = 0; seed < 4; seed++) {
                    if (rows * cols >= 2) check_solvable(kind, rows, cols, seed, 0);
                    if (rows > 2 || cols > 2) check_unsolvable(kind, rows, cols, seed, 0);
                    if (rows < 5 || cols < 5) continue;
                    check_solvable(kind, rows, cols, seed, TRICKY);
                    check_unsolvable(kind, rows, cols, seed, TRICKY);
                }
}

TEST(random_sizes) {
    Random random = {7};
    for (int round = 0; round < rounds(500); round++) {
        const int32_t rows = random_between(&random, 1, 140), cols = random_between(&random, 3, 140);
        const unsigned traits = round % 2 && rows >= 5 && cols >= 5 ? TRICKY : 0;
        check_solvable(round % KINDS, rows, cols, random_next(&random), traits);
        check_unsolvable(round % KINDS, rows, cols, random_next(&random), traits);
    }
}

static uint32_t checksum(int kind, uint64_t seed, unsigned traits) {
    uint32_t sum = 0;
    for (unsigned unsolvable = 0; unsolvable < 2; unsolvable++) {
        Made made = make(kind, 45, 130, seed, traits | unsolvable);
        for (size_t i = 0; i < model_size(&made.model); i++) sum = sum * 31 + made.model.walls[i];
        made_free(&made);
    }
    return sum;
}

TEST(a_seed_fixes_the_maze) {
    static const uint32_t sums[KINDS] = {0x97fbaf12, 0x29855f3b, 0xe6926de2, 0x490a5c79, 0xad3c186b};
    static const uint32_t tricky_sums[KINDS] = {0x8a03cc6d, 0x554cc8a9, 0xc1a6938f, 0xbe5c1829, 0x1458756b};
    for (int kind = 0; kind < KINDS; kind++) {
        assert_int_equal(checksum(kind, 7, 0), sums[kind]);
        assert_int_equal(checksum(kind, 7, TRICKY), tricky_sums[kind]);
        assert_int_not_equal(checksum(kind, 8, 0), sums[kind]);
    }
}

static bool cancel(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return false;
}

static void check_refused(int kind, int32_t rows, int32_t cols, const bmz_generate_options *options,
                          bmz_status status) {
    bmz_maze *maze;
    bmz_error error;
    assert_int_equal(bmz_generate((bmz_maze_kind)kind, rows, cols, options, &maze, &error), status);
    check_error(&error, status);
    assert_null(maze);
}

TEST(refusals_and_cancelling) {
    bmz_generate_options options = {.size = sizeof options, .unsolvable = 1};
    check_refused(KINDS, 9, 9, NULL, BMZ_ERROR_ARGUMENT);
    check_refused(0, 1, 1, NULL, BMZ_ERROR_ARGUMENT);
    check_refused(0, -3, -3, NULL, BMZ_ERROR_ARGUMENT);
    check_refused(0, 1, 2, &options, BMZ_ERROR_ARGUMENT);
    check_refused(0, 100000, 100000, NULL, BMZ_ERROR_LIMIT);
    const bmz_progress progress = {.report = cancel};
    options.progress = &progress;
    for (int kind = 0; kind < KINDS; kind++) check_refused(kind, 1101, 1101, &options, BMZ_ERROR_CANCELLED);
    options.tricky = 1;
    for (int kind = 0; kind < KINDS; kind++) check_refused(kind, 99, 99, &options, BMZ_ERROR_CANCELLED);
    check_refused(0, 4, 99, &options, BMZ_ERROR_ARGUMENT);
}

static bmz_status generate_once(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const int variant = *(int *)context;
    const bmz_generate_options options = {
        .size = sizeof options, .allocator = allocator, .tricky = variant >= KINDS};
    bmz_maze *maze;
    const bmz_status status = bmz_generate((bmz_maze_kind)(variant % KINDS), 30, 70, &options, &maze, error);
    bmz_maze_destroy(maze);
    return status;
}

TEST(each_failed_allocation) {
    for (int variant = 0; variant < 2 * KINDS; variant++) fail_each_allocation(generate_once, &variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_size),       cmocka_unit_test(random_sizes),
        cmocka_unit_test(a_seed_fixes_the_maze),  cmocka_unit_test(refusals_and_cancelling),
        cmocka_unit_test(each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
