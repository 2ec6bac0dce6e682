#include "write/svg_cells.h"

#include "write/font.h"

#include <stdio.h>

enum { MOST_SIDES_BYTES = 40, MOST_SHAPE_BYTES = 64 };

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

static void add_shape(Svg *svg, int tone, bmz_cell corner, const char *sides) {
    Outline *outline = &svg->outlines[tone];
    if (outline->count + MOST_SHAPE_BYTES > OUTLINE_BYTES) flush_outline(svg, tone);
    const bmz_cell move = moved_back(corner, outline->last);
    outline->count += (size_t)snprintf(outline->text + outline->count, MOST_SHAPE_BYTES, "m%d %d%sz",
                                       move.col, move.row, sides);
    outline->last = corner;
}

static void add_box(Svg *svg, int tone, bmz_cell corner, int32_t rows, int32_t cols) {
    char sides[MOST_SIDES_BYTES];
    snprintf(sides, sizeof sides, "h%dv%dh-%d", cols, rows, cols);
    add_shape(svg, tone, corner, sides);
}

/* In sixths of the way between two lines of hexagons and halves of the way along one, from the first centre.
 */
static void add_hexagons(Svg *svg, int32_t row) {
    const Tiling tiling = svg->scene->tiling;
    for (int32_t col = 0; col < svg->scene->grid->cols; col++) {
        const bmz_cell at = halves_to(tiling, (bmz_cell){row, col});
        if (tiling.shove.col)
            add_shape(svg, svg->row[col], (bmz_cell){3 * at.row - 4, at.col}, "l1 2v4l-1 2-1-2v-4");
        else
            add_shape(svg, svg->row[col], (bmz_cell){at.row, 3 * at.col - 4}, "l2 1h4l2-1-2-1h-4");
    }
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
        if (row < svg->scene->grid->level_rows && svg->row[col] == tone &&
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
    for (int32_t row = 1; row < grid->level_rows; row++)
        bmz_sink_print(&svg->sink, "M0 %dH%d", 2 * row, 2 * grid->cols);
    for (int32_t col = 1; col < grid->cols; col++)
        bmz_sink_print(&svg->sink, "M%d 0V%d", 2 * col, 2 * grid->level_rows);
    sink_text(&svg->sink, "\"/>\n");
}

static void begin_squares(Svg *svg) {
    const bmz_grid *grid = svg->scene->grid;
    const View *view = &svg->view;
    bmz_sink_print(&svg->sink, "<rect stroke=\"none\" width=\"%d\" height=\"%d\"", 2 * grid->cols,
                   2 * grid->level_rows);
    put_colour(&svg->sink, "fill", FLOOR_COLOUR);
    sink_text(&svg->sink, "/>\n");
    if ((is_ruled(view) && svg->scene->starts.count > 0) || view->layout.scale >= LEAST_RULED_SCALE)
        put_rules(svg);
    bmz_sink_print(&svg->sink, "<g transform=\"scale(2)\" stroke=\"none\" shape-rendering=\"%s\">\n",
                   view->zoom || view->layout.scale >= 1 ? "crispEdges" : "auto");
    memset(svg->tops, 0, (size_t)grid->cols * sizeof *svg->tops);
}

static void begin_hexagons(Svg *svg) {
    bmz_sink_print(&svg->sink, "<g transform=\"scale(%s)\" stroke-width=\"0.06\" stroke-opacity=\"0.25\"",
                   svg->scene->tiling.shove.col ? "1 0.28867513" : "0.28867513 1");
    put_colour(&svg->sink, "stroke", BLOCKED_COLOUR);
    sink_text(&svg->sink, ">\n");
}

static bmz_status put_level(Svg *svg, int32_t level, bmz_error *error) {
    const bmz_grid *grid = svg->scene->grid;
    const bool hexagons = has_hexagons(svg->scene->tiling);
    (hexagons ? begin_hexagons : begin_squares)(svg);
    for (int32_t row = 0; row < grid->level_rows; row++) {
        const int32_t row_of_grid = level * grid->level_rows + row;
        if (svg->sink.refused ||
            (row % ROWS_PER_REPORT == 0 &&
             !carry_on(svg->sink.canvas->progress, (uint64_t)row_of_grid, (uint64_t)grid->rows)))
            return FAIL_CANCELLED(error);
        bmz_tones_of_row(svg->scene, &svg->tones, row_of_grid, svg->row);
        if (hexagons)
            add_hexagons(svg, row);
        else if (row > 0)
            end_boxes(svg, row);
        memcpy(svg->above, svg->row, (size_t)grid->cols);
    }
    if (!hexagons) end_boxes(svg, grid->level_rows);
    for (int tone = 0; tone < svg->tones.count; tone++) flush_outline(svg, tone);
    sink_text(&svg->sink, "</g>\n");
    return BMZ_OK;
}

static void put_label(Svg *svg, int panel) {
    const Layout *layout = &svg->view.layout;
    const Point corner = corner_of_panel(layout, panel);
    sink_text(&svg->sink, "<text stroke=\"none\" font-family=\"sans-serif\"");
    put_number(&svg->sink, "x", in_units(svg, corner.x));
    put_number(&svg->sink, "y", in_units(svg, corner.y - (LABEL_HEIGHT - GLYPH_ROWS) * layout->dot));
    put_number(&svg->sink, "font-size", in_units(svg, (GLYPH_ROWS + 1) * layout->dot));
    put_colour(&svg->sink, "fill", WALL_COLOUR);
    bmz_sink_print(&svg->sink, ">%s</text>\n",
                   bmz_label_of_level(svg->sink.canvas, layout->levels.items[panel]).text);
}

/* Squares count from the corner of the first, and hexagons from its centre. */
static bmz_status put_panels(Svg *svg, bmz_error *error) {
    const Layout *layout = &svg->view.layout;
    sink_text(&svg->sink, "<rect stroke=\"none\" width=\"100%\" height=\"100%\"");
    put_colour(&svg->sink, "fill", PAPER_COLOUR);
    sink_text(&svg->sink, "/>\n");
    for (int panel = 0; panel < layout->levels.count; panel++) {
        const Point corner = corner_of_panel(layout, panel);
        const double back = has_hexagons(layout->tiling) ? 0 : 1;
        if (layout->dot) put_label(svg, panel);
        sink_text(&svg->sink, "<g transform=\"translate(");
        put_decimal(&svg->sink, in_units(svg, corner.x) + 2 * layout->inset.x - back);
        sink_text(&svg->sink, " ");
        put_decimal(&svg->sink, in_units(svg, corner.y) + 2 * layout->inset.y - back);
        sink_text(&svg->sink, ")\">\n");
        TRY(put_level(svg, layout->levels.items[panel], error));
        sink_text(&svg->sink, "</g>\n");
    }
    return BMZ_OK;
}

bmz_status bmz_svg_put_cells(Svg *svg, bmz_error *error) {
    return needs_layout(svg->scene) ? put_panels(svg, error) : put_level(svg, 0, error);
}
