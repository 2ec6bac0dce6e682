/* A scene as PNG: on its grid, or on the picture that the grid was read from. */
#include "read/maze.h"
#include "read/pictures/pixels.h"
#include "write/ground.h"

/* All but small pictures keep their size. */
enum { USUAL_PICTURE_SIDE = 1000 };

static Colour on_white(const uint8_t rgba[4]) {
    const Colour colour = {rgba[0], rgba[1], rgba[2]};
    return rgba[3] == 255 ? colour : mixed(HALO_COLOUR, colour, rgba[3] / 255.0);
}

static Colour tinted(Colour colour) { return mixed(colour, REACHED_COLOUR, 0.8); }

static bool is_reached(const Scene *scene, bmz_cell cell) {
    return scene->reached && plane_has(scene->grid, scene->reached, cell);
}

static bmz_status put_colours(void *context, int32_t row, const void *pixels, bmz_error *error) {
    Raster *raster = context;
    const uint8_t *rgba = pixels;
    for (int32_t col = 0; col < raster->scene->grid->cols; col++, rgba += 4)
        raster->row_colours[col] =
            is_reached(raster->scene, (bmz_cell){row, col}) ? tinted(on_white(rgba)) : on_white(rgba);
    return bmz_raster_put_row(raster, row, error);
}

static bmz_status put_bits(void *context, int32_t row, const void *pixels, bmz_error *error) {
    Raster *raster = context;
    for (int32_t col = 0; col < raster->scene->grid->cols; col++)
        raster->row_tones[col] =
            (uint8_t)(row_has(pixels, (size_t)col) + 2 * is_reached(raster->scene, (bmz_cell){row, col}));
    return bmz_raster_put_row(raster, row, error);
}

static bmz_status put_picture(Raster *raster, const void *context, bmz_error *error) {
    const Picture *picture = context;
    return bmz_picture_decode(picture, &raster->scene->grid->allocator,
                              picture->bilevel ? PIXELS_BITS : PIXELS_RGBA,
                              picture->bilevel ? put_bits : put_colours, raster, error);
}

static bmz_status draw_on_picture(const Scene *scene, const Picture *picture, const bmz_canvas *canvas,
                                  bmz_error *error) {
    if (picture->rows != scene->grid->rows || picture->cols != scene->grid->cols)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the canvas's maze is not the size of the solver's grid");
    const Colour clear = on_white(picture->two_colours[0]), set = on_white(picture->two_colours[1]);
    const Tones tones = {.colours = {clear, set, tinted(clear), tinted(set)}, .count = 4};
    Raster raster = {.scene = scene,
                     .canvas = canvas,
                     .view = bmz_view_of(scene, canvas, USUAL_PICTURE_SIDE),
                     .tones = picture->bilevel ? &tones : NULL};
    return bmz_raster_draw(&raster, put_picture, picture, error);
}

bmz_status bmz_draw_png(const Scene *scene, const bmz_canvas *canvas, bmz_error *error) {
    const Picture *picture = canvas->maze && canvas->maze->picture.format ? &canvas->maze->picture : NULL;
    if (picture && !needs_layout(scene)) return draw_on_picture(scene, picture, canvas, error);
    Tones tones;
    bmz_tones_choose(scene, &tones);
    Raster raster = {
        .scene = scene, .canvas = canvas, .view = bmz_view_of(scene, canvas, USUAL_SIDE), .tones = &tones};
    raster.ruled = is_ruled(&raster.view) && scene->starts.count > 0;
    return bmz_draw_ground(&raster, NULL, NULL, error);
}
