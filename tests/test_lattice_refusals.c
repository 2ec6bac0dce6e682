/* What a lattice cannot be, and what it cannot do, is an error that names it. */
#include "support/fields.h"
#include "support/sketch.h"

#include <math.h>

typedef bmz_solver_options Options;

enum { ROWS = 5, COLS = 7, LEVELS = 2, CELLS = LEVELS * ROWS * COLS };

static const bmz_move LEAP = {{0, 1, 2}, 0, NULL, 1};
static const bmz_link STAIR = {{0, 0}, {2, 2}, 1};
static const bmz_cell START = {0, 0}, TARGET = {1, 2};

static void check_refused_on(const bmz_grid *grid, Options options, bmz_status status, const char *words) {
    options.size = sizeof options;
    bmz_solver *solver = NULL;
    assert_fails(bmz_solver_create(grid, &options, &solver, &error), status, words);
    assert_null(solver);
}

static void check_refused(int32_t levels, Options options, bmz_status status, const char *words) {
    bmz_grid *grid = sketch_grid(levels, ROWS, COLS, "");
    check_refused_on(grid, options, status, words);
    bmz_grid_destroy(grid);
}

static void check_bad_move(bmz_move move, bmz_status status, const char *words) {
    const bmz_move moves[] = {LEAP, move};
    check_refused(0, (Options){.move_table = moves, .move_count = 2}, status, words);
}

TEST(bad_moves) {
    const bmz_voxel right = {0, 0, 1}, above = {1, 0, 0}, far = {0, INT32_MIN, 0},
                    many[BMZ_MAX_NEEDS + 1] = {{0}};
    const double no_lengths[] = {0, -1, NAN}, far_lengths[] = {1e-10, 2e9, INFINITY};
    check_bad_move((bmz_move){.length = 1}, BMZ_ERROR_ARGUMENT, "move 2 goes nowhere");
    for (size_t i = 0; i < COUNT_OF(no_lengths); i++) {
        check_bad_move((bmz_move){right, .length = no_lengths[i]}, BMZ_ERROR_ARGUMENT,
                       "move 2 has no length");
        check_bad_move((bmz_move){right, .length = far_lengths[i]}, BMZ_ERROR_ARGUMENT,
                       "move 2 has a length out of range");
    }
    check_bad_move((bmz_move){above, .length = 1}, BMZ_ERROR_ARGUMENT, "move 2 reaches another level");
    check_bad_move((bmz_move){right, 1, &above, 1}, BMZ_ERROR_ARGUMENT, "move 2 reaches another level");
    check_bad_move((bmz_move){{0, 0, BMZ_MAX_SIDE + 1}, .length = 1}, BMZ_ERROR_LIMIT, "move 2 reaches past");
    check_bad_move((bmz_move){right, 1, &far, 1}, BMZ_ERROR_LIMIT, "move 2 reaches past");
    check_bad_move((bmz_move){right, COUNT_OF(many), many, 1}, BMZ_ERROR_LIMIT, "move 2 needs more");
    check_bad_move((bmz_move){right, 1, NULL, 1}, BMZ_ERROR_ARGUMENT, "move 2 counts cells");
}

TEST(bad_tables) {
    bmz_move moves[BMZ_MAX_MOVES + 1];
    for (size_t i = 0; i < COUNT_OF(moves); i++) moves[i] = LEAP;
    check_refused(0, (Options){.move_table = moves, .move_count = COUNT_OF(moves)}, BMZ_ERROR_LIMIT,
                  "33 moves");
    check_refused(0, (Options){.move_table = moves}, BMZ_ERROR_ARGUMENT, "at least one move");
    check_refused(0, (Options){.move_count = 1}, BMZ_ERROR_ARGUMENT, "at least one move");
    check_refused(0, (Options){.moves = 4, .move_table = moves, .move_count = 1}, BMZ_ERROR_ARGUMENT,
                  "just one of");
}

static void check_bad_link(int32_t levels, bmz_link link, bmz_status status, const char *words) {
    const bmz_link links[] = {STAIR, link};
    check_refused(levels, (Options){.links = links, .link_count = 2}, status, words);
}

TEST(bad_links) {
    const double costs[] = {-1, NAN, INFINITY, 1e101, 1e-101};
    check_bad_link(0, (bmz_link){{ROWS, 1}, START, 1}, BMZ_ERROR_RANGE, "link's start 5,1 is off the map");
    check_bad_link(0, (bmz_link){START, {0, -1}, 1}, BMZ_ERROR_RANGE, "link's end 0,-1 is off the map");
    check_bad_link(LEVELS, (bmz_link){START, {-1, -1}, 1}, BMZ_ERROR_RANGE,
                   "link's end is off the map of 2 levels");
    check_bad_link(LEVELS, (bmz_link){{ROWS + 2, 3}, START, -1}, BMZ_ERROR_ARGUMENT, "link from 1,2,3");
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        check_bad_link(0, (bmz_link){TARGET, START, costs[i]}, BMZ_ERROR_ARGUMENT,
                       "cost of the link from 1,2");
        check_refused(0, (Options){.turn_cost = costs[i]}, BMZ_ERROR_ARGUMENT, "--turn-cost");
    }
    check_refused(0, (Options){.link_count = 1}, BMZ_ERROR_ARGUMENT, "links that they do not point to");
    check_refused(0, (Options){.links = &STAIR, .link_count = (size_t)INT32_MAX + 1}, BMZ_ERROR_LIMIT,
                  "too many links");
}

TEST(wrapping_that_does_not_fit) {
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    for (uint32_t moves = BMZ_MOVES_HEX_ODD_R; moves <= BMZ_MOVES_HEX_EVEN_Q; moves++) {
        const bool by_rows = moves <= BMZ_MOVES_HEX_EVEN_R;
        const uint64_t misfit = by_rows ? BMZ_WRAP_ROWS : BMZ_WRAP_COLS;
        check_refused_on(grid, (Options){.moves = moves, .wrap = misfit}, BMZ_ERROR_ARGUMENT,
                         by_rows ? "every other row" : "every other column");
        check_refused_on(grid, (Options){.moves = moves, .wrap = BMZ_WRAP_BOTH}, BMZ_ERROR_ARGUMENT,
                         by_rows ? "even, not 5" : "even, not 7");
        const bmz_cell across = by_rows ? (bmz_cell){0, COLS - 1} : (bmz_cell){ROWS - 1, 0};
        assert_true(sketch_length(grid, (Options){.moves = moves, .wrap = BMZ_WRAP_BOTH ^ misfit}, START,
                                  across) == 1);
    }
    check_refused_on(grid, (Options){.wrap = BMZ_WRAP_BOTH + 1}, BMZ_ERROR_ARGUMENT, "wrap");
    bmz_grid_destroy(grid);
}

TEST(options_that_do_not_suit_the_moves) {
    check_refused(0, (Options){.moves = 6}, BMZ_ERROR_ARGUMENT, "on a flat map");
    check_refused(0, (Options){.moves = BMZ_MOVES_KNIGHT + 1}, BMZ_ERROR_ARGUMENT, "on a flat map");
    check_refused(0, (Options){.cell_depth = 2}, BMZ_ERROR_ARGUMENT, "has a depth");
    check_refused(0, (Options){.moves = 8, .turn_cost = 1}, BMZ_ERROR_UNSUPPORTED, "four moves");
    check_refused(0, (Options){.moves = BMZ_MOVES_KNIGHT, .corners = BMZ_CORNERS_ALWAYS}, BMZ_ERROR_ARGUMENT,
                  "--corners");
    check_refused(0, (Options){.moves = BMZ_MOVES_HEX_ODD_Q, .cell_width = 2}, BMZ_ERROR_UNSUPPORTED,
                  "hexagons take no oblong");
    check_refused(0, (Options){.moves = BMZ_MOVES_KNIGHT, .cell_width = 2}, BMZ_ERROR_UNSUPPORTED,
                  "no oblong");
    check_refused(0, (Options){.moves = BMZ_MOVES_ANY, .wrap = BMZ_WRAP_COLS}, BMZ_ERROR_UNSUPPORTED,
                  "--moves any cannot be used with --wrap");
    const uint32_t flat_moves[] = {4, 8, BMZ_MOVES_ANY, BMZ_MOVES_HEX_ODD_R, BMZ_MOVES_KNIGHT};
    for (size_t i = 0; i < COUNT_OF(flat_moves); i++)
        check_refused(LEVELS, (Options){.moves = flat_moves[i]}, BMZ_ERROR_ARGUMENT, "6, 18 or 26");
    check_refused(LEVELS, (Options){.turn_cost = 1}, BMZ_ERROR_UNSUPPORTED, "on a flat map");
    check_refused(LEVELS, (Options){.cell_depth = -1}, BMZ_ERROR_ARGUMENT, "--cell-size");
    check_refused(LEVELS, (Options){.corners = BMZ_CORNERS_ALWAYS}, BMZ_ERROR_ARGUMENT, "18 or 26");
    check_refused(LEVELS, (Options){.moves = 26, .corners = BMZ_CORNERS_ONE}, BMZ_ERROR_UNSUPPORTED,
                  "never or always");
    check_refused(LEVELS, (Options){.moves = 26, .diagonal = BMZ_DIAGONAL_ONE}, BMZ_ERROR_ARGUMENT,
                  "no --diagonal");
    check_refused(LEVELS, (Options){.move_table = &LEAP, .move_count = 1, .cell_depth = 2},
                  BMZ_ERROR_UNSUPPORTED, "no oblong");
}

typedef struct Kind {
    const char *name;
    int32_t levels;
    bool bends_distances, has_closed_exit;
    Options options;
} Kind;

static const Kind KINDS[] = {
    {"a volume", .levels = LEVELS, .bends_distances = true},
    {"hexagons", .bends_distances = true, .options = {.moves = BMZ_MOVES_HEX_EVEN_R}},
    {"--wrap", .bends_distances = true, .options = {.wrap = BMZ_WRAP_ROWS}},
    {"one-way cells", .has_closed_exit = true},
    {"--moves knight", .options = {.moves = BMZ_MOVES_KNIGHT}},
    {"--move", .options = {.move_table = &LEAP, .move_count = 1}},
    {"--links", .options = {.links = &STAIR, .link_count = 1}},
    {"--turn-cost", .options = {.turn_cost = 1}},
};

static bmz_grid *grid_of_kind(const Kind *kind) {
    bmz_grid *grid = sketch_grid(kind->levels, ROWS, COLS, "");
    if (kind->has_closed_exit) assert_ok(bmz_grid_set_exits(grid, TARGET, 0, NULL));
    return grid;
}

/* The message names both what was asked for and the lattice. */
static void check_lacks(const Kind *kind, const char *what, bmz_status status, const bmz_error *error) {
    assert_int_equal(status, BMZ_ERROR_UNSUPPORTED);
    check_error(error, status);
    assert_contains(error->message, what);
    assert_contains(error->message, kind->name);
}

static void check_option(const Kind *kind, const bmz_grid *grid, Options options, bool is_refused,
                         const char *what) {
    options.size = sizeof options;
    bmz_solver *solver = NULL;
    bmz_error error;
    const bmz_status status = bmz_solver_create(grid, &options, &solver, &error);
    if (is_refused)
        check_lacks(kind, what, status, &error);
    else
        assert_ok(status);
    bmz_solver_destroy(solver);
}

TEST(options_that_a_lattice_lacks) {
    for (const Kind *kind = KINDS; kind != KINDS + COUNT_OF(KINDS); kind++) {
        bmz_grid *grid = grid_of_kind(kind);
        Options queue = kind->options, nearest = queue, large = queue, cleared = queue, inflated = queue;
        queue.method = BMZ_METHOD_QUEUE;
        nearest.on_wall = BMZ_ON_WALL_NEAREST;
        large.unit_size = 2;
        cleared.clearance = inflated.inflate = 1;
        const bool has_no_room = kind->bends_distances || kind->has_closed_exit;
        check_option(kind, grid, queue, true, "--method queue");
        check_option(kind, grid, nearest, kind->bends_distances, "--on-wall nearest");
        check_option(kind, grid, large, has_no_room, "--size");
        check_option(kind, grid, cleared, has_no_room, "--clearance");
        check_option(kind, grid, inflated, has_no_room, "--inflate");
        bmz_grid_destroy(grid);
    }
}

static bool count_answer(void *context, const bmz_answer *answer) {
    (void)answer;
    return ++*(size_t *)context;
}

static void check_routes_lack(const Kind *kind, bmz_solver *solver, uint64_t flag, const char *what) {
    const bmz_query query = pair_query(&START, &TARGET, flag);
    size_t delivered = 0;
    const bmz_batch batch = {.size = sizeof batch,
                             .flags = flag,
                             .starts = &START,
                             .targets = &TARGET,
                             .count = 1,
                             .deliver = count_answer,
                             .context = &delivered};
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    check_lacks(kind, what, bmz_solve(solver, &query, &route, &error), &error);
    check_lacks(kind, what, bmz_solve_batch(solver, &batch, &error), &error);
    assert_int_equal(delivered, 0);
}

static void check_fields_lack(const Kind *kind, bmz_solver *solver) {
    const bmz_query from = field_query(&START, 1, false), to = field_query(&TARGET, 1, true);
    size_t delivered = 0;
    const bmz_batch batch = {
        .size = sizeof batch, .starts = &START, .count = 1, .deliver = count_answer, .context = &delivered};
    int32_t field[CELLS], labels[CELLS];
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    check_lacks(kind, "--flow", bmz_field(solver, &from, BMZ_FIELD_FLOW, field, &error), &error);
    check_lacks(kind, "--flow", bmz_field_batch(solver, &batch, BMZ_FIELD_FLOW, &error), &error);
    check_lacks(kind, "--nearest", bmz_field_nearest(solver, &from, BMZ_FIELD_INT32, field, labels, &error),
                &error);
    check_lacks(kind, "regions", bmz_regions(solver, labels, NULL, &error), &error);
    assert_ok(bmz_field(solver, &from, BMZ_FIELD_INT32, field, NULL));
    check_lacks(kind, "off a field", bmz_field_route(solver, &to, BMZ_FIELD_INT32, field, &route, &error),
                &error);
}

static void check_has_no_index(const Kind *kind, const bmz_grid *grid, bmz_solver *solver) {
    size_t delivered = 0;
    const bmz_batch batch = {.size = sizeof batch,
                             .starts = &START,
                             .targets = &TARGET,
                             .count = 1,
                             .deliver = count_answer,
                             .context = &delivered,
                             .prepare = BMZ_PREPARE_YES};
    assert_fails(bmz_solve_batch(solver, &batch, &error), BMZ_ERROR_UNSUPPORTED, "index");
    bmz_index *index = NULL;
    if (kind->levels || kind->has_closed_exit) {
        assert_fails(bmz_index_create(grid, NULL, &index, &error), BMZ_ERROR_UNSUPPORTED, "index");
        return;
    }
    assert_ok(bmz_index_create(grid, NULL, &index, NULL));
    bmz_query query = pair_query(&START, &TARGET, 0);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    assert_fails(bmz_solve(solver, &query, &route, &error), BMZ_ERROR_UNSUPPORTED, "index");
    assert_fails(bmz_matrix(solver, &query, BMZ_FIELD_DOUBLE, &route.length, &error), BMZ_ERROR_UNSUPPORTED,
                 "index");
    bmz_index_destroy(index);
}

TEST(calls_that_a_lattice_lacks) {
    for (const Kind *kind = KINDS; kind != KINDS + COUNT_OF(KINDS); kind++) {
        bmz_grid *grid = grid_of_kind(kind);
        bmz_solver *solver = solver_with(grid, kind->options);
        check_routes_lack(kind, solver, BMZ_QUERY_CLOSEST, "--closest");
        check_routes_lack(kind, solver, BMZ_QUERY_WAYPOINTS, "--waypoints");
        check_routes_lack(kind, solver, BMZ_QUERY_FEWEST_TURNS, "--fewest-turns");
        check_fields_lack(kind, solver);
        check_has_no_index(kind, grid, solver);
        const bmz_query query = pair_query(&START, &TARGET, 0);
        bmz_route route = {.size = sizeof route};
        bmz_trace trace = {.size = sizeof trace};
        assert_fails(bmz_explain(solver, &query, &route, &trace, &error), BMZ_ERROR_ARGUMENT, "queue");
        assert_fails(bmz_verify_polyline(solver, &(bmz_position){0, 0}, 1, &route, &error),
                     BMZ_ERROR_UNSUPPORTED, "--moves any");
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        bmz_solver_destroy(solver);
        bmz_grid_destroy(grid);
    }
}

TEST(a_solver_refuses_only_while_an_exit_is_closed) {
    static const Options rules[] = {{.moves = BMZ_MOVES_ANY},
                                    {.method = BMZ_METHOD_QUEUE},
                                    {.unit_size = 2},
                                    {.clearance = 1},
                                    {.inflate = 1}};
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    const bmz_cell target = {0, 3};
    const bmz_query query = pair_query(&START, &target, 0);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        bmz_solver *solver = solver_with(grid, rules[i]);
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_grid_set_exits(grid, START, BMZ_EXIT_DOWN, NULL));
        assert_fails(bmz_solve(solver, &query, &route, &error), BMZ_ERROR_UNSUPPORTED, "one-way cells");
        assert_ok(bmz_grid_set_exits(grid, START, BMZ_ALL_EXITS, NULL));
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        assert_true(route.length == 3);
        bmz_solver_destroy(solver);
    }
    assert_fails(bmz_grid_set_exits(grid, (bmz_cell){ROWS, 0}, 0, &error), BMZ_ERROR_RANGE,
                 "5,0 is off the map");
    bmz_grid_destroy(grid);
}

TEST(closing_an_exit_makes_an_index_stale) {
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    bmz_index *index = NULL;
    assert_ok(bmz_index_create(grid, NULL, &index, NULL));
    assert_ok(bmz_grid_set_exits(grid, START, BMZ_ALL_EXITS, NULL));
    assert_false(bmz_index_is_stale(index));
    assert_ok(bmz_grid_set_exits(grid, START, BMZ_EXIT_DOWN, NULL));
    assert_true(bmz_index_is_stale(index));
    bmz_index_destroy(index);
    bmz_grid_destroy(grid);
}

TEST(bad_headings) {
    bmz_grid *grid = sketch_grid(0, ROWS, COLS, "");
    bmz_solver *plain = solver_with(grid, (Options){0}),
               *turning = solver_with(grid, (Options){.turn_cost = 1});
    bmz_query query = pair_query(&START, &TARGET, BMZ_QUERY_HEADINGS);
    bmz_route route = {.size = sizeof route};
    double field[ROWS * COLS * 4];
    assert_fails(bmz_solve(turning, &query, &route, &error), BMZ_ERROR_ARGUMENT, "--headings");
    assert_fails(bmz_matrix(turning, &query, BMZ_FIELD_DOUBLE, field, &error), BMZ_ERROR_ARGUMENT,
                 "--headings");
    query.target_count = 0;
    assert_fails(bmz_field(plain, &query, BMZ_FIELD_DOUBLE, field, &error), BMZ_ERROR_ARGUMENT,
                 "--turn-cost");
    query.facing = BMZ_FACING_LEFT + 1;
    assert_fails(bmz_field(turning, &query, BMZ_FIELD_DOUBLE, field, &error), BMZ_ERROR_ARGUMENT,
                 "way to face");
    bmz_solver_destroy(plain), bmz_solver_destroy(turning);
    bmz_grid_destroy(grid);
}

TEST(a_field_of_headings_has_no_more_items_than_a_grid_has_cells) {
    enum { WIDTH = 1 << 15 };
    const bmz_grid_options all_floor = {.size = sizeof all_floor};
    const Options turning = {.size = sizeof turning, .turn_cost = 1};
    const bmz_query query = {
        .size = sizeof query, .flags = BMZ_QUERY_HEADINGS, .starts = &START, .start_count = 1};
    const bmz_batch batch = {.size = sizeof batch, .flags = BMZ_QUERY_HEADINGS, .starts = &START, .count = 1};
    bmz_grid *grid;
    bmz_solver *solver;
    double field[1];
    assert_ok(bmz_grid_create((int32_t)(BMZ_MAX_CELLS / 4 / WIDTH) + 1, WIDTH, &all_floor, &grid, NULL));
    assert_ok(bmz_solver_create(grid, &turning, &solver, NULL));
    assert_fails(bmz_field(solver, &query, BMZ_FIELD_DOUBLE, field, &error), BMZ_ERROR_LIMIT, "--headings");
    assert_fails(bmz_field_batch(solver, &batch, BMZ_FIELD_DOUBLE, &error), BMZ_ERROR_LIMIT, "--headings");
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

TEST(a_volume_refuses_a_unit_of_any_size_by_name) {
    check_refused(LEVELS, (Options){.unit_size = COLS + 1}, BMZ_ERROR_UNSUPPORTED, "a volume");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_moves),
        cmocka_unit_test(bad_tables),
        cmocka_unit_test(bad_links),
        cmocka_unit_test(wrapping_that_does_not_fit),
        cmocka_unit_test(options_that_do_not_suit_the_moves),
        cmocka_unit_test(options_that_a_lattice_lacks),
        cmocka_unit_test(calls_that_a_lattice_lacks),
        cmocka_unit_test(a_solver_refuses_only_while_an_exit_is_closed),
        cmocka_unit_test(closing_an_exit_makes_an_index_stale),
        cmocka_unit_test(bad_headings),
        cmocka_unit_test(a_field_of_headings_has_no_more_items_than_a_grid_has_cells),
        cmocka_unit_test(a_volume_refuses_a_unit_of_any_size_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
