/* What a picture of a route shows, whatever its format, and where its bytes go. */
#ifndef BMZ_WRITE_SCENE_H
#define BMZ_WRITE_SCENE_H

#include <bitmaze/draw.h>

#include "search/problem/problem.h"

/* Every cell in it is on the grid, and each cell of the path touches the one before, perhaps at a corner. */
typedef struct Scene {
    const bmz_grid *grid;
    const Tile *floor; /* the grid's tiles, less the query's blocked cells */
    Ends starts, targets;
    Ends path;  /* from its start on; empty where there is no route */
    Ends bends; /* of a polyline, with its ends, in half cells; the path is then the cells along it */
    const Tile *reached; /* the plane of cells that the starts reach; NULL unless the route meets no target */
    const Tile *unknown; /* the plane of a ROS map's soft cells; or NULL */
} Scene;

/* The members of a canvas that only some drawings take. */
enum { TAKES_NEITHER = 0, TAKES_CELL_PIXELS = 1, TAKES_LEGEND = 2 };

/* Copies a caller's canvas, and checks that it has a `write`, a format of this release, and nothing that the
 * drawing does not take. */
bmz_status bmz_canvas_adopt(bmz_canvas *ours, const bmz_canvas *theirs, unsigned takes, bmz_error *error);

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

/* Each gets an adopted canvas. The first is for BMZ_DRAW_TEXT and BMZ_DRAW_TERMINAL. */
bmz_status bmz_draw_characters(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);
bmz_status bmz_draw_svg(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);
bmz_status bmz_draw_png(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);

#endif
