/* PBM, PGM and PPM: P1 to P3 hold their samples as text, P4 to P6 as bytes. */
#include "read/input.h"
#include "read/pictures/decoders.h"

typedef struct Pnm {
    Decoding *decoding;
    const uint8_t *at, *end;
} Pnm;

static void skip_comment(Pnm *file) {
    if (file->at < file->end && *file->at == '#')
        while (file->at < file->end && *file->at != '\n' && *file->at != '\r') file->at++;
}

static void skip_blanks(Pnm *file) {
    for (skip_comment(file); file->at < file->end && is_space(*file->at); skip_comment(file)) file->at++;
}

/* The bits of a P1 need nothing between them. */
static bmz_status take_number(Pnm *file, bool one_digit, int64_t *value) {
    skip_blanks(file);
    if (file->at == file->end) return FAIL_CUT_SHORT(file->decoding);
    if (!is_digit(*file->at))
        return FAIL_DAMAGED(file->decoding, "something else stands where a number should");
    *value = 0;
    do {
        *value = MIN(*value, INT32_MAX) * 10 + (*file->at++ - '0');
    } while (!one_digit && file->at < file->end && is_digit(*file->at));
    return BMZ_OK;
}

static bmz_status take_text_row(Pnm *file, uint8_t *stored) {
    const Layout *layout = &file->decoding->layout;
    memset(stored, 0, stored_row_size(file->decoding));
    for (size_t i = 0; i < (size_t)file->decoding->cols * (size_t)layout->channels; i++) {
        int64_t value;
        TRY(take_number(file, layout->depth == 1, &value));
        if (value > (layout->depth == 1 ? 1 : layout->white))
            return FAIL_DAMAGED(file->decoding, "a pixel's value is out of range");
        /* A last number with no line end may have lost digits, unless one more would be too many. */
        if (file->at == file->end && layout->depth > 1 && value > 0 && value * 10 <= layout->white)
            return FAIL_CUT_SHORT(file->decoding);
        if (layout->depth == 1) {
            stored[i / 8] |= (uint8_t)(value << (7 - i % 8));
        } else if (layout->depth == 8) {
            stored[i] = (uint8_t)value;
        } else {
            stored[2 * i] = (uint8_t)(value >> 8);
            stored[2 * i + 1] = (uint8_t)value;
        }
    }
    return BMZ_OK;
}

static void note_surplus(Pnm *file) {
    while (file->at < file->end && is_space(*file->at)) file->at++;
    if (file->at < file->end) file->decoding->oddity = "more bytes follow the picture, and are ignored";
}

static bmz_status read_text_rows(Pnm *file) {
    Decoding *decoding = file->decoding;
    decoding->stored = allocate(decoding->allocator, stored_row_size(decoding));
    if (!decoding->stored) return FAIL_MEMORY(decoding->error);
    for (int32_t row = 0; row < decoding->rows; row++) {
        TRY(take_text_row(file, decoding->stored));
        TRY(bmz_decoding_row(decoding, row, decoding->stored));
    }
    skip_blanks(file);
    if (file->at < file->end && is_digit(*file->at))
        return FAIL_DAMAGED(decoding, "it has more pixels than its header says");
    note_surplus(file);
    return BMZ_OK;
}

static bmz_status read_binary_rows(Pnm *file) {
    Decoding *decoding = file->decoding;
    const size_t row_size = stored_row_size(decoding);
    for (int32_t row = 0; row < decoding->rows; row++)
        TRY(bmz_decoding_row(decoding, row, file->at + 1 + row_size * (size_t)row));
    file->at += 1 + row_size * (size_t)decoding->rows;
    note_surplus(file);
    return BMZ_OK;
}

/* One byte ends the header, but programs on Windows write two. Only in a header whose lines end in a lone
 * carriage return is the line feed after it a pixel. */
static void skip_windows_return(Pnm *file) {
    const uint8_t *after_signature = file->decoding->bytes + 2;
    if (after_signature[0] == '\r' && after_signature[1] != '\n') return;
    if (file->end - file->at >= 2 && file->at[0] == '\r' && file->at[1] == '\n') file->at++;
}

bmz_status bmz_decode_pnm(Decoding *decoding) {
    Pnm file = {decoding, decoding->bytes + 2, decoding->bytes + decoding->size};
    const int type = decoding->bytes[1] - '0';
    const bool text = type <= 3, bitmap = type % 3 == 1;
    int64_t rows, cols, white = 255;
    TRY(take_number(&file, false, &cols));
    TRY(take_number(&file, false, &rows));
    TRY(bmz_decoding_size(decoding, rows, cols));
    if (!bitmap) TRY(take_number(&file, false, &white));
    if (white < 1 || white > UINT16_MAX)
        return FAIL_DAMAGED(decoding, "its largest value is not from 1 to 65535");
    if (bitmap)
        decoding->layout = (Layout){.channels = 1,
                                    .depth = 1,
                                    .white = 255,
                                    .palette_size = 2,
                                    .palette = {{255, 255, 255, 255}, {0, 0, 0, 255}}};
    else
        decoding->layout =
            (Layout){.channels = type % 3 ? 1 : 3, .depth = white > 255 ? 16 : 8, .white = (uint32_t)white};
    skip_comment(&file);
    skip_windows_return(&file);
    const size_t least = (size_t)rows * (text ? (size_t)cols : stored_row_size(decoding));
    if ((size_t)(file.end - file.at) <= least) return FAIL_CUT_SHORT(decoding);
    if (!is_space(*file.at)) return FAIL_DAMAGED(decoding, "its header does not end in white space");
    if (!decoding->sink) return BMZ_OK;
    return text ? read_text_rows(&file) : read_binary_rows(&file);
}
