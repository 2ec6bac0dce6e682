/* How large a picture is, and how bold its route and marks are. */
#ifndef BMZ_WRITE_VIEW_H
#define BMZ_WRITE_VIEW_H

#include "write/layout.h"
#include "write/palette.h"

/* Lengths are in pixels. Without a layout, the map fills the picture. */
typedef struct View {
    int32_t width, height;
    int32_t zoom;        /* the side of a cell, or 0 where cells share pixels or have a layout */
    double across, down; /* the width and the height of a cell */
    double line;         /* the width of the route */
    double glow;         /* of a tint along a route that is too thin to see from afar; otherwise 0 */
    double mark;         /* the radius of a start or a target */
    Layout layout;
} View;

static inline bool has_layout(const View *view) { return view->layout.levels.count > 0; }

static inline int panel_in_view(const View *view, int32_t level) {
    return has_layout(view) ? panel_of(&view->layout.levels, level) : 0;
}

/* The place may be off the level. */
static inline Point centre_at(const View *view, int panel, bmz_cell place) {
    if (!has_layout(view)) return (Point){(place.col + 0.5) * view->across, (place.row + 0.5) * view->down};
    const Point corner = corner_of_panel(&view->layout, panel),
                centre = centre_in_panel(&view->layout, place);
    return (Point){corner.x + centre.x * view->across, corner.y + centre.y * view->down};
}

/* False where its level is not shown. */
static inline bool find_centre(const Scene *scene, const View *view, bmz_cell cell, Point *centre) {
    const bmz_voxel voxel = voxel_of(scene->grid, cell);
    const int panel = panel_in_view(view, voxel.level);
    if (panel != NO_PANEL) *centre = centre_at(view, panel, place_in_level(voxel));
    return panel != NO_PANEL;
}

/* Where the canvas leaves the choice, a small map is enlarged to at most `usual_side`. */
View bmz_view_of(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side);

/* Cells this large have faint lines between them, so that steps can be counted. */
static inline bool is_ruled(const View *view) { return view->zoom >= 20; }

static const double GLOW_OPACITY = 0.4, RULE_OPACITY = 0.09;

/* A mark is discs, one on another: a start is a dot, and a target a bullseye. */
typedef enum Ink { INK_ROUTE, INK_HALO, INK_START, INK_TARGET, INK_WALL, INK_SHADOW } Ink;

/* The others are for layouts, which have no palette. */
enum { PALETTE_INKS = INK_TARGET + 1 };

typedef struct Disc {
    double radius; /* as a share of the mark's */
    Ink ink;
} Disc;

/* In pixels. */
typedef struct Circle {
    double x, y, radius;
} Circle;

/* Where the mark of a cell with that centre goes, so that the edge of the picture does not cut it. */
Circle bmz_mark_at(const View *view, Point centre);

static const Disc START_MARK[] = {{1, INK_HALO}, {0.82, INK_START}};
static const Disc TARGET_MARK[] = {{1, INK_HALO}, {0.86, INK_TARGET}, {0.56, INK_HALO}, {0.32, INK_TARGET}};

static inline Colour colour_of(Ink ink) {
    const Colour colours[] = {ROUTE_COLOUR,  HALO_COLOUR, START_COLOUR,
                              TARGET_COLOUR, WALL_COLOUR, SHADOW_COLOUR};
    return colours[ink];
}

/* The index of the first cell after `from` at which the path turns or ends. */
static inline size_t next_turn(Ends path, size_t from) {
    const bmz_cell move = moved_back(path.cells[from + 1], path.cells[from]);
    size_t at = from + 1;
    while (at + 1 < path.count && same_cell(moved(path.cells[at], move), path.cells[at + 1])) at++;
    return at;
}

#endif
