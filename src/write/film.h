/* The frames of a search: the wave spreads, then the route is walked back. Each is painted over the last. */
#ifndef BMZ_WRITE_FILM_H
#define BMZ_WRITE_FILM_H

#include "write/film_frame.h"

/* The room is in pixels, 0 for the default. False for want of memory. End the film either way. */
bool bmz_film_begin(Film *film, uint32_t width, uint32_t height);
void bmz_film_end(Film *film);

void bmz_film_palette(uint8_t levels[FILM_COLOURS * 3]);

/* Call it for each frame in order. Returns how long the frame stays, in hundredths of a second. */
uint16_t bmz_film_paint(Film *film, uint64_t frame);

#endif
