/* Drawings as SVG and text, and how any drawing fails. */
#include "support/allocator.h"
#include "support/drawing.h"

TEST(svg_merges_cells_and_rounds_turns) {
    Solved solved;
    Model model = model_open(4, 5);
    for (int32_t row = 1; row < 4; row++) memset(model.walls + model_index(&model, (bmz_cell){row, 0}), 1, 4);
    solve(&solved, model, 4);
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_SVG);
    assert_ok(bmz_draw_route(solved.solver, &solved.query, &solved.route, &canvas, NULL));
    assert_contains(output.bytes, "viewBox=\"0 0 10 8\"");
    assert_contains(output.bytes, "fill=\"#232b3e\" d=\"m0 1h4v3h-4z\"");
    assert_contains(output.bytes, "d=\"M1 1l7 0q1 0 1 1l0 5\"");
    assert_contains(output.bytes, "cx=\"9\" cy=\"7\"");
    assert_string_equal(output.bytes + output.size - 7, "</svg>\n");
    free(output.bytes);
    solved_free(&solved);
}

TEST(svg_draws_a_polyline_through_its_bends) {
    Solved solved;
    Model model = model_open(4, 5);
    for (int32_t row = 1; row < 4; row++) memset(model.walls + model_index(&model, (bmz_cell){row, 0}), 1, 4);
    solve(&solved, model, BMZ_MOVES_ANY);
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_SVG);
    assert_ok(bmz_draw_route(solved.solver, &solved.query, &solved.route, &canvas, NULL));
    assert_contains(output.bytes, "d=\"M1 1L8 2L9 7\"");
    const bmz_position bad[] = {{4, 0}, {0, 0.25}, {NAN, 0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const bmz_route route = {.size = sizeof route, .polyline = &bad[i]};
        assert_int_equal(bmz_draw_route(solved.solver, &solved.query, &route, &canvas, NULL),
                         BMZ_ERROR_ARGUMENT);
    }
    free(output.bytes);
    solved_free(&solved);
}

TEST(svg_keeps_the_tone_of_a_large_units_opened_end) {
    Model model = model_open(7, 3);
    memset(model.walls + model_index(&model, (bmz_cell){4, 0}), 1, 3);
    bmz_grid *grid = model_to_grid(&model);
    const bmz_solver_options options = {
        .size = sizeof options, .on_wall = BMZ_ON_WALL_OPEN, .unit_size = 2, .clearance = 1};
    bmz_solver *solver;
    assert_ok(bmz_solver_create(grid, &options, &solver, NULL));
    const bmz_cell start = {3, 0}, target = {6, 0};
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    assert_int_equal(bmz_solve(solver, &query, &route, NULL), BMZ_NO_PATH);
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_SVG);
    assert_ok(bmz_draw_route(solver, &query, &route, &canvas, NULL));
    assert_contains(output.bytes, "fill=\"#706658\" d=\"m0 3h3v1h-3z");
    free(output.bytes);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    model_free(&model);
}

static bmz_status draw_polyline(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Solved *solved = context;
    const bmz_grid_options options = {
        .size = sizeof options, .allocator = allocator, .walls = solved->model.walls};
    const bmz_solver_options rule = {.size = sizeof rule, .moves = BMZ_MOVES_ANY};
    bmz_grid *grid = NULL;
    bmz_solver *solver = NULL;
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_TEXT);
    bmz_status status = bmz_grid_create(solved->model.rows, solved->model.cols, &options, &grid, error);
    if (status == BMZ_OK) status = bmz_solver_create(grid, &rule, &solver, error);
    if (status == BMZ_OK) status = bmz_draw_route(solver, &solved->query, &solved->route, &canvas, error);
    /* It covers no wall, and leaves out no column. */
    for (int32_t col = 0; status == BMZ_OK && col < solved->model.cols; col++) {
        bool is_crossed = false;
        for (bmz_cell cell = {0, col}; cell.row < solved->model.rows; cell.row++) {
            const char symbol = output.bytes[model_index(&solved->model, cell) + (size_t)cell.row];
            assert_int_equal(symbol == '#', !model_is_floor(&solved->model, cell));
            is_crossed |= symbol != '#' && symbol != '.';
        }
        assert_true(is_crossed);
    }
    free(output.bytes);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    return status;
}

TEST(text_draws_a_polyline_on_the_floor) {
    Solved solved;
    solve(&solved, noisy(20, 45), BMZ_MOVES_ANY);
    fail_each_allocation(draw_polyline, &solved);
    solved_free(&solved);
}

TEST(svg_boxes_cover_each_wall_once) {
    Solved solved;
    solve(&solved, noisy(70, 131), 4);
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_SVG);
    assert_ok(bmz_draw_route(solved.solver, NULL, NULL, &canvas, NULL));
    Model drawn = model_open(70, 131);
    for (char *at = output.bytes; (at = strstr(at, " d=\""));) {
        bmz_cell corner = {0, 0};
        for (at += 4; *at == 'm'; at++) {
            long box[5];
            for (int i = 0; i < 5; i++) box[i] = strtol(at + 1, &at, 10);
            corner = (bmz_cell){corner.row + (int32_t)box[1], corner.col + (int32_t)box[0]};
            for (int32_t row = 0; row < box[3]; row++)
                for (int32_t col = 0; col < box[2]; col++)
                    drawn.walls[model_index(&drawn, (bmz_cell){corner.row + row, corner.col + col})]++;
        }
    }
    assert_memory_equal(drawn.walls, solved.model.walls, model_size(&drawn));
    model_free(&drawn);
    free(output.bytes);
    solved_free(&solved);
}

#define assert_refused(call, status)    \
    do {                                \
        assert_int_equal(call, status); \
        check_error(&error, status);    \
    } while (0)

TEST(svg_marks_show_whole) {
    Solved solved;
    solve(&solved, model_open(300, 500), 4);
    Output output = {0};
    const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_SVG);
    assert_ok(bmz_draw_route(solved.solver, &solved.query, &solved.route, &canvas, NULL));
    int circles = 0;
    for (char *at = output.bytes; (at = strstr(at, " cx=")); circles++) {
        const double x = strtod(at + 5, &at), y = strtod(at + 6, &at), radius = strtod(at + 5, &at);
        assert_true(radius > 2 && fmin(fmin(x, 1000 - x), fmin(y, 600 - y)) > radius - 0.02);
    }
    assert_int_equal(circles, 6);
    free(output.bytes);
    solved_free(&solved);
}

TEST(a_maze_is_drawn_unsolved) {
    Solved solved;
    const Model model = model_open(2, 3);
    model.walls[1] = 1;
    solve(&solved, model, 4);
    Output output = {0};
    bmz_error error;
    const bmz_canvas text = canvas_for(&output, BMZ_DRAW_TEXT);
    bmz_canvas bad[] = {canvas_for(&output, BMZ_DRAW_SVG), text, text, text, text};
    bad[1].cell_pixels = bad[2].legend = bad[3].width = bad[4].base = 2;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refused(bmz_draw_maze(solved.grid, &solved.query, &bad[i], &error), BMZ_ERROR_ARGUMENT);
    assert_refused(bmz_draw_route(solved.solver, NULL, NULL, &bad[1], &error), BMZ_ERROR_ARGUMENT);
    assert_refused(bmz_draw_maze(solved.grid, NULL, &text, &error), BMZ_ERROR_ARGUMENT);
    bmz_canvas huge = canvas_for(&output, BMZ_DRAW_PNG);
    huge.cell_pixels = UINT32_MAX;
    assert_refused(bmz_draw_maze(solved.grid, &solved.query, &huge, &error), BMZ_ERROR_LIMIT);
    assert_ok(bmz_draw_maze(solved.grid, &solved.query, &text, NULL));
    assert_string_equal(output.bytes, "2 3\nS#.\n..T\n");
    solved.target.col = 3;
    assert_refused(bmz_draw_maze(solved.grid, &solved.query, &text, &error), BMZ_ERROR_RANGE);
    free(output.bytes);
    solved_free(&solved);
}

TEST(bad_arguments_write_nothing) {
    Solved solved;
    solve(&solved, model_open(1, 3), 4);
    Output output = {0};
    bmz_error error;
    bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
    bmz_route route = solved.route;
    const bmz_cell off[] = {{0, 0}, {-1, 0}, {INT32_MIN, INT32_MAX}}, leap[] = {{0, 0}, {0, 2}, {0, 1}};
    route.path = off;
    assert_refused(bmz_draw_route(solved.solver, NULL, &route, &canvas, &error), BMZ_ERROR_RANGE);
    route.path = leap;
    assert_refused(bmz_draw_route(solved.solver, NULL, &route, &canvas, &error), BMZ_ERROR_ARGUMENT);
    route.path = NULL;
    assert_refused(bmz_draw_route(solved.solver, NULL, &route, &canvas, &error), BMZ_ERROR_ARGUMENT);
    const bmz_query query = pair_query(&off[0], &off[2], 0);
    assert_refused(bmz_draw_route(solved.solver, &query, NULL, &canvas, &error), BMZ_ERROR_RANGE);
    assert_refused(bmz_draw_route(solved.solver, NULL, NULL, NULL, &error), BMZ_ERROR_ARGUMENT);
    const double bad[] = {NAN, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const double field[] = {0, 1, bad[i]};
        assert_refused(bmz_draw_field(solved.grid, BMZ_FIELD_DOUBLE, field, &canvas, &error),
                       BMZ_ERROR_ARGUMENT);
        assert_contains(error.message, "0,2");
    }
    const int8_t flow[] = {5, 4, 4};
    assert_refused(bmz_draw_field(solved.grid, BMZ_FIELD_FLOW, flow, &canvas, &error), BMZ_ERROR_ARGUMENT);
    canvas.format = BMZ_DRAW_GIF;
    assert_refused(bmz_draw_route(solved.solver, NULL, NULL, &canvas, &error), BMZ_ERROR_ARGUMENT);
    assert_int_equal(output.calls, 0);
    solved_free(&solved);
}

static bool give_up(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return false;
}

TEST(a_canvas_that_refuses_is_not_asked_again) {
    Solved solved;
    solve(&solved, noisy(150, 150), 4);
    bmz_error error;
    for (int format = BITMAZE_HAVE_PNG ? BMZ_DRAW_PNG : BMZ_DRAW_SVG; format <= BMZ_DRAW_SVG; format++)
        for (size_t refuse_at = 1;; refuse_at++) {
            Output output = {.refuse_at = refuse_at};
            bmz_canvas canvas = canvas_for(&output, (bmz_draw_format)format);
            canvas.width = 300;
            const bmz_status status =
                bmz_draw_route(solved.solver, &solved.query, &solved.route, &canvas, &error);
            if (output.calls >= refuse_at) {
                assert_refused(status, BMZ_ERROR_CANCELLED);
                assert_int_equal(output.calls, refuse_at);
                free(output.bytes);
                continue;
            }
            assert_ok(status);
            assert_true(refuse_at > 2);
            canvas.progress = &(bmz_progress){give_up, NULL};
            assert_refused(bmz_draw_route(solved.solver, NULL, NULL, &canvas, &error), BMZ_ERROR_CANCELLED);
            free(output.bytes);
            break;
        }
    solved_free(&solved);
}

typedef struct Drawing {
    const char *maze; /* cut in two */
    bmz_draw_format format;
    uint32_t width;
    enum { OF_ROUTE, OF_FIELD, OF_LEGEND, OF_MAZE } subject;
} Drawing;

static bmz_status attempt_drawing(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const Drawing *drawing = context;
    const bmz_source source = {
        .size = sizeof source, .data = drawing->maze, .data_size = strlen(drawing->maze)};
    const bmz_read_options options = {.size = sizeof options, .allocator = allocator};
    const bmz_cell start = {0, 0}, target = {0, 2};
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH);
    const bmz_route none = {.size = sizeof none, .length = -1};
    const int16_t field[] = {0, -1, -1};
    bmz_reader *reader = NULL;
    bmz_maze *maze = NULL;
    bmz_solver *solver = NULL;
    Output output = {0};
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, &maze, error);
    if (status == BMZ_OK) status = bmz_solver_create(bmz_maze_grid(maze), NULL, &solver, error);
    bmz_canvas canvas = canvas_for(&output, drawing->format);
    canvas.width = drawing->width;
    canvas.maze = maze;
    canvas.legend = drawing->subject == OF_LEGEND;
    if (status == BMZ_OK && drawing->subject == OF_ROUTE)
        status = bmz_draw_route(solver, &query, &none, &canvas, error);
    else if (status == BMZ_OK && drawing->subject == OF_MAZE)
        status = bmz_draw_maze(bmz_maze_grid(maze), &query, &canvas, error);
    else if (status == BMZ_OK)
        status = bmz_draw_field(bmz_maze_grid(maze), BMZ_FIELD_INT16, field, &canvas, error);
    if (status == BMZ_OK) assert_true(output.size > 50);
    free(output.bytes);
    bmz_solver_destroy(solver);
    bmz_maze_destroy(maze);
    bmz_reader_destroy(reader);
    return status;
}

TEST(every_allocation_may_fail) {
    Drawing drawings[] = {
        {"1 3\nS#T\n", BMZ_DRAW_SVG, 0, OF_ROUTE},     {"1 3\nS#T\n", BMZ_DRAW_PNG, 0, OF_ROUTE},
        {"1 3\nS#T\n", BMZ_DRAW_PNG, 2, OF_ROUTE},     {"1 3\nS#T\n", BMZ_DRAW_PNG, 0, OF_FIELD},
        {"1 3\nS#T\n", BMZ_DRAW_PNG, 0, OF_LEGEND},    {"1 3\nS#T\n", BMZ_DRAW_PNG, 0, OF_MAZE},
        {"P1 3 1 0 1 0\n", BMZ_DRAW_PNG, 0, OF_ROUTE}, {"P2 3 1 255 250 9 250\n", BMZ_DRAW_PNG, 0, OF_ROUTE}};
    for (size_t i = 0; i < (BITMAZE_HAVE_PNG ? COUNT_OF(drawings) : 1); i++)
        fail_each_allocation(attempt_drawing, &drawings[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_merges_cells_and_rounds_turns),
        cmocka_unit_test(svg_draws_a_polyline_through_its_bends),
        cmocka_unit_test(svg_keeps_the_tone_of_a_large_units_opened_end),
        cmocka_unit_test(text_draws_a_polyline_on_the_floor),
        cmocka_unit_test(svg_boxes_cover_each_wall_once),
        cmocka_unit_test(svg_marks_show_whole),
        cmocka_unit_test(a_maze_is_drawn_unsolved),
        cmocka_unit_test(bad_arguments_write_nothing),
        cmocka_unit_test(a_canvas_that_refuses_is_not_asked_again),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
