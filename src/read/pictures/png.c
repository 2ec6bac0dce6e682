/* PNG, through libpng. Rows stay as they are stored, so an interlaced 1-bit picture is held as bits. */
#include "read/pictures/decoders.h"

#if BITMAZE_HAVE_PNG

#include <png.h>

enum { BEST_DEFLATE_RATIO = 1032 };

typedef struct Png {
    Decoding *decoding;
    png_structp png;
    png_infop info;
    size_t taken;
    bool out_of_memory, in_pixels;
} Png;

static void on_error(png_structp png, png_const_charp message) {
    const Png *file = png_get_error_ptr(png);
    const bool cut_short = file->taken > file->decoding->size;
    (void)(cut_short ? FAIL_CUT_SHORT(file->decoding) : FAIL_DAMAGED(file->decoding, message));
    png_longjmp(png, 1);
}

/* Known by name, since damage may have changed the name of a chunk that matters. */
static bool is_about_metadata(const char *message) {
    static const char NAMES[][5] = {"tEXt", "zTXt", "iTXt", "tIME", "eXIf", "pHYs",
                                    "iCCP", "sRGB", "gAMA", "cHRM", "bKGD"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strncmp(message, NAMES[i], 4) == 0) return true;
    return false;
}

/* To libpng even a wrong checksum on the compressed pixels is only a warning. */
static void on_warning(png_structp png, png_const_charp message) {
    const Png *file = png_get_error_ptr(png);
    const bool bad_checksum = strstr(message, "CRC error") != NULL;
    if (bad_checksum && is_about_metadata(message))
        file->decoding->oddity = "a chunk of text or other metadata has a bad checksum, and is ignored";
    else if (strstr(message, "Too much image data") || strstr(message, "Extra compressed data"))
        file->decoding->oddity = "surplus image data is ignored";
    else if (bad_checksum || file->in_pixels)
        png_error(png, message);
}

static png_voidp on_allocate(png_structp png, png_alloc_size_t size) {
    Png *file = png_get_mem_ptr(png);
    void *block = allocate(file->decoding->allocator, size);
    file->out_of_memory |= !block;
    return block;
}

static void on_release(png_structp png, png_voidp block) {
    const Png *file = png_get_mem_ptr(png);
    bmz_release(file->decoding->allocator, block);
}

static void on_read(png_structp png, png_bytep to, size_t count) {
    Png *file = png_get_io_ptr(png);
    file->taken += count;
    if (file->taken > file->decoding->size) png_error(png, "cut short");
    memcpy(to, file->decoding->bytes + file->taken - count, count);
}

static void read_layout(const Png *file, Layout *layout) {
    layout->channels = png_get_channels(file->png, file->info);
    layout->depth = png_get_bit_depth(file->png, file->info);
    layout->white = (1U << layout->depth) - 1;
    png_bytep alphas = NULL;
    int alpha_count = 0;
    png_color_16p key = NULL;
    png_get_tRNS(file->png, file->info, &alphas, &alpha_count, &key);
    if (png_get_color_type(file->png, file->info) == PNG_COLOR_TYPE_PALETTE) {
        png_colorp colours = NULL;
        int count = 0;
        png_get_PLTE(file->png, file->info, &colours, &count);
        layout->white = 255;
        layout->palette_size = (uint32_t)count;
        for (int i = 0; i < count; i++) {
            const uint8_t rgba[4] = {colours[i].red, colours[i].green, colours[i].blue,
                                     i < alpha_count ? alphas[i] : 255};
            memcpy(layout->palette[i], rgba, sizeof rgba);
        }
    } else if (key) {
        layout->keyed = true;
        layout->key[0] = layout->channels == 1 ? key->gray : key->red;
        layout->key[1] = layout->channels == 1 ? key->gray : key->green;
        layout->key[2] = layout->channels == 1 ? key->gray : key->blue;
    }
}

static bmz_status read_rows(Png *file) {
    Decoding *decoding = file->decoding;
    const size_t row_size = stored_row_size(decoding);
    const int passes = png_set_interlace_handling(file->png);
    const size_t stride = passes > 1 ? row_size : 0;
    decoding->stored =
        bmz_allocate_zeroed(decoding->allocator, row_size + stride * (size_t)(decoding->rows - 1));
    if (!decoding->stored) return FAIL_MEMORY(decoding->error);
    file->in_pixels = true;
    for (int pass = 1; pass <= passes; pass++)
        for (int32_t row = 0; row < decoding->rows; row++) {
            uint8_t *stored = (uint8_t *)decoding->stored + stride * (size_t)row;
            png_read_row(file->png, stored, NULL);
            if (pass == passes) TRY(bmz_decoding_row(decoding, row, stored));
        }
    file->in_pixels = false;
    png_read_end(file->png, NULL);
    return BMZ_OK;
}

/* Not inlined, so that none of its variables lives beside the setjmp. */
NEVER_INLINE bmz_status read_file(Png *file) {
    Decoding *decoding = file->decoding;
    png_set_read_fn(file->png, file, on_read);
    png_set_user_limits(file->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_crc_action(file->png, PNG_CRC_ERROR_QUIT, PNG_CRC_WARN_DISCARD);
    png_set_benign_errors(file->png, 1);
    /* Text and colour profiles are skipped, not inflated. */
    png_set_keep_unknown_chunks(file->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(file->png, file->info);
    TRY(bmz_decoding_size(decoding, png_get_image_height(file->png, file->info),
                          png_get_image_width(file->png, file->info)));
    read_layout(file, &decoding->layout);
    if (stored_row_size(decoding) * (size_t)decoding->rows / BEST_DEFLATE_RATIO > decoding->size)
        return FAIL_CUT_SHORT(decoding);
    return decoding->sink ? read_rows(file) : BMZ_OK;
}

NEVER_INLINE bmz_status read_or_catch(Png *file) {
    if (setjmp(png_jmpbuf(file->png))) return BMZ_ERROR_INPUT;
    return read_file(file);
}

bmz_status bmz_decode_png(Decoding *decoding) {
    Png file = {.decoding = decoding};
    file.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &file, on_error, on_warning, &file,
                                        on_allocate, on_release);
    if (file.png) file.info = png_create_info_struct(file.png);
    const bmz_status status = file.info ? read_or_catch(&file) : BMZ_ERROR_MEMORY;
    png_destroy_read_struct(&file.png, &file.info, NULL);
    return status == BMZ_ERROR_MEMORY || file.out_of_memory ? FAIL_MEMORY(decoding->error) : status;
}

#else

bmz_status bmz_decode_png(Decoding *decoding) {
    return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot read PNG: install libpng-dev and build again");
}

#endif
