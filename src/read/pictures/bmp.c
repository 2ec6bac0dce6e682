/* BMP. stb_image turns rows of direct colour into RGBA. It reads a file that is cut short as black, checks no
 * index against the palette and has no run lengths, which ImageMagick writes; so the header is checked here,
 * and rows of indices go to decoding.c as those of the other formats do. */
#include "read/pictures/decoders.h"

#if BITMAZE_HAVE_BMP

#include "base/tile.h"

/* The header declares its other formats too, which GCC reports at the end of this file. */
#pragma GCC diagnostic ignored "-Wunused-function"
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#include <stb/stb_image.h>

#include <limits.h>

/* Places in the file, and the sizes of the kinds of header that start at HEADER_AT. */
enum { PIXELS_AT = 10, HEADER_AT = 14, METHOD_AT = 30, MASKS_AT = 54 };
enum { OS2_HEADER = 12, PLAIN_HEADER = 40, ALPHA_HEADER = 56, V4_HEADER = 108 };
enum { UNPACKED = 0, RUNS_OF_8 = 1, RUNS_OF_4 = 2, MASKED = 3 };
enum { END_OF_ROW = 0, END_OF_PICTURE = 1, SKIP = 2 };

typedef struct Bmp {
    Decoding *decoding;
    size_t header_size, pixels_at, stride;
    uint32_t depth, method;
    bool top_down;
} Bmp;

static uint32_t number_at(const Decoding *decoding, size_t at, size_t size) {
    uint32_t number = 0;
    while (size-- > 0) number = number << 8 | (at + size < decoding->size ? decoding->bytes[at + size] : 0);
    return number;
}

static bool has_runs(const Bmp *bmp) { return bmp->method == RUNS_OF_8 || bmp->method == RUNS_OF_4; }

static bool is_known_kind(const Bmp *bmp) {
    const uint32_t depth = bmp->depth;
    if (bmp->header_size != OS2_HEADER && bmp->header_size < PLAIN_HEADER) return false;
    if (has_runs(bmp)) return depth == (bmp->method == RUNS_OF_8 ? 8 : 4);
    if (depth == 16 || depth == 32) return bmp->method == UNPACKED || bmp->method == MASKED;
    return bmp->method == UNPACKED && (depth == 1 || depth == 2 || depth == 4 || depth == 8 || depth == 24);
}

static bmz_status read_header(Bmp *bmp) {
    Decoding *decoding = bmp->decoding;
    bmp->pixels_at = number_at(decoding, PIXELS_AT, 4);
    bmp->header_size = number_at(decoding, HEADER_AT, 4);
    if (decoding->size <= MAX(HEADER_AT + MAX(bmp->header_size, OS2_HEADER), bmp->pixels_at))
        return FAIL_CUT_SHORT(decoding);
    const size_t side_size = bmp->header_size == OS2_HEADER ? 2 : 4, cols_at = HEADER_AT + 4;
    const int64_t cols = (int32_t)number_at(decoding, cols_at, side_size),
                  rows = (int32_t)number_at(decoding, cols_at + side_size, side_size);
    bmp->depth = number_at(decoding, cols_at + 2 * side_size + 2, 2);
    bmp->method = bmp->header_size == OS2_HEADER ? UNPACKED : number_at(decoding, METHOD_AT, 4);
    bmp->top_down = rows < 0;
    if (!is_known_kind(bmp))
        return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                    "this kind of BMP is not supported: save it as PNG");
    if (bmp->pixels_at < HEADER_AT + bmp->header_size)
        return FAIL_DAMAGED(decoding, "its pixels lie in its header");
    TRY(bmz_decoding_size(decoding, MAX(rows, -rows), cols));
    /* Runs are unpacked to a byte a pixel. Two bytes of them give at most 255 pixels. */
    bmp->stride = has_runs(bmp) ? (size_t)cols : ((size_t)cols * bmp->depth + 31) / 32 * 4;
    const size_t least = bmp->stride * (size_t)decoding->rows / (has_runs(bmp) ? 128 : 1);
    return decoding->size - bmp->pixels_at < least ? FAIL_CUT_SHORT(decoding) : BMZ_OK;
}

static bmz_status take_palette(const Bmp *bmp) {
    Decoding *decoding = bmp->decoding;
    const size_t at = HEADER_AT + bmp->header_size, entry_size = bmp->header_size == OS2_HEADER ? 3 : 4;
    Layout *layout = &decoding->layout;
    *layout = (Layout){.channels = 1,
                       .depth = has_runs(bmp) ? 8 : (int)bmp->depth,
                       .white = 255,
                       .palette_size = (uint32_t)MIN((bmp->pixels_at - at) / entry_size, 1U << bmp->depth)};
    for (size_t i = 0; i < layout->palette_size; i++) {
        const uint8_t *entry = decoding->bytes + at + i * entry_size;
        memcpy(layout->palette[i], (uint8_t[]){entry[2], entry[1], entry[0], 255}, 4);
    }
    return layout->palette_size ? BMZ_OK : FAIL_DAMAGED(decoding, "it has no palette");
}

static bmz_status hand_over_rows(const Bmp *bmp, const uint8_t *rows, size_t stride, bool top_down) {
    Decoding *decoding = bmp->decoding;
    for (int32_t row = 0; row < decoding->rows; row++)
        TRY(bmz_decoding_row(decoding, row,
                             rows + stride * (size_t)(top_down ? row : decoding->rows - 1 - row)));
    return BMZ_OK;
}

/* A count and a value; or 0 and then a command, or the count of the values that follow. Pixels that are
 * skipped have the first colour. Writers pad their rows, so what lies past the last column is dropped. */
static bmz_status unpack_runs(const Bmp *bmp, uint8_t *indices) {
    const Decoding *decoding = bmp->decoding;
    const uint8_t *at = decoding->bytes + bmp->pixels_at, *end = decoding->bytes + decoding->size;
    const size_t rows = (size_t)decoding->rows, cols = (size_t)decoding->cols, per_byte = 8 / bmp->depth;
    for (size_t row = 0, col = 0; end - at >= 2;) {
        const bool is_run = at[0] > 0;
        const size_t count = is_run ? at[0] : at[1];
        if (!is_run && count == END_OF_PICTURE) return BMZ_OK;
        const size_t more = is_run || count == END_OF_ROW ? 0
                            : count == SKIP               ? 2
                                                          : ((count + per_byte - 1) / per_byte + 1) / 2 * 2;
        if ((size_t)(end - at) < 2 + more) break;
        if (row >= rows) return FAIL_DAMAGED(decoding, "it has more rows than its header says");
        if (!is_run && count <= SKIP) {
            row += count == SKIP ? at[3] : 1;
            col = count == SKIP ? col + at[2] : 0;
        } else {
            for (size_t i = 0; i < count && col < cols; i++, col++) {
                const uint8_t byte = is_run ? at[1] : at[2 + i / per_byte];
                indices[row * cols + col] = (uint8_t)(per_byte == 1 ? byte : i % 2 ? byte & 15 : byte >> 4);
            }
        }
        at += 2 + more;
    }
    return FAIL_CUT_SHORT(decoding);
}

static bmz_status read_indices(const Bmp *bmp) {
    Decoding *decoding = bmp->decoding;
    if (!has_runs(bmp))
        return hand_over_rows(bmp, decoding->bytes + bmp->pixels_at, bmp->stride, bmp->top_down);
    decoding->stored = bmz_allocate_zeroed(decoding->allocator, bmp->stride * (size_t)decoding->rows);
    if (!decoding->stored) return FAIL_MEMORY(decoding->error);
    TRY(unpack_runs(bmp, decoding->stored));
    return hand_over_rows(bmp, decoding->stored, bmp->stride, bmp->top_down);
}

static void put_number(uint8_t *at, uint32_t number) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(number >> 8 * i);
}

/* Red, green, blue and alpha; 0 where the file has none. */
static uint32_t mask_of(const Bmp *bmp, size_t channel) {
    if (bmp->method != MASKED || (channel == 3 && bmp->header_size < ALPHA_HEADER)) return 0;
    return number_at(bmp->decoding, MASKS_AT + 4 * channel, 4);
}

/* stb_image misplaces the masks of some headers and takes no gap after any, so it gets one of a single kind.
 */
static void write_plain_header(const Bmp *bmp, uint8_t *to) {
    const Decoding *decoding = bmp->decoding;
    const uint32_t fields[] = {
        HEADER_AT + V4_HEADER,    V4_HEADER,
        (uint32_t)decoding->cols, (uint32_t)(bmp->top_down ? -decoding->rows : decoding->rows),
        bmp->depth << 16 | 1,     bmp->method};
    memset(to, 0, HEADER_AT + V4_HEADER);
    memcpy(to, decoding->bytes, 2);
    for (size_t i = 0; i < COUNT_OF(fields); i++) put_number(to + PIXELS_AT + 4 * i, fields[i]);
    for (size_t i = 0; i < 4; i++) put_number(to + MASKS_AT + 4 * i, mask_of(bmp, i));
}

/* What stb_image would refuse is refused first, since it does not say why it fails. */
static bmz_status check_colours(const Bmp *bmp) {
    const Decoding *decoding = bmp->decoding;
    for (size_t i = 0; bmp->method == MASKED && i < 4; i++)
        if (count_bits(mask_of(bmp, i)) > 8 || (i < 3 && mask_of(bmp, i) == 0))
            return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                        "this BMP's colours are not supported: save it as PNG");
    if ((size_t)decoding->rows * (size_t)decoding->cols > (INT_MAX - HEADER_AT - V4_HEADER) / 4)
        return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                    "a BMP in colour cannot be so large: save it as PNG");
    return BMZ_OK;
}

static bmz_status read_colours(const Bmp *bmp) {
    Decoding *decoding = bmp->decoding;
    const size_t size = bmp->stride * (size_t)decoding->rows, start = HEADER_AT + V4_HEADER;
    uint8_t *plain = decoding->stored = allocate(decoding->allocator, start + size);
    if (!plain) return FAIL_MEMORY(decoding->error);
    write_plain_header(bmp, plain);
    memcpy(plain + start, decoding->bytes + bmp->pixels_at, size);
    int cols, rows;
    uint8_t *pixels =
        stbi_load_from_memory(plain, (int)(start + size), &cols, &rows, NULL, decoding->layout.channels);
    if (!pixels) return FAIL_MEMORY(decoding->error);
    const bmz_status status = hand_over_rows(bmp, pixels, stored_row_size(decoding), true);
    stbi_image_free(pixels);
    return status;
}

bmz_status bmz_decode_bmp(Decoding *decoding) {
    Bmp bmp = {.decoding = decoding};
    TRY(read_header(&bmp));
    if (bmp.depth <= 8) {
        TRY(take_palette(&bmp));
        return decoding->sink ? read_indices(&bmp) : BMZ_OK;
    }
    TRY(check_colours(&bmp));
    const bool has_alpha = bmp.method == MASKED ? mask_of(&bmp, 3) != 0 : bmp.depth == 32;
    decoding->layout = (Layout){.channels = has_alpha ? 4 : 3, .depth = 8, .white = 255};
    return decoding->sink ? read_colours(&bmp) : BMZ_OK;
}

#else

bmz_status bmz_decode_bmp(Decoding *decoding) {
    return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot read BMP: install libstb-dev and build again");
}

#endif
