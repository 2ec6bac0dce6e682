#include "read/text/classic.h"

static bool is_plain(int byte) { return byte == '#' || byte == '.' || byte == 'S' || byte == 'T'; }

/* Packs columns from the cell to `end`, which lie in one word, noting the marks. Returns where it stopped. */
static size_t pack_marked(const char *text, bmz_cell cell, size_t end, uint64_t *floor, bmz_maze *maze,
                          bool *failed) {
    size_t col = (size_t)cell.col;
    floor[col / 64] &= (UINT64_C(1) << col % 64) - 1;
    for (; col < end && is_plain(text[col]); col++) {
        cell.col = (int32_t)col;
        if (text[col] != '#') row_set(floor, col);
        if (text[col] == 'S' || text[col] == 'T')
            *failed |= !add_mark(maze, text[col] == 'S' ? BMZ_END_START : BMZ_END_TARGET, cell);
    }
    return col;
}

/* Packs the row that starts that far ahead. NOT_MINE unless it is plain and of the right length. */
static bmz_status pack_row(bmz_reader *reader, size_t ahead, int32_t row, bmz_maze *maze) {
    Input *input = &reader->input;
    const size_t cols = (size_t)maze->grid->cols;
    bool failed = false;
    for (size_t col = 0; col < cols;) {
        if (!is_plain(input_peek(input, ahead + col))) return NOT_MINE;
        const char *text = input_bytes(input) + ahead;
        const size_t end = MIN(cols, input_count(input) - ahead);
        if (!LIST_RESERVE(&input->allocator, &reader->row, row_words(end))) return BMZ_ERROR_MEMORY;
        if (col % 64 == 0)
            col += reader->kernels->pack_plain(text + col, end - col, reader->row.items + col / 64);
        if (col < end)
            col = pack_marked(text, (bmz_cell){row, (int32_t)col}, MIN(end, (col | 63) + 1),
                              reader->row.items, maze, &failed);
        if (failed) return BMZ_ERROR_MEMORY;
    }
    const int after = input_peek(input, ahead + cols);
    if (after != END_OF_INPUT && !is_space(after)) return NOT_MINE;
    return bmz_grid_put_row(maze->grid, row, reader->row.items) ? BMZ_OK : BMZ_ERROR_MEMORY;
}

/* The length of the line that starts that far ahead, if it holds plain symbols alone; otherwise 0. */
static size_t plain_line_length(Input *input, size_t ahead) {
    size_t length = 0;
    while (length <= BMZ_MAX_SIDE && is_plain(input_peek(input, ahead + length))) length++;
    const int after = input_peek(input, ahead + length);
    return after == END_OF_INPUT || after == '\n' || after == '\r' ? length : 0;
}

/* Whether the rows so far show that dots are the floor, so that a short row cannot be one of spaces. */
static bool floor_is_dots(const bmz_maze *maze) {
    const size_t marks = maze->starts.count + maze->targets.count;
    uint64_t floor = 0;
    for (size_t i = 0; i < maze->grid->tile_capacity && floor <= marks; i++)
        floor += (uint64_t)count_bits(maze->grid->tiles[i]);
    return floor > marks;
}

static void put_marks(char *text, size_t pitch, const bmz_cell *marks, size_t count, char symbol) {
    for (size_t i = 0; i < count; i++) text[pitch * (size_t)marks[i].row + (size_t)marks[i].col] = symbol;
}

/* Turns the first rows back into text in front of the input, each with the given indent. */
static bool unread_rows(bmz_reader *reader, const bmz_maze *maze, int32_t rows, size_t indent) {
    const size_t cols = (size_t)maze->grid->cols, pitch = 1 + indent + cols, size = pitch * (size_t)rows;
    char *text = allocate(&maze->allocator, size);
    if (!text) return false;
    for (int32_t row = 0; row < rows; row++) {
        char *line = text + pitch * (size_t)row;
        line[0] = '\n';
        memset(line + 1, ' ', indent);
        bmz_plane_get_row(maze->grid, maze->grid->tiles, row, reader->row.items);
        for (size_t col = 0; col < cols; col++)
            line[1 + indent + col] = row_has(reader->row.items, col) ? '.' : '#';
    }
    char *const cells = text + 1 + indent;
    put_marks(cells, pitch, maze->starts.items, maze->starts.count, 'S');
    put_marks(cells, pitch, maze->targets.items, maze->targets.count, 'T');
    const bool done = bmz_input_unread(&reader->input, text + 1, size - 1);
    reader->input.line -= MIN(reader->input.line, (uint64_t)rows) - 1;
    bmz_release(&maze->allocator, text);
    return done;
}

static size_t indent_before(const Input *input, size_t ahead) {
    size_t indent = 0;
    while (indent < ahead && strchr(" \t", input_bytes(input)[ahead - indent - 1])) indent++;
    return indent < ahead ? indent : 0;
}

static bmz_status refuse_extra_row(Input *input, Header header, bmz_error *error) {
    size_t ahead = 0;
    if (!bmz_more_follows(input, &ahead) || plain_line_length(input, ahead) != (size_t)header.cols)
        return BMZ_OK;
    uint64_t line = input->line;
    bmz_input_past_space(input, 0, &line);
    return bmz_fail_extra_row(header, line, error);
}

/* `ahead` is the end of the header, and `line` its line. Nothing is consumed until the first row fits. */
static bmz_status read_rows(bmz_reader *reader, Header header, size_t ahead, uint64_t line, Header *consumed,
                            bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    size_t indent = 0;
    for (int32_t row = 0; row < header.rows; row++) {
        ahead = bmz_input_past_space(input, ahead, &line);
        const size_t starts = maze->starts.count, targets = maze->targets.count;
        const bmz_status status = pack_row(reader, ahead, row, maze);
        if (status == BMZ_ERROR_MEMORY) return FAIL_MEMORY(error);
        if (status == NOT_MINE) {
            if (row == 0) return NOT_MINE;
            maze->starts.count = starts;
            maze->targets.count = targets;
            /* The usual faults of a large file are named here, to spare it the way back to text. */
            if (floor_is_dots(maze)) {
                if (input_peek(input, ahead) == END_OF_INPUT)
                    return bmz_fail_missing_rows(header, row, input->line, error);
                const size_t length = plain_line_length(input, ahead);
                if (length) return bmz_fail_row_length(header, row, length, line, error);
            }
            *consumed = header;
            return unread_rows(reader, maze, row, indent) ? NOT_MINE : FAIL_MEMORY(error);
        }
        indent = indent_before(input, ahead);
        input->consumed += ahead + (size_t)header.cols;
        input->line = line;
        ahead = 0;
    }
    return refuse_extra_row(input, header, error);
}

static bool ends_line(Input *input, size_t ahead) {
    while (input_peek(input, ahead) == ' ' || input_peek(input, ahead) == '\t') ahead++;
    return input_peek(input, ahead) < ' ';
}

bmz_status bmz_read_classic(bmz_reader *reader, Header *header, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    const bmz_read_options *options = &reader->options;
    Header found = *header;
    size_t ahead = 0;
    uint64_t line = input->line;
    if (!found.line) {
        ahead = bmz_past_integer(input, 0, &line, &found.rows);
        found.line = line;
        if (!ahead || !(ahead = bmz_past_integer(input, ahead, &line, &found.cols))) return NOT_MINE;
        /* These numbers may be the first cells of a row, or a count of mazes and the side of a square. */
        if ((found.rows == 1 && found.cols == 1) ||
            (line != found.line && reader->mazes_read == 0 && ends_line(input, ahead)))
            return NOT_MINE;
        if (found.rows == 0 && found.cols == 0 && reader->mazes_read > 0)
            return ends_line(input, ahead) ? BMZ_END : NOT_MINE;
    }
    if (options->thin || options->walls || options->start_mark || options->target_mark) return NOT_MINE;
    if (bmz_check_size(found.rows, found.cols, NULL) != BMZ_OK) return NOT_MINE;
    TRY(bmz_begin_maze(maze, found, error));
    maze->format = "classic";
    return read_rows(reader, found, ahead, line, header, maze, error);
}
