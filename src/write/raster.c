#include "write/raster.h"

/* The route is walked once for each band, so there are few. */
enum { MOST_BANDS = 8, LEAST_BAND_PIXELS = 1 << 20, MOST_SMOOTH_CELLS = 1 << 22 };

static bool has_ink(const Scene *scene) { return scene->starts.count + scene->targets.count > 0; }

/* A palette is several times quicker and smaller, and loses only the smooth edges. */
static bool wants_palette(const Raster *raster) {
    if (!raster->tones || !raster->view.zoom || raster->ruled || raster->legend) return false;
    return !has_ink(raster->scene) || cell_count(raster->scene->grid) > MOST_SMOOTH_CELLS;
}

static int fill_palette(const Raster *raster, Colour palette[256]) {
    const Tones *tones = raster->tones;
    int count = 0;
    for (int i = 0; i < tones->count; i++) palette[count++] = tones->colours[i];
    for (int i = 0; i < PALETTE_INKS && has_ink(raster->scene); i++) palette[count++] = colour_of((Ink)i);
    for (int i = 0; i < tones->count && raster->view.glow > 0; i++)
        palette[count++] = mixed(tones->colours[i], ROUTE_COLOUR, GLOW_OPACITY);
    return count;
}

static bmz_status begin(Raster *raster, bmz_error *error) {
    const bmz_allocator *allocator = &raster->scene->grid->allocator;
    const View *view = &raster->view;
    Colour palette[256] = {{0}};
    const int count = wants_palette(raster) ? fill_palette(raster, palette) : 0;
    raster->encoder.allocator = allocator;
    raster->encoder.sink.canvas = raster->canvas;
    const Legend *legend = raster->legend;
    TRY(bmz_png_begin(&raster->encoder, legend ? legend->width : view->width,
                      view->height + (legend ? legend->height : 0), palette, count, error));
    if (legend) {
        raster->legend_row = allocate(allocator, (size_t)legend->width * sizeof(Colour));
        if (!raster->legend_row) return FAIL_MEMORY(error);
        for (int32_t x = 0; x < legend->width; x++) raster->legend_row[x] = PAPER_COLOUR;
    }

    raster->band_capacity =
        MIN(view->height, MAX(view->height / MOST_BANDS, LEAST_BAND_PIXELS / view->width) + 1);
    const size_t cols = (size_t)raster->scene->grid->cols;
    const size_t pixels = (size_t)raster->band_capacity * (size_t)view->width;
    Band *band = &raster->band;
    band->view = view;
    raster->row_tones = allocate(allocator, cols);
    if (!raster->row_tones) return FAIL_MEMORY(error);
    if (count > 0) {
        band->tone_count = raster->tones->count;
        band->indices = allocate(allocator, pixels);
        return band->indices ? BMZ_OK : FAIL_MEMORY(error);
    }
    raster->row_colours = allocate(allocator, cols * sizeof(Colour));
    band->colours = allocate(allocator, pixels * sizeof(Colour));
    band->cover = bmz_allocate_zeroed(allocator, pixels);
    if (!view->zoom)
        raster->sums = bmz_allocate_zeroed(allocator, (size_t)view->width * sizeof *raster->sums);
    const bool whole = raster->row_colours && band->colours && band->cover && (view->zoom || raster->sums);
    return whole ? BMZ_OK : FAIL_MEMORY(error);
}

/* A map that is narrower than its legend stands in the middle. */
static const void *picture_row(const Raster *raster, int32_t y) {
    const Band *band = &raster->band;
    const size_t width = (size_t)raster->view.width, at = (size_t)y * width;
    if (band->indices) return band->indices + at;
    if (!raster->legend_row) return band->colours + at;
    memcpy(raster->legend_row + ((size_t)raster->legend->width - width) / 2, band->colours + at,
           width * sizeof(Colour));
    return raster->legend_row;
}

/* Takes in the row of pixels just made, and writes the band if that completes it. */
static bmz_status advance(Raster *raster, bmz_error *error) {
    Band *band = &raster->band;
    band->rows++;
    if (band->rows < raster->band_capacity && band->top + band->rows < raster->view.height) return BMZ_OK;
    bmz_band_paint(band, raster->scene);
    for (int32_t y = 0; y < band->rows; y++) {
        if (y % ROWS_PER_REPORT == 0 && !carry_on(raster->canvas->progress, (uint64_t)band->top + (uint64_t)y,
                                                  (uint64_t)raster->view.height))
            return FAIL_CANCELLED(error);
        TRY(bmz_png_put_row(&raster->encoder, picture_row(raster, y), error));
    }
    band->top += band->rows;
    band->rows = 0;
    return BMZ_OK;
}

static size_t next_row_at(const Raster *raster) {
    return (size_t)raster->band.rows * (size_t)raster->view.width;
}

Colour *bmz_raster_next_pixels(const Raster *raster) { return raster->band.colours + next_row_at(raster); }

bmz_status bmz_raster_put_pixels(Raster *raster, bmz_error *error) {
    const Band *band = &raster->band;
    if (band->rows % ROWS_PER_REPORT == 0 &&
        !carry_on(raster->canvas->progress, (uint64_t)band->top, (uint64_t)raster->view.height))
        return FAIL_CANCELLED(error);
    return advance(raster, error);
}

static void enlarge_tones(const Raster *raster) {
    const size_t zoom = (size_t)raster->view.zoom, cols = (size_t)raster->scene->grid->cols;
    uint8_t *pixels = raster->band.indices + next_row_at(raster);
    if (zoom == 1)
        memcpy(pixels, raster->row_tones, cols);
    else
        for (size_t col = 0; col < cols; col++) memset(pixels + col * zoom, raster->row_tones[col], zoom);
}

static void enlarge_colours(const Raster *raster, bool top_of_cell) {
    Colour *pixel = bmz_raster_next_pixels(raster);
    for (int32_t col = 0; col < raster->scene->grid->cols; col++) {
        const Colour colour = raster->row_colours[col];
        const Colour rule = raster->ruled ? mixed(colour, WALL_COLOUR, RULE_OPACITY) : colour;
        for (int32_t x = 0; x < raster->view.zoom; x++) *pixel++ = top_of_cell || x == 0 ? rule : colour;
    }
}

/* Each pixel is the mean of the cells whose centres lie in it. */
static bmz_status shrink(Raster *raster, int32_t row, bmz_error *error) {
    const bmz_grid *grid = raster->scene->grid;
    const View *view = &raster->view;
    for (int32_t col = 0; col < grid->cols; col++) {
        uint64_t *sum = raster->sums[(size_t)((col + 0.5) * view->across)];
        const uint64_t weight = raster->faint_walls && raster->row_tones[col] != TONE_WALL ? 6 : 1;
        sum[0] += weight * raster->row_colours[col].red;
        sum[1] += weight * raster->row_colours[col].green;
        sum[2] += weight * raster->row_colours[col].blue;
        sum[3] += weight;
    }
    if (row + 1 < grid->rows && (int32_t)((row + 1.5) * view->down) == (int32_t)((row + 0.5) * view->down))
        return BMZ_OK;
    Colour *pixels = bmz_raster_next_pixels(raster);
    for (int32_t x = 0; x < view->width; x++) {
        const uint64_t *sum = raster->sums[x], count = MAX(sum[3], 1);
        pixels[x] = (Colour){(uint8_t)(sum[0] / count), (uint8_t)(sum[1] / count), (uint8_t)(sum[2] / count)};
    }
    memset(raster->sums, 0, (size_t)view->width * sizeof *raster->sums);
    return advance(raster, error);
}

bmz_status bmz_raster_put_row(Raster *raster, int32_t row, bmz_error *error) {
    if (raster->tones && !raster->band.indices)
        for (int32_t col = 0; col < raster->scene->grid->cols; col++)
            raster->row_colours[col] = raster->tones->colours[raster->row_tones[col]];
    if (row % ROWS_PER_REPORT == 0 &&
        !carry_on(raster->canvas->progress, (uint64_t)raster->band.top, (uint64_t)raster->view.height))
        return FAIL_CANCELLED(error);
    if (!raster->view.zoom) return shrink(raster, row, error);
    for (int32_t y = 0; y < raster->view.zoom; y++) {
        if (raster->band.indices)
            enlarge_tones(raster);
        else
            enlarge_colours(raster, y == 0);
        TRY(advance(raster, error));
    }
    return BMZ_OK;
}

bmz_status bmz_raster_draw(Raster *raster, RowSource *source, const void *context, bmz_error *error) {
    bmz_status status = begin(raster, error);
    if (status == BMZ_OK) status = source(raster, context, error);
    for (int32_t y = 0; status == BMZ_OK && raster->legend && y < raster->legend->height; y++) {
        bmz_legend_paint_row(raster->legend, y, raster->legend_row);
        status = bmz_png_put_row(&raster->encoder, raster->legend_row, error);
    }
    if (status == BMZ_OK) status = bmz_png_finish(&raster->encoder, error);
    bmz_png_release(&raster->encoder);
    RELEASE_ALL(&raster->scene->grid->allocator, raster->row_tones, raster->row_colours, raster->band.colours,
                raster->band.cover, raster->band.indices, raster->sums, raster->legend_row);
    return status;
}
