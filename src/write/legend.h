/* The scale under a heat map: a bar of its colours, with the distances at both ends and at round numbers. */
#ifndef BMZ_WRITE_LEGEND_H
#define BMZ_WRITE_LEGEND_H

#include "write/palette.h"

#include <stddef.h>

/* In dots of the font. The width holds the longest label. */
enum { LEGEND_HEIGHT = 28, LEAST_LEGEND_WIDTH = 150, MOST_TICKS = 16 };

typedef struct Tick {
    int32_t x, label_left;
    char label[32];
} Tick;

/* Lengths are in pixels. */
typedef struct Legend {
    int32_t dot, width, height;
    int32_t bar_left, bar_width;
    double span; /* from the lowest distance to the farthest */
    Tick ticks[MOST_TICKS];
    size_t tick_count;
} Legend;

/* It is as wide as the map, or wider. With `lowest` above `farthest`, nothing was reached and it is blank. */
void bmz_legend_plan(Legend *legend, int32_t dot, int32_t map_width, double lowest, double farthest);

void bmz_legend_paint_row(const Legend *legend, int32_t y, Colour *pixels);

#endif
