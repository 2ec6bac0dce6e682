/* Every allocation may fail, and nothing leaks or is left half done. */
#include "support/allocator.h"
#include "support/fields.h"

#include <math.h>

typedef struct Search {
    Model model;
    Field field;
    bmz_method method;
    bmz_query query;
} Search;

static bmz_status attempt_search(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Search *search = context;
    const Model *model = &search->model;
    const bmz_grid_options grid_options = {
        .size = sizeof grid_options, .allocator = allocator, .walls = model->walls};
    const bmz_solver_options options = {.size = sizeof options, .method = search->method};
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = bmz_grid_create(model->rows, model->cols, &grid_options, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &options, &solver, error);
    if (status == BMZ_OK) {
        bmz_route route = {.size = sizeof route};
        status = bmz_solve(solver, &search->query, &route, error);
        if (status == BMZ_OK) check_path(model, &route);
        if (status == BMZ_NO_PATH) status = BMZ_OK;
        /* A solver that ran out of memory is still good. */
        stop_failing(allocator);
        const bmz_route again = check_solve(model, &search->field, solver, search->method, &search->query);
        if (status == BMZ_OK) assert_true(route.length == again.length);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_of_a_search_fails) {
    Random random = {1};
    for (int round = 0; round < rounds(2) * MAP_KIND_COUNT; round++) {
        Search search = {.model = model_generate(&random, (MapKind)(round % MAP_KIND_COUNT), 151, 201)};
        bmz_cell ends[40];
        for (size_t i = 0; i < COUNT_OF(ends); i++) ends[i] = model_any_floor(&search.model, &random);
        static const size_t counts[] = {1, 3, 20};
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            search.query = pair_query(ends, ends + counts[i], BMZ_QUERY_PATH);
            search.query.start_count = search.query.target_count = counts[i];
            search.field = reference_field(&search.model, ends, counts[i]);
            search.method = BMZ_METHOD_AUTO;
            fail_each_allocation(attempt_search, &search);
            search.method = BMZ_METHOD_QUEUE;
            fail_each_allocation(attempt_search, &search);
            field_free(&search.field);
        }
        model_free(&search.model);
    }
}

static bool is_good(void *context, const bmz_answer *answer) {
    (void)context;
    return answer->status >= 0;
}

static bmz_status use_fields(const Search *search, bmz_solver *solver, void *field, bmz_error *error) {
    bmz_query query = search->query;
    query.target_count = 0;
    const bmz_status status = bmz_field(solver, &query, BMZ_FIELD_FLOW, field, error);
    if (status != BMZ_OK) return status;
    check_field(&search->model, &search->field, INFINITY, BMZ_FIELD_FLOW, field);
    bmz_route route = {.size = sizeof route};
    return bmz_field_route(solver, &query, BMZ_FIELD_FLOW, field, &route, error);
}

/* Makes every other kind of call, up to the first that fails. */
static bmz_status use_solver(const Search *search, bmz_solver *solver, void *field, bmz_error *error) {
    bmz_query query = search->query;
    bmz_route route = {.size = sizeof route};
    bmz_batch batch = {.size = sizeof batch,
                       .flags = BMZ_QUERY_PATH,
                       .starts = query.starts,
                       .targets = query.targets,
                       .count = 4,
                       .threads = 2,
                       .deliver = is_good};
    bmz_status status = use_fields(search, solver, field, error);
    query.flags = BMZ_QUERY_WITHIN;
    query.within = 3;
    if (status >= 0) status = bmz_solve(solver, &query, &route, error);
    query.flags = BMZ_QUERY_CLOSEST | BMZ_QUERY_PATH;
    if (status >= 0) status = bmz_solve(solver, &query, &route, error);
    if (status >= 0) check_path(&search->model, &route);
    if (status >= 0) status = bmz_regions(solver, NULL, NULL, error);
    if (status >= 0) status = bmz_solve_batch(solver, &batch, error);
    batch.targets = NULL;
    return status < 0 ? status : bmz_field_batch(solver, &batch, BMZ_FIELD_DOUBLE, error);
}

static bmz_status attempt_other_calls(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Search *search = context;
    const Model *model = &search->model;
    const bmz_grid_options grid_options = {
        .size = sizeof grid_options, .allocator = allocator, .walls = model->walls};
    const bmz_solver_options options = {.size = sizeof options, .method = search->method};
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    bmz_status status = bmz_grid_create(model->rows, model->cols, &grid_options, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &options, &solver, error);
    if (status == BMZ_OK) {
        void *field = field_room(model, BMZ_FIELD_FLOW);
        status = use_solver(search, solver, field, error);
        stop_failing(allocator);
        assert_ok(use_solver(search, solver, field, NULL));
        free(field);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(each_allocation_of_fields_limits_regions_and_batches_fails) {
    Random random = {3};
    for (int kind = 0; kind < MAP_KIND_COUNT; kind++) {
        Search search = {.model = model_generate(&random, (MapKind)kind, 51, 71)};
        /* A wall across the map parts the first start from the first target. */
        const bmz_cell starts[] = {{0, 0}, {2, 2}, {4, 40}, {40, 4}},
                       targets[] = {{50, 70}, {20, 60}, {0, 0}, {50, 0}};
        const bmz_cell blocked = {25, 0};
        memset(search.model.walls + model_index(&search.model, blocked), 1, 71);
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            search.model.walls[model_index(&search.model, starts[i])] = 0;
            search.model.walls[model_index(&search.model, targets[i])] = 0;
        }
        search.query = pair_query(starts, targets, 0);
        search.query.blocked = &blocked;
        search.query.blocked_count = 1;
        search.field = reference_field(&search.model, starts, 1);
        for (search.method = 0; search.method <= BMZ_METHOD_QUEUE; search.method++)
            fail_each_allocation(attempt_other_calls, &search);
        field_free(&search.field);
        model_free(&search.model);
    }
}

typedef struct Reading {
    Model model;
    char *text;
} Reading;

static bmz_status attempt_read(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Reading *reading = context;
    const bmz_source source = {
        .size = sizeof source, .data = reading->text, .data_size = strlen(reading->text)};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator};
    bmz_reader *reader = NULL;
    bmz_maze *maze = NULL;
    bmz_query query = {.size = sizeof query};
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, &maze, error);
    if (status == BMZ_OK) status = bmz_maze_ends(maze, BMZ_END_BOTH, &query, error);
    if (status == BMZ_OK) {
        check_grid(&reading->model, bmz_maze_grid(maze));
        assert_int_equal(query.start_count, 1);
        assert_int_equal(query.target_count, 1);
    }
    bmz_maze_destroy(maze);
    bmz_reader_destroy(reader);
    return status;
}

TEST(each_allocation_of_a_reader_fails) {
    Random random = {2};
    Reading reading = {.model = model_generate(&random, MAP_PERFECT, 301, 301)};
    reading.text = model_to_text(&reading.model, (bmz_cell){0, 0}, (bmz_cell){300, 300}, "\n");
    fail_each_allocation(attempt_read, &reading);
    /* An unusual symbol for floor takes the reader off its quickest path. */
    *strrchr(reading.text, '.') = 'o';
    fail_each_allocation(attempt_read, &reading);
    free(reading.text);
    model_free(&reading.model);
}

TEST(a_header_that_claims_much_costs_little) {
    static const char text[] = "60000 60000\nS.T\n";
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = strlen(text)};
    const bmz_read_options options = {.size = sizeof options, .allocator = &allocator};
    bmz_reader *reader;
    bmz_maze *maze;
    assert_ok(bmz_reader_create(&source, &options, &reader, NULL));
    assert_int_equal(bmz_reader_next(reader, &maze, NULL), HUGE_CLAIM_ERROR);
    bmz_reader_destroy(reader);
    assert_in_range(ledger.bytes, 1, 4 << 20);
    assert_int_equal(ledger.blocks, 0);
}

static bmz_status attempt_first_cost(const bmz_allocator *allocator, void *context, bmz_error *error) {
    (void)context;
    const uint8_t walls[] = {0, 1, 0, 0};
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator, .walls = walls};
    const bmz_cell wall = {0, 1};
    bmz_grid *grid;
    bmz_status status = bmz_grid_create(2, 2, &options, &grid, error);
    if (status != BMZ_OK) return status;
    status = bmz_grid_set_cost(grid, wall, 0.5, error);
    assert_int_equal(bmz_grid_has_costs(grid), status == BMZ_OK);
    assert_int_equal(bmz_grid_is_wall(grid, wall), status != BMZ_OK);
    assert_true(bmz_grid_cost(grid, wall) == (status == BMZ_OK ? 0.5 : 1));
    bmz_grid_destroy(grid);
    return status;
}

TEST(a_cost_that_cannot_be_set_changes_nothing) { fail_each_allocation(attempt_first_cost, NULL); }

/* Blocks come filled with a pattern. What the library wrote to is counted as it frees them. */
enum { PATTERN = 0xa5, PAGE = 4096, HEAD = 64 };

static void *resize_and_count_written(void *context, void *block, size_t size) {
    unsigned char *old = block, *fresh = size ? (unsigned char *)zeroed(HEAD + size, 1) + HEAD : NULL;
    size_t old_size = 0;
    if (old) memcpy(&old_size, old - HEAD, sizeof old_size);
    if (fresh) {
        memcpy(fresh - HEAD, &size, sizeof size);
        memset(fresh, PATTERN, size);
        if (old) memcpy(fresh, old, old_size < size ? old_size : size);
    }
    for (size_t at = 0; !fresh && at < old_size; at++)
        if (old[at] != PATTERN) {
            *(size_t *)context += PAGE;
            at |= PAGE - 1;
        }
    if (old) free(old - HEAD);
    return fresh;
}

TEST(a_short_query_writes_little_of_the_callers_memory) {
    enum { SIDE = 2048 };
    for (int with_cost = 0; with_cost < 2; with_cost++) {
        size_t written = 0;
        const bmz_allocator allocator = {resize_and_count_written, &written};
        const bmz_grid_options grid_options = {.size = sizeof grid_options, .allocator = &allocator};
        const bmz_solver_options options = {.size = sizeof options, .moves = 8};
        bmz_grid *grid;
        bmz_solver *solver;
        assert_ok(bmz_grid_create(SIDE, SIDE, &grid_options, &grid, NULL));
        if (with_cost) assert_ok(bmz_grid_set_cost(grid, (bmz_cell){1001, 1001}, 2.5, NULL));
        assert_ok(bmz_solver_create(grid, &options, &solver, NULL));
        const bmz_query query = pair_query(&(bmz_cell){1000, 1000}, &(bmz_cell){1010, 1030}, BMZ_QUERY_PATH);
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        written = 0;
        bmz_solver_destroy(solver);
        assert_in_range(written, PAGE, SIDE * SIDE / 2);
        bmz_grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_of_a_search_fails),
        cmocka_unit_test(each_allocation_of_fields_limits_regions_and_batches_fails),
        cmocka_unit_test(each_allocation_of_a_reader_fails),
        cmocka_unit_test(a_header_that_claims_much_costs_little),
        cmocka_unit_test(a_cost_that_cannot_be_set_changes_nothing),
        cmocka_unit_test(a_short_query_writes_little_of_the_callers_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
