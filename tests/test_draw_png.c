/* PNG pictures of routes and fields, decoded again and searched for what they should show. */
#include "support/drawing.h"

#if BITMAZE_HAVE_PNG

/* A wall down the middle, with or without a gap in its middle. */
static Model divided(int32_t rows, int32_t cols, bool gap) {
    const Model model = model_open(rows, cols);
    for (int32_t row = 0; row < rows; row++)
        model.walls[model_index(&model, (bmz_cell){row, cols / 2})] = !gap || row != rows / 2;
    return model;
}

static Image draw(Solved *solved, uint32_t width, uint32_t height) {
    Output output = {0};
    bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
    canvas.width = width;
    canvas.height = height;
    assert_ok(bmz_draw_route(solved->solver, &solved->query, &solved->route, &canvas, NULL));
    return decode(&output, solved->grid);
}

static int lightness(int colour) { return 2 * (colour >> 16) + 7 * (colour >> 8 & 255) + (colour & 255); }

/* The colour is that of a round mark by the cell, which the edge of the picture does not cut. */
static void check_mark(const Image *image, bmz_cell cell, int colour) {
    int32_t top = INT32_MAX, left = INT32_MAX, bottom = -1, right = -1;
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++) {
            if (pixel_at(image, y, x) != colour) continue;
            if (y < top) top = y;
            if (x < left) left = x;
            if (x > right) right = x;
            bottom = y;
        }
    assert_true(top > 0 && left > 0 && bottom < image->height - 1 && right < image->width - 1);
    assert_true(bottom > top + 2 && abs((bottom - top) - (right - left)) <= 1);
    const double y = (cell.row + 0.5) * image->height / image->rows,
                 x = (cell.col + 0.5) * image->width / image->cols;
    assert_true(fmax(fabs(y - (top + bottom) / 2.0), fabs(x - (left + right) / 2.0)) < bottom - top);
}

/* Marks hide the route for up to `hidden` steps at each end. */
static void check_route(const Image *image, const bmz_route *route, uint64_t hidden) {
    assert_true(route->steps > 2 * hidden);
    check_mark(image, route->start, START);
    check_mark(image, route->target, TARGET);
    for (uint64_t i = hidden + 1; i < route->steps - hidden; i++) {
        const int colour = colour_at(image, route->path[i].row, route->path[i].col);
        assert_true((colour >> 16) - (colour & 255) > 90);
    }
}

TEST(a_polyline_is_drawn_straight) {
    Solved solved;
    Model model = model_open(20, 30);
    for (int32_t row = 3; row < 20; row++) model.walls[model_index(&model, (bmz_cell){row, 19})] = 1;
    solve(&solved, model, BMZ_MOVES_ANY);
    const Image image = draw(&solved, 0, 0);
    check_mark(&image, solved.start, START);
    check_mark(&image, solved.target, TARGET);
    assert_int_equal(solved.route.steps, 2);
    for (const bmz_position *at = solved.route.polyline; at < solved.route.polyline + 2; at++)
        for (int tenths = 2; tenths <= 8; tenths++) {
            const double row = at->row + (at[1].row - at->row) * tenths / 10 + 0.5,
                         col = at->col + (at[1].col - at->col) * tenths / 10 + 0.5;
            assert_int_equal(pixel_at(&image, (int32_t)(row * image.height / image.rows),
                                      (int32_t)(col * image.width / image.cols)),
                             ROUTE);
        }
    assert_int_equal(colour_at(&image, 10, 10), FLOOR);
    free(image.rgb);
    solved_free(&solved);
}

TEST(a_small_maze_shows_every_cell_as_it_is) {
    for (uint32_t moves = 4; moves <= 8; moves += 4) {
        Solved solved;
        solve(&solved, noisy(19, 27), moves);
        const Image image = draw(&solved, 0, 0);
        assert_true(image.width > 1000 && image.width * 19 == image.height * 27);
        check_route(&image, &solved.route, 0);
        for (size_t i = 0; i < model_size(&solved.model); i++) {
            const bmz_cell cell = model_cell(&solved.model, i);
            bool on_route = false;
            for (size_t k = 0; k <= solved.route.steps; k++)
                on_route |= same_cell(cell, solved.route.path[k]);
            if (!on_route)
                assert_int_equal(colour_at(&image, cell.row, cell.col), solved.model.walls[i] ? WALL : FLOOR);
        }
        free(image.rgb);
        solved_free(&solved);
    }
}

TEST(a_large_maze_keeps_its_route_at_any_scale) {
    Solved solved;
    solve(&solved, noisy(2001, 2203), 4);
    const int32_t sizes[][4] = {{0, 0, 2203, 2001}, {2202, 0, 2202, 2000}, {900, 300, 330, 300}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Image image = draw(&solved, (uint32_t)sizes[i][0], (uint32_t)sizes[i][1]);
        assert_int_equal(image.width, sizes[i][2]);
        assert_int_equal(image.height, sizes[i][3]);
        check_route(&image, &solved.route, 140);
        free(image.rgb);
    }
    solved_free(&solved);
}

TEST(the_grid_alone_is_walls_and_floor) {
    Solved solved;
    solve(&solved, noisy(33, 67), 4);
    Output output = {0};
    bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
    canvas.width = 67;
    assert_ok(bmz_draw_route(solved.solver, NULL, NULL, &canvas, NULL));
    const Image image = decode(&output, solved.grid);
    for (size_t i = 0; i < model_size(&solved.model); i++)
        assert_int_equal(colour_at(&image, (int32_t)i / 67, (int32_t)i % 67),
                         solved.model.walls[i] ? WALL : FLOOR);
    free(image.rgb);
    solved_free(&solved);
}

TEST(no_route_shows_what_is_reached_and_costs_shade_the_floor) {
    Solved solved;
    solve(&solved, divided(5, 9, true), 4);
    assert_ok(bmz_grid_set_cost(solved.grid, (bmz_cell){0, 6}, 3, NULL));
    assert_ok(bmz_grid_set_cost(solved.grid, (bmz_cell){0, 7}, 9.5, NULL));
    solved.query.blocked = &(bmz_cell){2, 4};
    solved.query.blocked_count = 1;
    assert_int_equal(bmz_solve(solved.solver, &solved.query, &solved.route, NULL), BMZ_NO_PATH);
    const Image image = draw(&solved, 0, 0);
    assert_int_equal(colour_at(&image, 4, 3), REACHED);
    assert_int_equal(colour_at(&image, 2, 4), BLOCKED);
    assert_int_equal(colour_at(&image, 2, 5), FLOOR);
    assert_int_equal(colour_at(&image, 4, 8), TARGET);
    assert_true(lightness(colour_at(&image, 0, 6)) < lightness(FLOOR));
    assert_true(lightness(colour_at(&image, 0, 7)) < lightness(colour_at(&image, 0, 6)));
    free(image.rgb);
    solved_free(&solved);
}

TEST(a_picture_keeps_its_own_colours) {
    const char *const pictures[] = {"P1 3 2 0 0 0 1 1 0\n", "P2 3 2 255 240 240 240 17 17 240\n"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const bmz_source source = {
            .size = sizeof source, .data = pictures[i], .data_size = strlen(pictures[i])};
        bmz_reader *reader;
        bmz_maze *maze;
        assert_ok(bmz_reader_create(&source, NULL, &reader, NULL));
        assert_ok(bmz_reader_next(reader, &maze, NULL));
        bmz_solver *solver = make_solver(bmz_maze_grid(maze), BMZ_METHOD_AUTO);
        const bmz_cell ends[] = {{0, 0}, {1, 2}};
        const bmz_query query = pair_query(&ends[0], &ends[1], BMZ_QUERY_PATH);
        bmz_route route = {.size = sizeof route};
        assert_ok(bmz_solve(solver, &query, &route, NULL));
        Output output = {0};
        bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
        canvas.maze = maze;
        assert_ok(bmz_draw_route(solver, &query, &route, &canvas, NULL));
        const Image image = decode(&output, bmz_maze_grid(maze));
        check_route(&image, &route, 0);
        assert_int_equal(colour_at(&image, 1, 0), i ? 0x111111 : 0);
        free(image.rgb);
        bmz_solver_destroy(solver);
        bmz_maze_destroy(maze);
        bmz_reader_destroy(reader);
    }
}

TEST(a_heat_map_darkens_with_distance) {
    Solved solved;
    solve(&solved, divided(1, 41, false), 4);
    solved.query.target_count = 0;
    for (bmz_field_type type = BMZ_FIELD_INT32; type <= BMZ_FIELD_DOUBLE; type++) {
        void *field = zeroed(41, sizeof(double));
        assert_ok(bmz_field(solved.solver, &solved.query, type, field, NULL));
        Output output = {0};
        const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
        assert_ok(bmz_draw_field(solved.grid, type, field, &canvas, NULL));
        const Image image = decode(&output, solved.grid);
        assert_int_equal(colour_at(&image, 0, 0), START);
        for (int32_t col = 1; col < 20; col++)
            assert_true(lightness(colour_at(&image, 0, col)) > lightness(colour_at(&image, 0, col + 1)));
        assert_int_equal(colour_at(&image, 0, 20), WALL);
        assert_int_equal(colour_at(&image, 0, 21), FLOOR);
        free(image.rgb);
        free(field);
    }
    solved_free(&solved);
}

/* A ramp of 100 cells from `lowest`, by `step`. */
static bmz_status draw_legend(double lowest, double step, uint32_t width, uint32_t height, Image *image) {
    Model model = model_open(1, 100);
    bmz_grid *grid = model_to_grid(&model);
    double field[100];
    for (int i = 0; i < 100; i++) field[i] = lowest + i * step;
    Output output = {0};
    bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
    canvas.legend = 1;
    canvas.width = width;
    canvas.height = height;
    const bmz_status status = bmz_draw_field(grid, BMZ_FIELD_DOUBLE, field, &canvas, NULL);
    if (status == BMZ_OK) *image = decode(&output, grid);
    bmz_grid_destroy(grid);
    model_free(&model);
    return status;
}

/* In the lettering of the smallest legend. */
static int count_characters(const Image *image) {
    int count = 0;
    for (int32_t x = 0, last_inked = -2; x < image->width; x++)
        for (int32_t y = image->height - 11; y < image->height; y++) {
            if (pixel_at(image, y, x) != WALL) continue;
            count += last_inked < x - 1;
            last_inked = x;
        }
    return count;
}

TEST(a_legend_has_the_colours_and_the_numbers_of_its_map) {
    const struct {
        double lowest, step;
        const char *labels; /* run together */
    } cases[] = {{0, 1, "05099"}, {-99, 2, "-99099"},         {0, 0.001, "00.050.099"},
                 {7, 0, "7"},     {0, 1e12, "05E+139.9E+13"}, {INFINITY, 0, ""}};
    Image image = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(draw_legend(cases[i].lowest, cases[i].step, 150, 29, &image));
        assert_true(image.width == 150 && image.height == 29);
        assert_int_equal(count_characters(&image), strlen(cases[i].labels));
        if (i == 0) {
            assert_int_equal(pixel_at(&image, 9, 143), pixel_at(&image, 0, 124));
            assert_true(lightness(pixel_at(&image, 9, 6)) > lightness(pixel_at(&image, 9, 75)));
        }
        free(image.rgb);
    }
    assert_int_equal(draw_legend(0, 1, 149, 0, &image), BMZ_ERROR_ARGUMENT);
    assert_int_equal(draw_legend(0, 1, 0, 28, &image), BMZ_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polyline_is_drawn_straight),
        cmocka_unit_test(a_small_maze_shows_every_cell_as_it_is),
        cmocka_unit_test(a_large_maze_keeps_its_route_at_any_scale),
        cmocka_unit_test(the_grid_alone_is_walls_and_floor),
        cmocka_unit_test(no_route_shows_what_is_reached_and_costs_shade_the_floor),
        cmocka_unit_test(a_picture_keeps_its_own_colours),
        cmocka_unit_test(a_heat_map_darkens_with_distance),
        cmocka_unit_test(a_legend_has_the_colours_and_the_numbers_of_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void) { return 0; }
#endif
