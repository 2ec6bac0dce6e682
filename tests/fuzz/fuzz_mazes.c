/* Every format of maze. An input is three bytes of options, then the file. */
#include "fuzz/fuzz.h"
#include "support/terrain.h"

#include <errno.h>
#include <stdio.h>

enum { MOST_MAZES = 4, MOST_CELLS_SOLVED = 1 << 16, MOST_CELLS_COMPARED = 1 << 10 };

static bool named_other_path;

/* The linker sends the library's opening of files here, so that a ROS map reaches no file outside the
 * folder that BITMAZE_FUZZ_IMAGES names. */
int open_any(const char *path) __asm__("__real_bmz_system_open");
int open_image(const char *name) __asm__("__wrap_bmz_system_open");

int open_image(const char *name) {
    const char *folder = getenv("BITMAZE_FUZZ_IMAGES");
    char path[4096];
    named_other_path = !folder || strchr(name, '/') || name[0] == '.' ||
                       snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path;
    return named_other_path ? -ENOENT : open_any(path);
}

static bmz_read_options draw_options(Tape *tape) {
    static const char *const walls[] = {NULL, "#", "0", "1", "#@T", "\xe2\x96\x88", "12,nan", "white"};
    static const char *const marks[] = {NULL, "A", "2", "\xe8\xb5\xb7", "#", "ab", "20"};
    const unsigned switches = draw(tape, 256), symbols = draw(tape, 256);
    return (bmz_read_options){.size = sizeof(bmz_read_options),
                              .allocator = &CAPPED_ALLOCATOR,
                              .costs = switches % 2,
                              .unknown = switches / 2 % 3,
                              .thin = switches % 8 == 6,
                              .one_way = switches % 8 >= 4 && symbols % 2 == 0,
                              .has_base = switches / 64 % 2,
                              .base = switches / 64 == 3,
                              .xy = symbols / 64 % 2,
                              .all_starts = symbols / 128,
                              .walls = walls[switches / 8 % COUNT_OF(walls)],
                              .start_mark = marks[symbols % COUNT_OF(marks)],
                              .target_mark = marks[symbols / 8 % COUNT_OF(marks)]};
}

static void compare(const bmz_grid *grid, bmz_solver_options rule, const bmz_query *query,
                    const bmz_route *route) {
    Terrain terrain = {.model = model_open(bmz_grid_rows(grid), bmz_grid_cols(grid)), .rule = rule};
    const Model *model = &terrain.model;
    bmz_grid_walls(grid, model->walls);
    terrain.costs = zeroed(model_size(model), sizeof *terrain.costs);
    for (size_t i = 0; i < model_size(model); i++)
        terrain.costs[i] = bmz_grid_cost(grid, model_cell(model, i));
    long double *distance = dijkstra(&terrain, query->starts, query->start_count, false), least = -1;
    for (size_t i = 0; i < query->target_count; i++) {
        const long double length = distance[model_index(model, query->targets[i])];
        if (length >= 0 && (least < 0 || length < least)) least = length;
    }
    assert_length(route->length, least);
    if (least >= 0) check_weighted_path(&terrain, route);
    free(distance);
    free(terrain.costs);
    model_free(&terrain.model);
}

static void solve(bmz_maze *maze, bmz_solver_options rule) {
    bmz_grid *grid = bmz_maze_grid(maze);
    const bool is_lattice = bmz_grid_volume(grid) || bmz_grid_has_closed_exits(grid);
    const int64_t cells = (int64_t)bmz_grid_rows(grid) * bmz_grid_cols(grid);
    assert_true(cells > 0);
    if (cells > MOST_CELLS_SOLVED) return;
    bmz_error error = {0};
    bmz_query query = {.size = sizeof query, .flags = BMZ_QUERY_PATH};
    if (failed(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error), &error)) {
        const bmz_cell corner = {bmz_grid_rows(grid) - 1, bmz_grid_cols(grid) - 1};
        bmz_point point;
        if (bmz_maze_point_at(maze, corner, &point, NULL) == BMZ_OK) {
            bmz_cell cell;
            failed(bmz_maze_cell_at(maze, point, &cell, &error), &error);
        }
        return;
    }
    bmz_solver *solver;
    if (failed(bmz_solver_create(grid, is_lattice ? NULL : &rule, &solver, &error), &error)) return;
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(solver, &query, &route, &error);
    /* The ends that a maze gives are floor. */
    if (failed(status, &error))
        assert_int_equal(status, BMZ_ERROR_MEMORY);
    else if (!is_lattice && cells <= MOST_CELLS_COMPARED)
        compare(grid, rule, &query, &route);
    bmz_solver_destroy(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tape tape = {data, size};
    const bmz_read_options options = draw_options(&tape);
    const bmz_solver_options rule = draw_rule(&tape);
    const bmz_source source = source_of(tape);
    bmz_error error = {0};
    bmz_reader *reader;
    named_other_path = false;
    if (failed(bmz_reader_create(&source, &options, &reader, &error), &error)) return 0;
    for (int count = 0; count < MOST_MAZES; count++) {
        bmz_maze *maze;
        const bmz_status status = bmz_reader_next(reader, &maze, &error);
        if (named_other_path) break;
        if (status != BMZ_OK) {
            assert_true(failed(status, &error) || (status == BMZ_END && count > 0));
            assert_null(maze);
            assert_int_equal(bmz_reader_next(reader, &maze, NULL), BMZ_END);
            break;
        }
        assert_contains(bmz_formats(), bmz_maze_format(maze));
        solve(maze, rule);
        check_line(bmz_maze_notes(maze));
        bmz_maze_destroy(maze);
    }
    bmz_reader_destroy(reader);
    return 0;
}
