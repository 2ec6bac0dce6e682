/* A field of distances as PNG. */
#include "write/ground.h"

#include "search/problem/distances.h"

/* More sources than this are an area, which its colour shows better than marks would. */
enum { MOST_MARKED = 256, TONE_NEAREST = TONE_FLOOR + 1, LEVELS = MOST_TONES - TONE_NEAREST };

enum { SIDE_PER_DOT = 400 }; /* pixels of the map, for each of a dot of its legend */

typedef struct Heat {
    bmz_field_type type;
    const void *field;
    bool is_signed; /* so -1 is a distance */
    double lowest, farthest;
    bmz_cell sources[MOST_MARKED];
    size_t source_count;
} Heat;

/* NaN for a cell that is not reached. */
static inline double distance_at(const Heat *heat, size_t offset) {
    const double distance = distance_in_field(heat->type, heat->field, offset);
    return distance == INFINITY || (distance == -1 && !heat->is_signed) ? NAN : distance;
}

static bmz_status check_values(const bmz_grid *grid, Heat *heat, const bmz_progress *progress,
                               bmz_error *error) {
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        if (cell.row % 256 == 255 && !carry_on(progress, 0, 0)) return FAIL_CANCELLED(error);
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const double distance = distance_in_field(heat->type, heat->field, offset_of(grid, cell));
            if (!(distance >= (is_real_type(heat->type) ? -BMZ_MAX_VALUE : -1)))
                return FAIL(error, BMZ_ERROR_ARGUMENT, "the field at %s is neither a distance nor -1",
                            bmz_name_cell(grid, cell).text);
            heat->is_signed |= distance == INFINITY || (distance < 0 && distance != -1);
        }
    }
    return BMZ_OK;
}

/* The lowest cells are marked as the sources. */
static void survey(const bmz_grid *grid, Heat *heat) {
    const Box all = box_of_grid(grid);
    FOR_EACH_SQUARE(cell, all, 1) {
        const double distance = distance_at(heat, offset_of(grid, cell));
        if (isnan(distance) || !is_floor(grid, cell)) continue;
        heat->farthest = MAX(heat->farthest, distance);
        if (distance < heat->lowest) heat->lowest = distance, heat->source_count = 0;
        if (distance > heat->lowest) continue;
        if (heat->source_count < MOST_MARKED) heat->sources[heat->source_count] = cell;
        heat->source_count++;
    }
}

static void tone_by_distance(const void *context, const bmz_grid *grid, int32_t row, uint8_t *tones) {
    const Heat *heat = context;
    const double span = heat->farthest > heat->lowest ? heat->farthest - heat->lowest : 1;
    for (int32_t col = 0; col < grid->cols; col++) {
        const double distance = distance_at(heat, offset_of(grid, (bmz_cell){row, col})) - heat->lowest;
        if (distance >= 0 && tones[col] != TONE_WALL)
            tones[col] = (uint8_t)(TONE_NEAREST + 0.5 + distance / span * (LEVELS - 1));
    }
}

/* Its lettering grows with the map, which gives up the room that it takes. */
static bmz_status add_legend(Raster *raster, const Heat *heat, Legend *legend, bmz_error *error) {
    bmz_canvas rest = *raster->canvas;
    const uint32_t fitting = MIN(rest.width ? rest.width / LEAST_LEGEND_WIDTH : UINT32_MAX,
                                 rest.height ? (rest.height - 1) / LEGEND_HEIGHT : UINT32_MAX);
    if (fitting == 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a heat map with a legend needs %d x %d pixels",
                    LEAST_LEGEND_WIDTH, LEGEND_HEIGHT + 1);
    const double side = sqrt((double)raster->view.width * raster->view.height);
    const uint32_t dot =
        MIN(fitting, MAX(side > SIDE_PER_DOT / 2.0 ? 2 : 1, (uint32_t)(side / SIDE_PER_DOT)));
    if (rest.height) rest.height -= LEGEND_HEIGHT * dot;
    raster->view = bmz_view_of(raster->scene, &rest, USUAL_SIDE);
    bmz_legend_plan(legend, (int32_t)dot, raster->view.width, heat->lowest, heat->farthest);
    raster->legend = legend;
    return BMZ_OK;
}

bmz_status bmz_draw_field(const bmz_grid *grid, bmz_field_type type, const void *field,
                          const bmz_canvas *canvas, bmz_error *error) {
    bmz_canvas room;
    TRY(bmz_canvas_adopt(&room, canvas, TAKES_LEGEND, error));
    if (room.format != BMZ_DRAW_PNG)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a heat map is drawn as PNG only");
    if (type == BMZ_FIELD_FLOW || (unsigned)type > BMZ_FIELD_FLOAT)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a heat map needs a field of distances, so not --flow");
    if (!field) return FAIL(error, BMZ_ERROR_ARGUMENT, "there is no field to draw");
    Heat heat = {.type = type, .field = field, .lowest = INFINITY, .farthest = -INFINITY};
    TRY(check_values(grid, &heat, room.progress, error));
    survey(grid, &heat);

    Tones tones = {.colours = {WALL_COLOUR, FLOOR_COLOUR}, .count = MOST_TONES};
    for (int level = 0; level < LEVELS; level++)
        tones.colours[TONE_NEAREST + level] = bmz_ramp((double)level / (LEVELS - 1));
    const Scene scene = {.grid = grid,
                         .floor = grid->tiles,
                         .starts = {heat.sources, heat.source_count <= MOST_MARKED ? heat.source_count : 0},
                         .tiling = tiling_of(grid, room.moves)};
    Raster raster = {
        .scene = &scene, .canvas = &room, .view = bmz_view_of(&scene, &room, USUAL_SIDE), .tones = &tones};
    Legend legend;
    if (room.legend) TRY(add_legend(&raster, &heat, &legend, error));
    raster.faint_walls = true;
    raster.ruled = is_ruled(&raster.view);
    return bmz_draw_ground(&raster, tone_by_distance, &heat, error);
}
