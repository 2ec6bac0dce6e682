/* What the picture formats share: each hands over its rows as it stores them, and decoding.c converts them.
 */
#ifndef BMZ_READ_PICTURES_DECODING_H
#define BMZ_READ_PICTURES_DECODING_H

#include "base/error.h"
#include "read/picture.h"
#include "read/pictures/rows.h"

/* Samples lie side by side, most significant bit first. */
typedef struct Layout {
    int channels; /* grey or an index; grey and alpha; RGB; RGBA */
    int depth;    /* bits a sample: 1, 2, 4, 8 or 16 */
    uint32_t white;
    uint32_t palette_size; /* 0 where there is none */
    uint8_t palette[256][4];
    bool keyed; /* the colour `key` is transparent */
    uint32_t key[3];
} Layout;

typedef struct Decoding {
    const uint8_t *bytes;
    size_t size;
    const bmz_allocator *allocator;
    bmz_error *error;
    int32_t rows, cols;
    Layout layout;
    PixelKind kind;
    RowSink sink; /* NULL where only the header is wanted */
    void *context;
    const char *oddity;       /* a note on something harmless that was passed over, or NULL */
    void *stored, *converted; /* rows; pixels.c releases both */
} Decoding;

/* Sets the size, unless it is past the limits. */
bmz_status bmz_decoding_size(Decoding *decoding, int64_t rows, int64_t cols);
bmz_status bmz_decoding_row(Decoding *decoding, int32_t row, const uint8_t *stored);

/* Sets `bilevel` and `two_colours`, from the layout in a picture's header. */
void bmz_find_two_colours(const Layout *layout, Picture *picture);

static inline size_t stored_row_size(const Decoding *decoding) {
    return ((size_t)decoding->cols * (size_t)(decoding->layout.channels * decoding->layout.depth) + 7) / 8;
}

#define FAIL_CUT_SHORT(decoding) FAIL_AT((decoding)->error, 0, 0, "the picture is cut short")
#define FAIL_DAMAGED(decoding, cause) FAIL_AT((decoding)->error, 0, 0, "the picture is damaged: %s", cause)

#endif
