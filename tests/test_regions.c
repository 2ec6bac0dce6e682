/* Regions, and the work that they and the solver save where there is no path. */
#include "support/regions.h"
#include "support/scene.h"

static void check_regions(const Model *model, bmz_solver *solver) {
    int32_t *labels = zeroed(model_size(model), sizeof *labels);
    bmz_region_counts counts = {.size = sizeof counts};
    assert_ok(bmz_regions(solver, labels, &counts, NULL));
    check_region_labels(model, false, labels, &counts);
    free(labels);
}

static void check_some_routes(const Scene *scene, Random *random) {
    const bmz_cell start = model_any_floor(&scene->model, random);
    Field field = reference_field(&scene->model, &start, 1);
    for (int i = 0; i < 5; i++) {
        const bmz_cell target = model_any_floor(&scene->model, random);
        const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
        check_solve(&scene->model, &field, scene->solvers[0], BMZ_METHOD_AUTO, &query);
    }
    field_free(&field);
}

TEST(regions_match_the_reference_before_and_after_edits) {
    Random random = {1};
    for (int round = 0; round < rounds(20) * MAP_KIND_COUNT; round++) {
        Scene scene = scene_for_round(&random, round);
        for (int turn = 0; turn < 4; turn++) {
            check_regions(&scene.model, scene.solvers[0]);
            check_some_routes(&scene, &random);
            scene_edit(&scene, &random, random_between(&random, 1, 400));
            check_some_routes(&scene, &random);
        }
        scene_free(&scene);
    }
}

TEST(a_grid_of_walls_has_no_region) {
    Model model = model_open(9, 70);
    memset(model.walls, 1, model_size(&model));
    Scene scene = scene_of(model, NULL);
    check_regions(&model, scene.solvers[0]);
    scene_free(&scene);
}

static bool note_work(void *context, uint64_t done, uint64_t total) {
    (void)total;
    uint64_t *most = context;
    if (done > *most) *most = done;
    return true;
}

/* The most work that the search reported. */
static uint64_t work_of(bmz_solver *solver, bmz_cell start, bmz_cell target, bmz_status expected) {
    uint64_t most = 0;
    bmz_query query = pair_query(&start, &target, 0);
    query.progress = &(bmz_progress){note_work, &most};
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(solver, &query, &route, NULL), expected);
    return most;
}

static Scene halved_ground(void) {
    const Model model = model_open(2000, 2000);
    memset(model.walls + model_index(&model, (bmz_cell){1000, 0}), 1, 2000);
    return scene_of(model, NULL);
}

TEST(a_walled_in_end_costs_a_small_part_of_a_flood) {
    Scene scene = halved_ground();
    const bmz_cell corner = {0, 0}, shut_in = {700, 1500};
    for (int move = 0; move < 4; move++) scene_set_wall(&scene, model_step(shut_in, move), true);
    const uint64_t to = work_of(scene.solvers[0], corner, shut_in, BMZ_NO_PATH);
    const uint64_t from = work_of(scene.solvers[0], shut_in, corner, BMZ_NO_PATH);
    const uint64_t across = work_of(scene.solvers[0], corner, (bmz_cell){1999, 1999}, BMZ_NO_PATH);
    assert_true(across > 0);
    assert_in_range(to, 0, across / 8);
    assert_in_range(from, 0, across / 8);
    scene_free(&scene);
}

TEST(repeated_failures_stop_searching_until_an_edit) {
    Scene scene = halved_ground();
    int searched = 0;
    while (searched < 20 && work_of(scene.solvers[0], (bmz_cell){0, 0}, (bmz_cell){1999, 0}, BMZ_NO_PATH) > 0)
        searched++;
    assert_in_range(searched, 2, 12);
    for (int32_t i = 1; i < 20; i++)
        assert_int_equal(work_of(scene.solvers[0], (bmz_cell){i, i}, (bmz_cell){1999, i}, BMZ_NO_PATH), 0);
    scene_set_wall(&scene, (bmz_cell){1000, 5}, false);
    work_of(scene.solvers[0], (bmz_cell){0, 0}, (bmz_cell){1999, 0}, BMZ_OK);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regions_match_the_reference_before_and_after_edits),
        cmocka_unit_test(a_grid_of_walls_has_no_region),
        cmocka_unit_test(a_walled_in_end_costs_a_small_part_of_a_flood),
        cmocka_unit_test(repeated_failures_stop_searching_until_an_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
