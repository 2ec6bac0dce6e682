/* A picture is held as its encoded bytes, which are small, and is decoded as often as it is needed. */
#ifndef BMZ_READ_PICTURE_H
#define BMZ_READ_PICTURE_H

#include "base/memory.h"

typedef struct Picture {
    const char *format; /* "png", "jpeg", "bmp" or "pnm"; NULL where there is no picture */
    Bytes encoded;
    int32_t rows, cols;
    uint32_t white;            /* the largest value of a sample: 1, 255, 65535, or whatever a PNM declares */
    bool has_alpha;            /* even if every pixel is opaque */
    bool bilevel;              /* one bit a pixel, so that PIXELS_BITS can be asked for */
    uint8_t two_colours[2][4]; /* of a bilevel picture: the RGBA of a clear bit, and of a set one */
} Picture;

#endif
