/* Fields of every type, and the routes read off them. */
#include "support/fields.h"
#include "support/scene.h"

#include <math.h>

static void check_route_off(const Model *model, const Field *reference, bmz_solver *solver,
                            const bmz_query *made, bmz_field_type type, const void *field, bmz_cell cell) {
    const bool to_targets = made->target_count > 0;
    bmz_query query = field_query(&cell, 1, !to_targets);
    query.flags = BMZ_QUERY_PATH;
    query.blocked = made->blocked;
    query.blocked_count = made->blocked_count;
    bmz_route route = {.size = sizeof route};
    const bool reached = field_value(field, type, model_index(model, cell)) >= 0;
    assert_int_equal(bmz_field_route(solver, &query, type, field, &route, NULL),
                     reached ? BMZ_OK : BMZ_NO_PATH);
    assert_true(route.length == (reached ? reference->distance[model_index(model, cell)] : -1));
    if (!reached) return;
    check_path(model, &route);
    assert_true(route.length == (double)route.steps);
    assert_cell_equal(to_targets ? route.start : route.target, cell);
    assert_int_equal(reference->distance[model_index(model, to_targets ? route.target : route.start)], 0);
}

static void check_random_field(const Scene *scene, Random *random, bmz_field_type type) {
    bmz_cell blocked[30], sources[100];
    const size_t blocked_count =
        model_size(&scene->model) > 1 && random_percent(random, 30) ? COUNT_OF(blocked) : 0;
    Model model = block_cells(&scene->model, random, blocked, blocked_count);
    const size_t count =
        random_percent(random, 60) ? 1 : (size_t)random_between(random, 2, COUNT_OF(sources));
    for (size_t i = 0; i < count; i++) sources[i] = model_any_floor(&model, random);
    bmz_query query = field_query(sources, count, random_percent(random, 50));
    query.blocked = blocked;
    query.blocked_count = blocked_count;
    query.flags = random_percent(random, 40) ? BMZ_QUERY_WITHIN : 0;
    query.within = random_below(random, random_percent(random, 50) ? 8 : 300) / 2.0;
    Field reference = reference_field(&model, sources, count);
    for (int method = 0; method < METHODS; method++) {
        void *field = field_room(&model, type);
        assert_ok(bmz_field(scene->solvers[method], &query, type, field, NULL));
        check_field(&model, &reference, query.flags ? query.within : INFINITY, type, field);
        for (int i = 0; i < 3; i++)
            check_route_off(&model, &reference, scene->solvers[method], &query, type, field,
                            model_any_floor(&model, random));
        free(field);
    }
    field_free(&reference);
    model_free(&model);
}

TEST(fields_match_the_reference) {
    Random random = {1};
    for (int round = 0; round < rounds(40) * MAP_KIND_COUNT; round++) {
        Scene scene = scene_for_round(&random, round);
        for (int type = 0; type < FIELD_TYPES; type++) {
            check_random_field(&scene, &random, (bmz_field_type)type);
            scene_edit(&scene, &random, random_below(&random, 4));
        }
        scene_free(&scene);
    }
}

TEST(large_fields_match_the_reference) {
    Random random = {2};
    for (int kind = 0; kind < MAP_KIND_COUNT; kind++) {
        Scene scene = scene_of(model_generate(&random, (MapKind)kind, 290, 701), NULL);
        for (int round = 0; round < rounds(3); round++) check_random_field(&scene, &random, BMZ_FIELD_INT32);
        scene_free(&scene);
    }
}

/* From the corner of an open map, where the farthest cell is rows + cols - 2 away. */
static void check_long_field(int32_t rows, int32_t cols, double within) {
    Scene scene = scene_of(model_open(rows, cols), NULL);
    const bmz_cell corner = {0, 0};
    bmz_query query = field_query(&corner, 1, false);
    query.flags = BMZ_QUERY_WITHIN;
    query.within = within;
    Field reference = reference_field(&scene.model, &corner, 1);
    for (int method = 0; method < METHODS; method++)
        for (bmz_field_type type = BMZ_FIELD_INT32; type <= BMZ_FIELD_INT16; type++) {
            void *field = field_room(&scene.model, type);
            bmz_error error;
            const bmz_status status = bmz_field(scene.solvers[method], &query, type, field, &error);
            if (type == BMZ_FIELD_INT16 && fmin(rows + cols - 2, within) > INT16_MAX) {
                assert_int_equal(status, BMZ_ERROR_LIMIT);
                check_error(&error, status);
            } else {
                assert_ok(status);
                check_field(&scene.model, &reference, within, type, field);
            }
            free(field);
        }
    field_free(&reference);
    scene_free(&scene);
}

TEST(a_distance_never_wraps) {
    check_long_field(1, 32768, INFINITY);
    check_long_field(1, 32769, INFINITY);
    check_long_field(16, 32753, INFINITY);
    check_long_field(32754, 16, INFINITY);
    check_long_field(16, 70000, INFINITY);
    check_long_field(8, 66000, INT16_MAX);
    for (int within = 65533; within <= 65536; within++) check_long_field(8, 66000, within);
}

static void check_forgery(const Scene *scene, bmz_field_type type, const void *field) {
    bmz_query query = field_query(&(bmz_cell){0, 0}, 1, false);
    query.flags = BMZ_QUERY_PATH;
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    assert_int_equal(bmz_field_route(scene->solvers[0], &query, type, field, &route, &error),
                     BMZ_ERROR_ARGUMENT);
    check_error(&error, BMZ_ERROR_ARGUMENT);
    assert_null(route.path);
}

TEST(a_forged_field_is_refused) {
    Scene scene = scene_of(model_open(1, 4), NULL);
    scene_set_wall(&scene, (bmz_cell){0, 2}, true);
    check_forgery(&scene, BMZ_FIELD_INT32, (int32_t[]){3, 2, 1, 0}); /* through the wall */
    check_forgery(&scene, BMZ_FIELD_INT16, (int16_t[]){2, 0, -1, -1});
    check_forgery(&scene, BMZ_FIELD_INT32, (int32_t[]){INT32_MIN, INT32_MAX, -1, -1});
    check_forgery(&scene, BMZ_FIELD_DOUBLE, (double[]){NAN, 0, -1, -1});
    check_forgery(&scene, BMZ_FIELD_DOUBLE, (double[]){-INFINITY, -INFINITY, -1, -1});
    check_forgery(&scene, BMZ_FIELD_FLOW, (int8_t[]){6, 4, -1, 5}); /* in a circle */
    check_forgery(&scene, BMZ_FIELD_FLOW, (int8_t[]){8, 5, -1, 5}); /* off the grid */
    scene_free(&scene);
}

TEST(a_field_needs_sources_of_one_kind_on_the_grid) {
    Scene scene = scene_of(model_open(1, 2), NULL);
    int32_t field[2];
    const bmz_cell cell = {0, 0}, outside = {1, 0};
    const bmz_query both = pair_query(&cell, &cell, 0), none = field_query(NULL, 0, false),
                    off = field_query(&outside, 1, true), good = field_query(&cell, 1, true);
    assert_int_equal(bmz_field(scene.solvers[0], &both, BMZ_FIELD_INT32, field, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_field(scene.solvers[0], &none, BMZ_FIELD_INT32, field, NULL), BMZ_ERROR_ARGUMENT);
    assert_int_equal(bmz_field(scene.solvers[0], &off, BMZ_FIELD_INT32, field, NULL), BMZ_ERROR_RANGE);
    assert_ok(bmz_field(scene.solvers[0], &good, BMZ_FIELD_INT32, field, NULL));
    scene_free(&scene);
}

/* Open ground takes the method of blocks, and corridors that of layers. */
TEST(a_cancelled_field_leaves_the_solver_good) {
    Random random = {3};
    static const MapKind kinds[] = {MAP_OPEN, MAP_PERFECT};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Scene scene = scene_of(model_generate(&random, kinds[i], 2101, 2101), NULL);
        const bmz_cell source = {0, 0};
        Field reference = reference_field(&scene.model, &source, 1);
        void *field = field_room(&scene.model, BMZ_FIELD_INT32);
        for (int method = 0; method < METHODS; method++) {
            Reports reports = {.stop_at = 1};
            bmz_query query = field_query(&source, 1, false);
            query.progress = &(bmz_progress){count_report, &reports};
            bmz_error error;
            assert_int_equal(bmz_field(scene.solvers[method], &query, BMZ_FIELD_INT32, field, &error),
                             BMZ_ERROR_CANCELLED);
            check_error(&error, BMZ_ERROR_CANCELLED);
            assert_int_equal(reports.count, 1);
            assert_ok(bmz_field(scene.solvers[method], &query, BMZ_FIELD_INT32, field, NULL));
            check_field(&scene.model, &reference, INFINITY, BMZ_FIELD_INT32, field);
        }
        free(field);
        field_free(&reference);
        scene_free(&scene);
    }
}

TEST(a_route_is_read_across_a_step_lost_to_rounding) {
    const double costs[] = {1, 1e9, 1e-9, 1};
    const bmz_grid_options options = {.size = sizeof options, .costs = costs};
    bmz_grid *grid;
    assert_ok(bmz_grid_create(1, 4, &options, &grid, NULL));
    bmz_solver *solver = make_solver(grid, BMZ_METHOD_AUTO);
    const bmz_cell start = {0, 0}, target = {0, 3};
    const bmz_query from = field_query(&start, 1, false), to = field_query(&target, 1, true);
    double field[4];
    assert_ok(bmz_field(solver, &from, BMZ_FIELD_DOUBLE, field, NULL));
    assert_true(field[1] == field[2]);
    bmz_route route = {.size = sizeof route};
    assert_ok(bmz_field_route(solver, &to, BMZ_FIELD_DOUBLE, field, &route, NULL));
    assert_int_equal(route.steps, 3);
    assert_true(route.length == 1e9 + 1);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_match_the_reference),
        cmocka_unit_test(large_fields_match_the_reference),
        cmocka_unit_test(a_distance_never_wraps),
        cmocka_unit_test(a_forged_field_is_refused),
        cmocka_unit_test(a_field_needs_sources_of_one_kind_on_the_grid),
        cmocka_unit_test(a_cancelled_field_leaves_the_solver_good),
        cmocka_unit_test(a_route_is_read_across_a_step_lost_to_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
