/* A scene as SVG. A cell is two units wide, so that its centre and its edges are whole numbers. */
#include "write/view.h"

#include <math.h>
#include <stdio.h>

enum { USUAL_SIDE = 1000, OUTLINE_BYTES = 4096, MOST_BOX_BYTES = 64, ROWS_PER_REPORT = 64 };

/* The boxes of one tone that wait to be written as one path. Each is placed from the one before. */
typedef struct Outline {
    bmz_cell last;
    size_t count;
    char text[OUTLINE_BYTES];
} Outline;

typedef struct Svg {
    const Scene *scene;
    View view;
    Tones tones;
    Sink sink;
    Outline *outlines;    /* for each tone */
    uint8_t *above, *row; /* the tones of two rows */
    int32_t *tops;        /* at the first column of each run above, the row on which its box began */
} Svg;

static void put_colour(Sink *sink, const char *name, Colour colour) {
    bmz_sink_print(sink, " %s=\"#%02x%02x%02x\"", name, colour.red, colour.green, colour.blue);
}

static void put_number(Sink *sink, const char *name, double number) {
    const long long hundredths = llround(number * 100);
    bmz_sink_print(sink, " %s=\"%lld", name, hundredths / 100);
    if (hundredths % 100) bmz_sink_print(sink, ".%02lld", hundredths % 100);
    sink_text(sink, "\"");
}

static double in_units(const Svg *svg, double pixels) {
    return 2 * pixels / fmin(svg->view.across, svg->view.down);
}

static void flush_outline(Svg *svg, int tone) {
    Outline *outline = &svg->outlines[tone];
    if (outline->count == 0) return;
    sink_text(&svg->sink, "<path");
    put_colour(&svg->sink, "fill", svg->tones.colours[tone]);
    sink_text(&svg->sink, " d=\"");
    bmz_sink_put(&svg->sink, outline->text, outline->count);
    sink_text(&svg->sink, "\"/>\n");
    outline->count = 0;
    outline->last = (bmz_cell){0, 0};
}

static void add_box(Svg *svg, int tone, bmz_cell corner, int32_t rows, int32_t cols) {
    Outline *outline = &svg->outlines[tone];
    if (outline->count + MOST_BOX_BYTES > OUTLINE_BYTES) flush_outline(svg, tone);
    const bmz_cell move = moved_back(corner, outline->last);
    outline->count += (size_t)snprintf(outline->text + outline->count, MOST_BOX_BYTES, "m%d %dh%dv%dh-%dz",
                                       move.col, move.row, cols, rows, cols);
    outline->last = corner;
}

static int32_t run_end(const uint8_t *tones, int32_t col, int32_t cols) {
    const uint8_t tone = tones[col];
    while (col < cols && tones[col] == tone) col++;
    return col;
}

/* A box grows downward for as long as the next row has the very same run. The others end above `row`. */
static void end_boxes(Svg *svg, int32_t row) {
    const int32_t cols = svg->scene->grid->cols;
    for (int32_t col = 0, end; col < cols; col = end) {
        const uint8_t tone = svg->above[col];
        end = run_end(svg->above, col, cols);
        if (row < svg->scene->grid->rows && svg->row[col] == tone &&
            (col == 0 || svg->row[col - 1] != tone) && run_end(svg->row, col, cols) == end)
            continue;
        const int32_t top = svg->tops[col];
        if (tone != TONE_FLOOR) add_box(svg, tone, (bmz_cell){top, col}, row - top, end - col);
        for (int32_t i = col; i < end; i++) svg->tops[i] = row;
    }
}

/* They lie under the boxes, in a solid colour, since some renderers ignore their opacity. */
static void put_rules(Svg *svg) {
    const bmz_grid *grid = svg->scene->grid;
    sink_text(&svg->sink, "<path fill=\"none\"");
    put_colour(&svg->sink, "stroke", mixed(FLOOR_COLOUR, WALL_COLOUR, RULE_OPACITY));
    put_number(&svg->sink, "stroke-width", fmax(in_units(svg, 1), 0.01));
    sink_text(&svg->sink, " d=\"");
    for (int32_t row = 1; row < grid->rows; row++)
        bmz_sink_print(&svg->sink, "M0 %dH%d", 2 * row, 2 * grid->cols);
    for (int32_t col = 1; col < grid->cols; col++)
        bmz_sink_print(&svg->sink, "M%d 0V%d", 2 * col, 2 * grid->rows);
    sink_text(&svg->sink, "\"/>\n");
}

static bmz_status put_cells(Svg *svg, bmz_error *error) {
    const bmz_grid *grid = svg->scene->grid;
    bmz_sink_print(&svg->sink, "<rect stroke=\"none\" width=\"%d\" height=\"%d\"", 2 * grid->cols,
                   2 * grid->rows);
    put_colour(&svg->sink, "fill", FLOOR_COLOUR);
    sink_text(&svg->sink, "/>\n");
    if (is_ruled(&svg->view) && svg->scene->starts.count > 0) put_rules(svg);
    bmz_sink_print(&svg->sink, "<g transform=\"scale(2)\" stroke=\"none\" shape-rendering=\"%s\">\n",
                   svg->view.zoom ? "crispEdges" : "auto");
    for (int32_t row = 0; row < grid->rows; row++) {
        if (svg->sink.refused || (row % ROWS_PER_REPORT == 0 &&
                                  !carry_on(svg->sink.canvas->progress, (uint64_t)row, (uint64_t)grid->rows)))
            return FAIL_CANCELLED(error);
        bmz_tones_of_row(svg->scene, &svg->tones, row, svg->row);
        if (row > 0) end_boxes(svg, row);
        memcpy(svg->above, svg->row, (size_t)grid->cols);
    }
    end_boxes(svg, grid->rows);
    for (int tone = 0; tone < svg->tones.count; tone++) flush_outline(svg, tone);
    sink_text(&svg->sink, "</g>\n");
    return BMZ_OK;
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
    sink_text(sink, "<path fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    put_colour(sink, "stroke", ROUTE_COLOUR);
    put_number(sink, "stroke-width", in_units(svg, width));
    if (opacity < 1) put_number(sink, "stroke-opacity", opacity);
    sink_text(sink, " d=\"");
    if (svg->scene->bends.count > 0)
        put_polyline(sink, svg->scene->bends);
    else
        put_turns(sink, svg->scene->path);
    sink_text(sink, "\"/>\n");
}

static void put_marks(Svg *svg, Ends cells, const Disc *discs, size_t disc_count) {
    for (size_t i = 0; i < cells.count; i++)
        for (size_t k = 0; k < disc_count; k++) {
            const Circle mark = bmz_mark_at(&svg->view, cells.cells[i]);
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
    bmz_sink_print(
        &svg->sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n",
        svg->view.width, svg->view.height, 2 * scene->grid->cols, 2 * scene->grid->rows);
    TRY(put_cells(svg, error));
    if (svg->view.glow > 0) put_line(svg, svg->view.glow, GLOW_OPACITY);
    if (scene->path.count > 1) put_line(svg, svg->view.line, 1);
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
    void *const blocks[] = {svg.outlines, svg.above, svg.row, svg.tops};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) bmz_release(allocator, blocks[i]);
    return status;
}
