#include "write/figure.h"

#include "write/barriers.h"

#include <math.h>
#include <stdlib.h>

/* In pixels: smaller cells have no room for it. */
enum { LEAST_SCALE_FOR_WALLS = 2, LEAST_SCALE_FOR_ARROWS = 5, LEAST_RADIUS_FOR_SIGN = 4 };

/* More would bury the map, and take time for each pixel of each leap. */
enum { MOST_DOTTED_LEAPS = 2000 };

/* A leap bows out by this share of its length, so that it does not look like a walk. */
static const double BOW = 0.12;

typedef struct Figure {
    const Scene *scene;
    const View *view;
    const Plotter *plotter;
    double cell; /* its side, in pixels */
    size_t dotted_leaps;
} Figure;

static void line(const Figure *figure, Point from, Point to, double width, Ink ink) {
    figure->plotter->plot(figure->plotter->context, (Stroke){from, to, width / 2, ink});
}

static void disc(const Figure *figure, Point centre, double radius, Ink ink) {
    line(figure, centre, centre, 2 * radius, ink);
}

/* Shares of the way from one point to another, and of the same length to the side of it. */
static Point beside(Point from, Point to, double ahead, double aside) {
    const Point on = between(from, to, ahead);
    return (Point){on.x + (to.y - from.y) * aside, on.y - (to.x - from.x) * aside};
}

/* Up to that share of the way. */
static void dotted_bow(Figure *figure, Point from, Point to, double share, double bow) {
    if (figure->dotted_leaps++ >= MOST_DOTTED_LEAPS) return;
    const double radius = fmax(0.2 * figure->view->line, 0.9), length = hypot(to.x - from.x, to.y - from.y);
    const long dots = lround(length * share / (4 * radius));
    for (long i = 1; i < dots; i++) {
        const double ahead = share * (double)i / (double)dots;
        disc(figure, beside(from, to, ahead, 4 * bow * ahead * (1 - ahead)), radius, INK_ROUTE);
    }
}

static double share_within(int32_t place, int32_t offset, int32_t size) {
    return offset == 0 ? 1 : fmin(1, (offset < 0 ? place + 0.5 : size - place - 0.5) / abs(offset));
}

/* The part of a step that lies between a cell and the edge that it crosses. */
static void plot_to_edge(Figure *figure, bmz_cell cell, bmz_voxel offset) {
    const bmz_grid *grid = figure->scene->grid;
    const bmz_voxel voxel = voxel_of(grid, cell);
    const int panel = panel_in_view(figure->view, voxel.level);
    if (panel == NO_PANEL) return;
    const Point from = centre_at(figure->view, panel, place_in_level(voxel)),
                to = centre_at(figure->view, panel, place_in_level(voxel_moved(voxel, offset)));
    const double share = fmin(share_within(voxel.row, offset.row, grid->level_rows),
                              share_within(voxel.col, offset.col, grid->cols));
    if (is_walked(offset))
        line(figure, from, between(from, to, share), figure->view->line, INK_ROUTE);
    else
        dotted_bow(figure, from, to, share, 0);
}

static void plot_step(Figure *figure, size_t step) {
    const Scene *scene = figure->scene;
    const bmz_cell from = scene->path.cells[step], to = scene->path.cells[step + 1];
    const bmz_voxel offset = scene->offsets[step];
    Point first, last;
    if (voxel_of(scene->grid, from).level != voxel_of(scene->grid, to).level ||
        !find_centre(scene, figure->view, from, &first) || !find_centre(scene, figure->view, to, &last))
        return;
    const bool walked = is_walked(offset);
    if (crosses_edge(scene, from, offset)) {
        plot_to_edge(figure, from, offset);
        plot_to_edge(figure, to, voxel_reversed(offset));
    } else if (walked) {
        line(figure, first, last, figure->view->line, INK_ROUTE);
    } else {
        const Point top = beside(first, last, 0.5, BOW);
        const bool shows =
            top.x > 0 && top.x < figure->view->width && top.y > 0 && top.y < figure->view->height;
        dotted_bow(figure, first, last, 1, shows ? BOW : -BOW);
    }
    if (walked) return;
    disc(figure, first, 0.75 * figure->view->line, INK_ROUTE);
    disc(figure, last, 0.75 * figure->view->line, INK_ROUTE);
}

/* A ring where the route comes to a level, and a disc with a plus or a minus where it leaves. */
static void plot_level_change(const Figure *figure, size_t step) {
    const Scene *scene = figure->scene;
    const bmz_cell from = scene->path.cells[step], to = scene->path.cells[step + 1];
    const int32_t rise = voxel_of(scene->grid, to).level - voxel_of(scene->grid, from).level;
    const double radius = fmax(0.38 * figure->cell, 0.85 * figure->view->mark);
    Point at;
    if (rise != 0 && find_centre(scene, figure->view, to, &at)) {
        disc(figure, at, 0.8 * radius, INK_ROUTE);
        disc(figure, at, 0.42 * radius, INK_HALO);
    }
    if (rise == 0 || !find_centre(scene, figure->view, from, &at)) return;
    disc(figure, at, radius, INK_ROUTE);
    if (radius < LEAST_RADIUS_FOR_SIGN) return;
    const double arm = 0.5 * radius, width = 0.28 * radius;
    line(figure, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, width, INK_HALO);
    if (rise > 0) line(figure, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, width, INK_HALO);
}

/* Where levels are left out, each panel has the whole route as seen from above. */
static void plot_shadow(const Figure *figure, int panel) {
    const Scene *scene = figure->scene;
    for (size_t step = 0; step + 1 < scene->path.count; step++) {
        const bmz_cell from = scene->path.cells[step], to = scene->path.cells[step + 1];
        if (is_walked(scene->offsets[step]) && !crosses_edge(scene, from, scene->offsets[step]))
            line(figure, centre_at(figure->view, panel, place_in_level(voxel_of(scene->grid, from))),
                 centre_at(figure->view, panel, place_in_level(voxel_of(scene->grid, to))),
                 0.5 * figure->view->line, INK_SHADOW);
    }
}

/* Its tip is at that share of the way. */
static void plot_arrow(const Figure *figure, Point from, Point to, double tip, double length) {
    if (figure->cell < LEAST_SCALE_FOR_ARROWS) return;
    const double width = fmax(0.06 * figure->cell, 1), barb = 0.38 * length;
    const Point point = between(from, to, tip);
    line(figure, between(from, to, tip - length), point, width, INK_WALL);
    line(figure, point, beside(from, to, tip - barb, barb), width, INK_WALL);
    line(figure, point, beside(from, to, tip - barb, -barb), width, INK_WALL);
}

static void plot_barriers(const Figure *figure, int panel, bmz_voxel voxel) {
    const Barriers barriers = bmz_barriers_of(figure->scene, cell_of_voxel(figure->scene->grid, voxel));
    const bmz_cell place = place_in_level(voxel);
    const Point centre = centre_at(figure->view, panel, place);
    const double half_side = has_hexagons(figure->scene->tiling) ? HEXAGON_RADIUS / 2 : 0.5;
    for (int move = 0; move < NO_MOVE; move++) {
        const Point next = centre_at(figure->view, panel, moved(place, MOVES[move]));
        if (barriers.walls >> move & 1)
            line(figure, beside(centre, next, 0.5, half_side), beside(centre, next, 0.5, -half_side),
                 fmax(0.12 * figure->cell, 1.2), INK_WALL);
        if (barriers.doors >> move & 1) plot_arrow(figure, next, centre, 0.68, 0.36);
        if (barriers.arrow == move) plot_arrow(figure, centre, next, 0.27, 0.54);
    }
}

static void plot_barriers_of_panel(const Figure *figure, int panel) {
    const bmz_grid *grid = figure->scene->grid;
    for (bmz_voxel voxel = {figure->view->layout.levels.items[panel], 0, 0}; voxel.row < grid->level_rows;
         voxel.row++) {
        const double y = centre_at(figure->view, panel, (bmz_cell){voxel.row, 0}).y, reach = 2 * figure->cell;
        if (y + reach < figure->plotter->top || y - reach > figure->plotter->bottom) continue;
        for (voxel.col = 0; voxel.col < grid->cols; voxel.col++) plot_barriers(figure, panel, voxel);
    }
}

void bmz_plot_figure(const Scene *scene, const View *view, const Plotter *plotter) {
    Figure figure = {scene, view, plotter, fmin(view->across, view->down), 0};
    const Levels *levels = &view->layout.levels;
    for (int panel = 0; levels->omit_route && panel < levels->count; panel++) plot_shadow(&figure, panel);
    for (size_t step = 0; step + 1 < scene->path.count; step++) plot_step(&figure, step);
    for (size_t step = 0; step + 1 < scene->path.count; step++) plot_level_change(&figure, step);
    if (!scene->grid->cells_with_closed_exits || figure.cell < LEAST_SCALE_FOR_WALLS) return;
    for (int panel = 0; panel < levels->count; panel++) plot_barriers_of_panel(&figure, panel);
}
