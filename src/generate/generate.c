#include <bitmaze/generate.h>

#include "generate/dig.h"
#include "read/maze.h"

/* Builds a wandering wall across the longer side. Its cells share edges, so no diagonal step slips through.
 */
static void wall_off(Site *site) {
    const bool wide = site->cols >= site->rows;
    const int32_t length = wide ? site->cols : site->rows, breadth = wide ? site->rows : site->cols;
    if (length == 2) {
        site_put(site, (bmz_cell){0, 1}, false);
        site_put(site, (bmz_cell){1, 0}, false);
        return;
    }
    int32_t at = length / 2;
    for (int32_t line = 0; line < breadth; line++) {
        const int32_t drifted = at + random_below(site, 3) - 1, next = MAX(1, MIN(drifted, length - 2));
        site_fill(site, wide ? (bmz_cell){line, at} : (bmz_cell){at, line},
                  wide ? (bmz_cell){line, next} : (bmz_cell){next, line}, false);
        at = next;
    }
}

static bmz_status build(bmz_maze *maze, bmz_maze_kind kind, const bmz_generate_options *options) {
    bmz_grid *grid = maze->grid;
    const int32_t border =
        !options->tricky && MIN(grid->rows, grid->cols) >= 3 && MAX(grid->rows, grid->cols) >= 5;
    Site site = {.grid = grid,
                 .border = border,
                 .rows = grid->rows - 2 * border,
                 .cols = grid->cols - 2 * border,
                 .random = options->seed,
                 .progress = options->progress};
    TRY(options->tricky ? bmz_dig_tricky(&site, kind, options->unsolvable) : bmz_dig(&site, kind));
    if (options->unsolvable && !options->tricky) wall_off(&site);
    const bmz_cell target = {options->tricky ? 0 : site.rows - 1, site.cols - 1};
    const bool marked = add_mark(maze, BMZ_END_START, on_site(&site, (bmz_cell){0, 0})) &&
                        add_mark(maze, BMZ_END_TARGET, on_site(&site, target));
    return marked ? BMZ_OK : BMZ_ERROR_MEMORY;
}

bmz_status bmz_generate(bmz_maze_kind kind, int32_t rows, int32_t cols, const bmz_generate_options *options,
                        bmz_maze **maze, bmz_error *error) {
    *maze = NULL;
    bmz_generate_options given;
    TRY(adopt(&given, sizeof given, options, error));
    if ((unsigned)kind > BMZ_MAZE_NOISE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "there is no such kind of maze");
    TRY(bmz_check_size(rows, cols, error));
    if (given.tricky && MIN(rows, cols) < LEAST_TRICKY_SIDE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--tricky needs at least %d rows and %d columns, not %d x %d",
                    LEAST_TRICKY_SIDE, LEAST_TRICKY_SIDE, rows, cols);
    if ((int64_t)rows * cols < (given.unsolvable ? 3 : 2))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "%d x %d has no room for a start%s and a target", rows, cols,
                    given.unsolvable ? ", a wall" : "");

    const bmz_allocator allocator = allocator_or_default(given.allocator);
    bmz_maze *made = allocate(&allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_maze){.allocator = allocator, .format = "generated"};
    bmz_status status = bmz_grid_begin(&allocator, rows, cols, &made->grid, error);
    if (status == BMZ_OK) status = with_message(build(made, kind, &given), error);
    if (status == BMZ_OK)
        *maze = made;
    else
        bmz_maze_destroy(made);
    return status;
}
