/* The format is that of numpy.lib.format: a signature, a version, the header's length, the header, numbers.
 */
#include "read/arrays/npy.h"

#include "read/arrays/npy_header.h"
#include "read/arrays/number_rows.h"
#include "read/header.h"

static const char SIGNATURE[] = "\x93NUMPY";
enum { VERSION_AT = sizeof SIGNATURE - 1, LENGTH_AT = VERSION_AT + 2, LONGEST_HEADER = 1 << 20 };

/* An array that is stored by columns is turned this many rows at a time, which uses whole cache lines. */
enum { BAND_ROWS = 32 };

/* A last dimension as short as this may hold the colours of a picture. */
enum { MOST_CHANNELS = 4 };

#define FAIL_CUT_SHORT(error) FAIL_AT(error, 0, 0, "the NumPy array is cut short")

static bmz_status read_header(Input *input, NpyHeader *header, bmz_error *error) {
    const int version = input_peek(input, VERSION_AT);
    const size_t text_at = LENGTH_AT + (version == 1 ? 2 : 4);
    if (input_peek(input, text_at) == END_OF_INPUT) return FAIL_CUT_SHORT(error);
    if (version < 1 || version > 3)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "version %d of NumPy's format is not supported, only 1 to 3", version);
    size_t length = 0;
    for (size_t at = text_at; at-- > LENGTH_AT;) length = length << 8 | (uint8_t)input_bytes(input)[at];
    if (length > LONGEST_HEADER) return FAIL_AT(error, 0, 0, "the header of the NumPy array is too long");
    if (input_peek(input, text_at + length - 1) == END_OF_INPUT) return FAIL_CUT_SHORT(error);
    TRY(bmz_parse_npy_header(input_bytes(input) + text_at, length, header, error));
    input->consumed += text_at + length;
    return header->levels ? BMZ_OK : bmz_check_size(header->rows, header->cols, error);
}

static bmz_status read_by_rows(void *context, NumberRows *rows, bmz_error *error) {
    const NpyHeader *header = context;
    Input *input = &rows->reader->input;
    const size_t cols = (size_t)header->cols, row_size = cols * header->type.size;
    while (rows->row < rows->maze->grid->rows) {
        if (input_peek(input, row_size - 1) == END_OF_INPUT) return FAIL_CUT_SHORT(error);
        bmz_convert_samples(header->type, input_bytes(input), cols, rows->numbers);
        input->consumed += row_size;
        TRY(bmz_put_number_row(rows, error));
    }
    return BMZ_OK;
}

/* Converts that many rows of a column, from `top` on. Within a stored column, the level changes fastest. */
static void convert_column(const NpyHeader *header, const char *column, size_t top, size_t count,
                           double *numbers) {
    const size_t size = header->type.size, levels = (size_t)header->levels, rows = (size_t)header->rows;
    if (!levels) bmz_convert_samples(header->type, column + top * size, count, numbers);
    for (size_t row = top; levels && row < top + count; row++)
        bmz_convert_samples(header->type, column + (row % rows * levels + row / rows) * size, 1, numbers++);
}

static bmz_status read_by_columns(void *context, NumberRows *rows, bmz_error *error) {
    const NpyHeader *header = context;
    Input *input = &rows->reader->input;
    const size_t height = (size_t)rows->maze->grid->rows, cols = (size_t)header->cols,
                 size = header->type.size;
    if (input_peek(input, height * cols * size - 1) == END_OF_INPUT) return FAIL_CUT_SHORT(error);
    double *band = allocate(&input->allocator, MIN(height, BAND_ROWS) * cols * sizeof *band);
    if (!band) return FAIL_MEMORY(error);
    bmz_status status = BMZ_OK;
    for (size_t top = 0; top < height && status == BMZ_OK; top += BAND_ROWS) {
        const size_t count = MIN(height - top, BAND_ROWS);
        for (size_t col = 0; col < cols; col++)
            convert_column(header, input_bytes(input) + col * height * size, top, count, band + col * count);
        for (size_t row = 0; row < count && status == BMZ_OK; row++) {
            for (size_t col = 0; col < cols; col++) rows->numbers[col] = band[col * count + row];
            status = bmz_put_number_row(rows, error);
        }
    }
    bmz_release(&input->allocator, band);
    input->consumed += height * cols * size;
    return status;
}

bmz_status bmz_read_npy(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    if (!input_has(input, 0, SIGNATURE)) return NOT_MINE;
    NpyHeader header = {0};
    TRY(read_header(input, &header, error));
    if (reader->values.items && header.type.kind == SAMPLE_BOOL)
        return FAIL_AT(error, 0, 0, "the array is of booleans; a source has a value, and any other cell inf");
    /* A volume past the limits is refused as its grid is begun. */
    if ((!header.levels || is_volume_size(header.levels, header.rows, header.cols)) &&
        !bmz_input_holds(input, (size_t)(MAX(header.levels, 1) * header.rows) * (size_t)header.cols *
                                    header.type.size))
        return FAIL_CUT_SHORT(error);
    const ArrayForm form = {.format = "npy",
                            .levels = header.levels,
                            .rows = header.rows,
                            .cols = header.cols,
                            .precision = bmz_sample_precision(header.type)};
    TRY(bmz_read_number_rows(reader, maze, form, header.columns_first ? read_by_columns : read_by_rows,
                             &header, error));
    if (header.cols <= MOST_CHANNELS && MIN(header.levels, header.rows) > MOST_CHANNELS)
        bmz_maze_note(maze, "the array is read as %" PRId64 " levels; if it is a picture, save one channel",
                      header.levels);
    /* np.save may be called on one file again and again. */
    if (!bmz_input_arrives(input, 0, EXTRA_ROW_MILLISECONDS) || input_peek(input, 0) == END_OF_INPUT ||
        input_has(input, 0, SIGNATURE))
        return BMZ_OK;
    return FAIL_AT(error, 0, 0, "the NumPy array has more bytes than its header says");
}
