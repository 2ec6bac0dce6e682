/* JPEG, through libjpeg, which takes its own memory from malloc. */
#include "read/pictures/decoders.h"

#if BITMAZE_HAVE_JPEG

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>
/* After jpeglib.h, which it needs. */
#include <jerror.h>

/* Each scan goes over the whole picture, however few bytes it has. Encoders write about ten. */
enum { MOST_SCANS = 256, BLOCKS_FOR_FREE = 1 << 16 };

/* So many equal bytes are no accident. */
enum { LEAST_FILLER = 4 };

typedef struct Jpeg {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Decoding *decoding;
    bmz_status failure;
} Jpeg;

static void on_error(j_common_ptr jpeg) {
    Jpeg *file = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    switch (jpeg->err->msg_code) {
    case JERR_OUT_OF_MEMORY: file->failure = FAIL_MEMORY(file->decoding->error); break;
    case JWRN_JPEG_EOF: file->failure = FAIL_CUT_SHORT(file->decoding); break;
    default: file->failure = FAIL_DAMAGED(file->decoding, message);
    }
    longjmp(file->escape, 1);
}

/* Bytes left over after a scan may be pixels that damage kept from being read, so there only filler passes.
 */
static bool skipped_only_padding(const Jpeg *file) {
    if (file->jpeg.input_scan_number == 0) return true;
    const uint8_t *end = file->jpeg.src->next_input_byte;
    const size_t count = (size_t)file->errors.msg_parm.i[0];
    if (count > (size_t)(end - file->decoding->bytes)) return false;
    for (const uint8_t *at = end - count; at < end; at++)
        if (*at != (count < LEAST_FILLER ? 0 : end[-1])) return false;
    return true;
}

/* After any other warning, libjpeg would make up the pixels that it could not read. */
static void on_message(j_common_ptr jpeg, int level) {
    const Jpeg *file = jpeg->client_data;
    const int code = jpeg->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR) return;
    if (code == JWRN_NOT_SEQUENTIAL)
        file->decoding->oddity = "an odd scan header is ignored";
    else if (code == JWRN_EXTRANEOUS_DATA && skipped_only_padding(file))
        file->decoding->oddity = "extra bytes between markers are ignored";
    else
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    Jpeg *file = jpeg->client_data;
    if (file->jpeg.input_scan_number <= MOST_SCANS) return;
    file->failure =
        FAIL(file->decoding->error, BMZ_ERROR_LIMIT, "the picture is past the limit of %d scans", MOST_SCANS);
    longjmp(file->escape, 1);
}

/* In place. Files with Adobe's marker store each ink inverted. */
static void inks_to_rgb(uint8_t *row, size_t cols, bool inverted) {
    const int flip = inverted ? 0 : 255;
    for (size_t col = 0; col < cols; col++) {
        const int unblackened = row[4 * col + 3] ^ flip;
        for (size_t i = 0; i < 3; i++)
            row[3 * col + i] = (uint8_t)((row[4 * col + i] ^ flip) * unblackened / 255);
    }
}

/* Not inlined, so that none of its variables lives beside the setjmp. */
NEVER_INLINE bmz_status read_file(Jpeg *file) {
    Decoding *decoding = file->decoding;
    struct jpeg_decompress_struct *jpeg = &file->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &file->progress;
    jpeg_mem_src(jpeg, decoding->bytes, decoding->size);
    jpeg_read_header(jpeg, TRUE);
    TRY(bmz_decoding_size(decoding, jpeg->image_height, jpeg->image_width));
    /* A block of 64 pixels takes at least one bit. */
    const size_t cols = jpeg->image_width;
    if (cols * jpeg->image_height / 64 > decoding->size * 8 + BLOCKS_FOR_FREE)
        return FAIL_CUT_SHORT(decoding);
    decoding->layout = (Layout){.channels = jpeg->num_components == 1 ? 1 : 3, .depth = 8, .white = 255};
    if (jpeg->out_color_space == JCS_UNKNOWN) return FAIL_DAMAGED(decoding, "its colour space is unknown");
    if (!decoding->sink) return BMZ_OK;

    jpeg_start_decompress(jpeg);
    JSAMPROW stored = decoding->stored =
        allocate(decoding->allocator, cols * (size_t)jpeg->output_components);
    if (!stored) return FAIL_MEMORY(decoding->error);
    for (int32_t row = 0; row < decoding->rows; row++) {
        jpeg_read_scanlines(jpeg, &stored, 1);
        if (jpeg->out_color_space == JCS_CMYK) inks_to_rgb(stored, cols, jpeg->saw_Adobe_marker);
        TRY(bmz_decoding_row(decoding, row, stored));
    }
    jpeg_finish_decompress(jpeg);
    return BMZ_OK;
}

static bmz_status read_or_catch(Jpeg *file) {
    if (setjmp(file->escape)) return file->failure;
    return read_file(file);
}

bmz_status bmz_decode_jpeg(Decoding *decoding) {
    Jpeg file = {.decoding = decoding, .progress.progress_monitor = on_progress};
    file.jpeg.err = jpeg_std_error(&file.errors);
    file.jpeg.client_data = &file;
    file.errors.error_exit = on_error;
    file.errors.emit_message = on_message;
    const bmz_status status = read_or_catch(&file);
    jpeg_destroy_decompress(&file.jpeg);
    return status;
}

#else

bmz_status bmz_decode_jpeg(Decoding *decoding) {
    return FAIL(decoding->error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot read JPEG: install libjpeg-dev and build again");
}

#endif
