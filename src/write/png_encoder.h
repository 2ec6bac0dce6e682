/* Encodes a PNG row by row, through libpng. */
#ifndef BMZ_WRITE_PNG_ENCODER_H
#define BMZ_WRITE_PNG_ENCODER_H

#include "write/palette.h"
#include "write/sink.h"

typedef struct PngEncoder {
    const bmz_allocator *allocator;
    Sink sink;
    struct png_struct_def *png;
    struct png_info_def *info;
    bool out_of_memory;
} PngEncoder;

/* With a palette, a row is a byte for each pixel; with a count of 0, it is a Colour for each. */
bmz_status bmz_png_begin(PngEncoder *encoder, int32_t width, int32_t height, const Colour *palette, int count,
                         bmz_error *error);
bmz_status bmz_png_put_row(PngEncoder *encoder, const void *row, bmz_error *error);
bmz_status bmz_png_finish(PngEncoder *encoder, bmz_error *error);
void bmz_png_release(PngEncoder *encoder);

#endif
