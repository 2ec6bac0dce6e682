/* The index, against the reference search. */
#include "support/allocator.h"
#include "support/indexed.h"
#include "support/sketch.h"

static void check_turning_points(const Indexed *indexed, const bmz_route *route) {
    bmz_cell at = route->start, last_way = {0, 0};
    long double length = 0;
    assert_true(route->polyline[0].row == at.row && route->polyline[0].col == at.col);
    for (size_t i = 1; i <= route->steps; i++) {
        const bmz_cell to = {(int32_t)route->polyline[i].row, (int32_t)route->polyline[i].col};
        const bmz_cell way = {(to.row > at.row) - (to.row < at.row), (to.col > at.col) - (to.col < at.col)};
        assert_false(same_cell(way, last_way) || same_cell(to, at));
        for (last_way = way; !same_cell(at, to); at = (bmz_cell){at.row + way.row, at.col + way.col}) {
            const long double cost =
                step_cost(&indexed->terrain, at, (bmz_cell){at.row + way.row, at.col + way.col});
            assert_true(cost > 0);
            length += cost;
        }
    }
    assert_cell_equal(at, route->target);
    assert_length(route->length, length);
}

/* Looks up every cell to the one given; for some, the route or the first step too. */
static void check_all_to(const Indexed *indexed, bmz_cell target, Random *random) {
    static const uint64_t FLAGS[16] = {BMZ_QUERY_PATH, BMZ_QUERY_PATH | BMZ_QUERY_TURNING_POINTS,
                                       BMZ_QUERY_FIRST_STEP, BMZ_QUERY_FIRST_STEP};
    const Terrain *terrain = &indexed->terrain;
    const Model *model = &terrain->model;
    long double *distance = dijkstra(terrain, &target, 1, true);
    for (size_t i = 0; i < model_size(model); i++) {
        if (model->walls[i]) continue;
        const bmz_cell start = model_cell(model, i);
        bmz_query query = pair_query(&start, &target, FLAGS[random_below(random, COUNT_OF(FLAGS))]);
        query.index = indexed->index;
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_solve(indexed->solver, &query, &route, NULL),
                         distance[i] < 0 ? BMZ_NO_PATH : BMZ_OK);
        assert_length(route.length, distance[i]);
        if (route.path) check_weighted_path(terrain, &route);
        if (route.polyline) check_turning_points(indexed, &route);
        if (distance[i] <= 0 || !query.flags || route.polyline) continue;
        const long double first = step_cost(terrain, start, route.first_step);
        assert_true(first > 0);
        assert_length(route.length, first + distance[model_index(model, route.first_step)]);
    }
    free(distance);
}

TEST(all_pairs_of_small_grids) {
    Random random = {1};
    for (int round = 0; round < rounds(40) * MAP_KIND_COUNT; round++) {
        const int32_t rows = random_between(&random, 1, 18), cols = random_between(&random, 1, 18);
        Indexed indexed = make_indexed(model_generate(&random, (MapKind)(round % MAP_KIND_COUNT), rows, cols),
                                       round % 2 ? 8 : 4);
        const Model *model = &indexed.terrain.model;
        for (size_t i = 0; i < model_size(model); i++)
            if (!model->walls[i]) check_all_to(&indexed, model_cell(model, i), &random);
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

/* A few long walls and lone posts, whose shadows cross each tile. */
static Model fences(Random *random, int32_t rows, int32_t cols) {
    Model model = model_open(rows, cols);
    for (int count = random_between(random, 5, 120); count > 0; count--) {
        bmz_cell cell = model_any_cell(&model, random);
        const bmz_cell way = {random_between(random, -1, 1), random_between(random, -1, 1)};
        for (int left = random_percent(random, 70) ? 1 : random_between(random, 2, 30);
             left > 0 && model_has(&model, cell); left--) {
            model.walls[model_index(&model, cell)] = model_index(&model, cell) > 0;
            cell = (bmz_cell){cell.row + way.row, cell.col + way.col};
        }
    }
    return model;
}

TEST(larger_grids_of_every_kind) {
    Random random = {2};
    for (int round = 0; round < rounds(10) * MAP_KIND_COUNT; round++) {
        const int32_t rows = random_between(&random, 40, 140), cols = random_between(&random, 40, 140);
        Indexed indexed = make_indexed(
            round % 3 == 0   ? diamonds(&random, rows, cols)
            : round % 3 == 1 ? fences(&random, rows, cols)
                             : model_generate(&random, (MapKind)(round / 3 % MAP_KIND_COUNT), rows, cols),
            round % 2 ? 8 : 4);
        for (int i = 0; i < 3; i++)
            check_all_to(&indexed, model_any_floor(&indexed.terrain.model, &random), &random);
        free_indexed(&indexed);
    }
}

static void check_as_without_an_index(uint32_t moves) {
    static const uint64_t SHAPES[] = {0,
                                      0,
                                      0,
                                      BMZ_QUERY_FEWEST_TURNS,
                                      BMZ_QUERY_TURNING_POINTS,
                                      BMZ_QUERY_FEWEST_TURNS | BMZ_QUERY_TURNING_POINTS};
    Random random = {3};
    Indexed indexed = make_indexed(model_generate(&random, MAP_DENSE_NOISE, 50, 60), moves);
    for (int round = 0; round < 2000; round++) {
        bmz_cell cells[7];
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = model_any_floor(&indexed.terrain.model, &random);
        bmz_query query =
            pair_query(cells, cells + 3, (uint64_t)random_below(&random, 8) | SHAPES[round % 6]);
        query.start_count = (size_t)random_between(&random, 1, 3);
        query.target_count = (size_t)random_between(&random, 1, 3);
        query.blocked = cells + 6;
        query.blocked_count = random_percent(&random, 20);
        query.within = random_below(&random, 80);
        bmz_route searched = {.size = sizeof searched}, looked_up = searched;
        const bmz_status status = bmz_solve(indexed.solver, &query, &searched, NULL);
        if (searched.polyline) check_turning_points(&indexed, &searched);
        query.index = indexed.index;
        assert_int_equal(bmz_solve(indexed.solver, &query, &looked_up, NULL), status);
        assert_true(looked_up.length == searched.length);
        if (looked_up.path) check_weighted_path(&indexed.terrain, &looked_up);
        if (looked_up.polyline) check_turning_points(&indexed, &looked_up);
    }
    free_indexed(&indexed);
}

TEST(ends_limits_and_blocked_cells_answer_as_without_an_index) {
    check_as_without_an_index(4);
    check_as_without_an_index(8);
}

/* The counts of steps are read back from one key. */
TEST(a_slalom_of_many_diagonals_is_counted_exactly) {
    enum { ROWS = 4, COLS = 40000 };
    Model model = model_open(ROWS, COLS);
    for (int32_t col = 2; col < COLS; col += 5)
        model.walls[model_index(&model, (bmz_cell){col % 2 * 3, col})] =
            model.walls[model_index(&model, (bmz_cell){1 + col % 2, col})] = 1;
    Indexed indexed = make_indexed(model, 8);
    const bmz_cell target = {0, 0};
    long double *distance = dijkstra(&indexed.terrain, &target, 1, true);
    for (int32_t col = 0; col < COLS; col += 5) {
        const bmz_cell start = {col % ROWS, col};
        assert_length(indexed_length(&indexed, indexed.index, start, target),
                      distance[model_index(&model, start)]);
    }
    free(distance);
    free_indexed(&indexed);
}

TEST(an_edit_or_another_rule_is_refused) {
    Indexed indexed = make_indexed(model_open(5, 5), 4);
    bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){0, 4}, 0);
    query.index = indexed.index;
    bmz_route route = {.size = sizeof route};
    bmz_solver *other = solver_with(indexed.grid, (bmz_solver_options){.moves = 8});
    assert_fails(bmz_solve(other, &query, &route, &error), BMZ_ERROR_UNSUPPORTED, "is for --moves 4");
    bmz_solver_destroy(other);
    bmz_index *eight;
    bmz_index_options options = {.size = sizeof options, .moves = 6};
    assert_fails(bmz_index_create(indexed.grid, &options, &eight, &error), BMZ_ERROR_UNSUPPORTED,
                 "four moves");
    options.moves = 8;
    assert_ok(bmz_index_create(indexed.grid, &options, &eight, NULL));
    query.index = eight;
    static const bmz_solver_options OTHERS[] = {{.moves = 4},
                                                {.moves = BMZ_MOVES_ANY},
                                                {.moves = 8, .corners = BMZ_CORNERS_ONE},
                                                {.moves = 8, .diagonal_length = 1.5},
                                                {.moves = 8, .cell_height = 2, .cell_width = 2},
                                                {.moves = 8, .wrap = BMZ_WRAP_BOTH},
                                                {.moves = 8, .unit_size = 2}};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        other = solver_with(indexed.grid, OTHERS[i]);
        assert_fails(bmz_solve(other, &query, &route, &error), BMZ_ERROR_UNSUPPORTED, "index is for");
        bmz_solver_destroy(other);
    }
    bmz_index_destroy(eight);
    query.index = indexed.index;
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
    Indexed indexed = make_indexed(model_generate(&random, MAP_NOISE, 120, 120), 4);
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

static bool note_furthest(void *context, uint64_t done, uint64_t total) {
    *(double *)context = (double)done / (double)total;
    return true;
}

/* Among few walls, it is the patches that take the room. */
TEST(a_map_far_past_its_budget_is_refused_early) {
    static const int32_t CELLS_PER_WALL[] = {3, 100};
    Random random = {6};
    for (int round = 0; round < 4; round++) {
        Model model = model_open(800, 800);
        for (size_t i = 0; i < model_size(&model); i++)
            model.walls[i] = random_below(&random, CELLS_PER_WALL[round / 2]) == 0;
        bmz_grid *grid = model_to_grid(&model);
        double furthest = 0;
        const bmz_index_options options = {.size = sizeof options,
                                           .budget = 20 << 20,
                                           .progress = &(bmz_progress){note_furthest, &furthest},
                                           .moves = round % 2 ? 8 : 4};
        bmz_index *index;
        assert_fails(bmz_index_create(grid, &options, &index, &error), BMZ_ERROR_LIMIT, "budget of 20 MiB");
        assert_true(furthest < 0.17);
        bmz_grid_destroy(grid);
        model_free(&model);
    }
}

/* The samples all fall in the noise, which is a small part of the map. */
TEST(a_map_within_its_budget_is_not_judged_by_its_worst_part) {
    Random random = {7};
    Model model = model_open(800, 800);
    for (size_t i = 0; i < model_size(&model); i++) {
        const bmz_cell cell = model_cell(&model, i);
        model.walls[i] = cell.row >= 200 || cell.col >= 200 || random_percent(&random, 30);
    }
    bmz_grid *grid = model_to_grid(&model);
    bmz_index *index;
    assert_ok(bmz_index_create(
        grid, &(bmz_index_options){.size = sizeof(bmz_index_options), .budget = 20 << 20}, &index, NULL));
    bmz_index_destroy(index);
    bmz_grid_destroy(grid);
    model_free(&model);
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

static void check_batches(uint32_t moves) {
    Random random = {5};
    Indexed indexed =
        make_indexed(model_generate(&random, moves == 4 ? MAP_BRAIDED : MAP_ROOMS, 151, 151), moves);
    static bmz_cell cells[2 * BATCH_SIZE];
    static double searched[BATCH_SIZE], lengths[BATCH_SIZE];
    for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = model_any_floor(&indexed.terrain.model, &random);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < 200; i++)
            assert_ok(bmz_grid_set_wall(indexed.grid, model_any_cell(&indexed.terrain.model, &random), false,
                                        NULL));
        answer_in_pieces(indexed.solver, BMZ_PREPARE_NO, BATCH_SIZE, cells, searched);
        answer_in_pieces(indexed.solver, round % 2 ? BMZ_PREPARE_YES : BMZ_PREPARE_AUTO,
                         round < 2 ? BATCH_SIZE : 10, cells, lengths);
        assert_memory_equal(lengths, searched, sizeof lengths);
    }
    free_indexed(&indexed);
}

TEST(batches_answer_alike_however_they_prepare_and_follow_edits) {
    check_batches(4);
    check_batches(8);
}

typedef struct Comparison {
    bmz_solver *searcher;
    const bmz_batch *batch;
    size_t seen[4]; /* of errors, routes, none, and other outcomes */
} Comparison;

static bool compare_with_a_search(void *context, const bmz_answer *answer) {
    Comparison *comparison = context;
    const bmz_batch *batch = comparison->batch;
    bmz_query query = pair_query(&batch->starts[answer->index], &batch->targets[answer->index], batch->flags);
    query.within = batch->within;
    bmz_route route = {.size = sizeof route, .length = -1};
    const bmz_status status = bmz_solve(comparison->searcher, &query, &route, NULL);
    assert_int_equal(answer->status, status);
    assert_true(answer->route->length == route.length);
    if (status == BMZ_OK) {
        assert_int_equal(answer->route->steps, batch->flags & BMZ_QUERY_NO_STEPS ? 0 : route.steps);
        assert_cell_equal(answer->route->start, route.start);
        assert_cell_equal(answer->route->target, route.target);
    }
    comparison->seen[status < 0 ? 0 : status == BMZ_OK ? 1 : status == BMZ_NO_PATH ? 2 : 3]++;
    return true;
}

/* Pairs are looked up many at a time, from among which the odd ones must be left out. */
TEST(a_batch_with_bad_ends_and_limits_answers_as_its_pairs_would_alone) {
    static const uint64_t FLAGS[] = {0, BMZ_QUERY_NO_STEPS, BMZ_QUERY_NO_STEPS | BMZ_QUERY_WITHIN,
                                     BMZ_QUERY_NO_STEPS | BMZ_QUERY_CLOSEST};
    static bmz_cell cells[2 * BATCH_SIZE];
    Random random = {8};
    bmz_batch batch = {.size = sizeof batch,
                       .starts = cells,
                       .targets = cells + BATCH_SIZE,
                       .count = BATCH_SIZE,
                       .within = 40,
                       .deliver = compare_with_a_search};
    Comparison comparison = {.batch = &batch};
    for (uint32_t round = 0; round < 16; round++) {
        Indexed indexed = make_indexed(round / 8 ? diamonds(&random, 70, 90)
                                                 : model_generate(&random, MAP_DENSE_NOISE, 50, 60),
                                       round / 4 % 2 ? 8 : 4);
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = random_percent(&random, 95)
                           ? model_any_floor(&indexed.terrain.model, &random)
                           : (bmz_cell){random_between(&random, -9, 80), random_between(&random, -9, 99)};
        comparison.searcher = solver_with(indexed.grid, indexed.terrain.rule);
        batch.context = &comparison;
        batch.flags = FLAGS[round % 4];
        batch.index = indexed.index;
        batch.threads = 1 + round % 3 / 2;
        assert_ok(bmz_solve_batch(indexed.solver, &batch, NULL));
        bmz_solver_destroy(comparison.searcher);
        free_indexed(&indexed);
    }
    for (size_t i = 0; i < COUNT_OF(comparison.seen); i++) assert_true(comparison.seen[i] > 100);
}

/* It has a column or a row for each cell of the shorter list. */
TEST(a_matrix_answers_as_without_an_index) {
    enum { FEW = 3, MANY = 70 };
    Random random = {9};
    for (int round = 0; round < 8; round++) {
        Indexed indexed = make_indexed(round < 4 ? diamonds(&random, 70, 90)
                                                 : model_generate(&random, MAP_DENSE_NOISE, 50, 60),
                                       round % 2 ? 8 : 4);
        bmz_cell cells[FEW + MANY];
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = model_any_floor(&indexed.terrain.model, &random);
        const size_t starts = round / 2 % 2 ? FEW : MANY;
        bmz_query query = pair_query(cells, cells + starts, round % 3 ? 0 : BMZ_QUERY_WITHIN);
        query.start_count = starts;
        query.target_count = FEW + MANY - starts;
        query.within = 40;
        double searched[FEW * MANY], looked_up[FEW * MANY];
        assert_ok(bmz_matrix(indexed.solver, &query, BMZ_FIELD_DOUBLE, searched, NULL));
        query.index = indexed.index;
        assert_ok(bmz_matrix(indexed.solver, &query, BMZ_FIELD_DOUBLE, looked_up, NULL));
        for (size_t i = 0; i < COUNT_OF(searched); i++) assert_length(looked_up[i], searched[i]);
        free_indexed(&indexed);
    }
}

static bmz_status build_and_look_up(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Terrain *terrain = context;
    const Model *model = &terrain->model;
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator, .walls = model->walls};
    bmz_grid *grid;
    bmz_solver *solver = NULL;
    bmz_index *index = NULL;
    bmz_status status = bmz_grid_create(model->rows, model->cols, &options, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &terrain->rule, &solver, error);
    if (status == BMZ_OK)
        status = bmz_index_create(
            grid, &(bmz_index_options){.size = sizeof(bmz_index_options), .moves = terrain->rule.moves},
            &index, error);
    bmz_query query = pair_query(&(bmz_cell){0, 0}, &(bmz_cell){15, 15}, BMZ_QUERY_PATH);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    if (status == BMZ_OK) status = bmz_solve(solver, &query, &route, error);
    if (status == BMZ_OK) assert_int_equal(route.steps, terrain->rule.moves == 4 ? 30 : 17);
    bmz_index_destroy(index);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_of_an_index_fails) {
    Model model = model_open(16, 16);
    for (int32_t i = 1; i < 15; i += 3) model.walls[model_index(&model, (bmz_cell){i, 14 - i})] = 1;
    for (uint32_t moves = 4; moves <= 8; moves += 4)
        fail_each_allocation(
            build_and_look_up,
            &(Terrain){.model = model, .rule = {.size = sizeof(bmz_solver_options), .moves = moves}});
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_pairs_of_small_grids),
        cmocka_unit_test(larger_grids_of_every_kind),
        cmocka_unit_test(ends_limits_and_blocked_cells_answer_as_without_an_index),
        cmocka_unit_test(a_slalom_of_many_diagonals_is_counted_exactly),
        cmocka_unit_test(a_map_far_past_its_budget_is_refused_early),
        cmocka_unit_test(a_map_within_its_budget_is_not_judged_by_its_worst_part),
        cmocka_unit_test(an_edit_or_another_rule_is_refused),
        cmocka_unit_test(a_build_stops_at_its_budget_or_when_cancelled),
        cmocka_unit_test(batches_answer_alike_however_they_prepare_and_follow_edits),
        cmocka_unit_test(a_batch_with_bad_ends_and_limits_answers_as_its_pairs_would_alone),
        cmocka_unit_test(a_matrix_answers_as_without_an_index),
        cmocka_unit_test(each_allocation_of_an_index_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
