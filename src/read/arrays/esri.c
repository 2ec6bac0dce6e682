/* Keys with a number each, in any order and either case; then the cells, from the top left. Line ends count
 * as any other white space. */
#include "read/arrays/esri.h"

#include "read/arrays/number_rows.h"
#include "read/numeral.h"

#include <math.h>

enum { SHOWN_BYTES = 24, DEFAULT_NO_DATA = -9999 };

/* Two keys could be a title that gives the size of a text maze. */
enum { TELLING_KEYS = 3 };

typedef enum Key { COLS, ROWS, WEST, SOUTH, CELL_SIZE, CELL_WIDTH, CELL_HEIGHT, NO_DATA, NO_KEY } Key;

static const struct {
    const char *name;
    Key key;
} KEYS[] = {{"ncols", COLS},         {"nrows", ROWS},      {"xllcorner", WEST},  {"xllcenter", WEST},
            {"xllcentre", WEST},     {"yllcorner", SOUTH}, {"yllcenter", SOUTH}, {"yllcentre", SOUTH},
            {"cellsize", CELL_SIZE}, {"dx", CELL_WIDTH},   {"dy", CELL_HEIGHT},  {"nodata_value", NO_DATA},
            {"nodata", NO_DATA}};

typedef struct Esri {
    Input *input;
    bmz_maze *maze;
    double values[NO_KEY];
    uint64_t lines[NO_KEY]; /* 0 for a key that is not given */
} Esri;

static size_t word_length(Input *input, size_t ahead) {
    return bmz_input_word_length(input, ahead, LONGEST_NUMBER + 1);
}

static Key key_at(Input *input, size_t ahead) {
    const size_t length = word_length(input, ahead);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (strlen(KEYS[i].name) == length &&
            strncasecmp(input_bytes(input) + ahead, KEYS[i].name, length) == 0)
            return KEYS[i].key;
    return NO_KEY;
}

static bool starts_grid(Input *input) {
    size_t ahead = 0;
    uint64_t line = 0;
    for (int word = 0; word < 2 * TELLING_KEYS - 1; word++) {
        ahead = bmz_input_past_space(input, ahead, &line);
        /* Of a text maze on a pipe, no more is asked for than has come. */
        const int first = input_peek(input, ahead) | 0x20;
        if (word % 2 == 0 && (first < 'a' || first > 'z' || key_at(input, ahead) == NO_KEY)) return false;
        ahead += word_length(input, ahead);
    }
    return true;
}

/* False at the end of the input. */
static bool reach_word(Input *input) {
    const size_t gap = bmz_input_past_space(input, 0, &input->line);
    input->consumed += gap;
    return input_peek(input, 0) != END_OF_INPUT;
}

/* ArcGIS writes the decimal comma of the user's locale. */
static bool parse_with_comma(const Esri *grid, const char *word, size_t length, double *number) {
    if (!bmz_parse_real_with_comma(word, length, number)) return false;
    if (!grid->maze->notes[0]) bmz_maze_note(grid->maze, "commas are decimal points");
    return true;
}

static bmz_status take_number(const Esri *grid, double *number, bmz_error *error) {
    Input *input = grid->input;
    const size_t length = word_length(input, 0);
    const char *word = input_bytes(input);
    if (length > LONGEST_NUMBER ||
        (!bmz_parse_real(word, length, number) && !parse_with_comma(grid, word, length, number)))
        return FAIL_AT(error, input->line, 0, "expected a number in an ESRI grid, not '%.*s'",
                       (int)MIN(length, SHOWN_BYTES), word);
    input->consumed += length;
    return BMZ_OK;
}

static bmz_status read_header(Esri *grid, bmz_error *error) {
    Input *input = grid->input;
    for (Key key; reach_word(input) && (key = key_at(input, 0)) != NO_KEY;) {
        const size_t length = word_length(input, 0);
        if (grid->lines[key])
            return FAIL_AT(error, input->line, 0, "the header gives %.*s twice", (int)length,
                           input_bytes(input));
        grid->lines[key] = input->line;
        input->consumed += length;
        if (!reach_word(input) || input->line != grid->lines[key])
            return FAIL_AT(error, grid->lines[key], 0, "this line of the ESRI header has no number");
        TRY(take_number(grid, &grid->values[key], error));
    }
    for (Key key = COLS; key <= ROWS; key++) {
        const double count = grid->values[key];
        if (!grid->lines[key])
            return FAIL_AT(error, input->line, 0, "the ESRI header gives no %s", KEYS[key].name);
        if (!(count >= 1 && count <= BMZ_MAX_SIDE) || count != trunc(count))
            return FAIL_AT(error, grid->lines[key], 0, "%s must be a whole number from 1 to the limit of %d",
                           KEYS[key].name, (int)BMZ_MAX_SIDE);
    }
    return BMZ_OK;
}

static bmz_status fail_count(const Esri *grid, const char *which, uint64_t line, bmz_error *error) {
    return FAIL_AT(error, line, 0, "too %s cells: the ESRI header says %.0f rows of %.0f", which,
                   grid->values[ROWS], grid->values[COLS]);
}

static bmz_status read_cells(void *context, NumberRows *rows, bmz_error *error) {
    const Esri *grid = context;
    Input *input = grid->input;
    bool rows_share_lines = false;
    for (uint64_t line = 0; rows->row < rows->form.rows;) {
        for (int64_t col = 0; col < rows->form.cols; col++) {
            if (!reach_word(input)) return fail_count(grid, "few", line, error);
            if (col == 0) {
                rows_share_lines |= input->line == line;
                rows->line = input->line;
            }
            line = input->line;
            TRY(take_number(grid, &rows->numbers[col], error));
        }
        TRY(bmz_put_number_row(rows, error));
    }
    if (reach_word(input)) return fail_count(grid, "many", input->line, error);
    /* The format allows it, but it is also how a header with its two counts swapped looks. */
    if (rows_share_lines) bmz_maze_note(grid->maze, "the rows have ncols cells, though the lines do not");
    return BMZ_OK;
}

bmz_status bmz_read_esri(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    if (!starts_grid(input)) return NOT_MINE;
    reach_word(input);
    maze->line = input->line;
    Esri grid = {.input = input, .maze = maze, .values[NO_DATA] = DEFAULT_NO_DATA};
    TRY(read_header(&grid, error));
    const ArrayForm form = {.format = "esri",
                            .rows = (int64_t)grid.values[ROWS],
                            .cols = (int64_t)grid.values[COLS],
                            .has_no_data = true,
                            .no_data = grid.values[NO_DATA]};
    TRY(bmz_check_size(form.rows, form.cols, error));
    if (!bmz_input_holds(input, 2 * (size_t)form.rows * (size_t)form.cols - 1))
        return fail_count(&grid, "few", grid.lines[ROWS], error);
    TRY(bmz_read_number_rows(reader, maze, form, read_cells, &grid, error));
    for (Key key = CELL_SIZE; key <= CELL_HEIGHT; key++)
        if (grid.lines[key] && grid.values[key] != 1)
            bmz_maze_note(maze, "lengths count cells, whatever their size in the header");
    return BMZ_OK;
}
