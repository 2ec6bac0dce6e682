/* A PNG of four colours that is not compressed, so that its bytes depend on no library or its version. */
#ifndef BMZ_WRITE_STORED_PNG_H
#define BMZ_WRITE_STORED_PNG_H

#include "write/palette.h"
#include "write/sink.h"

enum { STORED_COLOURS = 4, STORED_HEADER = 5, STORED_CAPACITY = 1 << 15 };

typedef struct StoredPng {
    Sink *sink;
    uint32_t crc_table[256];
    uint64_t sum, sum_of_sums; /* Adler-32 of the pixel data */
    size_t used;
    uint8_t block[STORED_HEADER + STORED_CAPACITY];
} StoredPng;

void bmz_stored_png_begin(StoredPng *png, Sink *sink, int32_t width, int32_t height,
                          const Colour palette[STORED_COLOURS]);

/* Four pixels to a byte, the first in the highest bits. */
void bmz_stored_png_put_row(StoredPng *png, const uint8_t *bytes, size_t count);
void bmz_stored_png_finish(StoredPng *png);

#endif
