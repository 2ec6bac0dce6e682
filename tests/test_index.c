/* The index, against the reference search. */
#include "support/allocator.h"
#include "support/reference.h"

typedef struct Indexed {
    Model model;
    bmz_grid *grid;
    bmz_solver *solver;
    bmz_index *index;
} Indexed;

static Indexed make_indexed(Model model) {
    Indexed made = {.model = model, .grid = model_to_grid(&model)};
    made.solver = make_solver(made.grid, BMZ_METHOD_AUTO);
    assert_ok(bmz_index_create(made.grid, NULL, &made.index, NULL));
    return made;
}

static void free_indexed(Indexed *indexed) {
    bmz_index_destroy(indexed->index);
    bmz_solver_destroy(indexed->solver);
    bmz_grid_destroy(indexed->grid);
    model_free(&indexed->model);
}

/* Looks up every cell to the one given; for some, the route or the first step too. */
static void check_all_to(const Indexed *indexed, bmz_cell target, Random *random) {
    const Model *model = &indexed->model;
    Field field = reference_field(model, &target, 1);
    for (size_t i = 0; i < model_size(model); i++) {
        if (model->walls[i]) continue;
        const bmz_cell start = model_cell(model, i);
        const int32_t dice = random_below(random, 40);
        bmz_query query = pair_query(&start, &target,
                                     dice == 0  ? BMZ_QUERY_PATH
                                     : dice < 5 ? BMZ_QUERY_FIRST_STEP
                                                : 0);
        query.index = indexed->index;
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_solve(indexed->solver, &query, &route, NULL),
                         field.distance[i] < 0 ? BMZ_NO_PATH : BMZ_OK);
        assert_true(route.length == field.distance[i]);
        if (field.distance[i] <= 0 || !query.flags) continue;
        if (dice == 0) check_path(model, &route);
        assert_int_equal(abs(route.first_step.row - start.row) + abs(route.first_step.col - start.col), 1);
        assert_int_equal(field.distance[model_index(model, route.first_step)], field.distance[i] - 1);
    }
    field_free(&field);
}

TEST(all_pairs_of_small_grids) {
    Random random = {1};
    for (int round = 0; round < rounds(30) * MAP_KIND_COUNT; round++) {
        const int32_t rows = random_between(&random, 1, 18), cols = random_between(&random, 1, 18);
        Indexed indexed =
            make_indexed(model_generate(&random, (MapKind)(round % MAP_KIND_COUNT), rows, cols));
        for (size_t i = 0; i < model_size(&indexed.model); i++)
            if (!indexed.model.walls[i]) check_all_to(&indexed, model_cell(&indexed.model, i), &random);
        free_indexed(&indexed);
    }
}

/* Slanting walls around open ground, where patches see many corners and merge their labels. */
static Model diamonds(Random *random, int32_t rows, int32_t cols) {
    Model model = model_open(rows, cols);
    for (int count = random_between(random, 3, 25); count > 0; count--) {
        const bmz_cell centre = model_any_cell(&model, random);
        const int32_t radius = random_between(random, 1, 18), slant = random_between(random, 1, 3);
        for (size_t i = 1; i < model_size(&model); i++)
            model.walls[i] |= abs(model_cell(&model, i).row - centre.row) +
                                  slant * abs(model_cell(&model, i).col - centre.col) <
                              radius;
    }
    return model;
}

TEST(larger_grids_of_every_kind) {
    Random random = {2};
    for (int round = 0; round < rounds(10) * MAP_KIND_COUNT; round++) {
        const int32_t rows = random_between(&random, 40, 140), cols = random_between(&random, 40, 140);
        Indexed indexed =
            make_indexed(round % 2 ? diamonds(&random, rows, cols)
                                   : model_generate(&random, (MapKind)(round % MAP_KIND_COUNT), rows, cols));
        for (int i = 0; i < 3; i++) check_all_to(&indexed, model_any_floor(&indexed.model, &random), &random);
        free_indexed(&indexed);
    }
}

TEST(ends_limits_and_blocked_cells_answer_as_without_an_index) {
    Random random = {3};
    Indexed indexed = make_indexed(model_generate(&random, MAP_DENSE_NOISE, 50, 60));
    for (int round = 0; round < 2000; round++) {
        bmz_cell cells[7];
        for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = model_any_floor(&indexed.model, &random);
        bmz_query query = pair_query(cells, cells + 3, (uint64_t)random_below(&random, 8));
        query.start_count = (size_t)random_between(&random, 1, 3);
        query.target_count = (size_t)random_between(&random, 1, 3);
        query.blocked = cells + 6;
        query.blocked_count = random_percent(&random, 20);
        query.within = random_below(&random, 80);
        bmz_route searched = {.size = sizeof searched}, looked_up = searched;
        const bmz_status status = bmz_solve(indexed.solver, &query, &searched, NULL);
        query.index = indexed.index;
        assert_int_equal(bmz_solve(indexed.solver, &query, &looked_up, NULL), status);
        assert_true(looked_up.length == searched.length);
    }
    free_indexed(&indexed);
}

TEST(an_edit_or_another_rule_is_refused) {
    Indexed indexed = make_indexed(model_open(5, 5));
    bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){0, 4}, 0);
    query.index = indexed.index;
    bmz_route route = {.size = sizeof route};
    bmz_solver *diagonal;
    assert_ok(bmz_solver_create(indexed.grid,
                                &(bmz_solver_options){.size = sizeof(bmz_solver_options), .moves = 8},
                                &diagonal, NULL));
    assert_int_equal(bmz_solve(diagonal, &query, &route, NULL), BMZ_ERROR_UNSUPPORTED);
    bmz_solver_destroy(diagonal);
    assert_false(bmz_index_is_stale(indexed.index));
    assert_ok(bmz_grid_set_wall(indexed.grid, (bmz_cell){0, 2}, true, NULL));
    assert_true(bmz_index_is_stale(indexed.index));
    assert_int_equal(bmz_solve(indexed.solver, &query, &route, NULL), BMZ_ERROR_STALE);
    free_indexed(&indexed);
}

static bool refuse(void *context, uint64_t done, uint64_t total) {
    (void)context;
    assert_true(done <= total);
    return false;
}

TEST(a_build_stops_at_its_budget_or_when_cancelled) {
    Random random = {4};
    Indexed indexed = make_indexed(model_generate(&random, MAP_NOISE, 120, 120));
    bmz_index_options options = {.size = sizeof options, .budget = bmz_index_bytes(indexed.index) / 2};
    bmz_index *index;
    bmz_error error;
    assert_int_equal(bmz_index_create(indexed.grid, &options, &index, &error), BMZ_ERROR_LIMIT);
    assert_contains(error.message, "budget");
    options = (bmz_index_options){.size = sizeof options, .progress = &(bmz_progress){refuse, NULL}};
    assert_int_equal(bmz_index_create(indexed.grid, &options, &index, &error), BMZ_ERROR_CANCELLED);
    assert_null(index);
    free_indexed(&indexed);
}

static bool note_length(void *context, const bmz_answer *answer) {
    ((double *)context)[answer->index] = answer->route->length;
    return true;
}

enum { BATCH_SIZE = 3000 };

/* Short batches make the automatic build stop and go on many times. */
// NOLINTBEGIN(readability-non-const-parameter): note_length writes the lengths, through the context
static void answer_in_pieces(bmz_solver *solver, bmz_prepare prepare, size_t piece, const bmz_cell *cells,
                             double *lengths) {
    for (size_t at = 0; at < BATCH_SIZE; at += piece) {
        const bmz_batch batch = {.size = sizeof batch,
                                 .starts = cells + at,
                                 .targets = cells + BATCH_SIZE + at,
                                 .count = piece,
                                 .threads = 3,
                                 .deliver = note_length,
                                 .context = lengths + at,
                                 .prepare = prepare};
        assert_ok(bmz_solve_batch(solver, &batch, NULL));
    }
}
// NOLINTEND(readability-non-const-parameter)

TEST(batches_answer_alike_however_they_prepare_and_follow_edits) {
    Random random = {5};
    Indexed indexed = make_indexed(model_generate(&random, MAP_BRAIDED, 151, 151));
    static bmz_cell cells[2 * BATCH_SIZE];
    static double searched[BATCH_SIZE], lengths[BATCH_SIZE];
    for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = model_any_floor(&indexed.model, &random);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < 200; i++)
            assert_ok(bmz_grid_set_wall(indexed.grid, model_any_cell(&indexed.model, &random), false, NULL));
        answer_in_pieces(indexed.solver, BMZ_PREPARE_NO, BATCH_SIZE, cells, searched);
        answer_in_pieces(indexed.solver, round % 2 ? BMZ_PREPARE_YES : BMZ_PREPARE_AUTO,
                         round < 2 ? BATCH_SIZE : 10, cells, lengths);
        assert_memory_equal(lengths, searched, sizeof lengths);
    }
    free_indexed(&indexed);
}

static bmz_status build_and_look_up(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Model *model = context;
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator, .walls = model->walls};
    bmz_grid *grid;
    bmz_solver *solver = NULL;
    bmz_index *index = NULL;
    bmz_status status = bmz_grid_create(model->rows, model->cols, &options, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, NULL, &solver, error);
    if (status == BMZ_OK) status = bmz_index_create(grid, NULL, &index, error);
    bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){29, 29}, BMZ_QUERY_PATH);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    if (status == BMZ_OK) status = bmz_solve(solver, &query, &route, error);
    if (status == BMZ_OK) assert_int_equal(route.steps, 58);
    bmz_index_destroy(index);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_of_an_index_fails) {
    Model model = model_open(30, 30);
    for (int32_t i = 2; i < 28; i += 3) model.walls[model_index(&model, (bmz_cell){i, 29 - i})] = 1;
    fail_each_allocation(build_and_look_up, &model);
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_pairs_of_small_grids),
        cmocka_unit_test(larger_grids_of_every_kind),
        cmocka_unit_test(ends_limits_and_blocked_cells_answer_as_without_an_index),
        cmocka_unit_test(an_edit_or_another_rule_is_refused),
        cmocka_unit_test(a_build_stops_at_its_budget_or_when_cancelled),
        cmocka_unit_test(batches_answer_alike_however_they_prepare_and_follow_edits),
        cmocka_unit_test(each_allocation_of_an_index_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
