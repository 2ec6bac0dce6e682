/* The pixels of a film's current frame, and what they are painted from. */
#ifndef BMZ_WRITE_FILM_FRAME_H
#define BMZ_WRITE_FILM_FRAME_H

#include <bitmaze/draw.h>

#include "read/notation.h"
#include "write/blocks.h"

/* The palette. It starts with the shades of floor and wall. */
enum {
    FILM_FRONT = WALL_SHADE + 1,
    FILM_PAPER,
    FILM_HALO,
    FILM_ROUTE,
    FILM_START,
    FILM_TARGET,
    FILM_RAMP,
    FILM_DARK_RAMP = 80, /* from here on, white is the easier ink to read */
    FILM_COLOURS = 127   /* with one more for "as before", a pixel takes 7 bits */
};

enum { LARGEST_ZOOM = 48 };

/* Set the first five, whose cells must be on the grid, then call bmz_film_begin. */
typedef struct Film {
    const bmz_grid *grid;
    bmz_query query;
    bmz_trace trace;
    bmz_route route;
    Notation notation;

    Blocks blocks;
    int32_t zoom;          /* the pixels along a block */
    int32_t width, height; /* of the map */
    /* A caption makes the frame higher than the map, and may make it wider. */
    int32_t frame_width, frame_height, left;
    int32_t cell_dot, caption_dot; /* the pixels along a dot of the font; 0 in a film with no labels */
    uint64_t queue_lines;
    uint8_t *pixels;
    uint64_t layers; /* those that are shown */
    uint64_t wave_frames, frame_count;
} Film;

static inline uint8_t *frame_pixel(const Film *film, int32_t y, int32_t x) {
    return &film->pixels[(size_t)y * (size_t)film->frame_width + (size_t)x];
}

#endif
