#include "write/view.h"

#include <math.h>

enum { USUAL_ZOOM = 72, MOST_ZOOM = 512, CORRIDOR_SAMPLES = 64, WIDEST_CORRIDOR = 128 };
enum { PLAIN_MARK = 5 }; /* the least radius at which a mark is easy to see */

static View fitted(const bmz_grid *grid, const bmz_canvas *canvas, int32_t usual_side) {
    const int64_t rows = grid->rows, cols = grid->cols;
    const int64_t width = canvas->width ? MIN(canvas->width, (uint32_t)BMZ_MAX_SIDE) : BMZ_MAX_SIDE;
    const int64_t height = canvas->height ? MIN(canvas->height, (uint32_t)BMZ_MAX_SIDE) : BMZ_MAX_SIDE;
    int64_t zoom = MIN(MIN(width / cols, height / rows), MOST_ZOOM);
    if (!canvas->width && !canvas->height) zoom = MAX(1, MIN(usual_side / MAX(rows, cols), USUAL_ZOOM));
    while (zoom > 1 && (uint64_t)(zoom * zoom * rows * cols) > BMZ_MAX_CELLS) zoom--;
    if (zoom > 0)
        return (View){
            .width = (int32_t)(cols * zoom), .height = (int32_t)(rows * zoom), .zoom = (int32_t)zoom};
    if (width * rows <= height * cols)
        return (View){.width = (int32_t)width, .height = (int32_t)MAX(1, rows * width / cols)};
    return (View){.width = (int32_t)MAX(1, cols * height / rows), .height = (int32_t)height};
}

static int floor_beyond(const bmz_grid *grid, bmz_cell cell, bmz_cell move) {
    int count = 0;
    for (cell = moved(cell, move); count < WIDEST_CORRIDOR && is_floor(grid, cell); cell = moved(cell, move))
        count++;
    return count;
}

/* How many cells wide the way is along the route. The harmonic mean heeds the narrow places most. */
static double corridor_width(const Scene *scene) {
    double sum = 0;
    for (size_t i = 0; i < CORRIDOR_SAMPLES; i++) {
        const bmz_cell cell = scene->path.cells[i * scene->path.count / CORRIDOR_SAMPLES];
        int room[4];
        for (int move = 0; move < 4; move++) room[move] = floor_beyond(scene->grid, cell, MOVES[move]);
        sum += 1.0 / (1 + MIN(room[0] + room[2], room[1] + room[3]));
    }
    return CORRIDOR_SAMPLES / sum;
}

static View laid_out(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side) {
    const Layout layout = bmz_lay_out(scene, canvas, usual_side);
    const double area = (double)layout.width * layout.height, side = sqrt(area / layout.levels.count);
    const double marks = (double)MAX(1, scene->starts.count + scene->targets.count);
    return (View){.width = layout.width,
                  .height = layout.height,
                  .across = layout.scale,
                  .down = layout.scale,
                  .line = fmax(0.3 * layout.scale, 2.2),
                  .mark = fmax(fmax(0.38 * layout.scale, 0.75),
                               fmin(fmax(side / 80, PLAIN_MARK), sqrt(area / marks) / 10)),
                  .layout = layout};
}

/* The more there is of a route or of marks, the finer they are. So they never bury the map, and the time to
 * paint them is bounded by its area. */
View bmz_view_of(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side) {
    if (needs_layout(scene)) return laid_out(scene, canvas, usual_side);
    View view = fitted(scene->grid, canvas, usual_side);
    view.across = (double)view.width / scene->grid->cols;
    view.down = (double)view.height / scene->grid->rows;
    const double area = (double)view.width * view.height, cell = fmin(view.across, view.down);
    const double side = fmin(fmax(view.width, view.height), 2 * sqrt(area));
    const double marks = (double)MAX(1, scene->starts.count + scene->targets.count);
    view.mark = fmax(fmax(0.42 * cell, 0.75), fmin(fmax(side / 64, PLAIN_MARK), sqrt(area / marks) / 10));
    if (scene->has_leaps) view.line = fmax(0.3 * cell, 2.5);
    if (scene->path.count == 0 || scene->has_leaps) return view;
    const double widest = 0.15 * area / ((double)scene->path.count * cell);
    const double finest = view.zoom ? fmax(0.39 * cell, fmin(cell, 3)) : 2.2;
    view.line = fmax(finest, fmin(fmin(0.6 * cell * corridor_width(scene), fmax(side / 150, 2.5)), widest));
    const double glow = fmin(side / 130, widest);
    if (view.line < side / 450 && glow > 2 * view.line) view.glow = glow;
    return view;
}

/* It shrinks to stay on its cell, and moves in only where it would become hard to find. */
Circle bmz_mark_at(const View *view, Point centre) {
    const double x = centre.x, y = centre.y;
    const double to_edge = fmin(fmin(x, view->width - x), fmin(y, view->height - y));
    const double wanted = fmin(view->mark, fmax(to_edge, fmax(view->mark / 2, PLAIN_MARK)));
    const double radius = fmin(wanted, MIN(view->width, view->height) / 2.0);
    return (Circle){fmax(radius, fmin(x, view->width - radius)), fmax(radius, fmin(y, view->height - radius)),
                    radius};
}
