/* A scene as SVG. */
#include "write/svg_cells.h"

enum { USUAL_SIDE = 1000 };

static void put_point(Svg *svg, const char *command, Point point) {
    sink_text(&svg->sink, command);
    put_decimal(&svg->sink, 2 * point.x / svg->view.across);
    sink_text(&svg->sink, " ");
    put_decimal(&svg->sink, 2 * point.y / svg->view.down);
}

/* Up to its first point. The width is in pixels. */
static void begin_line(Svg *svg, Colour colour, double width, double opacity) {
    sink_text(&svg->sink, "<path fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    put_colour(&svg->sink, "stroke", colour);
    put_number(&svg->sink, "stroke-width", in_units(svg, width));
    if (opacity < 1) put_number(&svg->sink, "stroke-opacity", opacity);
    sink_text(&svg->sink, " d=\"");
}

static void end_strokes(Svg *svg) {
    if (svg->last.radius > 0) sink_text(&svg->sink, "\"/>\n");
}

/* Strokes of one pen that follow each other share a path. */
static void put_stroke(void *context, Stroke stroke) {
    Svg *svg = context;
    const bool is_new_pen = stroke.ink != svg->last.ink || stroke.radius != svg->last.radius;
    if (is_new_pen) {
        end_strokes(svg);
        begin_line(svg, colour_of(stroke.ink), 2 * stroke.radius, 1);
    }
    if (is_new_pen || stroke.from.x != svg->last.to.x || stroke.from.y != svg->last.to.y)
        put_point(svg, "M", stroke.from);
    put_point(svg, "L", stroke.to);
    svg->last = stroke;
}

/* Each turn is a curve from the edge of its cell to the next edge. */
static void put_turns(Sink *sink, Ends path) {
    bmz_sink_print(sink, "M%d %d", 2 * path.cells[0].col + 1, 2 * path.cells[0].row + 1);
    for (size_t from = 0, to; from + 1 < path.count && !sink->refused; from = to) {
        to = next_turn(path, from);
        const bool turns = to + 1 < path.count;
        const bmz_cell in = moved_back(path.cells[to], path.cells[to - 1]);
        const int32_t straight = 2 * (int32_t)(to - from) - (from > 0) - turns;
        if (straight > 0) bmz_sink_print(sink, "l%d %d", straight * in.col, straight * in.row);
        if (!turns) break;
        const bmz_cell out = moved_back(path.cells[to + 1], path.cells[to]);
        bmz_sink_print(sink, "q%d %d %d %d", in.col, in.row, in.col + out.col, in.row + out.row);
    }
}

static void put_polyline(Sink *sink, Ends bends) {
    for (size_t i = 0; i < bends.count && !sink->refused; i++)
        bmz_sink_print(sink, "%c%d %d", i > 0 ? 'L' : 'M', bends.cells[i].col, bends.cells[i].row);
}

static void put_line(Svg *svg, double width, double opacity) {
    Sink *sink = &svg->sink;
    begin_line(svg, ROUTE_COLOUR, width, opacity);
    if (svg->scene->bends.count > 0)
        put_polyline(sink, svg->scene->bends);
    else
        put_turns(sink, svg->scene->path);
    sink_text(sink, "\"/>\n");
}

static void put_marks(Svg *svg, Ends cells, const Disc *discs, size_t disc_count) {
    Point centre;
    for (size_t i = 0; i < cells.count; i++)
        for (size_t k = 0; k < disc_count && find_centre(svg->scene, &svg->view, cells.cells[i], &centre);
             k++) {
            const Circle mark = bmz_mark_at(&svg->view, centre);
            const double per_pixel = 2 / fmax(svg->view.across, svg->view.down);
            sink_text(&svg->sink, "<circle stroke=\"none\"");
            put_number(&svg->sink, "cx", 2 * mark.x / svg->view.across);
            put_number(&svg->sink, "cy", 2 * mark.y / svg->view.down);
            put_number(&svg->sink, "r", per_pixel * mark.radius * discs[k].radius);
            put_colour(&svg->sink, "fill", colour_of(discs[k].ink));
            sink_text(&svg->sink, "/>\n");
        }
}

static bmz_status put_all(Svg *svg, bmz_error *error) {
    const Scene *scene = svg->scene;
    bmz_sink_print(&svg->sink, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"",
                   svg->view.width, svg->view.height);
    put_point(svg, " viewBox=\"0 0 ", (Point){svg->view.width, svg->view.height});
    sink_text(&svg->sink, "\">\n");
    TRY(bmz_svg_put_cells(svg, error));
    if (svg->view.glow > 0) put_line(svg, svg->view.glow, GLOW_OPACITY);
    if (has_figure(scene))
        bmz_plot_figure(scene, &svg->view, &(Plotter){put_stroke, svg, 0, svg->view.height});
    else if (scene->path.count > 1)
        put_line(svg, svg->view.line, 1);
    end_strokes(svg);
    put_marks(svg, scene->starts, START_MARK, COUNT_OF(START_MARK));
    put_marks(svg, scene->targets, TARGET_MARK, COUNT_OF(TARGET_MARK));
    sink_text(&svg->sink, "</svg>\n");
    return bmz_sink_finish(&svg->sink, error);
}

bmz_status bmz_draw_svg(const Scene *scene, const bmz_canvas *canvas, bmz_error *error) {
    const bmz_allocator *allocator = &scene->grid->allocator;
    const size_t cols = (size_t)scene->grid->cols;
    Svg svg = {.scene = scene, .view = bmz_view_of(scene, canvas, USUAL_SIDE), .sink = {.canvas = canvas}};
    bmz_tones_choose(scene, &svg.tones);
    svg.outlines = bmz_allocate_zeroed(allocator, (size_t)svg.tones.count * sizeof(Outline));
    svg.above = allocate(allocator, cols);
    svg.row = allocate(allocator, cols);
    svg.tops = bmz_allocate_zeroed(allocator, cols * sizeof(int32_t));
    const bmz_status status =
        svg.outlines && svg.above && svg.row && svg.tops ? put_all(&svg, error) : FAIL_MEMORY(error);
    RELEASE_ALL(allocator, svg.outlines, svg.above, svg.row, svg.tops);
    return status;
}
