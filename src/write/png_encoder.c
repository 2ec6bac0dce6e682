#include "write/png_encoder.h"

#if BITMAZE_HAVE_PNG

#include <png.h>

enum { MOST_PIXELS_PACKED_WELL = 1 << 22 };

_Static_assert(sizeof(Colour) == sizeof(png_color), "rows and palettes go to libpng as they are");

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }
static void on_flush(png_structp png) { (void)png; }

static png_voidp on_allocate(png_structp png, png_alloc_size_t size) {
    PngEncoder *encoder = png_get_mem_ptr(png);
    void *block = allocate(encoder->allocator, size);
    encoder->out_of_memory |= !block;
    return block;
}

static void on_release(png_structp png, png_voidp block) {
    const PngEncoder *encoder = png_get_mem_ptr(png);
    bmz_release(encoder->allocator, block);
}

static void on_write(png_structp png, png_bytep bytes, size_t count) {
    bmz_sink_put(png_get_io_ptr(png), bytes, count);
}

static bmz_status failure(const PngEncoder *encoder, bmz_error *error) {
    if (encoder->out_of_memory) return FAIL_MEMORY(error);
    return FAIL(error, BMZ_ERROR_UNSUPPORTED, "this libpng cannot write the picture");
}

/* Not inlined, so that none of its variables lives beside the setjmp. */
NEVER_INLINE void write_header(PngEncoder *encoder, int32_t width, int32_t height, const Colour *palette,
                               int count) {
    png_structp png = encoder->png;
    const int depth = count == 0 || count > 16 ? 8 : count > 2 ? 4 : 1;
    const bool large = (int64_t)width * height > MOST_PIXELS_PACKED_WELL;
    png_set_write_fn(png, &encoder->sink, on_write, on_flush);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, encoder->info, (png_uint_32)width, (png_uint_32)height, depth,
                 count ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (count) png_set_PLTE(png, encoder->info, (png_const_colorp)palette, count);
    png_set_check_for_invalid_index(png, 0);
    png_set_filter(png, 0, count ? PNG_FILTER_NONE : PNG_FILTER_UP);
    png_set_compression_level(png, large ? 1 : 6);
    png_write_info(png, encoder->info);
    png_set_packing(png);
}

bmz_status bmz_png_begin(PngEncoder *encoder, int32_t width, int32_t height, const Colour *palette, int count,
                         bmz_error *error) {
    encoder->png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, encoder, on_error, on_warning, encoder,
                                             on_allocate, on_release);
    if (encoder->png) encoder->info = png_create_info_struct(encoder->png);
    if (!encoder->info) return failure(encoder, error);
    if (setjmp(png_jmpbuf(encoder->png))) return failure(encoder, error);
    write_header(encoder, width, height, palette, count);
    return BMZ_OK;
}

bmz_status bmz_png_put_row(PngEncoder *encoder, const void *row, bmz_error *error) {
    if (setjmp(png_jmpbuf(encoder->png))) return failure(encoder, error);
    png_write_row(encoder->png, row);
    return encoder->sink.refused ? FAIL_CANCELLED(error) : BMZ_OK;
}

bmz_status bmz_png_finish(PngEncoder *encoder, bmz_error *error) {
    if (setjmp(png_jmpbuf(encoder->png))) return failure(encoder, error);
    png_write_end(encoder->png, NULL);
    return bmz_sink_finish(&encoder->sink, error);
}

void bmz_png_release(PngEncoder *encoder) { png_destroy_write_struct(&encoder->png, &encoder->info); }

#else

bmz_status bmz_png_finish(PngEncoder *encoder, bmz_error *error) {
    (void)encoder;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot write PNG: install libpng-dev and build again");
}

bmz_status bmz_png_begin(PngEncoder *encoder, int32_t width, int32_t height, const Colour *palette, int count,
                         bmz_error *error) {
    (void)width, (void)height, (void)palette, (void)count;
    return bmz_png_finish(encoder, error);
}

bmz_status bmz_png_put_row(PngEncoder *encoder, const void *row, bmz_error *error) {
    (void)row;
    return bmz_png_finish(encoder, error);
}

void bmz_png_release(PngEncoder *encoder) { (void)encoder; }

#endif
