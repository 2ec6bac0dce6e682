/* Converts stored rows into the kind that is asked for. */
#include "read/pictures/decoding.h"

#include "grid/grid.h"

#define FAIL_OUT_OF_RANGE(decoding) FAIL_DAMAGED(decoding, "a pixel's value is out of range")

bmz_status bmz_decoding_size(Decoding *decoding, int64_t rows, int64_t cols) {
    if (rows < 1 || cols < 1) return FAIL_DAMAGED(decoding, "it has no pixels");
    TRY(bmz_check_size(rows, cols, decoding->error));
    decoding->rows = (int32_t)rows;
    decoding->cols = (int32_t)cols;
    return BMZ_OK;
}

ALWAYS_INLINE uint32_t sample_at(const uint8_t *stored, size_t index, int depth) {
    if (depth == 8) return stored[index];
    if (depth == 16) return (uint32_t)stored[2 * index] << 8 | stored[2 * index + 1];
    const size_t bit = index * (size_t)depth;
    return (uint32_t)stored[bit / 8] >> (8 - depth - (int)(bit % 8)) & ((1U << depth) - 1);
}

/* False where a sample is out of range. */
ALWAYS_INLINE bool pixel_at(const Layout *layout, const uint8_t *stored, size_t col, uint32_t rgba[4]) {
    const size_t first = col * (size_t)layout->channels;
    const uint32_t value = sample_at(stored, first, layout->depth);
    if (layout->palette_size) {
        for (int i = 0; i < 4; i++) rgba[i] = layout->palette[value][i];
        return value < layout->palette_size;
    }
    rgba[0] = value;
    for (size_t i = 1; i < 3; i++)
        rgba[i] = layout->channels < 3 ? value : sample_at(stored, first + i, layout->depth);
    if (layout->channels % 2 == 0)
        rgba[3] = sample_at(stored, first + (size_t)layout->channels - 1, layout->depth);
    else
        rgba[3] = layout->keyed && memcmp(rgba, layout->key, sizeof layout->key) == 0 ? 0 : layout->white;
    return MAX(rgba[0], MAX(rgba[1], rgba[2])) <= layout->white;
}

static bool to_rgba(const Layout *layout, const uint8_t *stored, size_t cols, uint8_t *restrict to) {
    const uint32_t white = layout->white;
    for (size_t col = 0; col < cols; col++) {
        uint32_t rgba[4];
        if (!pixel_at(layout, stored, col, rgba)) return false;
        for (int i = 0; i < 4; i++)
            *to++ = (uint8_t)(white == 255 ? rgba[i] : (rgba[i] * 255 + white / 2) / white);
    }
    return true;
}

/* Rasters of costs are large, and mostly plain grey. */
ALWAYS_INLINE uint32_t copy_levels(const uint8_t *stored, size_t cols, int depth, double *restrict to) {
    int32_t most = 0;
    for (size_t col = 0; col < cols; col++) {
        const int32_t level = (int32_t)sample_at(stored, col, depth);
        to[col] = level;
        most = MAX(most, level);
    }
    return (uint32_t)most;
}

static bmz_status to_levels(const Decoding *decoding, int32_t row, const uint8_t *stored,
                            double *restrict to) {
    const Layout *layout = &decoding->layout;
    const size_t cols = (size_t)decoding->cols;
    if (layout->channels == 1 && layout->depth >= 8 && !layout->palette_size && !layout->keyed &&
        (layout->depth == 8 ? copy_levels(stored, cols, 8, to) : copy_levels(stored, cols, 16, to)) <=
            layout->white)
        return BMZ_OK;
    for (size_t col = 0; col < cols; col++) {
        uint32_t rgba[4];
        if (!pixel_at(layout, stored, col, rgba)) return FAIL_OUT_OF_RANGE(decoding);
        const bool grey = rgba[0] == rgba[1] && rgba[0] == rgba[2];
        if (!grey || rgba[3] != layout->white)
            return FAIL_AT(decoding->error, 0, 0, "--costs needs a grey picture, and pixel %d,%zu %s", row,
                           col, grey ? "is not opaque" : "has a colour");
        to[col] = rgba[0];
    }
    return BMZ_OK;
}

/* Files put the first pixel of a byte in its top bit; row bits put it in the lowest. */
static uint64_t mirror_each_byte(uint64_t word) {
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    return (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
}

static void to_bits(const uint8_t *stored, size_t cols, uint64_t *to) {
    to[row_words(cols) - 1] = 0;
    memcpy(to, stored, (cols + 7) / 8);
    for (size_t i = 0; i < row_words(cols); i++) to[i] = mirror_each_byte(to[i]);
}

bmz_status bmz_decoding_row(Decoding *decoding, int32_t row, const uint8_t *stored) {
    const size_t cols = (size_t)decoding->cols;
    const PixelKind kind = decoding->kind;
    const size_t size = kind == PIXELS_BITS ? row_words(cols) * 8 : cols * (kind == PIXELS_RGBA ? 4 : 8);
    if (!decoding->converted) decoding->converted = allocate(decoding->allocator, size);
    void *to = decoding->converted;
    if (!to) return FAIL_MEMORY(decoding->error);
    if (kind == PIXELS_BITS)
        to_bits(stored, cols, to);
    else if (kind == PIXELS_LEVELS)
        TRY(to_levels(decoding, row, stored, to));
    else if (!to_rgba(&decoding->layout, stored, cols, to))
        return FAIL_OUT_OF_RANGE(decoding);
    return decoding->sink(decoding->context, row, to, decoding->error);
}

void bmz_find_two_colours(const Layout *layout, Picture *picture) {
    const uint8_t clear_then_set[8] = {0x40};
    picture->bilevel =
        layout->depth == 1 && to_rgba(layout, clear_then_set, 2, (uint8_t *)picture->two_colours);
}
