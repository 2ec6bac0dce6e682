#include "read/arrays/tiff_raster.h"

#if BITMAZE_HAVE_TIFF

#include "grid/grid.h"

/* Deflate packs up to 1,032 bytes into one and LZW under 4,096; Zstandard and the fax codes pack more. LERC
 * has no such bound, so a chunk of a usual size is always believed. */
enum { CLASSIC_RATIO = 1 << 12, OTHER_RATIO = 1 << 16, USUAL_CHUNK = 1 << 23 };

static bmz_status take_type(TiffRaster *raster, bmz_error *error) {
    const TiffLibrary *library = &raster->file->library;
    TIFF *tiff = raster->file->tiff;
    uint16_t bands = 1, format = SAMPLEFORMAT_UINT;
    uint32_t depth = 1;
    library->TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &bands);
    library->TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLEFORMAT, &format);
    library->TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &raster->bits);
    library->TIFFGetFieldDefaulted(tiff, TIFFTAG_IMAGEDEPTH, &depth);
    if (bands != 1)
        return FAIL(
            error, BMZ_ERROR_UNSUPPORTED,
            "the TIFF has %u bands, and only one is read: save one band, as with `gdal_translate -b 1`, or "
            "save a picture as PNG",
            bands);
    if (depth != 1) return FAIL(error, BMZ_ERROR_UNSUPPORTED, "the TIFF is a volume: save one slice of it");
    if (format == SAMPLEFORMAT_COMPLEXINT || format == SAMPLEFORMAT_COMPLEXIEEEFP)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "a TIFF of complex numbers is not supported: save real ones");
    const SampleKind kind = format == SAMPLEFORMAT_IEEEFP ? SAMPLE_FLOAT
                            : format == SAMPLEFORMAT_INT  ? SAMPLE_SIGNED
                                                          : SAMPLE_UNSIGNED;
    raster->type = (SampleType){.kind = kind, .size = raster->bits / 8U};
    const bool packed =
        kind == SAMPLE_UNSIGNED && (raster->bits == 1 || raster->bits == 2 || raster->bits == 4);
    if (packed || (raster->bits % 8 == 0 && raster->bits <= 64 && bmz_sample_type_is_known(raster->type)))
        return BMZ_OK;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "a TIFF of such %u-bit numbers is not supported: save it as float32", raster->bits);
}

static bmz_status take_shape(TiffRaster *raster, bmz_error *error) {
    const TiffLibrary *library = &raster->file->library;
    TIFF *tiff = raster->file->tiff;
    library->TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &raster->rows);
    library->TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &raster->cols);
    TRY(bmz_check_size(raster->rows, raster->cols, error));
    raster->tiled = library->TIFFIsTiled(tiff);
    raster->chunk_cols = raster->cols;
    if (raster->tiled) library->TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &raster->chunk_cols);
    library->TIFFGetFieldDefaulted(tiff, raster->tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                                   &raster->chunk_rows);
    if (!raster->tiled) raster->chunk_rows = MIN(raster->chunk_rows, raster->rows);
    if (MIN(raster->chunk_rows, raster->chunk_cols) == 0 ||
        MAX(raster->chunk_rows, raster->chunk_cols) > BMZ_MAX_SIDE)
        return FAIL_TIFF_DAMAGED(raster->file, error);
    raster->chunks_across = (raster->cols - 1) / raster->chunk_cols + 1;
    raster->chunk_row_size = ((size_t)raster->chunk_cols * raster->bits + 7) / 8;
    return BMZ_OK;
}

/* The last strip stops at the last row; a tile does not. */
static size_t decoded_size(const TiffRaster *raster, uint32_t chunk) {
    const uint32_t rows = raster->tiled ? raster->chunk_rows
                                        : MIN(raster->chunk_rows, raster->rows - chunk * raster->chunk_rows);
    return rows * raster->chunk_row_size;
}

static bool is_left_out(const TiffRaster *raster, uint32_t chunk) {
    const TiffFile *file = raster->file;
    return file->library.TIFFGetStrileByteCount(file->tiff, chunk) == 0 &&
           file->library.TIFFGetStrileOffset(file->tiff, chunk) == 0;
}

static bmz_status check_chunks(const TiffRaster *raster, bmz_error *error) {
    const TiffFile *file = raster->file;
    uint16_t method = COMPRESSION_NONE;
    file->library.TIFFGetFieldDefaulted(file->tiff, TIFFTAG_COMPRESSION, &method);
    if (!file->library.TIFFIsCODECConfigured(method))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "libtiff lacks compression %u: save the TIFF with Deflate or LZW", method);
    const bool is_classic = method == COMPRESSION_LZW || method == COMPRESSION_PACKBITS ||
                            method == COMPRESSION_DEFLATE || method == COMPRESSION_ADOBE_DEFLATE;
    const uint64_t ratio = method == COMPRESSION_NONE ? 1 : is_classic ? CLASSIC_RATIO : OTHER_RATIO;
    const uint64_t count = (uint64_t)raster->chunks_across * ((raster->rows - 1) / raster->chunk_rows + 1);
    if (count > MIN(file->size, UINT32_MAX)) return FAIL_TIFF_DAMAGED(file, error);
    for (uint32_t chunk = 0; chunk < count; chunk++) {
        const uint64_t at = file->library.TIFFGetStrileOffset(file->tiff, chunk),
                       stored = file->library.TIFFGetStrileByteCount(file->tiff, chunk);
        const size_t decoded = decoded_size(raster, chunk);
        const bool believed = decoded <= USUAL_CHUNK && (ratio == OTHER_RATIO || is_left_out(raster, chunk));
        if (at > file->size || stored > file->size - at || (!believed && decoded > stored * ratio))
            return FAIL_TIFF_DAMAGED(file, error);
    }
    return BMZ_OK;
}

bmz_status bmz_tiff_raster_begin(TiffRaster *raster, TiffFile *file, const bmz_allocator *allocator,
                                 bmz_error *error) {
    *raster = (TiffRaster){.file = file};
    TRY(take_type(raster, error));
    TRY(take_shape(raster, error));
    TRY(check_chunks(raster, error));
    /* Zeroed, since a fax decoder may leave the last rows of a damaged strip alone. */
    raster->band = bmz_allocate_zeroed(allocator, raster->chunks_across * decoded_size(raster, 0));
    return raster->band ? BMZ_OK : FAIL_MEMORY(error);
}

static bool decode(const TiffRaster *raster, uint32_t chunk, uint8_t *to) {
    TiffFile *file = raster->file;
    const tmsize_t size = (tmsize_t)decoded_size(raster, chunk);
    file->decoding = true;
    const tmsize_t given = raster->tiled ? file->library.TIFFReadEncodedTile(file->tiff, chunk, to, size)
                                         : file->library.TIFFReadEncodedStrip(file->tiff, chunk, to, size);
    return given == size && !file->complaint[0];
}

static void unpack(const uint8_t *stored, size_t bits, size_t count, double *numbers) {
    for (size_t i = 0; i < count; i++)
        numbers[i] = stored[i * bits / 8] >> (8 - bits - i * bits % 8) & ((1 << bits) - 1);
}

bmz_status bmz_tiff_raster_row(TiffRaster *raster, uint32_t row, double *numbers, bmz_error *error) {
    const uint32_t within = row % raster->chunk_rows;
    for (uint32_t across = 0; across < raster->chunks_across; across++) {
        double *part = numbers + (size_t)across * raster->chunk_cols;
        const uint32_t chunk = row / raster->chunk_rows * raster->chunks_across + across;
        const size_t count = MIN(raster->chunk_cols, raster->cols - across * raster->chunk_cols);
        uint8_t *decoded = raster->band + across * decoded_size(raster, 0);
        const uint8_t *stored = decoded + within * raster->chunk_row_size;
        if (is_left_out(raster, chunk))
            for (size_t i = 0; i < count; i++) part[i] = raster->fill;
        else if (within == 0 && !decode(raster, chunk, decoded))
            return FAIL_TIFF_DAMAGED(raster->file, error);
        else if (raster->bits < 8)
            unpack(stored, raster->bits, count, part);
        else
            bmz_convert_samples(raster->type, stored, count, part);
    }
    return BMZ_OK;
}

#endif
