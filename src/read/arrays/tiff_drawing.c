#include "read/arrays/tiff_drawing.h"

#if BITMAZE_HAVE_TIFF

#include "read/reader.h"

typedef struct Drawing {
    TiffRaster *raster;
    uint16_t *palette[3]; /* red, green and blue, in 16 bits; NULL for greys */
    uint32_t largest;
    bool zero_is_white, in_doubt;
    bool saw_largest;
} Drawing;

bool bmz_tiff_may_be_drawn(const TiffRaster *raster) {
    return raster->type.kind == SAMPLE_UNSIGNED && raster->bits <= 16;
}

/* False for a grey that shows a doubtful drawing to be none. */
static bool paint_row(Drawing *drawing, const double *numbers, uint8_t *pixels) {
    for (uint32_t col = 0; col < drawing->raster->cols; col++) {
        const double number = numbers[col];
        /* Only what fills a sparse file can be out of range. */
        const uint32_t value = number >= 0 && number <= drawing->largest ? (uint32_t)number : 0;
        if (drawing->in_doubt && value != 0 && value != drawing->largest) return false;
        drawing->saw_largest |= value == drawing->largest;
        if (drawing->palette[0])
            for (int i = 0; i < 3; i++) *pixels++ = (uint8_t)(drawing->palette[i][value] >> 8);
        else
            *pixels++ = (uint8_t)(255.0 * (drawing->zero_is_white ? drawing->largest - value : value) /
                                  drawing->largest);
    }
    return true;
}

static bmz_status paint(Drawing *drawing, double *numbers, const bmz_allocator *allocator,
                        const bmz_progress *progress, Bytes *pnm, bmz_error *error) {
    TiffRaster *raster = drawing->raster;
    char header[48];
    const int length = snprintf(header, sizeof header, "P%d %" PRIu32 " %" PRIu32 " 255\n",
                                drawing->palette[0] ? 6 : 5, raster->cols, raster->rows);
    if (!bmz_bytes_append(allocator, pnm, header, (size_t)length)) return FAIL_MEMORY(error);
    const size_t row_size = (size_t)raster->cols * (drawing->palette[0] ? 3 : 1);
    for (uint32_t row = 0; row < raster->rows; row++) {
        TRY(bmz_tiff_raster_row(raster, row, numbers, error));
        if (!LIST_RESERVE(allocator, pnm, pnm->count + row_size)) return FAIL_MEMORY(error);
        if (!paint_row(drawing, numbers, (uint8_t *)pnm->items + pnm->count)) return NOT_MINE;
        pnm->count += row_size;
        if (row % 256 == 255 && !carry_on(progress, row, raster->rows)) return FAIL_CANCELLED(error);
    }
    /* An array of zeros is an open grid, not a black picture. */
    return drawing->in_doubt && !drawing->saw_largest ? NOT_MINE : BMZ_OK;
}

bmz_status bmz_tiff_to_pnm(TiffRaster *raster, bool asked, const bmz_allocator *allocator,
                           const bmz_progress *progress, Bytes *pnm, bmz_error *error) {
    if (!bmz_tiff_may_be_drawn(raster)) return NOT_MINE;
    const TiffFile *file = raster->file;
    /* A fax that does not say has black for 1. */
    uint16_t meaning = raster->bits == 1 ? PHOTOMETRIC_MINISWHITE : PHOTOMETRIC_MINISBLACK;
    file->library.TIFFGetField(file->tiff, TIFFTAG_PHOTOMETRIC, &meaning);
    Drawing drawing = {.raster = raster,
                       .largest = (1U << raster->bits) - 1,
                       .zero_is_white = meaning == PHOTOMETRIC_MINISWHITE,
                       .in_doubt = !asked && raster->bits > 1 && meaning != PHOTOMETRIC_PALETTE};
    if (meaning == PHOTOMETRIC_PALETTE &&
        !file->library.TIFFGetField(file->tiff, TIFFTAG_COLORMAP, &drawing.palette[0], &drawing.palette[1],
                                    &drawing.palette[2]))
        return FAIL_TIFF_DAMAGED(file, error);
    double *numbers = allocate(allocator, raster->cols * sizeof *numbers);
    if (!numbers) return FAIL_MEMORY(error);
    const bmz_status status = paint(&drawing, numbers, allocator, progress, pnm, error);
    bmz_release(allocator, numbers);
    return status;
}

#endif
