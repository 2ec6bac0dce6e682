/* Any angle, waypoints, fewest turns and the layer: refusals, failed allocations and cancellations. */
#include "support/allocator.h"
#include "support/scene.h"
#include "support/site.h"

#include <math.h>

enum { ANY = BMZ_MOVES_ANY, TAUT = BMZ_QUERY_WAYPOINTS, FEW_TURNS = BMZ_QUERY_FEWEST_TURNS };

static bmz_error refusal;

static void check_refusal(bmz_status status, bmz_status expected, const char *words) {
    assert_int_equal(status, expected);
    check_error(&refusal, expected);
    assert_contains(refusal.message, words);
}

TEST(bad_options_are_refused) {
    const struct {
        bmz_solver_options options;
        bmz_status status;
        const char *words;
    } cases[] = {
        {{.moves = ANY, .corners = BMZ_CORNERS_ONE}, BMZ_ERROR_ARGUMENT, "--moves 8"},
        {{.moves = ANY, .diagonal = BMZ_DIAGONAL_ONE}, BMZ_ERROR_ARGUMENT, "--moves 8"},
        {{.moves = ANY, .diagonal_length = 1.5}, BMZ_ERROR_ARGUMENT, "--moves 8"},
        {{.moves = ANY, .cell_height = 2}, BMZ_ERROR_UNSUPPORTED, "--waypoints"},
        {{.moves = ANY, .inflate = 2}, BMZ_ERROR_UNSUPPORTED, "--waypoints"},
        {{.clearance = -1}, BMZ_ERROR_ARGUMENT, "--clearance"},
        {{.clearance = NAN}, BMZ_ERROR_ARGUMENT, "--clearance"},
        {{.inflate = INFINITY}, BMZ_ERROR_ARGUMENT, "--inflate"},
        {{.inflate = 2, .inflate_decay = -1}, BMZ_ERROR_ARGUMENT, "decay"},
        {{.inflate = 2, .inflate_weight = NAN}, BMZ_ERROR_ARGUMENT, "weight"},
        {{.inflate_decay = 1}, BMZ_ERROR_ARGUMENT, "need --inflate"},
        {{.inflate_weight = 1}, BMZ_ERROR_ARGUMENT, "need --inflate"},
        {{.clearance = 2, .inflate = 2}, BMZ_ERROR_ARGUMENT, "more than --clearance"},
    };
    bmz_grid *grid;
    assert_ok(bmz_grid_create(3, 3, NULL, &grid, NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bmz_solver_options options = cases[i].options;
        options.size = sizeof options;
        bmz_solver *solver;
        check_refusal(bmz_solver_create(grid, &options, &solver, &refusal), cases[i].status, cases[i].words);
    }
    bmz_grid_destroy(grid);
}

static bool take_answer(void *context, const bmz_answer *answer) {
    *(double *)context += answer->route ? answer->route->length : 0;
    return true;
}

static const bmz_cell FIRST = {0, 0}, LAST = {2, 2};

static void check_route_refused(bmz_solver_options rule, CostKind costs, bmz_query query, const char *words) {
    Random random = {1};
    Site site = site_of(&random, model_open(3, 3), costs, rule);
    query.size = sizeof query;
    query.starts = &FIRST, query.targets = &LAST;
    query.start_count = query.target_count = 1;
    bmz_route route = {.size = sizeof route};
    check_refusal(bmz_solve(site.trial.solver, &query, &route, &refusal), BMZ_ERROR_UNSUPPORTED, words);
    site_free(&site);
}

TEST(routes_that_cannot_be_had_are_refused) {
    const bmz_solver_options any = {.moves = ANY};
    const double two = 2;
    check_route_refused(any, DIGITS, (bmz_query){0}, "no costs");
    check_route_refused(any, NO_COSTS,
                        (bmz_query){.extra_cells = &LAST, .extra_costs = &two, .extra_count = 1}, "no costs");
    check_route_refused(any, NO_COSTS, (bmz_query){.start_values = &two}, "value");
    check_route_refused(any, NO_COSTS, (bmz_query){.target_values = &two}, "value");
    check_route_refused(any, NO_COSTS, (bmz_query){.flags = BMZ_QUERY_FIRST_STEP}, "first step");
    check_route_refused(any, NO_COSTS, (bmz_query){.flags = FEW_TURNS}, "--fewest-turns");
    check_route_refused(any, NO_COSTS, (bmz_query){.flags = UINT64_C(1) << 63}, "later");
    check_route_refused((bmz_solver_options){.moves = ANY, .method = BMZ_METHOD_QUEUE}, NO_COSTS,
                        (bmz_query){0}, "--method queue");
    check_route_refused((bmz_solver_options){.method = BMZ_METHOD_QUEUE}, NO_COSTS,
                        (bmz_query){.flags = FEW_TURNS}, "--fewest-turns");
    check_route_refused((bmz_solver_options){.moves = 8, .diagonal = BMZ_DIAGONAL_ONE}, NO_COSTS,
                        (bmz_query){.flags = TAUT}, "--diagonal");
    check_route_refused((bmz_solver_options){.moves = 8, .diagonal_length = 1.5}, NO_COSTS,
                        (bmz_query){.flags = TAUT}, "--diagonal");
}

TEST(fields_have_no_angles_waypoints_or_turns) {
    static const struct {
        uint32_t moves, flags;
        const char *words;
    } cases[] = {{ANY, 0, "--moves any"}, {8, TAUT, "--waypoints"}, {4, FEW_TURNS, "--fewest-turns"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Random random = {1};
        Site site =
            site_of(&random, model_open(3, 3), NO_COSTS, (bmz_solver_options){.moves = cases[i].moves});
        bmz_solver *solver = site.trial.solver;
        const char *words = cases[i].words;
        const bmz_query query = {
            .size = sizeof query, .flags = cases[i].flags, .starts = &FIRST, .start_count = 1};
        double field[9] = {0};
        int32_t nearest[9];
        bmz_route route = {.size = sizeof route};
        check_refusal(bmz_field(solver, &query, BMZ_FIELD_DOUBLE, field, &refusal), BMZ_ERROR_UNSUPPORTED,
                      words);
        check_refusal(bmz_field_nearest(solver, &query, BMZ_FIELD_DOUBLE, field, nearest, &refusal),
                      BMZ_ERROR_UNSUPPORTED, words);
        if (cases[i].flags != TAUT)
            check_refusal(bmz_field_route(solver, &query, BMZ_FIELD_DOUBLE, field, &route, &refusal),
                          BMZ_ERROR_UNSUPPORTED, words);
        const bmz_batch batch = {.size = sizeof batch,
                                 .flags = cases[i].flags,
                                 .starts = &FIRST,
                                 .count = 1,
                                 .deliver = take_answer,
                                 .context = field};
        check_refusal(bmz_field_batch(solver, &batch, BMZ_FIELD_DOUBLE, &refusal), BMZ_ERROR_UNSUPPORTED,
                      words);
        check_refusal(bmz_field_to_walls(site.grid, BMZ_FIELD_INT32, field, NULL, &refusal),
                      BMZ_ERROR_ARGUMENT, "not whole");
        site_free(&site);
    }
}

TEST(an_index_has_no_angles) {
    Random random = {1};
    Site site = site_of(&random, model_open(3, 3), NO_COSTS, (bmz_solver_options){.moves = ANY});
    bmz_index *index;
    assert_ok(bmz_index_create(site.grid, NULL, &index, NULL));
    bmz_query query = pair_query(&FIRST, &LAST, 0);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    check_refusal(bmz_solve(site.trial.solver, &query, &route, &refusal), BMZ_ERROR_UNSUPPORTED, "index");
    bmz_index_destroy(index);
    site_free(&site);
}

TEST(bad_polylines_are_refused) {
    Random random = {1};
    const Model model = model_open(3, 3);
    model.walls[4] = 1;
    Site site = site_of(&random, model, NO_COSTS, (bmz_solver_options){.moves = ANY});
    bmz_solver *solver = site.trial.solver, *stepper = solver_with(site.grid, rule_number(0));
    const struct {
        bmz_position line[2];
        bmz_status status;
        const char *words;
    } cases[] = {
        {{{0.5, 0.5}, {0, 0}}, BMZ_ERROR_ARGUMENT, "centre"},
        {{{3, 0}, {0, 0}}, BMZ_ERROR_ARGUMENT, "centre"},
        {{{NAN, 0}, {0, 0}}, BMZ_ERROR_ARGUMENT, "centre"},
        {{{1, 1}, {0, 0}}, BMZ_ERROR_ARGUMENT, "wall"},
        {{{0, 0}, {0, 0}}, BMZ_NO_PATH, "stays in place"},
        {{{0, 0}, {0, 1e300}}, BMZ_NO_PATH, "leaves the map"},
        {{{0, 0}, {0, 1.25}}, BMZ_NO_PATH, "not whole"},
        {{{0, 0}, {NAN, 1}}, BMZ_NO_PATH, "not whole"},
        {{{0, 0}, {2, 2}}, BMZ_NO_PATH, "runs into a wall"},
    };
    bmz_route route = {.size = sizeof route};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_refusal(bmz_verify_polyline(solver, cases[i].line, 2, &route, &refusal), cases[i].status,
                      cases[i].words);
    check_refusal(bmz_verify_polyline(solver, NULL, 0, &route, &refusal), BMZ_ERROR_ARGUMENT, "start");
    check_refusal(bmz_verify_polyline(stepper, cases[4].line, 1, &route, &refusal), BMZ_ERROR_UNSUPPORTED,
                  "--moves any");
    check_refusal(bmz_verify(solver, &FIRST, 1, &route, &refusal), BMZ_ERROR_UNSUPPORTED, "polyline");
    bmz_solver_destroy(stepper);
    site_free(&site);
}

typedef struct Job {
    bmz_solver_options rule;
    uint64_t flags;
} Job;

static const Job JOBS[] = {
    {{.moves = ANY}, 0},
    {{.moves = ANY, .on_wall = BMZ_ON_WALL_OPEN, .unit_size = 2}, BMZ_QUERY_CLOSEST},
    {{.moves = ANY, .on_wall = BMZ_ON_WALL_OPEN, .clearance = 1}, BMZ_QUERY_CLOSEST},
    {{.moves = 4}, TAUT},
    {{.moves = 4}, FEW_TURNS},
    {{.moves = 8}, FEW_TURNS | TAUT},
    {{.moves = 8, .on_wall = BMZ_ON_WALL_OPEN, .clearance = 1, .inflate = 3}, TAUT | BMZ_QUERY_CLOSEST},
};

/* Posts on open ground, with the two far corners free. */
static Model posts(int32_t side) {
    Random random = {5};
    const Model model = model_open(side, side);
    for (size_t left = model_size(&model) / 25; left > 0; left--)
        model.walls[model_index(&model, model_any_cell(&model, &random))] = 1;
    for (int32_t i = 0; i < 9; i++)
        model.walls[model_index(&model, (bmz_cell){i / 3, i % 3})] =
            model.walls[model_index(&model, (bmz_cell){side - 1 - i / 3, side - 1 - i % 3})] = 0;
    return model;
}

enum { SMALL = 40 };

/* Whether or not the first call fails, a second gives the length that a fresh solver does. */
static bmz_status solve_twice(bmz_solver *solver, const bmz_grid *grid, const Job *job,
                              const bmz_allocator *allocator, const bmz_query *query, bmz_error *error) {
    bmz_route route = {.size = sizeof route}, expected = route;
    const bmz_status status = bmz_solve(solver, query, &route, error);
    if (status >= 0) return BMZ_OK;
    if (allocator) stop_failing(allocator);
    bmz_query again = *query;
    again.progress = NULL;
    bmz_solver *fresh = solver_with(grid, job->rule);
    assert_int_equal(bmz_solve(solver, &again, &route, NULL), bmz_solve(fresh, &again, &expected, NULL));
    assert_true(expected.length > 0);
    check_same_route(&route, &expected);
    bmz_solver_destroy(fresh);
    return status;
}

static bmz_status ask_in_bulk(bmz_solver *solver, const Job *job, bmz_error *error) {
    const bmz_cell starts[] = {{0, 0}, {1, 1}}, targets[] = {{SMALL - 2, SMALL - 2}, {0, 1}};
    double total = 0, matrix[4];
    const bmz_batch batch = {.size = sizeof batch,
                             .flags = job->flags | BMZ_QUERY_PATH,
                             .starts = starts,
                             .targets = targets,
                             .count = 2,
                             .threads = 1,
                             .deliver = take_answer,
                             .context = &total};
    const bmz_status status = bmz_solve_batch(solver, &batch, error);
    if (status != BMZ_OK) return status;
    assert_true(total > SMALL);
    bmz_query query = pair_query(starts, targets, 0);
    query.start_count = query.target_count = 2;
    return bmz_matrix(solver, &query, BMZ_FIELD_DOUBLE, matrix, error);
}

static bmz_status do_job(const bmz_allocator *allocator, void *context, bmz_error *error) {
    Job *job = context;
    job->rule.size = sizeof job->rule;
    Terrain terrain = {.model = posts(SMALL)};
    const bmz_cell target = {SMALL - 2, SMALL - 2}, blocked = {9, 9}, post = {20, 20};
    const bmz_edit soften = {
        .size = sizeof soften, .cells = &blocked, .count = 1, .walls = (const uint8_t[]){1}, .as_soft = 1};
    bmz_query query = pair_query(&FIRST, &target, job->flags | BMZ_QUERY_PATH);
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = terrain_to_grid(&terrain, false, allocator, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &job->rule, &solver, error);
    if (status == BMZ_OK) status = solve_twice(solver, grid, job, allocator, &query, error);
    if (status == BMZ_OK) status = bmz_grid_set_wall(grid, post, true, error);
    query.blocked = &blocked;
    query.blocked_count = 1;
    if (status == BMZ_OK) status = solve_twice(solver, grid, job, allocator, &query, error);
    if (status == BMZ_OK) status = bmz_grid_edit(grid, &soften, error);
    if (status == BMZ_OK) status = ask_in_bulk(solver, job, error);
    float field[SMALL * SMALL];
    if (status == BMZ_OK) status = bmz_field_to_walls(grid, BMZ_FIELD_FLOAT, field, NULL, error);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    model_free(&terrain.model);
    return status;
}

TEST(every_failed_allocation_leaves_the_solver_sound) {
    for (size_t i = 0; i < COUNT_OF(JOBS); i++) {
        Job job = JOBS[i];
        fail_each_allocation(do_job, &job);
    }
}

/* Along one aisle and back behind it. */
static bmz_status cross_slivers(const bmz_allocator *allocator, void *context, bmz_error *error) {
    enum { LENGTH = 200 };
    const Job *job = context;
    Terrain terrain = {.model = model_open(5, LENGTH)};
    for (int32_t col = 0; col < LENGTH - 1; col++)
        for (int32_t row = 0; row < 4; row++)
            terrain.model.walls[row * LENGTH + col] = row == 3 || (row != 1 && col % 2);
    const bmz_cell target = {4, 0};
    const bmz_query query = pair_query(&FIRST, &target, BMZ_QUERY_PATH);
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = terrain_to_grid(&terrain, false, allocator, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &job->rule, &solver, error);
    if (status == BMZ_OK) status = solve_twice(solver, grid, job, allocator, &query, error);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    model_free(&terrain.model);
    return status;
}

TEST(a_sliver_may_fail_to_be_listed) {
    fail_each_allocation(cross_slivers, &(Job){.rule = {.size = sizeof(bmz_solver_options), .moves = ANY}});
}

TEST(every_cancellation_leaves_the_solver_sound) {
    enum { LARGE = 500 };
    Model model = posts(LARGE);
    /* A fence makes each search spread. */
    memset(model.walls + model_index(&model, (bmz_cell){LARGE - 20, 10}), 1, LARGE - 10);
    bmz_grid *grid = model_to_grid(&model);
    const bmz_cell target = {LARGE - 2, LARGE - 2};
    size_t cancelled = 0;
    for (size_t i = 0; i < COUNT_OF(JOBS); i++)
        for (size_t stop_at = 1, last = (size_t)rounds(40); stop_at <= last; stop_at *= 2) {
            bmz_solver *solver = solver_with(grid, JOBS[i].rule);
            Reports reports = {.stop_at = stop_at};
            const bmz_progress progress = {count_report, &reports};
            bmz_query query = pair_query(&FIRST, &target, JOBS[i].flags | BMZ_QUERY_PATH);
            query.progress = &progress;
            const bmz_status status = solve_twice(solver, grid, &JOBS[i], NULL, &query, NULL);
            bmz_solver_destroy(solver);
            assert_int_equal(status, reports.count < stop_at ? BMZ_OK : BMZ_ERROR_CANCELLED);
            if (status == BMZ_OK) break;
            cancelled |= (size_t)1 << i;
        }
    assert_int_equal(cancelled, (1U << COUNT_OF(JOBS)) - 1);
    float *field = zeroed(model_size(&model), sizeof *field);
    const bmz_progress progress = {count_report, &(Reports){.stop_at = 2}};
    assert_int_equal(bmz_field_to_walls(grid, BMZ_FIELD_FLOAT, field, &progress, NULL), BMZ_ERROR_CANCELLED);
    free(field);
    bmz_grid_destroy(grid);
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(routes_that_cannot_be_had_are_refused),
        cmocka_unit_test(fields_have_no_angles_waypoints_or_turns),
        cmocka_unit_test(an_index_has_no_angles),
        cmocka_unit_test(bad_polylines_are_refused),
        cmocka_unit_test(every_failed_allocation_leaves_the_solver_sound),
        cmocka_unit_test(a_sliver_may_fail_to_be_listed),
        cmocka_unit_test(every_cancellation_leaves_the_solver_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
