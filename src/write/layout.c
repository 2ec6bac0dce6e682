#include "write/layout.h"

#include "write/font.h"

#include <math.h>
#include <stdio.h>

/* In pixels. Left to choose, a picture grows until its cells have a shape, but no further than its limit. */
enum { USUAL_SCALE = 56, MOST_SCALE = 512, SHAPELY_SCALE = 6, LARGEST_CHOSEN_SIDE = 4096 };
enum { LEAST_SLOT = 80, LARGEST_DOT = 2 };

static const double RIM = 0.125; /* in cells: room for the outer half of a thin wall */

Label bmz_label_of_level(const bmz_canvas *canvas, int32_t level) {
    Label label;
    snprintf(label.text, sizeof label.text, "LEVEL %d", level + (int32_t)canvas->base);
    return label;
}

static void measure_panel(Layout *layout, const bmz_grid *grid) {
    const bmz_cell shove = layout->tiling.shove;
    const double rim = grid->cells_with_closed_exits || has_hexagons(layout->tiling) ? RIM : 0;
    layout->pitch = (Point){shove.row ? 1.5 * HEXAGON_RADIUS : 1, shove.col ? 1.5 * HEXAGON_RADIUS : 1};
    layout->inset =
        (Point){rim + (shove.row ? HEXAGON_RADIUS : 0.5), rim + (shove.col ? HEXAGON_RADIUS : 0.5)};
    layout->extent =
        (Point){2 * layout->inset.x + layout->pitch.x * (grid->cols - 1) + 0.5 * shove.col,
                2 * layout->inset.y + layout->pitch.y * (grid->level_rows - 1) + 0.5 * shove.row};
}

typedef struct Room {
    int32_t width, height;
    double most_scale;
    int32_t label_width; /* in dots */
} Room;

/* With its `panels_across` and `dot`. The scale is 0 where the labels leave too little. */
static Layout fitted(Layout layout, Room room) {
    const int32_t across = layout.panels_across, down = (layout.levels.count + across - 1) / across;
    const int32_t gap = PANEL_GAP * layout.dot, label = LABEL_HEIGHT * layout.dot;
    const int32_t width = (room.width - gap) / across - gap,
                  height = (room.height - gap) / down - gap - label;
    layout.scale = 0;
    if (width < MAX(1, room.label_width * layout.dot) || height < MAX(1, 3 * label)) return layout;
    const double scale = fmin(fmin(width / layout.extent.x, height / layout.extent.y), room.most_scale);
    layout.scale = scale < 2 ? scale : floor(scale);
    layout.slot_width =
        gap + MAX(MIN(width, (int32_t)ceil(layout.extent.x * layout.scale)), room.label_width * layout.dot);
    layout.slot_height = gap + label + MIN(height, (int32_t)ceil(layout.extent.y * layout.scale));
    layout.width = across * layout.slot_width + gap;
    layout.height = down * layout.slot_height + gap;
    return layout;
}

/* The largest cells win, and of equals the longest rows of panels. */
static Layout arranged(Layout layout, Room room, int32_t largest_dot) {
    Layout best = {0};
    for (layout.dot = largest_dot; layout.dot >= 0 && best.scale == 0; layout.dot--)
        for (int down = 1; down <= layout.levels.count; down++) {
            layout.panels_across = (layout.levels.count + down - 1) / down;
            const Layout tried = fitted(layout, room);
            if (tried.scale > best.scale) best = tried;
        }
    return best;
}

static int32_t side_of_room(const bmz_grid *grid, uint32_t given, uint32_t other, int32_t usual_side) {
    const uint32_t open = !other ? (uint32_t)usual_side : grid->levels ? other : UINT32_MAX;
    return (int32_t)MIN(given ? given : open, (uint32_t)BMZ_MAX_SIDE);
}

Layout bmz_lay_out(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side) {
    const bmz_grid *grid = scene->grid;
    const bool is_chosen = !canvas->width && !canvas->height;
    Room room = {side_of_room(grid, canvas->width, canvas->height, usual_side),
                 side_of_room(grid, canvas->height, canvas->width, usual_side),
                 is_chosen ? USUAL_SCALE : MOST_SCALE,
                 text_width(bmz_label_of_level(canvas, grid->levels).text)};
    Layout plan = {
        .tiling = scene->tiling,
        .levels = bmz_levels_to_show(scene, (int64_t)(room.width / LEAST_SLOT) * (room.height / LEAST_SLOT))};
    measure_panel(&plan, grid);
    const double cells = plan.levels.count * plan.extent.x * plan.extent.y;
    room.most_scale = fmin(room.most_scale, sqrt((double)BMZ_MAX_CELLS / cells));
    const int32_t dot = grid->levels ? LARGEST_DOT : 0;
    const Layout layout = arranged(plan, room, dot);
    const double least = has_hexagons(scene->tiling) || grid->cells_with_closed_exits ? SHAPELY_SCALE : 1;
    if (!is_chosen || layout.scale >= least) return layout;
    return arranged(plan, (Room){LARGEST_CHOSEN_SIDE, LARGEST_CHOSEN_SIDE, least, room.label_width}, dot);
}

static int32_t nearest(double place) { return (int32_t)floor(place + 0.5); }

bmz_cell bmz_place_at(const Layout *layout, Point in_panel) {
    const Tiling tiling = layout->tiling;
    const double row = (in_panel.y - layout->inset.y) / layout->pitch.y,
                 col = (in_panel.x - layout->inset.x) / layout->pitch.x;
    if (!has_hexagons(tiling)) return (bmz_cell){nearest(row), nearest(col)};
    /* It is in one of the two lines of hexagons that the point lies between. */
    const double across = tiling.shove.col ? row : col, along = tiling.shove.col ? col : row;
    bmz_cell best = {0, 0};
    double least = INFINITY;
    for (int32_t first = (int32_t)floor(across), line = first; line <= first + 1; line++) {
        const double place = along - ((line & 1) != tiling.unshoved ? 0.5 : 0), off = place - nearest(place);
        const double squared = off * off + 0.75 * (across - line) * (across - line);
        if (squared >= least) continue;
        least = squared;
        best = tiling.shove.col ? (bmz_cell){line, nearest(place)} : (bmz_cell){nearest(place), line};
    }
    return best;
}
