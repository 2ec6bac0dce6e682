#include "read/arrays/tiff.h"

#include "read/arrays/number_rows.h"
#include "read/arrays/tiff_drawing.h"
#include "read/numeral.h"
#include "read/pictures/pictures.h"

/* The byte order, then 42, or 43 for BigTIFF, in two bytes. */
static bool starts_tiff(Input *input) {
    if (input_has(input, 0, "II*") || input_has(input, 0, "II+")) return input_peek(input, 3) == 0;
    return input_has(input, 0, "MM") && input_peek(input, 2) == 0 &&
           (input_has(input, 3, "*") || input_has(input, 3, "+"));
}

#if BITMAZE_HAVE_TIFF

/* Further images may be overviews or a mask, as GDAL adds them. Sets `*masked`, and goes back to the first.
 */
static bmz_status check_pages(TiffFile *file, bool *masked, bmz_error *error) {
    const TiffLibrary *library = &file->library;
    if (library->TIFFLastDirectory(file->tiff)) return BMZ_OK;
    while (!library->TIFFLastDirectory(file->tiff)) {
        if (!library->TIFFReadDirectory(file->tiff)) return FAIL_TIFF_DAMAGED(file, error);
        uint32_t role = 0;
        library->TIFFGetField(file->tiff, TIFFTAG_SUBFILETYPE, &role);
        if (!(role & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)))
            return FAIL(error, BMZ_ERROR_UNSUPPORTED, "the TIFF has several pages: save one of them alone");
        *masked |= (role & FILETYPE_MASK) != 0;
    }
    return library->TIFFSetDirectory(file->tiff, 0) ? BMZ_OK : FAIL_TIFF_DAMAGED(file, error);
}

/* To libtiff alone the tag is a counted array; once GDAL has declared it in this process, it is a string. */
static bmz_status take_no_data(const TiffFile *file, ArrayForm *form, bmz_error *error) {
    const TiffLibrary *library = &file->library;
    const TIFFField *field = library->TIFFFindField(file->tiff, TIFFTAG_GDAL_NODATA, TIFF_ANY);
    if (!field) return BMZ_OK;
    const char *text = NULL;
    uint32_t count = LONGEST_NUMBER;
    const int found = library->TIFFFieldPassCount(field)
                          ? library->TIFFGetField(file->tiff, TIFFTAG_GDAL_NODATA, &count, &text)
                          : library->TIFFGetField(file->tiff, TIFFTAG_GDAL_NODATA, &text);
    if (!found || !text) return BMZ_OK;
    size_t length = strnlen(text, MIN(count, LONGEST_NUMBER));
    for (; length > 0 && is_space(*text); length--) text++;
    while (length > 0 && is_space(text[length - 1])) length--;
    form->has_no_data = length > 0;
    if (library->TIFFFieldDataType(field) == TIFF_ASCII &&
        (length == 0 || bmz_parse_real(text, length, &form->no_data)))
        return BMZ_OK;
    return FAIL_AT(error, 0, 0, "the TIFF's value for no data is no number");
}

static bmz_status read_rows(void *context, NumberRows *rows, bmz_error *error) {
    while (rows->row < rows->form.rows) {
        TRY(bmz_tiff_raster_row(context, (uint32_t)rows->row, rows->numbers, error));
        TRY(bmz_put_number_row(rows, error));
    }
    return BMZ_OK;
}

/* Leaves a drawing in `pnm`, and returns NOT_MINE for it. */
static bmz_status read_raster(bmz_reader *reader, TiffRaster *raster, Bytes *pnm, bmz_maze *maze,
                              bmz_error *error) {
    ArrayForm form = {.format = "tiff",
                      .rows = raster->rows,
                      .cols = raster->cols,
                      .precision = bmz_sample_precision(raster->type),
                      .may_be_drawn = bmz_tiff_may_be_drawn(raster)};
    TRY(take_no_data(raster->file, &form, error));
    form.may_be_drawn &= !form.has_no_data;
    raster->fill = form.no_data;
    const bmz_read_options *options = &reader->options;
    const bool asked =
        options->walls && (strcmp(options->walls, "dark") == 0 || strcmp(options->walls, "light") == 0);
    if (asked && form.has_no_data)
        return FAIL(
            error, BMZ_ERROR_ARGUMENT,
            "the TIFF has a value for no data, so it is no drawing: give --walls the numbers that block");
    const bool of_numbers = options->walls || options->start_mark || options->target_mark || form.has_no_data;
    if (!options->costs && (asked || !of_numbers)) {
        const bmz_status status =
            bmz_tiff_to_pnm(raster, asked, &maze->allocator, options->progress, pnm, error);
        if (status != NOT_MINE) return status == BMZ_OK ? NOT_MINE : status;
    }
    /* So that it is the very number that stands for no data among the samples. */
    if (form.precision) raster->fill = (float)form.no_data;
    uint16_t meaning = PHOTOMETRIC_MINISBLACK;
    raster->file->library.TIFFGetField(raster->file->tiff, TIFFTAG_PHOTOMETRIC, &meaning);
    if (meaning == PHOTOMETRIC_MINISWHITE)
        bmz_maze_note(maze, "numbers count as they are stored, and 0 is white");
    if (meaning == PHOTOMETRIC_PALETTE) bmz_maze_note(maze, "the numbers are places in the TIFF's palette");
    return bmz_read_number_rows(reader, maze, form, read_rows, raster, error);
}

static bmz_status read_drawing(bmz_reader *reader, const Bytes *pnm, bmz_maze *maze, bmz_error *error) {
    if (!bmz_input_unread(&reader->input, pnm->items, pnm->count)) return FAIL_MEMORY(error);
    TRY(bmz_read_picture(reader, maze, error));
    maze->format = "tiff";
    return BMZ_OK;
}

static bmz_status read_file(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    while (bmz_input_more(input)) continue;
    TRY(bmz_input_outcome(input, BMZ_OK, error));
    TiffFile file;
    TiffRaster raster = {0};
    Bytes pnm = {0};
    bool masked = false;
    uint16_t orientation = ORIENTATION_TOPLEFT;
    bmz_status status = bmz_tiff_open(&file, input_bytes(input), input_count(input), error);
    if (status == BMZ_OK) status = check_pages(&file, &masked, error);
    if (status == BMZ_OK) status = bmz_tiff_raster_begin(&raster, &file, &maze->allocator, error);
    if (status == BMZ_OK) {
        file.library.TIFFGetField(file.tiff, TIFFTAG_ORIENTATION, &orientation);
        status = read_raster(reader, &raster, &pnm, maze, error);
    }
    bmz_tiff_close(&file);
    input->consumed += input_count(input);
    if (status == NOT_MINE) status = read_drawing(reader, &pnm, maze, error);
    RELEASE_ALL(&maze->allocator, raster.band, pnm.items);
    if (masked) bmz_maze_note(maze, "the TIFF's mask is not applied");
    if (orientation != ORIENTATION_TOPLEFT)
        bmz_maze_note(maze, "the TIFF's orientation is not applied, so row 0 is the first that it stores");
    return status;
}

#else

static bmz_status read_file(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    (void)reader, (void)maze;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot read TIFF: install libtiff-dev and build again");
}

#endif

bmz_status bmz_read_tiff(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    return starts_tiff(&reader->input) ? read_file(reader, maze, error) : NOT_MINE;
}
