/* Volumes: their own calls, their limits, and the memory that a route in one takes. */
#include "search/force.h"
#include "support/allocator.h"
#include "support/lattice.h"
#include "support/sketch.h"
#include "support/terrain.h"

#include <math.h>

typedef bmz_solver_options Options;

#define assert_voxel_equal(a, b) assert_memory_equal(&(a), &(b), sizeof(bmz_voxel))

static bmz_volume_query voxel_pair(const bmz_voxel *start, const bmz_voxel *target) {
    return (bmz_volume_query){.size = sizeof(bmz_volume_query),
                              .flags = BMZ_QUERY_PATH,
                              .starts = start,
                              .start_count = 1,
                              .targets = target,
                              .target_count = 1};
}

TEST(a_volume_and_its_grid_are_one) {
    bmz_volume *volume = NULL;
    assert_ok(bmz_volume_create(2, 3, 5, NULL, &volume, NULL));
    bmz_grid *grid = bmz_volume_grid(volume);
    assert_true(bmz_grid_volume(grid) == volume);
    assert_true(bmz_volume_levels(volume) == 2 && bmz_volume_rows(volume) == 3 &&
                bmz_volume_cols(volume) == 5);
    assert_true(bmz_grid_rows(grid) == 6 && bmz_grid_cols(grid) == 5);
    const bmz_voxel voxel = {1, 2, 4};
    const bmz_cell cell = {5, 4};
    const bmz_voxel back = bmz_volume_voxel(volume, cell);
    assert_cell_equal(bmz_volume_cell(volume, voxel), cell);
    assert_voxel_equal(back, voxel);
    assert_ok(bmz_volume_set_wall(volume, voxel, true, NULL));
    assert_true(bmz_grid_is_wall(grid, cell) && bmz_volume_is_wall(volume, voxel));
    assert_ok(bmz_volume_set_cost(volume, voxel, 2.5, NULL));
    assert_false(bmz_volume_is_wall(volume, voxel));
    assert_true(bmz_grid_cost(grid, cell) == 2.5 && bmz_volume_cost(volume, voxel) == 2.5);
    assert_fails(bmz_volume_set_cost(volume, voxel, -1, &error), BMZ_ERROR_ARGUMENT, "1,2,4");
    bmz_volume_destroy(volume);
    bmz_volume_destroy(NULL);
}

/* A row past the end of a level must not be taken for one of the next. */
TEST(voxels_off_the_volume) {
    static const bmz_voxel inside = {0, 0, 0},
                           outside[] = {{0, 3, 0},        {1, -1, 0}, {2, 0, 0},
                                        {-1, 3, 0},       {0, 0, 5},  {INT32_MAX, INT32_MAX, 0},
                                        {INT32_MIN, 0, 0}};
    bmz_volume *volume = bmz_grid_volume(sketch_grid(2, 3, 5, "2#"));
    bmz_solver *solver = solver_with(bmz_volume_grid(volume), (Options){0});
    bmz_volume_route route = {.size = sizeof route};
    for (const bmz_voxel *voxel = outside; voxel != outside + COUNT_OF(outside); voxel++) {
        assert_cell_equal(bmz_volume_cell(volume, *voxel), ((bmz_cell){-1, -1}));
        assert_true(bmz_volume_is_wall(volume, *voxel) && bmz_volume_cost(volume, *voxel) == 1);
        assert_fails(bmz_volume_set_wall(volume, *voxel, true, &error), BMZ_ERROR_RANGE,
                     "2 levels, 3 rows and 5 columns");
        assert_fails(bmz_volume_set_cost(volume, *voxel, 1, &error), BMZ_ERROR_RANGE, "LEVEL,ROW,COL");
        const bmz_volume_query query = voxel_pair(&inside, voxel);
        assert_fails(bmz_volume_solve(solver, &query, &route, &error), BMZ_ERROR_RANGE, "target");
    }
    bmz_volume_query query = voxel_pair(&(bmz_voxel){0, 0, 1}, &inside);
    assert_fails(bmz_volume_solve(solver, &query, &route, &error), BMZ_ERROR_ARGUMENT, "0,0,1");
    query.blocked_count = 1;
    assert_fails(bmz_volume_solve(solver, &query, &route, &error), BMZ_ERROR_ARGUMENT, "does not point to");
    query.blocked = outside;
    assert_fails(bmz_volume_solve(solver, &query, &route, &error), BMZ_ERROR_RANGE, "blocked cell 0,3,0");
    bmz_solver_destroy(solver);
    bmz_volume_destroy(volume);
}

TEST(a_size_past_the_limits_is_refused_before_any_allocation) {
    static const bmz_voxel empty[] = {{0, 1, 1}, {1, 0, 1}, {1, 1, 0}, {-1, -1, 1}},
                           large[] = {{4097, 4096, 1},
                                      {1, 1, BMZ_MAX_SIDE + 1},
                                      {2048, 2048, 1025},
                                      {65536, 65536, 1},
                                      {INT32_MAX, INT32_MAX, INT32_MAX}};
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const bmz_grid_options options = {.size = sizeof options, .allocator = &allocator};
    bmz_volume *volume = NULL;
    for (const bmz_voxel *size = empty; size != empty + COUNT_OF(empty); size++)
        assert_fails(bmz_volume_create(size->level, size->row, size->col, &options, &volume, &error),
                     BMZ_ERROR_ARGUMENT, "at least 1 level");
    for (const bmz_voxel *size = large; size != large + COUNT_OF(large); size++)
        assert_fails(bmz_volume_create(size->level, size->row, size->col, &options, &volume, &error),
                     BMZ_ERROR_LIMIT, "limits of a volume");
    assert_null(volume);
    assert_int_equal(ledger.requests, 0);
}

TEST(across_a_cube_under_each_rule) {
    const bmz_cell start = {0, 0}, target = {3, 1};
    bmz_grid *open = sketch_grid(2, 2, 2, ""), *chipped = sketch_grid(2, 2, 2, ".# .. .. ..");
    assert_length(sketch_length(open, (Options){0}, start, target), 3);
    assert_length(sketch_length(open, (Options){.moves = 18}, start, target), 1 + sqrtl(2));
    assert_length(sketch_length(open, (Options){.moves = 26}, start, target), sqrtl(3));
    assert_length(sketch_length(chipped, (Options){.moves = 26}, start, target), 1 + sqrtl(2));
    assert_length(
        sketch_length(chipped, (Options){.moves = 26, .corners = BMZ_CORNERS_ALWAYS}, start, target),
        sqrtl(3));
    assert_length(sketch_length(open,
                                (Options){.moves = 26, .cell_depth = 2, .cell_height = 3, .cell_width = 6},
                                start, target),
                  7);
    bmz_grid_destroy(open), bmz_grid_destroy(chipped);
}

TEST(the_last_row_of_a_level_does_not_touch_the_first_of_the_next) {
    const bmz_cell start = {3, 0}, target = {4, 0};
    bmz_grid *grid = sketch_grid(2, 4, 1, "");
    assert_length(sketch_length(grid, (Options){0}, start, target), 4);
    assert_length(sketch_length(grid, (Options){.wrap = BMZ_WRAP_ROWS}, start, target), 2);
    bmz_grid_destroy(grid);
}

TEST(a_route_takes_the_stairs) {
    const bmz_voxel path[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {2, 0, 0}};
    bmz_grid *grid = sketch_grid(3, 1, 2, ".. #. ..");
    bmz_solver *solver = solver_with(grid, (Options){0});
    bmz_volume_query query = voxel_pair(path, path + 4);
    bmz_volume_route route = {.size = sizeof route};
    assert_ok(bmz_volume_solve(solver, &query, &route, NULL));
    assert_int_equal(route.steps, 4);
    assert_memory_equal(route.path, path, sizeof path);
    /* A query may point into the solver's last route. */
    query = voxel_pair(route.path + 4, route.path);
    query.blocked = route.path + 2;
    query.blocked_count = 1;
    assert_int_equal(bmz_volume_solve(solver, &query, &route, NULL), BMZ_NO_PATH);
    assert_true(route.length == -1 && !route.path);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(the_calls_of_a_flat_grid_refuse_a_volume) {
    bmz_grid *grid = sketch_grid(2, 2, 2, "...#");
    double field[8];
    assert_fails(bmz_grid_add_clearance(grid, 1, &error), BMZ_ERROR_UNSUPPORTED, "volume");
    assert_fails(bmz_field_to_walls(grid, BMZ_FIELD_DOUBLE, field, NULL, &error), BMZ_ERROR_UNSUPPORTED,
                 "volume");
    assert_false(bmz_grid_in_sight(grid, (bmz_cell){1, 0}, (bmz_cell){2, 0}));
    bmz_grid_destroy(grid);
}

TEST(the_calls_of_a_volume_refuse_a_flat_grid) {
    bmz_grid *grid = sketch_grid(0, 2, 2, "");
    assert_null(bmz_grid_volume(grid));
    bmz_solver *solver = solver_with(grid, (Options){0});
    const bmz_voxel corner = {0, 0, 0};
    const bmz_volume_query query = voxel_pair(&corner, &corner);
    bmz_volume_route route = {.size = sizeof route};
    int32_t field[4];
    assert_fails(bmz_volume_solve(solver, &query, &route, &error), BMZ_ERROR_ARGUMENT, "flat");
    assert_fails(bmz_volume_field(solver, &query, BMZ_FIELD_INT32, field, &error), BMZ_ERROR_ARGUMENT,
                 "flat");
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

enum { LEVELS = 900, ROWS = 400, COLS = 250, MOST_BEYOND_THE_BITS = 50000000 };

static const bmz_voxel MIDDLE = {450, 200, 125};

/* Closes the surface of a cube round the middle. */
static void build_box(bmz_volume *volume, int32_t radius) {
    for (int32_t level = -radius; level <= radius; level++)
        for (int32_t row = -radius; row <= radius; row++)
            for (int32_t col = -radius; col <= radius; col++)
                if (abs(level) == radius || abs(row) == radius || abs(col) == radius)
                    assert_ok(bmz_volume_set_wall(
                        volume, (bmz_voxel){MIDDLE.level + level, MIDDLE.row + row, MIDDLE.col + col}, true,
                        NULL));
}

/* The ledger counts all that was ever asked for, which is no less than the most held at once. */
static void check_memory(Ledger *ledger, bmz_volume *volume, uint32_t moves, bmz_voxel start,
                         bmz_voxel target, long double length) {
    const size_t of_volume = ledger->bytes;
    bmz_solver *solver = solver_with(bmz_volume_grid(volume), (Options){.moves = moves});
    const bmz_volume_query query = voxel_pair(&start, &target);
    bmz_volume_route route = {.size = sizeof route};
    assert_int_equal(bmz_volume_solve(solver, &query, &route, NULL), length < 0 ? BMZ_NO_PATH : BMZ_OK);
    assert_length(route.length, length);
    assert_in_range(ledger->bytes, 1, LEVELS * ROWS * COLS / 8 + MOST_BEYOND_THE_BITS);
    bmz_solver_destroy(solver);
    ledger->bytes = of_volume;
}

TEST(the_memory_of_a_route_follows_what_it_explores) {
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const bmz_grid_options options = {.size = sizeof options, .allocator = &allocator};
    bmz_volume *volume = NULL;
    assert_ok(bmz_volume_create(LEVELS, ROWS, COLS, &options, &volume, NULL));
    build_box(volume, 4);
    const bmz_voxel start = {100, 100, 100}, near = {120, 110, 70}, above = {445, 200, 125},
                    below = {455, 200, 125};
    check_memory(&ledger, volume, 6, start, near, 60);
    check_memory(&ledger, volume, 26, start, near, 10 * (sqrtl(3) + sqrtl(2) + 1));
    check_memory(&ledger, volume, 6, above, below, 20);
    check_memory(&ledger, volume, 26, above, below, 20);
    for (uint32_t moves = 6; moves <= 26; moves += 20) {
        check_memory(&ledger, volume, moves, start, MIDDLE, -1);
        check_memory(&ledger, volume, moves, above, MIDDLE, -1);
        check_memory(&ledger, volume, moves, MIDDLE, start, -1);
    }
    bmz_volume_destroy(volume);
}

/* Long enough to look back from the target several times, which must not end it. */
TEST(a_long_way_round_by_each_method) {
    enum { SIDE = 120, HALF = SIDE / 2 };
    static const Method methods[] = {METHOD_ANY, METHOD_CUBES, METHOD_WAVES};
    bmz_volume *volume = bmz_grid_volume(sketch_grid(SIDE, SIDE, SIDE, ""));
    for (int32_t i = 1; i < SIDE * SIDE; i++)
        assert_ok(bmz_volume_set_wall(volume, (bmz_voxel){HALF, i / SIDE, i % SIDE}, true, NULL));
    const bmz_voxel above = {HALF - 1, SIDE - 1, SIDE - 1}, below = {HALF + 1, SIDE - 1, SIDE - 1};
    const bmz_volume_query query = voxel_pair(&above, &below);
    bmz_solver *solver = solver_with(bmz_volume_grid(volume), (Options){0});
    for (size_t i = 0; i < 2 * COUNT_OF(methods); i++) {
        const bool is_sealed = i % 2;
        assert_ok(bmz_volume_set_wall(volume, (bmz_voxel){HALF, 0, 0}, is_sealed, NULL));
        bmz_solver_force(solver, methods[i / 2]);
        bmz_volume_route route = {.size = sizeof route};
        assert_int_equal(bmz_volume_solve(solver, &query, &route, NULL), is_sealed ? BMZ_NO_PATH : BMZ_OK);
        assert_length(route.length, is_sealed ? -1 : 4 * (SIDE - 1) + 2);
    }
    bmz_solver_destroy(solver);
    bmz_volume_destroy(volume);
}

static void check_field_by_bricks(const Terrain *terrain, bmz_solver *solver, bmz_cell source,
                                  bool to_source) {
    const bmz_query query = {.size = sizeof query,
                             .flags = BMZ_QUERY_UNREACHED_INF,
                             .starts = &source,
                             .start_count = !to_source,
                             .targets = &source,
                             .target_count = to_source};
    const Placed placed = {*terrain, .starts = {source}, .targets = {source}};
    long double *expected = lattice_distances(&placed, &query, to_source);
    double *field = zeroed(model_size(&terrain->model), sizeof *field);
    assert_ok(bmz_field(solver, &query, BMZ_FIELD_DOUBLE, field, NULL));
    for (size_t i = 0; i < model_size(&terrain->model); i++)
        assert_length(field[i] == INFINITY ? -1 : field[i], expected[i] == INFINITY ? -1 : expected[i]);
    free(field), free(expected);
    assert_int_equal(bmz_solver_methods_run(solver), 1U << METHOD_BRICKS);
}

/* Bricks share every seventh plane. The walls lie just beyond the first brick, so that it has none of its own
 * but some of its moves need them. */
static void check_bricks(bmz_voxel sides, Options rule, Random *random) {
    Terrain terrain = {model_open(sides.level * sides.row, sides.col), .rule = rule, .levels = sides.level};
    Model *model = &terrain.model;
    terrain.costs = zeroed(model_size(model), sizeof *terrain.costs);
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_voxel at = voxel_at(&terrain, model_cell(model, i));
        model->walls[i] = (at.level == 8 || at.row == 8 || at.col == 8) && random_percent(random, 50);
        terrain.costs[i] = random_between(random, 1, 9);
    }
    const bmz_cell sources[] = {{7 % sides.level * sides.row + 7 % sides.row, 7 % sides.col},
                                {model->rows - 1, model->cols - 1}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) model->walls[model_index(model, sources[i])] = 0;
    bmz_grid *grid = NULL;
    assert_ok(terrain_to_grid(&terrain, true, NULL, &grid, NULL));
    bmz_solver *solver = solver_with(grid, rule);
    bmz_solver_force(solver, METHOD_BRICKS);
    for (size_t i = 0; i < 2 * COUNT_OF(sources); i++)
        check_field_by_bricks(&terrain, solver, sources[i / 2], i % 2);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    model_free(model);
    free(terrain.costs);
}

TEST(a_field_crosses_the_borders_of_bricks) {
    static const int32_t sides[] = {1, 7, 8, 9, 15};
    static const bmz_voxel beside[] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    static const bmz_move moves[] = {{{1, 0, 0}, 1, beside, 1},     {{-1, 0, 0}, .length = 2},
                                     {{0, 1, 0}, 1, beside + 1, 1}, {{0, -1, 0}, .length = 2},
                                     {{0, 0, 1}, 1, beside + 2, 1}, {{0, 0, -1}, .length = 2}};
    Random random = {1};
    for (int i = 0; i < 25; i++) {
        const bmz_voxel size = {sides[i / 5], sides[i % 5], sides[(i / 5 + i) % 5]};
        check_bricks(size, (Options){.move_table = moves, .move_count = COUNT_OF(moves)}, &random);
        check_bricks(size, (Options){.moves = 26, .cost_rule = i % 2 ? BMZ_COST_MEAN : BMZ_COST_ENTER},
                     &random);
    }
}

static bmz_status attempt_volume(const bmz_allocator *allocator, void *context, bmz_error *error) {
    enum { SIDE = 18, STEPS = 3 * (SIDE - 1) };
    const Options options = {.size = sizeof options, .moves = *(const uint32_t *)context};
    const long double length = options.moves == 6 ? STEPS : (SIDE - 1) * sqrtl(3);
    const bmz_voxel start = {0, 0, 0}, target = {SIDE - 1, SIDE - 1, SIDE - 1};
    bmz_volume_query query = voxel_pair(&start, &target);
    bmz_volume_route route = {.size = sizeof route};
    double field[SIDE * SIDE * SIDE];
    bmz_volume *volume = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = bmz_volume_create(
        SIDE, SIDE, SIDE, &(bmz_grid_options){.size = sizeof(bmz_grid_options), .allocator = allocator},
        &volume, error);
    if (status == BMZ_OK) status = bmz_solver_create(bmz_volume_grid(volume), &options, &solver, error);
    if (status == BMZ_OK) status = bmz_volume_solve(solver, &query, &route, error);
    if (status == BMZ_OK) assert_length(route.length, length);
    query.flags = query.target_count = 0;
    if (status == BMZ_OK) status = bmz_volume_field(solver, &query, BMZ_FIELD_DOUBLE, field, error);
    if (status == BMZ_OK) assert_length(field[COUNT_OF(field) - 1], length);
    bmz_solver_destroy(solver);
    bmz_volume_destroy(volume);
    return status;
}

TEST(each_allocation_fails) {
    fail_each_allocation(attempt_volume, &(uint32_t){6});
    fail_each_allocation(attempt_volume, &(uint32_t){26});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_volume_and_its_grid_are_one),
        cmocka_unit_test(voxels_off_the_volume),
        cmocka_unit_test(a_size_past_the_limits_is_refused_before_any_allocation),
        cmocka_unit_test(across_a_cube_under_each_rule),
        cmocka_unit_test(the_last_row_of_a_level_does_not_touch_the_first_of_the_next),
        cmocka_unit_test(a_route_takes_the_stairs),
        cmocka_unit_test(the_calls_of_a_flat_grid_refuse_a_volume),
        cmocka_unit_test(the_calls_of_a_volume_refuse_a_flat_grid),
        cmocka_unit_test(the_memory_of_a_route_follows_what_it_explores),
        cmocka_unit_test(a_long_way_round_by_each_method),
        cmocka_unit_test(a_field_crosses_the_borders_of_bricks),
        cmocka_unit_test(each_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
