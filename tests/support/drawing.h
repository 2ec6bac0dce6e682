/* Catching a drawing's bytes, and decoding a PNG again. */
#ifndef TESTS_SUPPORT_DRAWING_H
#define TESTS_SUPPORT_DRAWING_H

#include "support/reference.h"

#include <math.h>

enum { WALL = 0x232b3e, FLOOR = 0xf8f5ed, REACHED = 0x96cbf0, BLOCKED = 0x70788c };
enum { ROUTE = 0xf0542c, START = 0x009e73, TARGET = 0x6c34c8 };

typedef struct Output {
    char *bytes; /* with a zero after them */
    size_t size, calls, refuse_at;
} Output;

static inline bool collect(void *context, const void *bytes, size_t count) {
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

static inline bmz_canvas canvas_for(Output *output, bmz_draw_format format) {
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

static inline void solve(Solved *solved, Model model, uint32_t moves) {
    *solved = (Solved){.model = model, .grid = model_to_grid(&model), .route = {.size = sizeof(bmz_route)}};
    solved->target = (bmz_cell){model.rows - 1, model.cols - 1};
    const bmz_solver_options options = {.size = sizeof options, .moves = moves};
    assert_ok(bmz_solver_create(solved->grid, &options, &solved->solver, NULL));
    solved->query = pair_query(&solved->start, &solved->target, BMZ_QUERY_PATH);
    assert_true(bmz_solve(solved->solver, &solved->query, &solved->route, NULL) >= 0);
}

static inline void solved_free(Solved *solved) {
    bmz_solver_destroy(solved->solver);
    bmz_grid_destroy(solved->grid);
    model_free(&solved->model);
}

static inline Model noisy(int32_t rows, int32_t cols) {
    Random random = {7};
    const Model model = model_open(rows, cols);
    for (size_t i = 0; i < model_size(&model); i++) {
        const bmz_cell cell = model_cell(&model, i);
        model.walls[i] = cell.row > 0 && cell.col < cols - 1 && random_percent(&random, 25);
    }
    return model;
}

#if BITMAZE_HAVE_PNG
#include <png.h>

typedef struct Image {
    int32_t width, height, rows, cols;
    uint8_t *rgb;
} Image;

/* Empties the output. The grid is for colour_at, and may be NULL. */
static inline Image decode(Output *output, const bmz_grid *grid) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, output->bytes, output->size));
    png.format = PNG_FORMAT_RGB;
    const Image image = {(int32_t)png.width, (int32_t)png.height, grid ? bmz_grid_rows(grid) : 0,
                         grid ? bmz_grid_cols(grid) : 0, zeroed((size_t)png.width * png.height, 3)};
    assert_true(png_image_finish_read(&png, NULL, image.rgb, 0, NULL));
    free(output->bytes);
    *output = (Output){0};
    return image;
}

static inline int pixel_at(const Image *image, int32_t y, int32_t x) {
    const uint8_t *rgb = image->rgb + 3 * ((size_t)y * (size_t)image->width + (size_t)x);
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

/* At the centre of a cell. */
static inline int colour_at(const Image *image, int32_t row, int32_t col) {
    const size_t x = (size_t)((col + 0.5) * image->width / image->cols);
    const size_t y = (size_t)((row + 0.5) * image->height / image->rows);
    return pixel_at(image, (int32_t)y, (int32_t)x);
}
#endif

#endif
