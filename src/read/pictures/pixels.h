/* Decodes PNG, JPEG and PNM row by row. A picture is held as its encoded bytes, which are small, and is
 * decoded as often as it is needed. */
#ifndef BMZ_READ_PICTURES_PIXELS_H
#define BMZ_READ_PICTURES_PIXELS_H

#include "read/input.h"

typedef struct Picture {
    const char *format; /* "png", "jpeg" or "pnm"; NULL where there is no picture */
    Bytes encoded;
    int32_t rows, cols;
    uint32_t white;            /* the largest value of a sample: 1, 255, 65535, or whatever a PNM declares */
    bool bilevel;              /* one bit a pixel, so that PIXELS_BITS can be asked for */
    uint8_t two_colours[2][4]; /* of a bilevel picture: the RGBA of a clear bit, and of a set one */
} Picture;

typedef enum PixelKind {
    PIXELS_RGBA,   /* four bytes a pixel; alpha is not multiplied in */
    PIXELS_RGBA16, /* four uint16_t a pixel, each from 0 to `white`: the samples as they are stored */
    PIXELS_BITS,   /* row bits, as in grid.h, with anything past the last column */
} PixelKind;

/* Takes each row in turn, from the top. Any status but BMZ_OK ends the decoding, and is passed on. */
typedef bmz_status (*RowSink)(void *context, int32_t row, const void *pixels, bmz_error *error);

/* Whether the input begins as a picture does, even one of a kind that cannot be read. Consumes nothing. */
bool bmz_is_picture(Input *input);

/* Takes the rest of the input as a picture, and checks its header against the limits. The caller releases
 * `picture->encoded.items` with the input's allocator, even after a failure. */
bmz_status bmz_picture_take(Input *input, Picture *picture, bmz_error *error);

/* Damage may come to light after the last row, so the rows count only if this returns BMZ_OK. */
bmz_status bmz_picture_decode(const Picture *picture, const bmz_allocator *allocator, PixelKind kind,
                              RowSink sink, void *context, bmz_error *error);

#endif
