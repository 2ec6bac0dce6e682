#include "tiles.h"

#include "race.h"

#include <stdlib.h>

typedef struct {
    size_t first, end;
} Span;

static void include(Span *span, size_t at) {
    if (at < span->first) span->first = at;
    if (at >= span->end) span->end = at + 1;
}

static size_t mirrored(Span span, size_t at) {
    const size_t length = span.end - span.first;
    return at / length % 2 ? span.end - 1 - at % length : span.first + at % length;
}

static int32_t largest_label(const char *name, const int32_t *labels, size_t cells, size_t regions) {
    if (regions == 0) bmz_bench_fail(name, "the map has no floor");
    size_t *sizes = bmz_bench_must(calloc(regions, sizeof *sizes), name);
    int32_t largest = 0;
    for (size_t i = 0; i < cells; i++)
        if (labels[i] >= 0 && ++sizes[labels[i]] > sizes[largest]) largest = labels[i];
    free(sizes);
    return largest;
}

bmz_grid *bmz_bench_tile(const char *name, const bmz_grid *grid, size_t tiles) {
    const size_t pitch = (size_t)bmz_grid_cols(grid), cells = (size_t)bmz_grid_rows(grid) * pitch;
    int32_t *labels = bmz_bench_must(malloc(cells * sizeof *labels), name);
    bmz_region_counts counts = {.size = sizeof counts};
    bmz_solver *solver = bmz_bench_solver(name, grid, (bmz_solver_options){0});
    bmz_error error;
    bmz_bench_check(name, bmz_regions(solver, labels, &counts, &error), &error);
    bmz_solver_destroy(solver);
    const int32_t largest = largest_label(name, labels, cells, counts.regions);
    Span down = {SIZE_MAX, 0}, across = {SIZE_MAX, 0};
    for (size_t i = 0; i < cells; i++) {
        if (labels[i] != largest) continue;
        include(&down, i / pitch);
        include(&across, i % pitch);
    }
    const size_t rows = (down.end - down.first) * tiles, cols = (across.end - across.first) * tiles;
    uint8_t *walls = bmz_bench_must(malloc(rows * cols), name);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            walls[row * cols + col] = labels[mirrored(down, row) * pitch + mirrored(across, col)] < 0;
    bmz_grid *tiled = bmz_bench_grid(name, walls, rows, cols);
    free(walls);
    free(labels);
    return tiled;
}
