/* The way to the caller's canvas. */
#ifndef BMZ_WRITE_SINK_H
#define BMZ_WRITE_SINK_H

#include <bitmaze/draw.h>

#include "grid/grid.h"

/* Fails for all but flat squares with no exit closed. `what` names the picture. */
bmz_status bmz_check_squares(const bmz_grid *grid, const bmz_canvas *canvas, const char *what,
                             bmz_error *error);

/* The members of a canvas that only some drawings take. */
enum { TAKES_NEITHER = 0, TAKES_CELL_PIXELS = 1, TAKES_LEGEND = 2 };

/* Copies a caller's canvas, and checks that it has a `write`, a format of this release, and nothing that the
 * drawing does not take. */
bmz_status bmz_canvas_adopt(bmz_canvas *ours, const bmz_canvas *theirs, unsigned takes, bmz_error *error);

/* How often a writer tells of its progress. */
enum { ROWS_PER_REPORT = 64 };

/* Gathers small pieces for the canvas. Start with `Sink sink = {.canvas = canvas}`. Once the canvas has
 * refused a piece it gets no more, so a writer need only look at `refused` now and then. */
typedef struct Sink {
    const bmz_canvas *canvas;
    bool refused;
    size_t count;
    char bytes[8192];
} Sink;

void bmz_sink_put(Sink *sink, const void *bytes, size_t count);
static inline void sink_text(Sink *sink, const char *text) { bmz_sink_put(sink, text, strlen(text)); }

/* For pieces under 512 bytes. Give it no floating point, which the locale would spell. */
PRINTF_LIKE(2, 3) void bmz_sink_print(Sink *sink, const char *format, ...);

/* Hands over the rest. BMZ_ERROR_CANCELLED if any piece was refused. */
bmz_status bmz_sink_finish(Sink *sink, bmz_error *error);

#endif
