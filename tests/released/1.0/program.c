/* A program of release 1.0 that uses every public struct. Later releases must run it unchanged.
 * Its argument is inputs/hook.txt:
 *     S#T
 *     .#.
 *     ... */
#include <bitmaze/bitmaze.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static bmz_error error;
static const bmz_cell start = {0, 0}, target = {0, 2}, wall = {0, 1};
static const uint8_t walls[9] = {0, 1, 0, 0, 1, 0, 0, 0, 0};

static void check(bool holds, const char *text, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s; the last error was: %s\n", line, text, error.message);
    exit(EXIT_FAILURE);
}

static bool same(bmz_cell a, bmz_cell b) { return a.row == b.row && a.col == b.col; }

static bmz_query across(uint64_t flags) {
    return (bmz_query){.size = sizeof(bmz_query),
                       .flags = flags,
                       .starts = &start,
                       .start_count = 1,
                       .targets = &target,
                       .target_count = 1};
}

static void *counting_resize(void *live_blocks, void *block, size_t size) {
    *(int *)live_blocks += (size != 0) - (block != NULL);
    if (size) return realloc(block, size);
    free(block);
    return NULL;
}

static bool cancel(void *called, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    *(bool *)called = true;
    return false;
}

static bool add_length(void *sum, const bmz_answer *answer) {
    CHECK(answer->size >= sizeof *answer);
    if (answer->index == 1)
        CHECK(answer->status == BMZ_ERROR_ARGUMENT && answer->error->status == BMZ_ERROR_ARGUMENT);
    else
        *(double *)sum += answer->route ? answer->route->length : ((const int32_t *)answer->field)[2];
    return true;
}

static bool count_bytes(void *total, const void *bytes, size_t count) {
    (void)bytes;
    *(size_t *)total += count;
    return true;
}

static void use_routes(bmz_solver *solver) {
    bmz_query query = across(BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_solve(solver, &query, &route, &error) == BMZ_OK);
    CHECK(route.size == sizeof route && route.length == 6 && route.steps == 6);
    CHECK(same(route.start, start) && same(route.target, target));
    CHECK(same(route.path[3], (bmz_cell){2, 1}) && same(route.first_step, (bmz_cell){1, 0}));

    size_t drawn = 0;
    bmz_canvas canvas = {
        .size = sizeof canvas, .format = BMZ_DRAW_SVG, .write = count_bytes, .context = &drawn};
    CHECK(bmz_draw_route(solver, &query, &route, &canvas, &error) == BMZ_OK && drawn > 0);

    query = across(BMZ_QUERY_WITHIN);
    query.within = 1;
    CHECK(bmz_solve(solver, &query, &route, &error) == BMZ_BEYOND);
    query = across(BMZ_QUERY_CLOSEST);
    query.blocked = &(bmz_cell){1, 2};
    query.blocked_count = 1;
    CHECK(bmz_solve(solver, &query, &route, &error) == BMZ_NO_PATH && same(route.target, start));
    CHECK(bmz_verify(solver, (bmz_cell[]){{0, 0}, {1, 0}, {1, 1}}, 3, &route, &error) == BMZ_NO_PATH);
    CHECK(route.steps == 1);
}

static void use_fields(bmz_solver *solver) {
    int32_t field[9];
    bmz_query query = {.size = sizeof query, .starts = &start, .start_count = 1};
    CHECK(bmz_field(solver, &query, BMZ_FIELD_INT32, field, &error) == BMZ_OK);
    CHECK(memcmp(field, (int32_t[]){0, -1, 6, 1, -1, 5, 2, 3, 4}, sizeof field) == 0);
    query = (bmz_query){.size = sizeof query, .targets = &target, .target_count = 1};
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_field_route(solver, &query, BMZ_FIELD_INT32, field, &route, &error) == BMZ_OK &&
          route.length == 6);
    bmz_region_counts counts = {.size = sizeof counts};
    CHECK(bmz_regions(solver, NULL, &counts, &error) == BMZ_OK);
    CHECK(counts.regions == 1 && counts.floor_cells == 7 && counts.largest == 7);
}

static void use_batches(bmz_solver *solver) {
    double sum = 0;
    bmz_batch batch = {.size = sizeof batch,
                       .starts = (bmz_cell[]){start, wall, {2, 2}},
                       .targets = (bmz_cell[]){target, target, target},
                       .count = 3,
                       .threads = 1,
                       .deliver = add_length,
                       .context = &sum,
                       .prepare = BMZ_PREPARE_NO};
    CHECK(bmz_solve_batch(solver, &batch, &error) == BMZ_OK && sum == 8);
    batch.targets = NULL;
    CHECK(bmz_field_batch(solver, &batch, BMZ_FIELD_INT32, &error) == BMZ_OK && sum == 16);
}

static void use_index_and_edit(bmz_grid *grid, bmz_solver *solver) {
    bmz_index *index;
    bmz_index_options options = {.size = sizeof options, .budget = BMZ_DEFAULT_INDEX_BUDGET};
    CHECK(bmz_index_create(grid, &options, &index, &error) == BMZ_OK);
    bmz_query query = across(0);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    CHECK(bmz_solve(solver, &query, &route, &error) == BMZ_OK && route.length == 6);
    CHECK(bmz_grid_set_cost(grid, wall, 2.5, &error) == BMZ_OK && bmz_index_is_stale(index));
    query.index = NULL;
    CHECK(bmz_solve(solver, &query, &route, &error) == BMZ_OK && route.length == 3.5);
    bmz_index_destroy(index);
}

static void use_trace(const bmz_grid *grid) {
    bmz_solver *solver;
    bmz_solver_options options = {.size = sizeof options, .method = BMZ_METHOD_QUEUE, .moves = 4};
    CHECK(bmz_solver_create(grid, &options, &solver, &error) == BMZ_OK);
    bmz_query query = across(BMZ_QUERY_PATH);
    bmz_route route = {.size = sizeof route};
    bmz_trace trace = {.size = sizeof trace};
    CHECK(bmz_explain(solver, &query, &route, &trace, &error) == BMZ_OK);
    CHECK(trace.layer_count == 7 && trace.taken == 7 && same(trace.queue[trace.layer_starts[6]], target));
    bmz_solver_destroy(solver);
}

static void use_maze(const char *path) {
    bmz_maze *maze;
    bmz_read_options options = {.size = sizeof options, .start_mark = "T", .target_mark = "S"};
    CHECK(bmz_maze_load(path, &options, &maze, &error) == BMZ_OK);
    bmz_query query = {.size = sizeof query};
    CHECK(bmz_maze_ends(maze, BMZ_END_BOTH, &query, &error) == BMZ_OK && same(query.starts[0], target));
    CHECK(strcmp(bmz_maze_format(maze), "classic") == 0);
    bmz_frame frame = {.size = sizeof frame};
    bmz_cell cell;
    CHECK(bmz_maze_frame(maze, &frame, &error) == BMZ_ERROR_ARGUMENT);
    CHECK(bmz_maze_cell_at(maze, (bmz_point){.x = 1, .y = 2}, &cell, &error) == BMZ_ERROR_ARGUMENT);
    bmz_maze_destroy(maze);
}

static void use_query_list(const bmz_grid *grid) {
    static const char text[] = "0 0 0 2\n0 0 x 2\n";
    bmz_source source = {.size = sizeof source, .data = text, .data_size = sizeof text - 1};
    bmz_query_reader *reader;
    bmz_listed_query listed = {.size = sizeof listed};
    CHECK(bmz_query_reader_create(&source, grid, &reader, &error) == BMZ_OK);
    CHECK(bmz_query_reader_next(reader, &listed, &error) == BMZ_OK);
    CHECK(same(listed.target, target) && listed.line == 1 && listed.length == -1);
    CHECK(bmz_query_reader_next(reader, &listed, &error) == BMZ_ERROR_INPUT);
    CHECK(error.status == BMZ_ERROR_INPUT && error.line == 2 && error.message[0]);
    CHECK(bmz_query_reader_next(reader, &listed, &error) == BMZ_END);
    bmz_query_reader_destroy(reader);
}

static void use_generator(void) {
    bmz_maze *maze;
    bmz_generate_options options = {.size = sizeof options, .seed = 7};
    CHECK(bmz_generate(BMZ_MAZE_PERFECT, 5, 7, &options, &maze, &error) == BMZ_OK);
    CHECK(bmz_grid_rows(bmz_maze_grid(maze)) == 5 && bmz_grid_cols(bmz_maze_grid(maze)) == 7);
    bmz_maze_destroy(maze);
    bool called = false;
    options.progress = &(bmz_progress){.report = cancel, .context = &called};
    CHECK(bmz_generate(BMZ_MAZE_PERFECT, 4001, 4001, &options, &maze, &error) == BMZ_ERROR_CANCELLED &&
          called);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strncmp(bmz_version(), "1.", 2) == 0);
    int live_blocks = 0;
    bmz_allocator allocator = {.resize = counting_resize, .context = &live_blocks};
    bmz_grid_options options = {.size = sizeof options, .allocator = &allocator, .walls = walls};
    bmz_grid *grid;
    bmz_solver *solver;
    CHECK(bmz_grid_create(3, 3, &options, &grid, &error) == BMZ_OK && live_blocks > 0);
    CHECK(bmz_solver_create(grid, NULL, &solver, &error) == BMZ_OK);
    use_routes(solver);
    use_fields(solver);
    use_batches(solver);
    use_trace(grid);
    use_query_list(grid);
    use_index_and_edit(grid, solver);
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
    CHECK(live_blocks == 0);
    use_maze(argv[1]);
    use_generator();
    return EXIT_SUCCESS;
}
