/* Drawings of hexagons, volumes, thin walls, one-way cells and leaps. */
#include "support/allocator.h"
#include "support/drawing.h"

static const uint32_t HEXAGONS[] = {BMZ_MOVES_HEX_ODD_R, BMZ_MOVES_HEX_EVEN_R, BMZ_MOVES_HEX_ODD_Q,
                                    BMZ_MOVES_HEX_EVEN_Q};

/* The cells are a character each: '#', 'S', 'T', an arrow, '_' for a thin wall below, or '.'. */
typedef struct Map {
    int32_t levels, rows, cols;
    const char *cells; /* NULL for all floor, from the first cell to the last */
    bmz_solver_options options;
} Map;

typedef struct Journey {
    bmz_volume *volume;
    bmz_grid *grid;
    bmz_solver *solver;
    bmz_cell start, target;
    bmz_query query;
    bmz_route route;
} Journey;

static bmz_status close_exit(bmz_grid *grid, bmz_cell cell, uint32_t exit, bmz_error *error) {
    return bmz_grid_set_exits(grid, cell, bmz_grid_exits(grid, cell) & ~exit, error);
}

static bmz_status put_cell(Journey *journey, bmz_cell cell, char symbol, bmz_error *error) {
    static const char arrows[] = "v>^<";
    const char *arrow = strchr(arrows, symbol);
    if (symbol == 'S') journey->start = cell;
    if (symbol == 'T') journey->target = cell;
    if (arrow) return bmz_grid_set_exits(journey->grid, cell, 1U << (arrow - arrows), error);
    if (symbol != '_') return bmz_grid_set_wall(journey->grid, cell, symbol == '#', error);
    const bmz_status status = close_exit(journey->grid, cell, BMZ_EXIT_DOWN, error);
    return status < 0 ? status
                      : close_exit(journey->grid, (bmz_cell){cell.row + 1, cell.col}, BMZ_EXIT_UP, error);
}

static bmz_status set_out(Journey *journey, Map map, const bmz_allocator *allocator, bmz_error *error) {
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator};
    *journey = (Journey){.route.size = sizeof(bmz_route)};
    bmz_status status =
        map.levels ? bmz_volume_create(map.levels, map.rows, map.cols, &options, &journey->volume, error)
                   : bmz_grid_create(map.rows, map.cols, &options, &journey->grid, error);
    if (status < 0) return status;
    if (map.levels) journey->grid = bmz_volume_grid(journey->volume);
    journey->target = (bmz_cell){bmz_grid_rows(journey->grid) - 1, map.cols - 1};
    for (int32_t i = 0; map.cells && map.cells[i] && status >= 0; i++)
        status = put_cell(journey, (bmz_cell){i / map.cols, i % map.cols}, map.cells[i], error);
    map.options.size = sizeof map.options;
    if (status >= 0) status = bmz_solver_create(journey->grid, &map.options, &journey->solver, error);
    journey->query = pair_query(&journey->start, &journey->target, BMZ_QUERY_PATH);
    return status < 0 ? status : bmz_solve(journey->solver, &journey->query, &journey->route, error);
}

static void journey_free(Journey *journey) {
    bmz_solver_destroy(journey->solver);
    bmz_volume_destroy(journey->volume);
    if (!journey->volume) bmz_grid_destroy(journey->grid);
}

static Output drawn(Map map, bmz_draw_format format, uint32_t width, uint32_t height) {
    Journey journey;
    assert_true(set_out(&journey, map, NULL, NULL) >= 0);
    Output output = {0};
    bmz_canvas canvas = canvas_for(&output, format);
    canvas.width = width;
    canvas.height = height;
    assert_ok(bmz_draw_route(journey.solver, &journey.query, &journey.route, &canvas, NULL));
    journey_free(&journey);
    return output;
}

static void check_text(Map map, uint32_t width, const char *expected) {
    const Output output = drawn(map, BMZ_DRAW_TEXT, width, 0);
    assert_string_equal(output.bytes, expected);
    free(output.bytes);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

static const bmz_link PORTAL = {{0, 1}, {0, 5}, 1};
static const Map LINKED = {0, 2, 7, "S..#..T...#...", {.links = &PORTAL, .link_count = 1}};
static const Map ROUND_THE_EDGE = {0, 1, 7, ".S.#.T.", {.wrap = BMZ_WRAP_COLS}};
static const Map THIN = {0, 3, 2, "S#_.T.", {0}};
static const Map DUNGEON = {2, 2, 3, "S#T.#.###...", {0}};

TEST(text_shoves_the_lines_of_hexagons) {
    static const char *const expected[] = {"S * T\n # . #\n", " S * T\n# . #\n", "S   T\n  *\n#   #\n  .\n",
                                           "  *\nS   T\n  #\n#   #\n"};
    for (size_t i = 0; i < COUNT_OF(HEXAGONS); i++)
        check_text((Map){0, 2, 3, i < 3 ? "S.T#.#" : "S.T###", {.moves = HEXAGONS[i]}}, 0, expected[i]);
}

TEST(text_labels_levels_and_marks_each_change) {
    check_text(DUNGEON, 0, "LEVEL 0\nS#T\n+#*\n\nLEVEL 1\n###\n**-\n");
    check_text(DUNGEON, 40, "LEVEL 0  LEVEL 1\nS#T      ###\n+#*      **-\n");
}

TEST(text_has_line_art_and_arrows) {
    check_text(THIN, 0,
               "+   +   +\n"
               "  S  ###\n"
               "+ * +   +\n"
               "  * * *\n"
               "+---+ * +\n"
               "  T * *\n"
               "+   +   +\n");
    check_text((Map){0, 2, 3, "S<T.>.", {0}}, 0, "S<T\n***\n");
}

TEST(text_shows_only_the_cells_that_a_leap_touches) {
    check_text(LINKED, 0, "S*.#.*T\n...#...\n");
    check_text(ROUND_THE_EDGE, 0, "*S.#.T*\n");
    check_text((Map){0, 2, 5, "S#.#T##.##", {.moves = BMZ_MOVES_KNIGHT}}, 0, "S#.#T\n##*##\n");
}

TEST(what_is_reached_is_the_lattices) {
    check_text((Map){0, 3, 3, "S...T....", {.moves = BMZ_MOVES_KNIGHT}}, 0, "Soo\noTo\nooo\n");
    check_text((Map){0, 1, 6, "S.<..T", {0}}, 0, "So<..T\n");
    check_text((Map){0, 1, 7, "S#.T#..", {.wrap = BMZ_WRAP_COLS, .turn_cost = 1}}, 0, "S#.T#oo\n");
    /* The last row of one level does not touch the first of the next. */
    check_text((Map){2, 2, 2, "#TS#.##.", {0}}, 0, "LEVEL 0\n#T\nS#\n\nLEVEL 1\n.#\n#.\n");
}

TEST(what_is_reached_is_what_a_field_reaches) {
    enum { SIDE = 37, CELLS = SIDE * SIDE };
    const Map maps[] = {
        {0, SIDE, SIDE, NULL, {.moves = BMZ_MOVES_KNIGHT, .wrap = BMZ_WRAP_BOTH}},
        {0, SIDE, SIDE, NULL, {.turn_cost = 2}},
        {0, SIDE, SIDE, NULL, {.moves = 8, .corners = BMZ_CORNERS_ONE, .wrap = BMZ_WRAP_ROWS}}};
    Random random = {5};
    for (size_t i = 0; i < 10 * COUNT_OF(maps); i++) {
        Map map = maps[i % COUNT_OF(maps)];
        char cells[CELLS + 1] = {0};
        for (int k = 0; k < CELLS; k++)
            cells[k] = random_percent(&random, i % COUNT_OF(maps) ? 35 : 65) ? '#' : '.';
        cells[CELLS / 2] = 'S';
        cells[0] = 'T';
        map.cells = cells;
        Journey journey;
        assert_true(set_out(&journey, map, NULL, NULL) >= 0);
        Output output = {0};
        const bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_TEXT);
        const bmz_route none = {.size = sizeof none, .length = -1};
        assert_ok(bmz_draw_route(journey.solver, &journey.query, &none, &canvas, NULL));
        double field[CELLS];
        const bmz_query from = {.size = sizeof from, .starts = &journey.start, .start_count = 1};
        assert_ok(bmz_field(journey.solver, &from, BMZ_FIELD_DOUBLE, field, NULL));
        for (int k = 1; k < CELLS; k++) assert_int_equal(output.bytes[k + k / SIDE] == 'o', field[k] > 0);
        free(output.bytes);
        journey_free(&journey);
    }
}

TEST(a_deep_volume_shows_the_levels_of_its_route_within_a_bound) {
    char cells[101] = {0};
    memset(cells, '.', 100);
    cells[40] = 'S';
    cells[43] = 'T';
    check_text((Map){100, 1, 1, cells, {0}}, 0, "LEVEL 40\nS\n\nLEVEL 41\n+\n\nLEVEL 42\n+\n\nLEVEL 43\nT\n");
    const Output output = drawn((Map){500, 3, 3, NULL, {0}}, BMZ_DRAW_SVG, 0, 0);
    assert_in_range(count_of(output.bytes, ">LEVEL "), 30, 36);
    assert_contains(output.bytes, ">LEVEL 0<");
    assert_contains(output.bytes, ">LEVEL 499<");
    free(output.bytes);
}

TEST(svg_has_each_hexagon_and_no_line_along_a_link) {
    for (size_t i = 0; i < COUNT_OF(HEXAGONS); i++) {
        const Output output = drawn((Map){0, 4, 5, NULL, {.moves = HEXAGONS[i]}}, BMZ_DRAW_SVG, 0, 0);
        assert_int_equal(count_of(output.bytes, i < 2 ? "l1 2v4l-1 2-1-2v-4z" : "l2 1h4l2-1-2-1h-4z"), 20);
        free(output.bytes);
    }
    const Output output = drawn(LINKED, BMZ_DRAW_SVG, 0, 0);
    assert_contains(output.bytes, "d=\"M1 1L3 1\"");
    assert_contains(output.bytes, "d=\"M11 1L13 1\"");
    free(output.bytes);
}

/* In characters, whatever their colours and their bytes. */
static void check_fit(const char *text, uint32_t width, uint32_t height) {
    assert_in_range(count_of(text, "\n"), 1, height);
    for (uint32_t used = 0; *text; text++) {
        if (*text == '\033')
            text = strchr(text, 'm');
        else
            used = *text == '\n' ? 0 : used + ((*text & 0xc0) != 0x80);
        assert_true(used <= width);
    }
}

TEST(every_lattice_fits_any_canvas) {
    const Map maps[] = {THIN,
                        DUNGEON,
                        LINKED,
                        {90, 9, 14, NULL, {.moves = 26}},
                        {3, 2, 2, "S_.._.......", {0}},
                        {0, 9, 30, NULL, {.moves = BMZ_MOVES_HEX_EVEN_R}},
                        {0, 3, 2, "S._.T.", {.moves = BMZ_MOVES_HEX_ODD_R}},
                        {0, 3, 2, "S._.T.", {.moves = BMZ_MOVES_HEX_EVEN_Q}}};
    static const uint32_t sides[] = {1, 2, 3, 5, 8, 13, 30, 81, 250};
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        for (size_t k = 0; k < COUNT_OF(sides) * COUNT_OF(sides); k++) {
            const uint32_t width = sides[k % COUNT_OF(sides)], height = sides[k / COUNT_OF(sides)];
            for (int format = !BITMAZE_HAVE_PNG; format < BMZ_DRAW_GIF; format++) {
                const Output output = drawn(maps[i], (bmz_draw_format)format, width, height);
                const uint8_t *bytes = (const uint8_t *)output.bytes;
                if (format == BMZ_DRAW_PNG) {
                    assert_in_range(bytes[18] * 256 + bytes[19], 1, width);
                    assert_in_range(bytes[22] * 256 + bytes[23], 1, height);
                } else if (format != BMZ_DRAW_SVG) {
                    check_fit(output.bytes, width, height);
                }
                free(output.bytes);
            }
        }
}

TEST(mazes_and_searches_refuse_lattices_by_name) {
    const Map maps[] = {DUNGEON, THIN, {0, 2, 2, NULL, {.moves = BMZ_MOVES_HEX_ODD_Q}}};
    static const char *const names[] = {"a volume", "thin walls", "hexagons"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Journey journey;
        assert_ok(set_out(&journey, maps[i], NULL, NULL));
        Output output = {0};
        bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_TEXT);
        canvas.moves = maps[i].options.moves;
        bmz_error error;
        assert_int_equal(bmz_draw_maze(journey.grid, &journey.query, &canvas, &error), BMZ_ERROR_UNSUPPORTED);
        assert_contains(error.message, names[i]);
        canvas.format = BMZ_DRAW_GIF;
        assert_int_equal(bmz_draw_search(journey.grid, &journey.query, NULL, &journey.route, &canvas, &error),
                         BMZ_ERROR_UNSUPPORTED);
        assert_contains(error.message, names[i]);
        assert_int_equal(output.calls, 0);
        journey_free(&journey);
    }
}

static bmz_status attempt_drawing(const bmz_allocator *allocator, void *map, bmz_error *error) {
    Journey journey;
    bmz_status status = set_out(&journey, *(const Map *)map, allocator, error);
    for (int format = !BITMAZE_HAVE_PNG; format < BMZ_DRAW_GIF && status >= 0; format++) {
        Output output = {0};
        const bmz_canvas canvas = canvas_for(&output, (bmz_draw_format)format);
        status = bmz_draw_route(journey.solver, &journey.query, &journey.route, &canvas, error);
        free(output.bytes);
    }
    journey_free(&journey);
    return status;
}

TEST(every_allocation_may_fail) {
    Map maps[] = {DUNGEON, THIN, {0, 1, 3, "S#T", {.moves = BMZ_MOVES_HEX_ODD_R}}};
    for (size_t i = 0; i < COUNT_OF(maps); i++) fail_each_allocation(attempt_drawing, &maps[i]);
}

#if BITMAZE_HAVE_PNG

enum { PAPER = 0xdee2ea, SCALE = 56 };

static Image pictured(Map map) {
    Output output = drawn(map, BMZ_DRAW_PNG, 0, 0);
    return decode(&output, NULL);
}

/* In cells, from the middle of a small picture. */
static int colour_off_middle(const Image *image, double down, double right) {
    return pixel_at(image, (int32_t)(image->height / 2.0 + down * SCALE),
                    (int32_t)(image->width / 2.0 + right * SCALE));
}

static bool is_wall_colour(int colour) { return (colour >> 8 & 255) < 60 && (colour & 255) < 90; }

/* The middle cell of 3 x 3 is a quarter of a cell off the middle of the picture, with its shove or against.
 */
static void check_hexagon(const Image *image, uint32_t moves) {
    const bool by_rows = moves <= BMZ_MOVES_HEX_EVEN_R;
    const double shove = moves == BMZ_MOVES_HEX_ODD_R || moves == BMZ_MOVES_HEX_ODD_Q ? 0.25 : -0.25;
    for (int hour = 0; hour < 12; hour++) {
        const double along = 0.53 * cos(hour * acos(-1) / 6) + shove,
                     across = 0.53 * sin(hour * acos(-1) / 6);
        const int colour =
            by_rows ? colour_off_middle(image, across, along) : colour_off_middle(image, along, across);
        assert_int_equal(is_wall_colour(colour), hour % 2);
    }
}

TEST(a_hexagon_has_six_corners_in_a_route_and_in_a_heat_map) {
    for (size_t i = 0; i < COUNT_OF(HEXAGONS); i++) {
        const Map map = {0, 3, 3, "S...#...T", {.moves = HEXAGONS[i]}};
        Image image = pictured(map);
        check_hexagon(&image, HEXAGONS[i]);
        assert_int_equal(pixel_at(&image, 0, 0), PAPER);
        free(image.rgb);

        Journey journey;
        assert_ok(set_out(&journey, map, NULL, NULL));
        Output output = {0};
        bmz_canvas canvas = canvas_for(&output, BMZ_DRAW_PNG);
        canvas.moves = HEXAGONS[i];
        assert_ok(bmz_draw_field(journey.grid, BMZ_FIELD_INT32, (int32_t[]){0, 1, 2, 1, -1, 2, 2, 3, 9},
                                 &canvas, NULL));
        image = decode(&output, journey.grid);
        check_hexagon(&image, HEXAGONS[i]);
        free(image.rgb);
        journey_free(&journey);
    }
}

TEST(thin_walls_lie_between_cells_and_arrows_point_their_way) {
    Image image = pictured(THIN);
    assert_int_equal(colour_off_middle(&image, 0.5, -0.8), WALL);
    assert_int_not_equal(colour_off_middle(&image, -0.5, -0.8), WALL);
    assert_int_not_equal(colour_off_middle(&image, 0.5, 0.8), WALL);
    free(image.rgb);
    image = pictured((Map){0, 3, 3, "ST..<....", {0}});
    assert_int_equal(colour_off_middle(&image, 0.1, -0.17), WALL);
    assert_int_equal(colour_off_middle(&image, 0.1, 0.17), FLOOR);
    assert_int_not_equal(colour_off_middle(&image, 0.5, 0), WALL);
    free(image.rgb);
}

TEST(a_step_over_the_edge_leaves_the_middle_clear) {
    const Image image = pictured(ROUND_THE_EDGE);
    assert_int_equal(pixel_at(&image, image.height / 2, 0), ROUTE);
    assert_int_equal(pixel_at(&image, image.height / 2, image.width - 1), ROUTE);
    for (int32_t y = 1; y < image.height; y++) assert_int_equal(pixel_at(&image, y, image.width / 2), WALL);
    free(image.rgb);
}

/* The panels are 12 pixels apart and from the edge, under labels of 20. */
TEST(each_level_has_its_panel) {
    const Image image = pictured(DUNGEON);
    assert_int_equal(image.width, 2 * (3 * SCALE + 12) + 12);
    static const int expected[2][2][3] = {{{START, WALL, TARGET}, {ROUTE, WALL, ROUTE}},
                                          {{WALL, WALL, WALL}, {ROUTE, ROUTE, ROUTE}}};
    for (int32_t i = 0; i < 12; i++) {
        const int32_t level = i / 6, row = i / 3 % 2, col = i % 3, aside = 14;
        assert_int_equal(pixel_at(&image, 32 + row * SCALE + SCALE / 2,
                                  12 + level * (3 * SCALE + 12) + col * SCALE + SCALE / 2 + aside),
                         expected[level][row][col]);
    }
    free(image.rgb);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shoves_the_lines_of_hexagons),
        cmocka_unit_test(text_labels_levels_and_marks_each_change),
        cmocka_unit_test(text_has_line_art_and_arrows),
        cmocka_unit_test(text_shows_only_the_cells_that_a_leap_touches),
        cmocka_unit_test(what_is_reached_is_the_lattices),
        cmocka_unit_test(what_is_reached_is_what_a_field_reaches),
        cmocka_unit_test(a_deep_volume_shows_the_levels_of_its_route_within_a_bound),
        cmocka_unit_test(svg_has_each_hexagon_and_no_line_along_a_link),
        cmocka_unit_test(every_lattice_fits_any_canvas),
        cmocka_unit_test(mazes_and_searches_refuse_lattices_by_name),
        cmocka_unit_test(every_allocation_may_fail),
#if BITMAZE_HAVE_PNG
        cmocka_unit_test(a_hexagon_has_six_corners_in_a_route_and_in_a_heat_map),
        cmocka_unit_test(thin_walls_lie_between_cells_and_arrows_point_their_way),
        cmocka_unit_test(a_step_over_the_edge_leaves_the_middle_clear),
        cmocka_unit_test(each_level_has_its_panel),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
