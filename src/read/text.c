/* Classic text with symbols other than `#.ST`, or with faults: a header, then rows split by white space. */
#include "read/reader.h"

/* A row as it stands in the input. */
typedef struct Row {
    size_t begin, end;
    uint64_t cells, line;
} Row;

static bool continues_character(int byte) { return (byte & 0xc0) == 0x80; }

static Row next_row(Input *input, Row previous) {
    Row row = {.line = previous.line};
    row.begin = row.end = bmz_input_past_space(input, previous.end, &row.line);
    for (int byte; (byte = input_peek(input, row.end)) != END_OF_INPUT && !is_space(byte); row.end++)
        if ((row.cells += !continues_character(byte)) > BMZ_MAX_SIDE) break;
    return row;
}

static bool fits_swapped(Input *input, Header header, Row row) {
    int64_t count = 0;
    for (; count < header.cols && row.cells == (uint64_t)header.rows; count++) row = next_row(input, row);
    return count == header.cols;
}

static bmz_status read_cells(bmz_reader *reader, Row row, bmz_cell cell, bmz_maze *maze, bmz_error *error) {
    const bmz_read_options *options = &reader->options;
    const char *text = input_bytes(&reader->input);
    if (!LIST_RESERVE(&maze->allocator, &reader->row, row_words(row.cells))) return FAIL_MEMORY(error);
    memset(reader->row.items, 0, row_words(row.cells) * sizeof(uint64_t));
    for (size_t at = row.begin; (uint64_t)cell.col < row.cells; cell.col++) {
        char symbol[5] = {text[at++]};
        for (size_t length = 1; length < 4 && continues_character(text[at]); length++)
            symbol[length] = text[at++];
        if (strcmp(symbol, options->start_mark ? options->start_mark : "S") == 0) {
            maze->start = cell;
            maze->start_marks++;
        } else if (strcmp(symbol, options->target_mark ? options->target_mark : "T") == 0) {
            if (!LIST_PUSH(&maze->allocator, &maze->targets, cell)) return FAIL_MEMORY(error);
        } else if (symbol[0] && strstr(options->walls ? options->walls : "#", symbol)) {
            continue;
        } else if (symbol[0] != '.' && !options->walls && !maze->notes[0]) {
            bmz_maze_note(maze, "'%s' on line %" PRIu64 " is taken as floor; if it blocks, give --walls",
                          symbol, row.line);
        }
        row_set(reader->row.items, (size_t)cell.col);
    }
    return bmz_grid_put_row(maze->grid, cell.row, reader->row.items) ? BMZ_OK : FAIL_MEMORY(error);
}

bmz_status bmz_read_text(bmz_reader *reader, Header header, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    Row row = {.line = input->line};
    if (!header.line) {
        row.end = bmz_past_integer(input, 0, &row.line, &header.rows);
        header.line = row.line;
        if (!row.end || !(row.end = bmz_past_integer(input, row.end, &row.line, &header.cols)))
            return FAIL_AT(error, header.line, 0, "expected a header: the number of rows, then of columns");
    }
    TRY(bmz_begin_maze(maze, header, error));
    maze->format = "classic";
    for (int32_t index = 0; index < header.rows; index++) {
        const uint64_t last_line = row.line;
        row = next_row(input, row);
        if (row.begin == row.end) return bmz_fail_missing_rows(header, index, last_line, error);
        if (row.cells != (uint64_t)header.cols) {
            if (index > 0 || !fits_swapped(input, header, row))
                return bmz_fail_row_length(header, index, row.cells, row.line, error);
            return FAIL_AT(error, header.line, 0,
                           "the header's numbers are swapped: rows come first, so write %" PRId64 " %" PRId64,
                           header.cols, header.rows);
        }
        TRY(read_cells(reader, row, (bmz_cell){index, 0}, maze, error));
        input->consumed += row.end;
        input->line = row.line;
        row.end = 0;
    }
    return BMZ_OK;
}
