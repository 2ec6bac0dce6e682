/* Lines of sight and routes at any angle, against plain geometry and the full visibility graph. */
#include "support/allocator.h"
#include "support/angles.h"
#include "support/geometry.h"
#include "support/layered.h"
#include "support/reference.h"
#include "support/site.h"

#include <math.h>

static const bmz_solver_options ANY_ANGLE = {.size = sizeof ANY_ANGLE, .moves = BMZ_MOVES_ANY};

static void put_wall(const Model *model, bmz_cell cell) {
    if (model_has(model, cell)) model->walls[model_index(model, cell)] = 1;
}

/* Bars, staircases, and diagonals whose cells meet only at their corners. */
static Model strokes(Random *random, int32_t rows, int32_t cols, int count) {
    const Model model = model_open(rows, cols);
    for (; count > 0; count--) {
        bmz_cell cell = model_any_cell(&model, random);
        const int32_t down = random_between(random, -1, 1), across = random_between(random, -1, 1);
        const bool is_solid = random_percent(random, 40);
        for (int left = random_between(random, 1, down && across ? 9 : 130); left > 0; left--) {
            put_wall(&model, cell);
            cell.row += down;
            if (is_solid) put_wall(&model, cell);
            cell.col += across;
        }
    }
    model.walls[0] = 0;
    return model;
}

/* Its runs are longer than one word of bits, or two. */
static Model long_model(Random *random, int round) {
    const int32_t length = random_between(random, 57, 260);
    const int32_t width = round % 5 ? random_between(random, 2, 14) : random_between(random, 57, 130);
    const int count = random_between(random, 1, 14);
    return round % 2 ? strokes(random, length, width, count) : strokes(random, width, length, count);
}

TEST(sight_matches_plain_geometry) {
    Random random = {1};
    for (int round = 0; round < rounds(300); round++) {
        Model model = round % 4 ? small_model(&random, round, 20) : long_model(&random, round / 4);
        bmz_grid *grid = model_to_grid(&model);
        for (int i = 0; i < 300; i++) {
            const bmz_cell from = model_any_cell(&model, &random), to = model_any_cell(&model, &random);
            assert_int_equal(bmz_grid_in_sight(grid, from, to),
                             line_is_clear(&model, centre_of(from), centre_of(to), false));
        }
        const bmz_cell inside = model_any_floor(&model, &random);
        assert_false(bmz_grid_in_sight(grid, inside, (bmz_cell){model.rows, 0}));
        assert_false(bmz_grid_in_sight(grid, (bmz_cell){INT32_MIN, INT32_MAX}, inside));
        bmz_grid_destroy(grid);
        model_free(&model);
    }
}

TEST(a_route_touches_one_wall_but_does_not_pass_between_two) {
    Random random = {0};
    const Model model = model_open(3, 3);
    put_wall(&model, (bmz_cell){1, 1});
    Site site = site_of(&random, model, NO_COSTS, ANY_ANGLE);
    const bmz_cell start = {1, 0}, target = {0, 1}, opposite_side = {1, 2};
    bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    bmz_route route;
    assert_ok(run_errand(&site.trial, &query, &route));
    assert_length(route.length, sqrtl(2));
    assert_ok(bmz_grid_set_wall(site.grid, (bmz_cell){0, 0}, true, NULL));
    assert_false(bmz_grid_in_sight(site.grid, start, target));
    assert_ok(run_errand(&site.trial, &query, &route));
    assert_length(route.length, 2 + sqrtl(2));
    query.targets = &opposite_side;
    assert_ok(run_errand(&site.trial, &query, &route));
    const bmz_position expected[] = {{1, 0}, {1.5, 0.5}, {1.5, 1.5}, {1, 2}};
    assert_int_equal(route.steps, 3);
    assert_memory_equal(route.polyline, expected, sizeof expected);
    site_free(&site);
}

static void run_sequence(Random *random, Model model, bmz_solver_options rule, int steps) {
    Site site = site_of(random, model, NO_COSTS, rule);
    for (; steps > 0; steps--) {
        const int roll = random_below(random, 30);
        void (*const run)(const Trial *) = roll == 0   ? try_any_angle_batch
                                           : roll == 1 ? try_any_angle_matrix
                                                       : try_any_angle;
        if (roll > 25) site_edit(&site, random_between(random, 1, 5));
        if (rule.clearance > 0)
            try_on_layer(&site.trial, run);
        else
            run(&site.trial);
    }
    site_free(&site);
}

TEST(every_kind_of_map) {
    Random random = {2};
    for (int round = 0; round < rounds(180); round++) {
        const Model model = small_model(&random, round, 30);
        run_sequence(&random, model, any_angle_options(&random, &model), 30);
    }
}

TEST(pinches_and_staircases) {
    Random random = {3};
    for (int round = 0; round < rounds(100); round++) {
        const int32_t rows = random_between(&random, 5, 35), cols = random_between(&random, 5, 35);
        run_sequence(&random, strokes(&random, rows, cols, (rows + cols) / 4), ANY_ANGLE, 30);
    }
}

TEST(long_runs_in_each_direction) {
    Random random = {4};
    for (int round = 0; round < rounds(120); round++)
        run_sequence(&random, long_model(&random, round), ANY_ANGLE, 20);
}

/* The route runs along a whole side of a bar, which may jog aside at a pinch. */
TEST(along_a_long_wall) {
    Random random = {8};
    for (int round = 0; round < rounds(200); round++) {
        const int32_t length = 50 + round;
        const bool is_upright = random_percent(&random, 50);
        const Model model = is_upright ? model_open(length + 4, 7) : model_open(7, length + 4);
        const int32_t lane = random_between(&random, 1, 5), jog = random_below(&random, 2 * length);
        for (int32_t i = 0; i < length; i++) {
            const int32_t across = lane + (i > jog);
            put_wall(&model, is_upright ? (bmz_cell){i + 2, across} : (bmz_cell){across, i + 2});
        }
        Site site = site_of(&random, model, NO_COSTS, ANY_ANGLE);
        for (int32_t side = 0; side < 7; side++) {
            const bmz_cell ends[] = {is_upright ? (bmz_cell){0, lane} : (bmz_cell){lane, 0},
                                     is_upright ? (bmz_cell){length + 3, side}
                                                : (bmz_cell){side, length + 3}};
            for (int from = 0; from < 2; from++) {
                const bmz_query query = pair_query(&ends[from], &ends[!from], BMZ_QUERY_PATH);
                check_any_angle(&site.trial, &query);
            }
        }
        site_free(&site);
    }
}

/* Rows of shelves, in step or not, with some missing and a few stray walls. */
static Model aisles(Random *random, int32_t length, int32_t width, bool is_upright) {
    const Model model = is_upright ? model_open(length, width) : model_open(width, length);
    const int32_t longest = random_percent(random, 25) ? 120 : random_between(random, 4, 20);
    const int32_t shortest = random_percent(random, 40) ? longest : 1, missing = random_below(random, 15);
    for (int32_t side = random_below(random, 2), depth; side < width; side += depth) {
        depth = random_between(random, 1, 2);
        for (int32_t along = random_below(random, 3); along < length; along += random_between(random, 1, 2)) {
            const int32_t end = along + random_between(random, shortest, longest);
            if (random_percent(random, missing)) along = end;
            for (; along < end; along++)
                for (int32_t i = side; i < side + depth; i++)
                    put_wall(&model, is_upright ? (bmz_cell){along, i} : (bmz_cell){i, along});
        }
        side += random_percent(random, 85) ? 1 : 2;
    }
    for (int left = random_below(random, 6); left > 0; left--)
        put_wall(&model, model_any_cell(&model, random));
    model.walls[0] = 0;
    return model;
}

/* They are long enough for a corner to have several slivers. */
TEST(lattices_of_aisles) {
    Random random = {9};
    for (int round = 0; round < rounds(100); round++) {
        const int32_t length = random_between(&random, 40, 300), width = random_between(&random, 4, 12);
        run_sequence(&random, aisles(&random, length, width, round % 2), ANY_ANGLE, 20);
    }
}

static void check_drawing(const char *cells, int32_t rows, bmz_cell start, bmz_cell target) {
    Random random = {0};
    const Model model = model_open(rows, (int32_t)strlen(cells) / rows);
    for (size_t i = 0; i < model_size(&model); i++) model.walls[i] = cells[i] == '#';
    Site site = site_of(&random, model, NO_COSTS, ANY_ANGLE);
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    check_any_angle(&site.trial, &query);
    site_free(&site);
}

/* Random lattices show this and the next in about one query of 100,000. */
TEST(a_shorter_leg_to_the_post_may_miss_the_sliver) {
    check_drawing(".#.#............................"
                  "..............#................."
                  "........#..##..#......#..#.#..#."
                  "................................",
                  4, (bmz_cell){3, 31}, (bmz_cell){0, 0});
}

TEST(a_corner_may_gain_while_it_waits_for_a_sliver) {
    check_drawing("............................"
                  ".......#.##############...#."
                  "............................"
                  ".......#.#.##.#..#..#......."
                  "............................"
                  ".########################..."
                  ".........................#..",
                  7, (bmz_cell){6, 5}, (bmz_cell){0, 26});
}

/* Short routes list every corner of one aisle, so a long one adds only slivers. */
TEST(slivers_are_forgotten_when_there_are_too_many) {
    enum { LENGTH = 8000 };
    Terrain terrain = {.model = model_open(5, LENGTH)};
    for (int32_t col = 0; col < LENGTH - 1; col++) {
        put_wall(&terrain.model, (bmz_cell){3, col});
        for (int32_t row = 0; row <= 2 && col % 2 == 0; row += 2)
            put_wall(&terrain.model, (bmz_cell){row, col});
    }
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    bmz_grid *grid;
    assert_ok(terrain_to_grid(&terrain, false, &allocator, &grid, NULL));
    bmz_solver *solver = solver_with(grid, ANY_ANGLE), *fresh = solver_with(grid, ANY_ANGLE);
    bmz_cell start = {0, 0}, target = {0, 0};
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route}, expected = route;
    for (int32_t col = 1; col + 6 < LENGTH; col += 2)
        for (int32_t row = 0; row <= 2; row += 2) {
            start = (bmz_cell){row, col}, target = (bmz_cell){2 - row, col + 6};
            assert_ok(bmz_solve(solver, &query, &route, NULL));
        }
    start = (bmz_cell){0, 1}, target = (bmz_cell){4, 1};
    assert_ok(bmz_solve(solver, &query, &route, NULL));
    assert_in_range(ledger.bytes >> 20, 64, 400); /* each larger block counts anew */
    assert_ok(bmz_solve(fresh, &query, &expected, NULL));
    check_same_route(&route, &expected);
    bmz_solver_destroy(fresh);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    model_free(&terrain.model);
}

TEST(with_clearance) {
    Random random = {5};
    for (int round = 0; round < rounds(50); round++) {
        const Model model = strokes(&random, 27, 37, 5);
        bmz_solver_options rule = any_angle_options(&random, &model);
        add_any_layer(&random, false, &rule);
        run_sequence(&random, model, rule, 20);
    }
}

/* Mostly a corner, where the rules are hardest. It may be just off the model. */
static Spot any_spot_near(Random *random, Spot spot) {
    spot.row += random_between(random, -4, 4);
    spot.col += random_between(random, -4, 4);
    return random_percent(random, 60) ? (Spot){spot.row / 2 * 2, spot.col / 2 * 2} : spot;
}

static bool is_legal_line(const Model *model, Spot before, Spot from, Spot to) {
    return to.row >= 0 && to.col >= 0 && to.row <= 2 * model->rows && to.col <= 2 * model->cols &&
           !same_cell(from, to) && line_is_clear(model, from, to, false) &&
           !bend_squeezes(model, before, from, to);
}

/* A polyline grows by random lines, and keeps those that are legal. */
static void verify_random_walk(const Trial *trial) {
    enum { TRIES = 60 };
    const Model *model = &trial->terrain.model;
    Spot from = centre_of(model_any_floor(model, trial->random)), before = from;
    bmz_position line[TRIES + 1] = {position_at(from)};
    long double length = 0;
    for (size_t tried = 0, steps = 0; tried < TRIES; tried++) {
        const Spot to = any_spot_near(trial->random, from);
        line[steps + 1] = position_at(to);
        const bool is_legal = is_legal_line(model, before, from, to);
        bmz_route route = {.size = sizeof route};
        bmz_error error;
        assert_int_equal(bmz_verify_polyline(trial->solver, line, steps + 2, &route, &error),
                         is_legal ? BMZ_OK : BMZ_NO_PATH);
        if (is_legal) {
            length += span(from, to);
            steps++, before = from, from = to;
        } else {
            check_error(&error, BMZ_NO_PATH);
        }
        assert_int_equal(route.steps, steps);
        assert_length(route.length, length);
    }
}

TEST(verify_matches_plain_geometry) {
    Random random = {6};
    for (int round = 0; round < rounds(400); round++) {
        Site site = site_of(&random, small_model(&random, round, 10), NO_COSTS, ANY_ANGLE);
        for (int i = 0; i < 10; i++) verify_random_walk(&site.trial);
        site_free(&site);
    }
}

TEST(verify_takes_the_solvers_own_routes) {
    Random random = {7};
    for (int round = 0; round < rounds(200); round++) {
        const Model model = small_model(&random, round, 25);
        Site site = site_of(&random, model, NO_COSTS, any_angle_options(&random, &model));
        const bmz_cell start = model_any_cell(&model, &random), target = model_any_cell(&model, &random);
        const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
        bmz_route route, verified = {.size = sizeof verified};
        if (run_errand(&site.trial, &query, &route) == BMZ_OK) {
            assert_ok(
                bmz_verify_polyline(site.trial.solver, route.polyline, route.steps + 1, &verified, NULL));
            check_same_route(&verified, &route);
            assert_cell_equal(verified.target, route.target);
        }
        site_free(&site);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_matches_plain_geometry),
        cmocka_unit_test(a_route_touches_one_wall_but_does_not_pass_between_two),
        cmocka_unit_test(every_kind_of_map),
        cmocka_unit_test(pinches_and_staircases),
        cmocka_unit_test(long_runs_in_each_direction),
        cmocka_unit_test(along_a_long_wall),
        cmocka_unit_test(lattices_of_aisles),
        cmocka_unit_test(a_shorter_leg_to_the_post_may_miss_the_sliver),
        cmocka_unit_test(a_corner_may_gain_while_it_waits_for_a_sliver),
        cmocka_unit_test(slivers_are_forgotten_when_there_are_too_many),
        cmocka_unit_test(with_clearance),
        cmocka_unit_test(verify_matches_plain_geometry),
        cmocka_unit_test(verify_takes_the_solvers_own_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
