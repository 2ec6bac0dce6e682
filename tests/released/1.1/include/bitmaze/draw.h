/* Pictures of mazes, routes, fields and searches. The library makes the bytes, and the caller takes them. */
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
    uint32_t cell_pixels; /* the side of a cell, for bmz_draw_maze alone; 0 is 1 */
    uint32_t legend;      /* for bmz_draw_field alone. Not zero: a scale of the distances, under the map */
    /* How a picture names cells and levels: from 0 or from 1, and if `xy` is not zero column first. */
    uint32_t base, xy;
    uint64_t moves; /* those of the solver, for bmz_draw_field to tell hexagons by */
} bmz_canvas;

/* Draws walls and floor with the query's one start and one target, as bitmaze generate does: as classic text,
 * or as a PNG in black and white with a green start and a red target. It needs no picture library, and gives
 * the same bytes on every platform. The canvas has no width or height. A reader takes each pixel for a cell,
 * so only with one pixel to a cell does the picture have the maze's own lengths. Volumes,
 * hexagons and closed exits are BMZ_ERROR_UNSUPPORTED, here and for bmz_draw_search. */
BMZ_API bmz_status bmz_draw_maze(const bmz_grid *grid, const bmz_query *query, const bmz_canvas *canvas,
                                 bmz_error *error);

/* Draws the solver's grid with the query's ends and the route, which is what bmz_solve gave for that query
 * with BMZ_QUERY_PATH. Where that leads to no target, the cells that the starts reach are shown. With no
 * query and no route, it draws the grid alone. In any format but GIF.
 *
 * In PNG and SVG the map fills the picture. A cell is a whole number of pixels wide unless the canvas is too
 * small for that, and by default a large map has one pixel a cell. An SVG holds every cell at any size. A
 * mark that would cross the edge of the picture shrinks, and then moves in, until it shows whole.
 *
 * Hexagons, thin walls, one-way cells and leaps are drawn as such, and a volume in a labelled panel for each
 * of up to 36 levels. By default, hexagons, closed exits and volumes take at most 4,096 pixels a side. */
BMZ_API bmz_status bmz_draw_route(bmz_solver *solver, const bmz_query *query, const bmz_route *route,
                                  const bmz_canvas *canvas, bmz_error *error);

/* Draws a field of distances as a heat map, in PNG: from yellow at the sources, through green, to indigo at
 * the farthest cell. Walls are dark and unreached floor is pale. Infinity is not reached, and so is -1 in a
 * field with no infinity and nothing else below 0. A legend counts toward the canvas's room, and needs
 * 150 x 29 pixels of it. The field has one item for each cell, and lattices look as for bmz_draw_route. */
BMZ_API bmz_status bmz_draw_field(const bmz_grid *grid, bmz_field_type type, const void *field,
                                  const bmz_canvas *canvas, bmz_error *error);

/* Draws a search as an animated GIF of a bounded number of frames: the wave, then the walk back.
 * The trace and the route are what bmz_explain gave for that query. Where the numbers fit in the cells, each
 * cell shows its layer, and a caption lists the queue. */
BMZ_API bmz_status bmz_draw_search(const bmz_grid *grid, const bmz_query *query, const bmz_trace *trace,
                                   const bmz_route *route, const bmz_canvas *canvas, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
