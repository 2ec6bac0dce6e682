/* Knows a picture by its first bytes, and converts stored rows into the kind that is asked for. */
#include "grid/grid.h"
#include "read/pictures/decoding.h"

typedef struct Signature {
    const char *start; /* '?' stands for any byte */
    size_t length;
    const char *format;
    bmz_status (*decode)(Decoding *); /* NULL for a format that is only named */
} Signature;

static const Signature SIGNATURES[] = {
    {"\x89PNG", 4, "png", bmz_decode_png},
    {"\xff\xd8\xff", 3, "jpeg", bmz_decode_jpeg},
    {"GIF87a", 6, "GIF", NULL},
    {"GIF89a", 6, "GIF", NULL},
    {"BM????\0\0\0\0", 10, "BMP", NULL},
    {"RIFF????WEBP", 12, "WebP", NULL},
    {"II*\0", 4, "TIFF", NULL},
    {"MM\0*", 4, "TIFF", NULL},
    {"%PDF-", 5, "PDF", NULL},
    {"\0\0\0?ftyp", 8, "HEIF or AVIF", NULL},
};
static const Signature PNM = {"P", 1, "pnm", bmz_decode_pnm};

static bool starts_with(Input *input, const Signature *signature) {
    for (size_t i = 0; i < signature->length; i++)
        if (signature->start[i] != '?' && input_peek(input, i) != (unsigned char)signature->start[i])
            return false;
    return true;
}

/* A text maze may have the title "P1", so a number has to follow. */
static bool starts_as_pnm(Input *input) {
    if (!starts_with(input, &PNM) || input_peek(input, 1) < '1' || input_peek(input, 1) > '6') return false;
    bool in_comment = false;
    for (size_t ahead = 2;; ahead++) {
        const int byte = input_peek(input, ahead);
        if (byte == END_OF_INPUT) return false;
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        if (!in_comment && !is_space(byte)) return ahead > 2 && is_digit(byte);
    }
}

static const Signature *signature_of(Input *input) {
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (starts_with(input, &SIGNATURES[i])) return &SIGNATURES[i];
    return starts_as_pnm(input) ? &PNM : NULL;
}

bool bmz_is_picture(Input *input) { return signature_of(input) != NULL; }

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

static bool to_rgba16(const Layout *layout, const uint8_t *stored, size_t cols, uint16_t *restrict to) {
    for (size_t col = 0; col < cols; col++) {
        uint32_t rgba[4];
        if (!pixel_at(layout, stored, col, rgba)) return false;
        for (int i = 0; i < 4; i++) *to++ = (uint16_t)rgba[i];
    }
    return true;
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
    else if (kind == PIXELS_RGBA ? !to_rgba(&decoding->layout, stored, cols, to)
                                 : !to_rgba16(&decoding->layout, stored, cols, to))
        return FAIL_DAMAGED(decoding, "a pixel's value is out of range");
    return decoding->sink(decoding->context, row, to, decoding->error);
}

static bmz_status run(const Picture *picture, Decoding *decoding) {
    const Signature *signature = &PNM;
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (strcmp(SIGNATURES[i].format, picture->format) == 0) signature = &SIGNATURES[i];
    decoding->bytes = (const uint8_t *)picture->encoded.items;
    decoding->size = picture->encoded.count;
    const bmz_status status = signature->decode(decoding);
    bmz_release(decoding->allocator, decoding->stored);
    bmz_release(decoding->allocator, decoding->converted);
    return status;
}

bmz_status bmz_picture_take(Input *input, Picture *picture, bmz_error *error) {
    *picture = (Picture){0};
    const Signature *signature = signature_of(input);
    if (!signature) return FAIL_AT(error, 0, 0, "it is not a PNG, JPEG or PNM picture");
    if (!signature->decode)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s files are not supported: save it as PNG",
                    signature->format);
    picture->format = signature->format;
    do {
        if (!bmz_bytes_append(&input->allocator, &picture->encoded, input_bytes(input), input_count(input)))
            return FAIL_MEMORY(error);
        input->consumed += input_count(input);
    } while (bmz_input_more(input));
    TRY(bmz_input_outcome(input, BMZ_OK, error));

    Decoding header = {.allocator = &input->allocator, .error = error};
    TRY(run(picture, &header));
    picture->rows = header.rows;
    picture->cols = header.cols;
    picture->white = header.layout.white;
    const uint8_t clear_then_set[8] = {0x40};
    picture->bilevel = header.layout.depth == 1 &&
                       to_rgba(&header.layout, clear_then_set, 2, (uint8_t *)picture->two_colours);
    return BMZ_OK;
}

bmz_status bmz_picture_decode(const Picture *picture, const bmz_allocator *allocator, PixelKind kind,
                              RowSink sink, void *context, bmz_error *error) {
    Decoding decoding = {
        .allocator = allocator, .error = error, .kind = kind, .sink = sink, .context = context};
    return run(picture, &decoding);
}
