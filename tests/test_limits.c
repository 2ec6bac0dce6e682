/* What bounds or bends a route: a limit, the closest cell, blocked cells, edits and cancellation. */
#include "support/scene.h"

static int32_t length_of(const Model *model, const Field *field, const bmz_query *query) {
    const bmz_cell *target = first_target(model, field, query);
    return target ? field->distance[model_index(model, *target)] : -1;
}

/* `ends` has room for 40 cells. */
static bmz_query any_query(const Model *model, Random *random, bmz_cell *ends) {
    for (int i = 0; i < 40; i++) ends[i] = model_any_floor(model, random);
    static const size_t counts[] = {1, 1, 1, 1, 3, 20};
    bmz_query query = pair_query(ends, ends + 20, random_percent(random, 70) ? BMZ_QUERY_PATH : 0);
    query.start_count = counts[random_below(random, COUNT_OF(counts))];
    query.target_count = counts[random_below(random, COUNT_OF(counts))];
    return query;
}

/* A new solver, a used one of each method and one that knows the regions give one status. */
static void check_out_of_reach(const Scene *scene, bmz_solver *knowing, const bmz_query *query,
                               bool has_route) {
    bmz_solver *fresh = make_solver(scene->grid, BMZ_METHOD_AUTO);
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(fresh, query, &route, NULL);
    assert_true(status == BMZ_BEYOND || (status == BMZ_NO_PATH && !has_route));
    bmz_solver *const others[METHODS + 1] = {scene->solvers[0], scene->solvers[1], knowing};
    for (size_t i = 0; i < METHODS + 1; i++) {
        assert_int_equal(bmz_solve(others[i], query, &route, NULL), status);
        assert_true(route.length == -1);
        assert_null(route.path);
    }
    bmz_solver_destroy(fresh);
}

TEST(a_limit_cuts_off_longer_routes_alone) {
    Random random = {1};
    for (int round = 0; round < rounds(30) * MAP_KIND_COUNT; round++) {
        Scene scene = scene_for_round(&random, round);
        bmz_solver *knowing = make_solver(scene.grid, BMZ_METHOD_AUTO);
        assert_ok(bmz_regions(knowing, NULL, NULL, NULL));
        for (int turn = 0; turn < 6; turn++) {
            bmz_cell ends[40];
            bmz_query query = any_query(&scene.model, &random, ends);
            Field field = reference_field(&scene.model, ends, query.start_count);
            const int32_t length = length_of(&scene.model, &field, &query);
            query.flags |= BMZ_QUERY_WITHIN;
            const double limits[] = {
                0, length - 1, length - 0.5, length, length + 1, random_below(&random, 99), 1e300};
            for (size_t i = 0; i < COUNT_OF(limits); i++) {
                query.within = limits[i] < 0 ? 2 : limits[i];
                if (length < 0 || length > query.within)
                    check_out_of_reach(&scene, knowing, &query, length >= 0);
                else
                    for (bmz_method method = 0; method <= BMZ_METHOD_QUEUE; method++)
                        check_solve(&scene.model, &field, scene.solvers[method], method, &query);
            }
            field_free(&field);
        }
        bmz_solver_destroy(knowing);
        scene_free(&scene);
    }
}

static int64_t squared_gap(bmz_cell cell, const bmz_query *query) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < query->target_count; i++) {
        const int64_t down = cell.row - query->targets[i].row, across = cell.col - query->targets[i].col;
        if (down * down + across * across < least) least = down * down + across * across;
    }
    return least;
}

static void check_closest(const Model *model, const Field *field, bmz_solver *solver, bmz_query query) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < model_size(model); i++)
        if (field->distance[i] >= 0 && squared_gap(model_cell(model, i), &query) < least)
            least = squared_gap(model_cell(model, i), &query);
    query.flags = BMZ_QUERY_CLOSEST | BMZ_QUERY_PATH;
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(solver, &query, &route, NULL), least == 0 ? BMZ_OK : BMZ_NO_PATH);
    check_path(model, &route);
    assert_int_equal(squared_gap(route.target, &query), least);
    assert_int_equal(field->distance[model_index(model, route.start)], 0);
    assert_int_equal(field->distance[model_index(model, route.target)], route.steps);
}

TEST(the_closest_cell_is_the_one_that_brute_force_finds) {
    Random random = {2};
    for (int round = 0; round < rounds(30) * MAP_KIND_COUNT; round++) {
        Scene scene = scene_for_round(&random, round);
        for (int turn = 0; turn < 5; turn++) {
            scene_edit(&scene, &random, (int)model_size(&scene.model) / 6);
            bmz_cell ends[40];
            const bmz_query query = any_query(&scene.model, &random, ends);
            Field field = reference_field(&scene.model, ends, query.start_count);
            for (int method = 0; method < METHODS; method++)
                check_closest(&scene.model, &field, scene.solvers[method], query);
            field_free(&field);
        }
        scene_free(&scene);
    }
}

TEST(blocked_cells_and_edits_follow_the_model) {
    Random random = {3};
    static const int edits[] = {0, 0, 0, 1, 5, 40, 255, 256, 257, 600};
    for (int round = 0; round < rounds(15) * MAP_KIND_COUNT; round++) {
        Scene scene = scene_for_round(&random, round);
        for (int turn = 0; turn < 20; turn++) {
            scene_edit(&scene, &random, edits[random_below(&random, COUNT_OF(edits))]);
            bmz_cell ends[40], blocked[50];
            const size_t count =
                model_size(&scene.model) > 1 && random_percent(&random, 60) ? COUNT_OF(blocked) : 0;
            Model model = block_cells(&scene.model, &random, blocked, count);
            bmz_query query = any_query(&model, &random, ends);
            query.blocked = blocked;
            query.blocked_count = count;
            Field field = reference_field(&model, ends, query.start_count);
            for (bmz_method method = 0; method <= BMZ_METHOD_QUEUE; method++)
                check_solve(&model, &field, scene.solvers[method], method, &query);
            check_closest(&model, &field, scene.solvers[0], query);
            field_free(&field);
            model_free(&model);
        }
        check_grid(&scene.model, scene.grid);
        scene_free(&scene);
    }
}

TEST(a_refused_query_blocks_nothing) {
    Scene scene = scene_of(model_open(1, 4), NULL);
    const bmz_cell start = {0, 0}, target = {0, 2}, blocked[] = {{0, 1}, {0, 2}, {0, 3}};
    bmz_query query = pair_query(&start, &target, 0);
    query.blocked = blocked;
    query.blocked_count = 2;
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(scene.solvers[0], &query, &route, NULL), BMZ_ERROR_ARGUMENT);
    query.blocked = blocked + 2;
    query.blocked_count = 1;
    assert_ok(bmz_solve(scene.solvers[0], &query, &route, NULL));
    assert_int_equal(route.steps, 2);
    scene_free(&scene);
}

/* A wall with a gap at its far end sends the route a long way round, on open ground and in corridors. */
TEST(a_cancelled_search_leaves_the_solver_good) {
    Random random = {4};
    static const MapKind kinds[] = {MAP_LIGHT_NOISE, MAP_SNAKE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Scene scene = scene_of(model_generate(&random, kinds[i], 1201, 1201), NULL);
        const bool open = kinds[i] != MAP_SNAKE;
        for (int32_t col = 0; open && col < 1190; col++) scene_set_wall(&scene, (bmz_cell){600, col}, true);
        const bmz_cell start = {0, 0}, target = {1200, open ? 0 : 1200};
        scene_set_wall(&scene, start, false);
        scene_set_wall(&scene, target, false);
        Field field = reference_field(&scene.model, &start, 1);
        for (bmz_method method = 0; method <= BMZ_METHOD_QUEUE; method++)
            for (size_t stop_at = 1; stop_at <= 2; stop_at++) {
                Reports reports = {.stop_at = stop_at};
                bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
                query.progress = &(bmz_progress){count_report, &reports};
                bmz_route route = {.size = sizeof route};
                assert_int_equal(bmz_solve(scene.solvers[method], &query, &route, NULL), BMZ_ERROR_CANCELLED);
                assert_null(route.path);
                check_solve(&scene.model, &field, scene.solvers[method], method, &query);
            }
        field_free(&field);
        scene_free(&scene);
    }
}

TEST(the_last_route_may_be_the_next_blocked_cells) {
    Scene scene = scene_of(model_open(3, 9), NULL);
    const bmz_cell start = {1, 0}, target = {1, 8}, corner = {0, 0};
    for (int method = 0; method < METHODS; method++) {
        bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_solve(scene.solvers[method], &query, &route, NULL));
        query.blocked = route.path + 1;
        query.blocked_count = route.steps - 1;
        assert_ok(bmz_solve(scene.solvers[method], &query, &route, NULL));
        assert_int_equal(route.steps, 10);
        query.blocked = &corner;
        query.blocked_count = 1;
        assert_ok(bmz_solve(scene.solvers[method], &query, &route, NULL));
        assert_int_equal(route.steps, 8);
    }
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_cuts_off_longer_routes_alone),
        cmocka_unit_test(the_closest_cell_is_the_one_that_brute_force_finds),
        cmocka_unit_test(blocked_cells_and_edits_follow_the_model),
        cmocka_unit_test(a_refused_query_blocks_nothing),
        cmocka_unit_test(a_cancelled_search_leaves_the_solver_good),
        cmocka_unit_test(the_last_route_may_be_the_next_blocked_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
