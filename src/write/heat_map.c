/* A field of distances as PNG. */
#include "write/raster.h"

#include <math.h>

/* More sources than this are an area, which its colour shows better than marks would. */
enum { MOST_MARKED = 256, TONE_NEAREST = TONE_FLOOR + 1, LEVELS = MOST_TONES - TONE_NEAREST };

typedef struct Heat {
    bmz_field_type type;
    const void *field;
    double farthest;
    bmz_cell sources[MOST_MARKED];
    size_t source_count;
} Heat;

static inline double distance_at(const Heat *heat, size_t offset) {
    if (heat->type == BMZ_FIELD_INT32) return ((const int32_t *)heat->field)[offset];
    if (heat->type == BMZ_FIELD_INT16) return ((const int16_t *)heat->field)[offset];
    return ((const double *)heat->field)[offset];
}

static bmz_status survey(const bmz_grid *grid, Heat *heat, const bmz_progress *progress, bmz_error *error) {
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        if (cell.row % 256 == 255 && !carry_on(progress, 0, 0)) return FAIL_CANCELLED(error);
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const double distance = distance_at(heat, offset_of(grid, cell));
            if (!isfinite(distance) || (distance < 0 && distance != -1))
                return FAIL(error, BMZ_ERROR_ARGUMENT, "the field at %d,%d is neither a distance nor -1",
                            cell.row, cell.col);
            if (distance > heat->farthest && is_floor(grid, cell)) heat->farthest = distance;
            if (distance != 0 || !is_floor(grid, cell)) continue;
            if (heat->source_count < MOST_MARKED) heat->sources[heat->source_count] = cell;
            heat->source_count++;
        }
    }
    return BMZ_OK;
}

static bmz_status put_distances(Raster *raster, const void *context, bmz_error *error) {
    const Heat *heat = context;
    const bmz_grid *grid = raster->scene->grid;
    const double farthest = heat->farthest > 0 ? heat->farthest : 1;
    for (int32_t row = 0; row < grid->rows; row++) {
        bmz_tones_of_row(raster->scene, raster->tones, row, raster->row_tones);
        for (int32_t col = 0; col < grid->cols; col++) {
            const double distance = distance_at(heat, offset_of(grid, (bmz_cell){row, col}));
            if (distance >= 0 && raster->row_tones[col] != TONE_WALL)
                raster->row_tones[col] = (uint8_t)(TONE_NEAREST + 0.5 + distance / farthest * (LEVELS - 1));
        }
        TRY(bmz_raster_put_row(raster, row, error));
    }
    return BMZ_OK;
}

bmz_status bmz_draw_field(const bmz_grid *grid, bmz_field_type type, const void *field,
                          const bmz_canvas *canvas, bmz_error *error) {
    bmz_canvas room;
    TRY(bmz_canvas_adopt(&room, canvas, error));
    if (room.format != BMZ_DRAW_PNG)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a heat map is drawn as PNG only");
    if (type != BMZ_FIELD_INT32 && type != BMZ_FIELD_INT16 && type != BMZ_FIELD_DOUBLE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a heat map needs a field of distances, so not --flow");
    if (!field) return FAIL(error, BMZ_ERROR_ARGUMENT, "there is no field to draw");
    Heat heat = {.type = type, .field = field};
    TRY(survey(grid, &heat, room.progress, error));

    Tones tones = {.colours = {WALL_COLOUR, FLOOR_COLOUR}, .count = MOST_TONES};
    for (int level = 0; level < LEVELS; level++)
        tones.colours[TONE_NEAREST + level] = bmz_ramp((double)level / (LEVELS - 1));
    const Scene scene = {.grid = grid,
                         .floor = grid->tiles,
                         .starts = {heat.sources, heat.source_count <= MOST_MARKED ? heat.source_count : 0}};
    Raster raster = {
        .scene = &scene, .canvas = &room, .view = bmz_view_of(&scene, &room, USUAL_SIDE), .tones = &tones};
    raster.faint_walls = true;
    raster.ruled = is_ruled(&raster.view);
    return bmz_raster_draw(&raster, put_distances, &heat, error);
}
