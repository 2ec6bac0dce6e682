/* The distance to walls, and the layer of clearance and inflation, against a look round every cell. */
#include "support/layered.h"
#include "support/reference.h"
#include "support/site.h"

#include <math.h>

/* Closes or opens a small rectangle. Its walls may be soft, or count as clearance. */
static void edit_patch(Site *site) {
    Random *random = site->trial.random;
    const Model *model = &site->trial.terrain.model;
    uint8_t walls[9];
    memset(walls, random_percent(random, 60), sizeof walls);
    bmz_edit edit = {.size = sizeof edit, .corner = model_any_cell(model, random), .walls = walls};
    edit.rows = edit.corner.row + 3 > model->rows ? 1 : random_between(random, 1, 3);
    edit.cols = edit.corner.col + 3 > model->cols ? 1 : random_between(random, 1, 3);
    edit.as_soft = random_percent(random, 40);
    edit.as_clearance = !edit.as_soft && random_percent(random, 30);
    assert_ok(bmz_grid_edit(site->grid, &edit, NULL));
    for (int32_t i = 0; i < edit.rows * edit.cols; i++) {
        const bmz_cell cell = {edit.corner.row + i / edit.cols, edit.corner.col + i % edit.cols};
        model->walls[model_index(model, cell)] = walls[0];
        assert_int_equal(bmz_grid_is_soft(site->grid, cell), walls[0] && edit.as_soft);
    }
}

static void edit_cost(Site *site) {
    Terrain *terrain = &site->trial.terrain;
    const bmz_cell cell = model_any_cell(&terrain->model, site->trial.random);
    const size_t at = model_index(&terrain->model, cell);
    terrain->model.walls[at] = 0;
    terrain->costs[at] = any_cost(site->trial.random, at % 3 ? DIGITS : FRACTIONS, cell);
    assert_ok(bmz_grid_set_cost(site->grid, cell, terrain->costs[at], NULL));
}

TEST(the_field_to_walls_matches_brute_force) {
    enum { SIDE = 30 };
    Random random = {1};
    for (int round = 0; round < rounds(120); round++) {
        const Model model = small_model(&random, round % 2 ? round : MAP_OPEN, SIDE);
        Site site = site_of(&random, model, NO_COSTS, rule_number(0));
        for (int left = random_below(&random, 6); left > 0; left--) edit_patch(&site);
        double doubles[SIDE * SIDE];
        float floats[SIDE * SIDE];
        assert_ok(bmz_field_to_walls(site.grid, BMZ_FIELD_DOUBLE, doubles, NULL, NULL));
        assert_ok(bmz_field_to_walls(site.grid, BMZ_FIELD_FLOAT, floats, NULL, NULL));
        for (size_t i = 0; i < model_size(&model); i++) {
            const double expected = distance_to_wall(&model, site.grid, model_cell(&model, i), SIDE);
            assert_true(doubles[i] == expected && floats[i] == (float)expected);
        }
        site_free(&site);
    }
}

static void follow_edits(Random *random, Model model, CostKind costs, int steps) {
    static void (*const kinds[])(const Trial *) = {try_route,   try_route,  try_field,
                                                   try_nearest, try_matrix, try_batch};
    bmz_solver_options rule = any_options(random, &model);
    add_any_layer(random, true, &rule);
    Site site = site_of(random, model, costs, rule);
    for (int step = 0; step < steps; step++) {
        for (int left = random_between(random, 1, step % 5 ? 2 : 12); left > 0; left--) edit_patch(&site);
        if (step > steps / 2 && random_percent(random, 30)) edit_cost(&site);
        try_on_layer(&site.trial, kinds[random_below(random, COUNT_OF(kinds))]);
    }
    site_free(&site);
}

TEST(it_follows_edits_on_every_kind_of_map) {
    Random random = {2};
    for (int round = 0; round < rounds(90); round++)
        follow_edits(&random, small_model(&random, round, 36), round % 4 ? NO_COSTS : DIGITS, 12);
}

/* On a small grid, most edits make it work out everything again. */
TEST(it_follows_edits_in_part_of_a_large_grid) {
    Random random = {3};
    for (int round = 0; round < rounds(10); round++) {
        const int32_t rows = random_between(&random, 66, 90), cols = random_between(&random, 66, 140);
        follow_edits(&random, model_open(rows, cols), round % 4 ? NO_COSTS : DIGITS, 14);
    }
}

/* A fence down the middle column, with a gap in the last four rows. */
static Site fenced_site(Random *random, bmz_on_wall on_wall) {
    const Model model = model_open(12, 13);
    for (int32_t row = 0; row < 8; row++) model.walls[model_index(&model, (bmz_cell){row, 6})] = 1;
    return site_of(random, model, NO_COSTS, (bmz_solver_options){.on_wall = on_wall, .clearance = 2});
}

TEST(a_robot_gets_out_of_its_clearance_but_not_through_the_wall) {
    Random random = {4};
    const bmz_cell start = {0, 5}, target = {0, 9};
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    Site strict = fenced_site(&random, BMZ_ON_WALL_ERROR), lenient = fenced_site(&random, BMZ_ON_WALL_OPEN);
    bmz_route route;
    assert_int_equal(run_errand(&strict.trial, &query, &route), BMZ_ERROR_ARGUMENT);
    assert_ok(run_errand(&lenient.trial, &query, &route));
    check_path(&lenient.trial.terrain.model, &route);
    assert_int_equal(route.steps, 2 + 10 + 6 + 10);
    site_free(&strict);
    site_free(&lenient);
}

TEST(a_robot_does_not_get_out_through_clearance_that_became_a_wall) {
    Random random = {9};
    const Model model = model_open(1, 9);
    model.walls[0] = 1;
    Site site =
        site_of(&random, model, NO_COSTS, (bmz_solver_options){.on_wall = BMZ_ON_WALL_OPEN, .clearance = 1});
    assert_ok(bmz_grid_add_clearance(site.grid, 3, NULL));
    const bmz_cell start = {0, 1}, target = {0, 8};
    const bmz_query query = pair_query(&start, &target, 0);
    bmz_route route;
    assert_ok(run_errand(&site.trial, &query, &route));
    assert_ok(bmz_grid_set_wall(site.grid, (bmz_cell){0, 3}, true, NULL));
    assert_int_equal(run_errand(&site.trial, &query, &route), BMZ_NO_PATH);
    site_free(&site);
}

TEST(an_index_is_built_on_the_solvers_grid) {
    Random random = {5};
    Site site = fenced_site(&random, BMZ_ON_WALL_ERROR);
    const bmz_grid *layer;
    bmz_index *of_layer, *of_original;
    assert_ok(bmz_solver_grid(site.trial.solver, &layer, NULL));
    assert_ok(bmz_index_create(layer, NULL, &of_layer, NULL));
    assert_ok(bmz_index_create(site.grid, NULL, &of_original, NULL));
    const bmz_cell start = {0, 3}, target = {0, 9};
    bmz_query query = pair_query(&start, &target, 0);
    bmz_route route;
    query.index = of_original;
    assert_int_equal(run_errand(&site.trial, &query, &route), BMZ_ERROR_ARGUMENT);
    query.index = of_layer;
    assert_ok(run_errand(&site.trial, &query, &route));
    assert_int_equal(route.steps, 10 + 6 + 10);
    assert_ok(bmz_grid_set_wall(site.grid, (bmz_cell){8, 6}, true, NULL));
    assert_int_equal(run_errand(&site.trial, &query, &route), BMZ_ERROR_STALE);
    bmz_index_destroy(of_layer);
    bmz_index_destroy(of_original);
    site_free(&site);
}

static bool note_far_corner(void *context, const bmz_answer *answer) {
    *(int32_t *)context = ((const int32_t *)answer->field)[12];
    return true;
}

/* Whether that call finds a way round the fence. */
static bool finds_gap(bmz_solver *solver, int call) {
    const bmz_cell start = {0, 0}, through[] = {{11, 3}, {11, 4}, {11, 5}, {11, 6}};
    bmz_region_counts counts = {.size = sizeof counts};
    bmz_route route = {.size = sizeof route};
    int32_t distance = 0;
    const bmz_batch batch = {
        .size = sizeof batch, .starts = &start, .count = 1, .deliver = note_far_corner, .context = &distance};
    switch (call) {
    case 0: assert_ok(bmz_regions(solver, NULL, &counts, NULL)); return counts.regions == 1;
    case 1: assert_ok(bmz_field_batch(solver, &batch, BMZ_FIELD_INT32, NULL)); return distance > 0;
    default: return bmz_verify(solver, through, COUNT_OF(through), &route, NULL) == BMZ_OK;
    }
}

TEST(regions_batches_of_fields_and_verify_follow_edits) {
    Random random = {7};
    for (int call = 0; call < 3; call++) {
        Site site = fenced_site(&random, BMZ_ON_WALL_ERROR);
        for (int edits = 0; edits < 4; edits++) {
            assert_ok(bmz_grid_set_wall(site.grid, (bmz_cell){9, 6}, edits % 2, NULL));
            assert_int_equal(finds_gap(site.trial.solver, call), edits % 2 == 0);
        }
        site_free(&site);
    }
}

TEST(softening_a_wall_frees_its_clearance_and_keeps_an_index_of_the_grid) {
    Random random = {8};
    Site site = fenced_site(&random, BMZ_ON_WALL_ERROR);
    bmz_index *index;
    assert_ok(bmz_index_create(site.grid, NULL, &index, NULL));
    const bmz_cell tip = {7, 6}, below = {9, 6};
    const uint8_t wall = 1;
    bmz_edit edit = {.size = sizeof edit, .cells = &tip, .count = 1, .walls = &wall};
    for (edit.as_soft = 0; edit.as_soft <= 1; edit.as_soft++) {
        const bmz_grid *layer;
        assert_ok(bmz_grid_edit(site.grid, &edit, NULL));
        assert_ok(bmz_solver_grid(site.trial.solver, &layer, NULL));
        assert_int_equal(bmz_grid_is_wall(layer, below), !edit.as_soft);
    }
    assert_false(bmz_index_is_stale(index));
    edit.as_clearance = 1;
    assert_int_equal(bmz_grid_edit(site.grid, &edit, NULL), BMZ_ERROR_ARGUMENT);
    bmz_index_destroy(index);
    site_free(&site);
}

TEST(with_no_layer_the_solvers_grid_is_the_callers) {
    Random random = {6};
    Site site = site_of(&random, model_open(2, 2), NO_COSTS, rule_number(0));
    const bmz_grid *grid;
    assert_ok(bmz_solver_grid(site.trial.solver, &grid, NULL));
    assert_true(grid == site.grid);
    site_free(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_to_walls_matches_brute_force),
        cmocka_unit_test(it_follows_edits_on_every_kind_of_map),
        cmocka_unit_test(it_follows_edits_in_part_of_a_large_grid),
        cmocka_unit_test(a_robot_gets_out_of_its_clearance_but_not_through_the_wall),
        cmocka_unit_test(a_robot_does_not_get_out_through_clearance_that_became_a_wall),
        cmocka_unit_test(an_index_is_built_on_the_solvers_grid),
        cmocka_unit_test(regions_batches_of_fields_and_verify_follow_edits),
        cmocka_unit_test(softening_a_wall_frees_its_clearance_and_keeps_an_index_of_the_grid),
        cmocka_unit_test(with_no_layer_the_solvers_grid_is_the_callers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
