/* Pictures of routes and fields, decoded again and searched for what they should show. */
#include "support/allocator.h"
#include "support/reference.h"

#include <math.h>

enum { WALL = 0x232b3e, FLOOR = 0xf8f5ed, REACHED = 0x96cbf0, BLOCKED = 0x70788c };
enum { ROUTE = 0xf0542c, START = 0x009e73, TARGET = 0x6c34c8 };

typedef struct Output {
    char *bytes; /* with a zero after them */
    size_t size, calls, refuse_at;
} Output;

static bool collect(void *context, const void *bytes, size_t count) {
    Output *output = context;
    if (++output->calls == output->refuse_at) return false;
    char *grown = realloc(output->bytes, output->size + count + 1);
    if (!grown) abort();
    memcpy(grown + output->size, bytes, count);
    output->bytes = grown;
    output->size += count;
    output->bytes[output->size] = 0;
    return true;
}

static bmz_canvas canvas_for(Output *output, bmz_draw_format format) {
    return (bmz_canvas){.size = sizeof(bmz_canvas), .format = format, .write = collect, .context = output};
}

/* A route from the first cell to the last. */
typedef struct Solved {
    Model model;
    bmz_grid *grid;
    bmz_solver *solver;
    bmz_cell start, target;
    bmz_query query;
    bmz_route route;
} Solved;

static void solve(Solved *solved, Model model, uint32_t moves) {
    *solved = (Solved){.model = model, .grid = model_to_grid(&model), .route = {.size = sizeof(bmz_route)}};
    solved->target = (bmz_cell){model.rows - 1, model.cols - 1};
    const bmz_solver_options options = {.size = sizeof options, .moves = moves};
    assert_ok(bmz_solver_create(solved->grid, &options, &solved->solver, NULL));
    solved->query = pair_query(&solved->start, &solved->target, BMZ_QUERY_PATH);
    assert_true(bmz_solve(solved->solver, &solved->query, &solved->route, NULL) >= 0);
}

static void solved_free(Solved *solved) {
    bmz_solver_destroy(solved->solver);
    bmz_grid_destroy(solved->grid);
    model_free(&solved->model);
}

static Model noisy(int32_t rows, int32_t cols) {
    Random random = {7};
    const Model model = model_open(rows, cols);
    for (size_t i = 0; i < model_size(&model); i++) {
        const bmz_cell cell = model_cell(&model, i);
        model.walls[i] = cell.row > 0 && cell.col < cols - 1 && random_percent(&random, 25);
    }
    return model;
}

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

#if BITMAZE_HAVE_PNG

/* A wall down the middle, with or without a gap in its middle. */
static Model divided(int32_t rows, int32_t cols, bool gap) {
    const Model model = model_open(rows, cols);
    for (int32_t row = 0; row < rows; row++)
        model.walls[model_index(&model, (bmz_cell){row, cols / 2})] = !gap || row != rows / 2;
    return model;
}

#include <png.h>

typedef struct Image {
    int32_t width, height, rows, cols;
    uint8_t *rgb;
} Image;

/* Empties the output. */
static Image decode(Output *output, const bmz_grid *grid) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, output->bytes, output->size));
    png.format = PNG_FORMAT_RGB;
    const Image image = {(int32_t)png.width, (int32_t)png.height, bmz_grid_rows(grid), bmz_grid_cols(grid),
                         zeroed((size_t)png.width * png.height, 3)};
    assert_true(png_image_finish_read(&png, NULL, image.rgb, 0, NULL));
    free(output->bytes);
    *output = (Output){0};
    return image;
}

static Image draw(Solved *solved, uint32_t width, uint32_t height) {
    Output output = {0};
    bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
    canvas.width = width;
    canvas.height = height;
    assert_ok(bmz_draw_route(solved->solver, &solved->query, &solved->route, &canvas, NULL));
    return decode(&output, solved->grid);
}

static int pixel_at(const Image *image, int32_t y, int32_t x) {
    const uint8_t *rgb = image->rgb + 3 * ((size_t)y * (size_t)image->width + (size_t)x);
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

/* At the centre of a cell. */
static int colour_at(const Image *image, int32_t row, int32_t col) {
    const size_t x = (size_t)((col + 0.5) * image->width / image->cols);
    const size_t y = (size_t)((row + 0.5) * image->height / image->rows);
    return pixel_at(image, (int32_t)y, (int32_t)x);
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

#endif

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
#if BITMAZE_HAVE_PNG
        cmocka_unit_test(a_polyline_is_drawn_straight),
        cmocka_unit_test(a_small_maze_shows_every_cell_as_it_is),
        cmocka_unit_test(a_large_maze_keeps_its_route_at_any_scale),
        cmocka_unit_test(the_grid_alone_is_walls_and_floor),
        cmocka_unit_test(no_route_shows_what_is_reached_and_costs_shade_the_floor),
        cmocka_unit_test(a_picture_keeps_its_own_colours),
        cmocka_unit_test(a_heat_map_darkens_with_distance),
        cmocka_unit_test(a_legend_has_the_colours_and_the_numbers_of_its_map),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
