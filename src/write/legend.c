#include "write/legend.h"

#include "base/memory.h"
#include "write/font.h"

#include <math.h>
#include <stdio.h>

/* In dots. */
enum { MARGIN = 6, BAR_TOP = 5, BAR_BOTTOM = 13, TICK_BOTTOM = 15, LABEL_TOP = 17, LABEL_GAP = 8 };
enum { LONGEST_BAR = 600, LEAST_TICK_SPACING = 45 };

enum { MOST_DIGITS = 15, MOST_WHOLE_DIGITS = 10, DIGITS_OF_SPAN = 4 };

static int magnitude(double value) { return value == 0 ? 0 : (int)floor(log10(fabs(value))); }

/* With the digits that tell it from its neighbours, and a point whatever the locale has in its place. */
static void spell(char *label, size_t size, double value, double span) {
    int digits = DIGITS_OF_SPAN + (span > 0 ? MAX(0, magnitude(value) - magnitude(span)) : 0);
    if (magnitude(value) < MOST_WHOLE_DIGITS) digits = MAX(digits, magnitude(value) + 1);
    snprintf(label, size, "%.*G", MIN(digits, MOST_DIGITS), value == 0 ? 0 : value);
    char *point = label + strspn(label, "-0123456789");
    const size_t length = strcspn(point, "0123456789E");
    if (length == 0) return;
    memmove(point + 1, point + length, strlen(point + length) + 1);
    *point = '.';
}

static int32_t label_right(const Legend *legend, const Tick *tick) {
    return tick->label_left + text_width(tick->label) * legend->dot;
}

/* Unless its label would crowd an earlier one. */
static void add_tick(Legend *legend, double value, double share) {
    const int32_t dot = legend->dot, gap = LABEL_GAP * dot;
    Tick tick = {.x = legend->bar_left + (int32_t)lround(share * (legend->bar_width - dot))};
    spell(tick.label, sizeof tick.label, value, legend->span);
    const int32_t width = text_width(tick.label) * dot, last = legend->bar_left + legend->bar_width - width;
    tick.label_left = MAX(legend->bar_left, MIN(tick.x + (dot - width) / 2, last));
    for (const Tick *other = legend->ticks; other < legend->ticks + legend->tick_count; other++)
        if (tick.label_left < label_right(legend, other) + gap &&
            other->label_left < label_right(legend, &tick) + gap)
            return;
    legend->ticks[legend->tick_count++] = tick;
}

/* The first of 1, 2, 5, 10, 20 and so on, or of their tenths and so on, that is at least `least`. */
static double round_step(double least) {
    const double unit = pow(10, magnitude(least)), times = least / unit;
    return unit * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

void bmz_legend_plan(Legend *legend, int32_t dot, int32_t map_width, double lowest, double farthest) {
    const int32_t width = MAX(map_width, LEAST_LEGEND_WIDTH * dot);
    const int32_t bar_width = MIN(width - 2 * MARGIN * dot, LONGEST_BAR * dot);
    *legend = (Legend){.dot = dot, .width = width, .height = LEGEND_HEIGHT * dot};
    if (lowest > farthest) return;
    legend->bar_left = (width - bar_width) / 2;
    legend->bar_width = bar_width;
    const double span = legend->span = farthest - lowest;
    if (span > 0) add_tick(legend, farthest, 1);
    add_tick(legend, lowest, 0);

    double step = round_step(span * LEAST_TICK_SPACING * dot / bar_width);
    /* Whole ends suggest whole steps, between which there is nothing to label. */
    if (lowest == floor(lowest) && farthest == floor(farthest)) step = fmax(step, 1);
    for (int i = 1; step > 0 && i <= MOST_TICKS - 2; i++) {
        const double value = (floor(lowest / step) + i) * step;
        if (value > lowest && value < farthest) add_tick(legend, value, (value - lowest) / span);
    }
}

void bmz_legend_paint_row(const Legend *legend, int32_t y, Colour *pixels) {
    const int32_t dot = legend->dot, row = y / dot;
    for (int32_t x = 0; x < legend->width; x++) pixels[x] = PAPER_COLOUR;
    for (int32_t x = 0; row >= BAR_TOP && row < BAR_BOTTOM && x < legend->bar_width; x++)
        pixels[legend->bar_left + x] = bmz_ramp(legend->span > 0 ? (double)x / (legend->bar_width - 1) : 0);
    for (const Tick *tick = legend->ticks; tick < legend->ticks + legend->tick_count; tick++) {
        for (int32_t x = 0; row >= BAR_BOTTOM && row < TICK_BOTTOM && x < dot; x++)
            pixels[tick->x + x] = WALL_COLOUR;
        for (int32_t x = tick->label_left; x < label_right(legend, tick); x++)
            if (bmz_text_covers(tick->label, dot, y - LABEL_TOP * dot, x - tick->label_left))
                pixels[x] = WALL_COLOUR;
    }
}
