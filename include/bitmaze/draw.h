/* Pictures of routes, fields and searches. The library makes the bytes; where they go is up to the caller. */
#ifndef BITMAZE_DRAW_H
#define BITMAZE_DRAW_H

#include <bitmaze/explain.h>
#include <bitmaze/field.h>
#include <bitmaze/read.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bmz_draw_format {
    BMZ_DRAW_PNG = 0,
    BMZ_DRAW_SVG = 1,
    BMZ_DRAW_TEXT = 2,     /* plain characters */
    BMZ_DRAW_TERMINAL = 3, /* UTF-8 with ANSI colours */
    BMZ_DRAW_GIF = 4
} bmz_draw_format;

/* A format whose library is not in this build gives BMZ_ERROR_UNSUPPORTED. */
typedef struct bmz_canvas {
    size_t size;
    uint64_t format; /* a bmz_draw_format */
    /* Gets the bytes, piece by piece. Returning false gives BMZ_ERROR_CANCELLED. */
    bool (*write)(void *context, const void *bytes, size_t count);
    void *context;
    /* The room to fit into, in pixels or in characters; 0 leaves the choice to the library. A map that is
     * scaled down to fit never loses its route. */
    uint32_t width, height;
    const bmz_maze *maze; /* if it came as a picture, a PNG route is drawn on that */
    const bmz_progress *progress;
} bmz_canvas;

/* Draws the solver's grid with the query's ends and the route, which is what bmz_solve gave for that query
 * with BMZ_QUERY_PATH. Where that leads to no target, the cells that the starts reach are shown. With no
 * query and no route, it draws the grid alone. In any format but GIF.
 *
 * In PNG and SVG the map fills the picture. A cell is a whole number of pixels wide unless the canvas is too
 * small for that, and by default a large map has one pixel a cell. An SVG holds every cell at any size. */
BMZ_API bmz_status bmz_draw_route(bmz_solver *solver, const bmz_query *query, const bmz_route *route,
                                  const bmz_canvas *canvas, bmz_error *error);

/* Draws a field of distances as a heat map, in PNG: from yellow at the sources, through green, to indigo at
 * the farthest cell. Walls are dark and unreached floor is pale. Infinity is not reached, and so is -1 in a
 * field with no infinity and nothing else below 0. */
BMZ_API bmz_status bmz_draw_field(const bmz_grid *grid, bmz_field_type type, const void *field,
                                  const bmz_canvas *canvas, bmz_error *error);

/* Draws a search as an animated GIF of a bounded number of frames: the wave, then the walk back.
 * The trace and the route are what bmz_explain gave for that query. */
BMZ_API bmz_status bmz_draw_search(const bmz_grid *grid, const bmz_query *query, const bmz_trace *trace,
                                   const bmz_route *route, const bmz_canvas *canvas, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
