/* The frames of a search: the wave spreads, then the route is walked back. Each is painted over the last. */
#ifndef BMZ_WRITE_FILM_H
#define BMZ_WRITE_FILM_H

#include <bitmaze/draw.h>

#include "write/blocks.h"

/* The palette. It starts with the shades of floor and wall. */
enum {
    FILM_FRONT = WALL_SHADE + 1,
    FILM_HALO,
    FILM_ROUTE,
    FILM_START,
    FILM_TARGET,
    FILM_RAMP,
    FILM_COLOURS = 127 /* with one more for "as before", a pixel takes 7 bits */
};

/* Set the first four, whose cells must be on the grid, then call bmz_film_begin. */
typedef struct Film {
    const bmz_grid *grid;
    bmz_query query;
    bmz_trace trace;
    bmz_route route;

    Blocks blocks;
    int32_t zoom; /* the pixels along a block */
    int32_t width, height;
    uint8_t *pixels;
    uint64_t layers; /* those that are shown */
    uint64_t wave_frames, frame_count;
} Film;

/* The room is in pixels, 0 for the default. False for want of memory. End the film either way. */
bool bmz_film_begin(Film *film, uint32_t width, uint32_t height);
void bmz_film_end(Film *film);

void bmz_film_palette(uint8_t levels[FILM_COLOURS * 3]);

/* Call it for each frame in order. Returns how long the frame stays, in hundredths of a second. */
uint16_t bmz_film_paint(Film *film, uint64_t frame);

#endif
