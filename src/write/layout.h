/* Where the cells lie in a picture that is not simply filled with squares: one of hexagons, of thin walls,
 * which need a rim, or of levels, whose panels stand in rows under their labels. */
#ifndef BMZ_WRITE_LAYOUT_H
#define BMZ_WRITE_LAYOUT_H

#include "write/levels.h"

typedef struct Point {
    double x, y;
} Point;

static inline Point between(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* From the centre of a hexagon to a corner, where that of a neighbour is 1 away. */
static const double HEXAGON_RADIUS = 0.57735026918962576;

typedef struct Layout {
    Tiling tiling;
    Levels levels; /* none where the picture needs no layout */
    int panels_across;
    /* In cells: from one column or row to the next, from a panel's corner to its first centre, and its size.
     */
    Point pitch, inset, extent;
    /* The rest is in pixels. */
    double scale; /* from a centre to its neighbour's */
    int32_t width, height;
    int32_t slot_width, slot_height; /* what a panel takes, with its label and the gap before it */
    int32_t dot;                     /* of the labels' font; 0 for no labels and no gaps */
} Layout;

enum { PANEL_GAP = 6, LABEL_HEIGHT = 10 }; /* in dots */

enum { LEAST_RULED_SCALE = 10 }; /* from which cells have faint lines between them */

Layout bmz_lay_out(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side);

/* The top left corner of its cells. Its label starts LABEL_HEIGHT dots above. */
static inline Point corner_of_panel(const Layout *layout, int panel) {
    const int row = panel / layout->panels_across, col = panel % layout->panels_across;
    return (Point){col * layout->slot_width + PANEL_GAP * layout->dot,
                   row * layout->slot_height + (PANEL_GAP + LABEL_HEIGHT) * layout->dot};
}

/* In cells, from the corner of its panel. */
static inline Point centre_in_panel(const Layout *layout, bmz_cell place) {
    const bmz_cell halves = halves_to(layout->tiling, place);
    return (Point){layout->inset.x + layout->pitch.x * halves.col / 2,
                   layout->inset.y + layout->pitch.y * halves.row / 2};
}

/* The place whose centre is nearest, which may be off the level. */
bmz_cell bmz_place_at(const Layout *layout, Point in_panel);

typedef struct Label {
    char text[24];
} Label;

Label bmz_label_of_level(const bmz_canvas *canvas, int32_t level);

#endif
