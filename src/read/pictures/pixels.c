/* Knows a picture by its first bytes, and runs its decoder. */
#include "read/pictures/pixels.h"

#include "read/pictures/decoders.h"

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
    {"BM????\0\0\0\0", 10, "bmp", bmz_decode_bmp},
    {"RIFF????WEBP", 12, "WebP", NULL},
    /* As the image of a ROS map. Any other TIFF has been taken by its own reader. */
    {"II*\0", 4, "TIFF", NULL},
    {"MM\0*", 4, "TIFF", NULL},
    {"%PDF-", 5, "PDF", NULL},
    {"\0\0\0?ftyp", 8, "HEIF or AVIF", NULL},
};
static const Signature PNM = {"P", 1, "pnm", bmz_decode_pnm}, PAM = {"P7", 2, "PAM", NULL};

static bool starts_with(Input *input, const Signature *signature) {
    for (size_t i = 0; i < signature->length; i++)
        if (signature->start[i] != '?' && input_peek(input, i) != (unsigned char)signature->start[i])
            return false;
    return true;
}

/* Where the first word after a signature of two bytes and any comments starts; or 0. */
static size_t first_field(Input *input) {
    bool in_comment = false;
    for (size_t ahead = 2;; ahead++) {
        const int byte = input_peek(input, ahead);
        if (byte == END_OF_INPUT) return 0;
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        if (!in_comment && !is_space(byte)) return ahead > 2 ? ahead : 0;
    }
}

/* A text maze may have the title "P1", so a number has to follow. */
static bool starts_as_pnm(Input *input) {
    if (!starts_with(input, &PNM) || input_peek(input, 1) < '1' || input_peek(input, 1) > '6') return false;
    return is_digit(input_peek(input, first_field(input)));
}

static bool starts_as_pam(Input *input) {
    static const char *const fields[] = {"WIDTH ", "HEIGHT ", "DEPTH ", "MAXVAL ", "TUPLTYPE "};
    if (!starts_with(input, &PAM)) return false;
    const size_t ahead = first_field(input);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (input_has(input, ahead, fields[i])) return true;
    return false;
}

static const Signature *signature_of(Input *input) {
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (starts_with(input, &SIGNATURES[i])) return &SIGNATURES[i];
    return starts_as_pnm(input) ? &PNM : starts_as_pam(input) ? &PAM : NULL;
}

bool bmz_is_picture(Input *input) { return signature_of(input) != NULL; }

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
    if (!signature) return FAIL_AT(error, 0, 0, "it is no PNG, JPEG, BMP or PNM picture");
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
    picture->has_alpha = header.layout.channels % 2 == 0 || header.layout.keyed;
    for (size_t i = 0; i < header.layout.palette_size; i++)
        picture->has_alpha |= header.layout.palette[i][3] < 255;
    bmz_find_two_colours(&header.layout, picture);
    return BMZ_OK;
}

bmz_status bmz_picture_decode(const Picture *picture, const bmz_allocator *allocator, PixelKind kind,
                              RowSink sink, void *context, bmz_error *error) {
    Decoding decoding = {
        .allocator = allocator, .error = error, .kind = kind, .sink = sink, .context = context};
    return run(picture, &decoding);
}

bmz_status bmz_decode_maze_picture(bmz_maze *maze, PixelKind kind, RowSink sink, void *context,
                                   bmz_error *error) {
    Decoding decoding = {
        .allocator = &maze->allocator, .error = error, .kind = kind, .sink = sink, .context = context};
    TRY(run(&maze->picture, &decoding));
    if (decoding.oddity) bmz_maze_note(maze, "%s", decoding.oddity);
    return BMZ_OK;
}
