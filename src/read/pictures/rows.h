/* The forms in which the rows of a picture are handed over. */
#ifndef BMZ_READ_PICTURES_ROWS_H
#define BMZ_READ_PICTURES_ROWS_H

#include <bitmaze/core.h>

typedef enum PixelKind {
    PIXELS_RGBA,   /* four bytes a pixel; alpha is not multiplied in */
    PIXELS_LEVELS, /* a double a pixel: its grey as it is stored, from 0 to `white` */
    PIXELS_BITS,   /* row bits, as in grid.h, with anything past the last column */
} PixelKind;

/* Takes each row in turn, from the top. Any status but BMZ_OK ends the decoding, and is passed on. */
typedef bmz_status (*RowSink)(void *context, int32_t row, const void *pixels, bmz_error *error);

#endif
