/* Every shape is a stroke with round ends; a disc is one of no length. A pixel is covered as far as its
 * centre lies inside. */
#include "write/band.h"

#include "write/figure.h"

#include <math.h>

enum { BEND_PIECES = 8, LEAST_ZOOM_TO_BEND = 4 };

typedef struct Pen {
    const Band *band;
    double radius;
    Ink ink;
    bool is_line; /* its strokes overlap, so their cover is gathered and then applied once */
    bool is_glow;
} Pen;

static Point centre_of(const View *view, bmz_cell cell) { return centre_at(view, 0, cell); }

static inline void touch(const Pen *pen, size_t at, double cover) {
    const Band *band = pen->band;
    if (band->indices) {
        uint8_t *index = &band->indices[at];
        if (cover < 0.5) return;
        if (!pen->is_glow)
            *index = (uint8_t)(band->tone_count + (int)pen->ink);
        else if (*index < band->tone_count)
            *index = (uint8_t)(*index + band->tone_count + PALETTE_INKS);
    } else if (pen->is_line) {
        band->cover[at] = (uint8_t)MAX(band->cover[at], cover * 255);
    } else {
        band->colours[at] = mixed(band->colours[at], colour_of(pen->ink), cover);
    }
}

static void stroke(const Pen *pen, Point from, Point to) {
    const Band *band = pen->band;
    const double reach = pen->radius + 0.5, dx = to.x - from.x, dy = to.y - from.y;
    const int32_t top = MAX(band->top, (int32_t)(MIN(from.y, to.y) - pen->radius));
    const int32_t bottom = MIN(band->top + band->rows - 1, (int32_t)(MAX(from.y, to.y) + pen->radius));
    if (top > bottom) return;
    const double per_length = dx != 0 || dy != 0 ? 1 / (dx * dx + dy * dy) : 0;
    for (int32_t y = top; y <= bottom; y++) {
        double first = MIN(from.x, to.x), last = MAX(from.x, to.x);
        if (fabs(dy) > 1) { /* a long slant crosses little of each row of its box */
            const double crossing = from.x + dx * (y + 0.5 - from.y) / dy, slack = fabs(dx / dy) * reach;
            first = MAX(first, crossing - slack);
            last = MIN(last, crossing + slack);
        }
        const int32_t right = MIN(band->view->width - 1, (int32_t)(last + pen->radius));
        const size_t row_at = (size_t)(y - band->top) * (size_t)band->view->width;
        for (int32_t x = MAX(0, (int32_t)(first - pen->radius)); x <= right; x++) {
            const Point off = {x + 0.5 - from.x, y + 0.5 - from.y};
            const double along = MAX(0, MIN(1, (off.x * dx + off.y * dy) * per_length));
            const Point gap = {off.x - along * dx, off.y - along * dy};
            const double squared = gap.x * gap.x + gap.y * gap.y;
            if (squared < reach * reach) touch(pen, row_at + (size_t)x, MIN(1, reach - sqrt(squared)));
        }
    }
}

/* A parabola, as SVG's quadratic curve is. */
static void bend(const Pen *pen, Point from, Point corner, Point to) {
    Point last = from;
    for (int i = 1; i <= BEND_PIECES; i++) {
        const double share = (double)i / BEND_PIECES;
        const Point next = between(between(from, corner, share), between(corner, to, share), share);
        stroke(pen, last, next);
        last = next;
    }
}

static void trace_turns(const Pen *pen, Ends path) {
    const View *view = pen->band->view;
    Point last = centre_of(view, path.cells[0]);
    for (size_t at = 0; at + 1 < path.count;) {
        at = next_turn(path, at);
        const Point corner = centre_of(view, path.cells[at]);
        if (view->zoom < LEAST_ZOOM_TO_BEND || at + 1 == path.count) {
            stroke(pen, last, corner);
            last = corner;
            continue;
        }
        const Point entry = between(centre_of(view, path.cells[at - 1]), corner, 0.5);
        stroke(pen, last, entry);
        last = between(corner, centre_of(view, path.cells[at + 1]), 0.5);
        bend(pen, entry, corner, last);
    }
}

/* For a pen far wider than a cell: it skips the turns that it could not show. */
static void trace_roughly(const Pen *pen, Ends path) {
    Point last = centre_of(pen->band->view, path.cells[0]);
    for (size_t i = 1; i < path.count; i++) {
        const Point next = centre_of(pen->band->view, path.cells[i]);
        if (fabs(next.x - last.x) + fabs(next.y - last.y) < pen->radius / 2 && i + 1 < path.count) continue;
        stroke(pen, last, next);
        last = next;
    }
}

static void trace_polyline(const Pen *pen, Ends bends) {
    const double across = pen->band->view->across / 2, down = pen->band->view->down / 2;
    for (size_t i = 1; i < bends.count; i++) {
        const bmz_cell from = bends.cells[i - 1], to = bends.cells[i];
        stroke(pen, (Point){from.col * across, from.row * down}, (Point){to.col * across, to.row * down});
    }
}

static void paint_line(const Band *band, const Scene *scene, double width, bool is_glow) {
    const Pen pen = {band, width / 2, INK_ROUTE, .is_line = true, .is_glow = is_glow};
    if (scene->bends.count > 0)
        trace_polyline(&pen, scene->bends);
    else if (is_glow || pen.radius > 2 * band->view->across)
        trace_roughly(&pen, scene->path);
    else
        trace_turns(&pen, scene->path);
    if (band->indices) return;
    const double opacity = (is_glow ? GLOW_OPACITY : 1) / 255;
    for (size_t at = 0; at < (size_t)band->rows * (size_t)band->view->width; at++) {
        if (!band->cover[at]) continue;
        band->colours[at] = mixed(band->colours[at], ROUTE_COLOUR, band->cover[at] * opacity);
        band->cover[at] = 0;
    }
}

static void paint_marks(const Band *band, const Scene *scene, Ends cells, const Disc *discs,
                        size_t disc_count) {
    for (size_t i = 0; i < cells.count; i++) {
        Point centre;
        if (!find_centre(scene, band->view, cells.cells[i], &centre)) continue;
        const Circle mark = bmz_mark_at(band->view, centre);
        centre = (Point){mark.x, mark.y};
        /* A mark of a few pixels has room for its own colour alone. */
        const bool tiny = mark.radius < 3;
        for (size_t k = tiny ? disc_count - 1 : 0; k < disc_count; k++) {
            const Pen pen = {band, mark.radius * (tiny ? 1 : discs[k].radius), .ink = discs[k].ink};
            stroke(&pen, centre, centre);
        }
    }
}

static void paint_stroke(void *band, Stroke given) {
    stroke(&(Pen){band, given.radius, .ink = given.ink}, given.from, given.to);
}

void bmz_band_paint(Band *band, const Scene *scene) {
    if (band->view->glow > 0) paint_line(band, scene, band->view->glow, true);
    if (has_figure(scene))
        bmz_plot_figure(scene, band->view, &(Plotter){paint_stroke, band, band->top, band->top + band->rows});
    else if (scene->path.count > 0)
        paint_line(band, scene, band->view->line, false);
    paint_marks(band, scene, scene->starts, START_MARK, COUNT_OF(START_MARK));
    paint_marks(band, scene, scene->targets, TARGET_MARK, COUNT_OF(TARGET_MARK));
}
