/* Plain squares go to the raster a row of cells at a time. In a layout, each pixel looks for its cell. */
#include "write/ground.h"

#include "write/font.h"

#include <math.h>

/* A row of pixels meets three rows of cells at most. */
enum { KEPT_ROWS = 4, NO_ROW = -1 };

/* Below this scale a pixel is the mean of several samples each way. Above, it meets two cells at most. */
enum { LEAST_SCALE_FOR_SIDES = 3, SAMPLES = 3 };

static const double HEXAGON_RULE_OPACITY = 0.3;

typedef struct Ground {
    Retone *retone;
    const void *context;
} Ground;

typedef struct Sampler {
    Raster *raster;
    const Ground *ground;
    int32_t level;
    int32_t *rows; /* that the panel at hand keeps the tones of */
    uint8_t *tones;
} Sampler;

static void find_tones(const Raster *raster, const Ground *ground, int32_t row, uint8_t *tones) {
    bmz_tones_of_row(raster->scene, raster->tones, row, tones);
    if (ground->retone) ground->retone(ground->context, raster->scene->grid, row, tones);
}

static bmz_status put_squares(Raster *raster, const void *ground, bmz_error *error) {
    for (int32_t row = 0; row < raster->scene->grid->rows; row++) {
        find_tones(raster, ground, row, raster->row_tones);
        TRY(bmz_raster_put_row(raster, row, error));
    }
    return BMZ_OK;
}

static Colour colour_at(const Sampler *sampler, bmz_cell place) {
    const bmz_grid *grid = sampler->raster->scene->grid;
    const bmz_voxel voxel = {sampler->level, place.row, place.col};
    if (!has_voxel(grid, voxel)) return PAPER_COLOUR;
    const int32_t row = cell_of_voxel(grid, voxel).row, slot = row % KEPT_ROWS;
    uint8_t *tones = sampler->tones + (size_t)slot * (size_t)grid->cols;
    if (sampler->rows[slot] != row) find_tones(sampler->raster, sampler->ground, row, tones);
    sampler->rows[slot] = row;
    return sampler->raster->tones->colours[tones[place.col]];
}

/* That of its cell, which gives way to the neighbour's, and to a rule, near their side. */
static Colour colour_with_sides(const Sampler *sampler, Point point) {
    const Raster *raster = sampler->raster;
    const Layout *layout = &raster->view.layout;
    const bmz_cell place = bmz_place_at(layout, point);
    const Point centre = centre_in_panel(layout, place), off = {point.x - centre.x, point.y - centre.y};
    const Colour own = colour_at(sampler, place);
    const double inner = 0.5 - 1 / layout->scale;
    if (off.x * off.x + off.y * off.y < inner * inner) return own;
    bmz_cell neighbour = place;
    double farthest = 0;
    for (int move = 0; move < NO_MOVE; move++) {
        if (!has_side(layout->tiling, place, move)) continue;
        const Point next = centre_in_panel(layout, moved(place, MOVES[move]));
        const double toward = off.x * (next.x - centre.x) + off.y * (next.y - centre.y);
        if (toward > farthest) farthest = toward, neighbour = moved(place, MOVES[move]);
    }
    const double to_side = (0.5 - farthest) * layout->scale;
    if (to_side >= 1) return own;
    const Colour colour = mixed(own, colour_at(sampler, neighbour), fmax(0, 0.5 - to_side));
    const bmz_grid *grid = raster->scene->grid;
    if (layout->scale < LEAST_RULED_SCALE || !has_voxel(grid, (bmz_voxel){0, place.row, place.col}))
        return colour;
    const double opacity = has_hexagons(layout->tiling) ? HEXAGON_RULE_OPACITY : RULE_OPACITY;
    return mixed(colour, BLOCKED_COLOUR, opacity * (1 - to_side));
}

/* Row of samples by row, since those may lie many rows of cells apart. */
static void put_means(const Sampler *sampler, int32_t y, int32_t width, Colour *pixels) {
    const Layout *layout = &sampler->raster->view.layout;
    const int samples = layout->scale == floor(layout->scale) && !has_hexagons(layout->tiling) ? 1 : SAMPLES;
    for (int down = 0; down < samples; down++)
        for (int32_t x = 0; x < width; x++)
            for (int across = 0; across < samples; across++) {
                const Point point = {(x + (across + 0.5) / samples) / layout->scale,
                                     (y + (down + 0.5) / samples) / layout->scale};
                pixels[x] = mixed(pixels[x], colour_at(sampler, bmz_place_at(layout, point)),
                                  1.0 / (down * samples + across + 1));
            }
}

/* `y` and `pixels` count from the corner of the panel. */
static void put_panel_row(const Sampler *sampler, int32_t y, Colour *pixels) {
    const Layout *layout = &sampler->raster->view.layout;
    const int32_t width = layout->slot_width - PANEL_GAP * layout->dot;
    if (y < 0) {
        const Label label = bmz_label_of_level(sampler->raster->canvas, sampler->level);
        for (int32_t x = 0; x < width; x++)
            if (bmz_text_covers(label.text, layout->dot, y + LABEL_HEIGHT * layout->dot, x))
                pixels[x] = WALL_COLOUR;
    } else if (layout->scale < LEAST_SCALE_FOR_SIDES) {
        put_means(sampler, y, MIN(width, (int32_t)ceil(layout->extent.x * layout->scale)), pixels);
    } else {
        for (int32_t x = 0; x < width; x++)
            pixels[x] =
                colour_with_sides(sampler, (Point){(x + 0.5) / layout->scale, (y + 0.5) / layout->scale});
    }
}

static bmz_status put_panels(Raster *raster, const void *ground, bmz_error *error) {
    const Layout *layout = &raster->view.layout;
    const bmz_grid *grid = raster->scene->grid;
    const size_t kept = KEPT_ROWS * (size_t)grid->cols;
    uint8_t *tones = allocate(&grid->allocator, (size_t)layout->panels_across * kept);
    if (!tones) return FAIL_MEMORY(error);
    int32_t rows[MOST_PANELS][KEPT_ROWS];
    memset(rows, NO_ROW, sizeof rows);
    bmz_status status = BMZ_OK;
    for (int32_t y = 0; y < layout->height && status == BMZ_OK; y++) {
        Colour *pixels = bmz_raster_next_pixels(raster);
        for (int32_t x = 0; x < layout->width; x++) pixels[x] = PAPER_COLOUR;
        const int first = y / layout->slot_height * layout->panels_across;
        for (int i = 0; i < layout->panels_across && first + i < layout->levels.count; i++) {
            const Sampler sampler = {raster, ground, layout->levels.items[first + i], rows[i],
                                     tones + (size_t)i * kept};
            const Point corner = corner_of_panel(layout, first + i);
            put_panel_row(&sampler, y - (int32_t)corner.y, pixels + (int32_t)corner.x);
        }
        status = bmz_raster_put_pixels(raster, error);
    }
    bmz_release(&grid->allocator, tones);
    return status;
}

bmz_status bmz_draw_ground(Raster *raster, Retone *retone, const void *context, bmz_error *error) {
    const Ground ground = {retone, context};
    return bmz_raster_draw(raster, needs_layout(raster->scene) ? put_panels : put_squares, &ground, error);
}
