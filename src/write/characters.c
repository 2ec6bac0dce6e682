/* A scene as plain characters, or in a terminal's colours. Levels stand in rows, under their labels. */
#include "write/layout.h"
#include "write/palette.h"
#include "write/sketch.h"

enum { TERMINAL_WIDTH = 80, TERMINAL_HEIGHT = 40, NO_COLOUR = -1 };

/* In characters: the gap between two panels, and the least room that is worth giving to one. */
enum { GUTTER = 2, LEAST_PANEL_WIDTH = 12, LEAST_PANEL_HEIGHT = 6 };

/* What a block becomes: a plain character, or in colour one, two side by side, or half of one. */
typedef enum Style { PLAIN, NARROW, WIDE, HALVES } Style;

/* How each level is drawn. */
typedef struct Plan {
    Style style;
    Spread spread;        /* of no pitch where cells are not spread */
    int32_t down, across; /* the cells of a block */
    int64_t lines, width; /* in characters */
    double coarseness;    /* of two plans, the one with less shows more */
} Plan;

static bool is_character(uint8_t code) { return code > ' ' && code < BLANK; }

static char symbol_of(uint8_t code) {
    switch (code) {
    case REACHED: return 'o';
    case ROUTE: return '*';
    case START: return 'S';
    case TARGET: return 'T';
    case TO_LATER_LEVEL: return '+';
    case TO_EARLIER_LEVEL: return '-';
    default: break;
    }
    if (code >= BLANK) return ' ';
    if (is_character(code)) return (char)code;
    return is_wall_shade(code) ? '#' : '.';
}

static void write_plain(Sink *sink, const Blocks *blocks, int32_t row, bool is_last) {
    int32_t end = blocks->cols;
    while (is_last && end > 0 && *block_at(blocks, row, end - 1) >= BLANK) end--;
    for (int32_t col = 0; col < end; col++)
        bmz_sink_put(sink, &(char){symbol_of(*block_at(blocks, row, col))}, 1);
}

/* Terminals agree on colours 16 to 255: a cube of six levels, then 24 greys. */
static int cube_step(uint8_t level) { return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40; }
static int in_cube(Colour colour) {
    return 16 + 36 * cube_step(colour.red) + 6 * cube_step(colour.green) + cube_step(colour.blue);
}
static int in_greys(Colour colour) { return 232 + MIN((colour.green - 3) / 10, 23); }

static int colour_of(uint8_t code) {
    code %= BLANK;
    if (is_character(code)) code = 0;
    switch (code) {
    case OUTSIDE: return NO_COLOUR;
    case REACHED: return in_cube(REACHED_COLOUR);
    case TO_LATER_LEVEL:
    case TO_EARLIER_LEVEL:
    case ROUTE: return in_cube(ROUTE_COLOUR);
    case START: return in_cube(START_COLOUR);
    case TARGET: return in_cube(TARGET_COLOUR);
    default: return in_greys(mixed(FLOOR_COLOUR, WALL_COLOUR, (double)code / WALL_SHADE));
    }
}

/* Two characters side by side make a square, with room for a mark's letter. Spread cells keep their dots. */
static void write_coloured(Sink *sink, const Blocks *blocks, int32_t row, Style style) {
    for (int32_t col = 0; col < blocks->cols; col++) {
        const uint8_t code = *block_at(blocks, row, col);
        const bool is_dark = is_character(code) || code == 0 || code == REACHED;
        const int ink =
            is_character(code) || (is_dark && style == NARROW) ? in_greys(WALL_COLOUR) : in_cube(HALO_COLOUR);
        if (colour_of(code) == NO_COLOUR)
            sink_text(sink, "\033[0m");
        else if (col == 0 || code != *block_at(blocks, row, col - 1))
            bmz_sink_print(sink, "\033[38;5;%d;48;5;%dm", ink, colour_of(code));
        const bool shows = code > ROUTE || (is_dark && style == NARROW);
        bmz_sink_put(sink, (char[]){symbol_of(shows ? code : BLANK), ' '}, style == WIDE ? 2 : 1);
    }
}

/* In halves, a line is as dark as a wall. */
static int colour_of_half(uint8_t code) {
    return colour_of(is_character(code) && strchr("+-|/\\", code) ? WALL_SHADE
                     : code == BLANK + OUTSIDE                    ? 0
                                                                  : code);
}

/* The halves of one character make squares too: the upper is its ink, the lower its paper. */
static void write_halves(Sink *sink, const Blocks *blocks, int32_t row) {
    int ink = NO_COLOUR, paper = NO_COLOUR;
    for (int32_t col = 0; col < blocks->cols; col++) {
        const int upper = colour_of_half(*block_at(blocks, row, col));
        const int lower =
            row + 1 < blocks->rows ? colour_of_half(*block_at(blocks, row + 1, col)) : NO_COLOUR;
        if (upper != ink) bmz_sink_print(sink, "\033[38;5;%dm", upper);
        if (lower != paper) bmz_sink_print(sink, "\033[48;5;%dm", lower);
        ink = upper;
        paper = lower;
        sink_text(sink, "\u2580");
    }
}

static Plan measured(Plan plan, bmz_cell blocks) {
    plan.lines = plan.style == HALVES ? parts_of(blocks.row, 2) : blocks.row;
    plan.width = plan.style == WIDE ? 2 * (int64_t)blocks.col : blocks.col;
    return plan;
}

/* The roomiest spread that fits, if the scene has a use for one; or a plan of no lines. */
static Plan spread_plan(const Scene *scene, bool has_lines, bool plain, int64_t width, int64_t height) {
    const bmz_cell shove = scene->tiling.shove;
    const int32_t rows = (has_lines ? 2 : 1) * (shove.row ? 2 : 1);
    const int32_t cols = has_lines || (shove.row && !plain) ? 4 : 2,
                  fewer_cols = has_lines && shove.col ? 4 : 2;
    const Plan plans[] = {
        {plain ? PLAIN : NARROW, {{rows, cols}, has_lines}, .coarseness = 0.1},
        {plain ? PLAIN : NARROW, {{rows, fewer_cols}, has_lines}, .coarseness = 0.2},
        {plain ? PLAIN : HALVES, {{MAX(rows, 2), fewer_cols}, has_lines}, .coarseness = 0.3}};
    for (size_t i = 0; i < COUNT_OF(plans) && (has_lines || has_hexagons(scene->tiling)); i++) {
        Plan plan = measured(plans[i], bmz_size_of_spread(scene, plans[i].spread));
        if (plain && !has_lines) plan.lines -= shove.row; /* the last would have only colour */
        if (plan.lines <= height && plan.width <= width) return plan;
    }
    return (Plan){0};
}

static Plan plan_for(const Scene *scene, bool has_lines, bool plain, int64_t width, int64_t height) {
    Plan plan = spread_plan(scene, has_lines, plain, width, height);
    if (plan.lines) return plan;
    const int32_t rows = scene->grid->level_rows, cols = scene->grid->cols;
    plan.across = MAX(parts_of(cols, width), parts_of(rows, 2 * height));
    /* A character is twice as tall as it is wide. */
    plan.down = plain && (plan.across > 1 || rows > height) ? 2 * plan.across : plan.across;
    plan.style = plain ? PLAIN : 2 * (int64_t)cols <= width && rows <= height ? WIDE : HALVES;
    plan.coarseness = plan.down + (plan.style == HALVES ? 0.5 : 0);
    return measured(plan, (bmz_cell){parts_of(rows, plan.down), parts_of(cols, plan.across)});
}

/* The panels of all the levels that are shown. */
typedef struct Page {
    Levels levels;
    Plan plan;
    int across;
    int64_t label_width; /* 0 for no labels */
} Page;

/* With no width to fill, levels go one below the other. Otherwise the longest rows win of the finest plans.
 */
static Page page_for(const Scene *scene, const bmz_canvas *canvas) {
    const bool plain = canvas->format == BMZ_DRAW_TEXT;
    const bool has_lines = bmz_has_thin_walls(scene);
    const int64_t width = canvas->width ? canvas->width : plain ? INT32_MAX : TERMINAL_WIDTH;
    const int64_t height = canvas->height ? canvas->height : plain ? INT32_MAX : TERMINAL_HEIGHT;
    Page page = {.plan.coarseness = INFINITY, .across = 1};
    page.label_width = (int64_t)strlen(bmz_label_of_level(canvas, scene->grid->levels - 1).text);
    if (!scene->grid->levels || page.label_width > width || height < 2) page.label_width = 0;
    const int64_t most_across =
        plain && !canvas->width ? 1 : (width + GUTTER) / (MAX(page.label_width, LEAST_PANEL_WIDTH) + GUTTER);
    page.levels = bmz_levels_to_show(
        scene, page.label_width ? MAX(most_across, 1) * MAX(height / LEAST_PANEL_HEIGHT, 1) : 1);
    for (int across = (int)MAX(1, MIN(most_across, page.levels.count)); across > 0; across--) {
        const int64_t lines = (height + 1) / parts_of(page.levels.count, across) - (page.label_width ? 2 : 1);
        if (lines < 1) break;
        const Plan plan = plan_for(scene, has_lines, plain, (width + GUTTER) / across - GUTTER, lines);
        if (plan.coarseness < page.plan.coarseness) page.plan = plan, page.across = across;
    }
    return page;
}

static void write_spaces(Sink *sink, int64_t count) {
    for (; count > 0; count--) sink_text(sink, " ");
}

static void write_panels(Sink *sink, const Page *page, int first, const Blocks *panels, int count) {
    const Plan *plan = &page->plan;
    const int64_t pitch = MAX(plan->width, page->label_width) + GUTTER;
    if (first > 0) sink_text(sink, "\n");
    for (int i = 0; i < count && page->label_width; i++) {
        const Label label = bmz_label_of_level(sink->canvas, page->levels.items[first + i]);
        sink_text(sink, label.text);
        if (i + 1 < count)
            write_spaces(sink, pitch - (int64_t)strlen(label.text));
        else
            sink_text(sink, "\n");
    }
    for (int32_t line = 0; line < plan->lines && !sink->refused; line++) {
        for (int i = 0; i < count; i++) {
            if (i > 0) write_spaces(sink, pitch - plan->width);
            if (plan->style == PLAIN)
                write_plain(sink, &panels[i], line, i + 1 == count);
            else if (plan->style == HALVES)
                write_halves(sink, &panels[i], 2 * line);
            else
                write_coloured(sink, &panels[i], line, plan->style);
            if (plan->style != PLAIN) sink_text(sink, "\033[0m");
        }
        sink_text(sink, "\n");
    }
}

bmz_status bmz_draw_characters(const Scene *scene, const bmz_canvas *canvas, bmz_error *error) {
    const Page page = page_for(scene, canvas);
    const Plan *plan = &page.plan;
    Sink sink = {.canvas = canvas};
    for (int first = 0; first < page.levels.count && !sink.refused; first += page.across) {
        const int count = MIN(page.across, page.levels.count - first);
        Blocks panels[MOST_PANELS] = {{0}};
        bool whole = true;
        for (int i = 0; i < count && whole; i++) {
            const int32_t level = page.levels.items[first + i];
            whole = plan->spread.pitch.row
                        ? bmz_sketch_spread(&panels[i], scene, level, plan->spread)
                        : bmz_sketch_blocks(&panels[i], scene, level, plan->down, plan->across);
        }
        if (whole) write_panels(&sink, &page, first, panels, count);
        for (int i = 0; i < count; i++) bmz_release(&scene->grid->allocator, panels[i].shades);
        if (!whole) return FAIL_MEMORY(error);
    }
    return bmz_sink_finish(&sink, error);
}
