/* What the writers of an SVG share. A cell is two units wide, so that its centre and its edges are whole
 * numbers. */
#ifndef BMZ_WRITE_SVG_PAGE_H
#define BMZ_WRITE_SVG_PAGE_H

#include "write/figure.h"
#include "write/tones.h"

#include <math.h>

enum { OUTLINE_BYTES = 4096 };

/* The shapes of one tone that wait to be written as one path. Each is placed from the one before. */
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
    Stroke last;          /* of the figure, whose path is still open; of no radius where none is */
} Svg;

static inline void put_colour(Sink *sink, const char *name, Colour colour) {
    bmz_sink_print(sink, " %s=\"#%02x%02x%02x\"", name, colour.red, colour.green, colour.blue);
}

static inline void put_decimal(Sink *sink, double number) {
    const long long hundredths = llround(fabs(number) * 100);
    bmz_sink_print(sink, "%s%lld", number < 0 ? "-" : "", hundredths / 100);
    if (hundredths % 100) bmz_sink_print(sink, ".%02lld", hundredths % 100);
}

static inline void put_number(Sink *sink, const char *name, double number) {
    bmz_sink_print(sink, " %s=\"", name);
    put_decimal(sink, number);
    sink_text(sink, "\"");
}

static inline double in_units(const Svg *svg, double pixels) {
    return 2 * pixels / fmin(svg->view.across, svg->view.down);
}

#endif
