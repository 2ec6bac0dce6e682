#include "read/maps/movingai.h"

#include "read/header.h"

enum { LONGEST_TYPE = 64 };

/* What a byte is. Shifted by up to 7 places, the two flags stay in their own bytes. */
enum { WALL = 0, FLOOR = 1, UNUSUAL = 0x100 };
typedef uint16_t Roles[256];

typedef enum Key { NO_KEY, KEY_TYPE, KEY_HEIGHT, KEY_WIDTH, KEY_MAP } Key;

/* Looks past a lower-case word in either case. Returns 0 where it does not stand there. */
static size_t past_word(Input *input, size_t ahead, const char *word) {
    for (; *word; word++)
        if ((input_peek(input, ahead++) | 0x20) != *word) return 0;
    const int after = input_peek(input, ahead);
    return after == END_OF_INPUT || is_space(after) ? ahead : 0;
}

static Key next_key(Input *input, size_t *ahead, uint64_t *line) {
    static const char *const names[] = {NULL, "type", "height", "width", "map"};
    *ahead = bmz_input_past_space(input, *ahead, line);
    for (Key key = KEY_TYPE; key <= KEY_MAP; key++) {
        const size_t end = past_word(input, *ahead, names[key]);
        if (!end) continue;
        *ahead = end;
        return key;
    }
    return NO_KEY;
}

/* One key could be the first word of a title, so it takes `type octile` or a second key. */
static bool starts_map(Input *input) {
    size_t ahead = 0;
    uint64_t line = 0;
    const Key key = next_key(input, &ahead, &line);
    if (key == NO_KEY || key == KEY_MAP) return false;
    ahead = bmz_input_past_space(input, ahead, &line);
    if (past_word(input, ahead, "octile")) return true;
    ahead += bmz_input_word_length(input, ahead, LONGEST_TYPE);
    return next_key(input, &ahead, &line) != NO_KEY;
}

/* `height_line` and `width_line` are for messages about the rows. */
typedef struct MapHeader {
    int64_t rows, cols;
    uint64_t height_line, width_line;
} MapHeader;

static bmz_status read_header(Input *input, MapHeader *header, bmz_error *error) {
    for (Key key = NO_KEY; key != KEY_MAP;) {
        size_t ahead = 0;
        key = next_key(input, &ahead, &input->line);
        const uint64_t line = input->line;
        if (key == NO_KEY)
            return FAIL_AT(error, line, 0,
                           "expected `type`, `height`, `width` or `map` in a Moving AI header");
        if (key == KEY_TYPE) {
            ahead = bmz_input_past_space(input, ahead, &input->line);
            const size_t length = bmz_input_word_length(input, ahead, LONGEST_TYPE);
            if (length > 0 && !past_word(input, ahead, "octile"))
                return FAIL_AT(
                    error, line, 0,
                    "Moving AI maps of type '%.*s' are not supported: if each symbol is a square cell, "
                    "write `type octile`",
                    (int)length, input_bytes(input) + ahead);
            ahead += length;
        } else if (key != KEY_MAP) {
            const bool height = key == KEY_HEIGHT;
            const char *name = height ? "height" : "width";
            uint64_t *given = height ? &header->height_line : &header->width_line;
            if (*given) return FAIL_AT(error, line, 0, "the header gives the %s twice", name);
            *given = line;
            ahead = bmz_past_integer(input, ahead, &input->line, height ? &header->rows : &header->cols);
            if (!ahead) return FAIL_AT(error, line, 0, "the %s is not a whole number", name);
        }
        input->consumed += ahead;
    }
    if (header->height_line && header->width_line) return BMZ_OK;
    return FAIL_AT(error, input->line, 0, "the header gives no %s", header->height_line ? "width" : "height");
}

static bool is_symbol(int byte) { return byte > ' ' && byte < 0x7f; }
static bool is_mark(const char *mark, int byte) { return mark && mark[0] == byte && !mark[1]; }

/* Water cannot be entered from land, so it is a wall. */
static void assign_roles(const bmz_read_options *options, Roles roles) {
    for (int byte = 0; byte < 256; byte++) {
        if (!is_symbol(byte) || is_mark(options->start_mark, byte) || is_mark(options->target_mark, byte))
            roles[byte] = FLOOR | UNUSUAL;
        else if (strchr(options->walls ? options->walls : "@OTW", byte))
            roles[byte] = WALL;
        else
            roles[byte] = options->walls || strchr(".GSE", byte) ? FLOOR : FLOOR | UNUSUAL;
    }
}

/* Returns whether any byte is unusual. Reads up to 7 bytes past the row. */
static bool pack_row(const Roles roles, const uint8_t *text, size_t cols, uint64_t *floor) {
    unsigned seen = 0;
    memset(floor, 0, row_words(cols) * sizeof *floor);
    for (size_t col = 0; col < cols; col += 8) {
        unsigned eight = 0;
#pragma GCC unroll 8
        for (size_t i = 8; i-- > 0;) eight = 2 * eight + roles[text[col + i]];
        if (cols - col < 8) eight &= ((1u << (cols - col)) - 1) * (FLOOR | UNUSUAL);
        floor[col / 64] |= (uint64_t)(eight & 0xff) << col % 64;
        seen |= eight;
    }
    return seen >= UNUSUAL;
}

static bmz_status fail_row_length(Input *input, const MapHeader *header, int32_t row, bmz_error *error) {
    return bmz_fail_row_length(
        (Header){.rows = header->rows, .cols = header->cols, .line = header->width_line}, row,
        bmz_input_word_length(input, 0, BMZ_MAX_SIDE + 1), input->line, error);
}

static bmz_status take_unusual(bmz_reader *reader, const MapHeader *header, const Roles roles, int32_t row,
                               bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    for (bmz_cell cell = {row, 0}; cell.col < header->cols; cell.col++) {
        const int byte = (uint8_t)input_bytes(input)[cell.col];
        if (roles[byte] < UNUSUAL) continue;
        if (is_space(byte)) return fail_row_length(input, header, row, error);
        if (!is_symbol(byte))
            return FAIL_AT(error, input->line, (uint64_t)cell.col + 1,
                           "byte 0x%02x is no symbol of a Moving AI map, which is ASCII", (unsigned)byte);
        if (is_mark(reader->options.start_mark, byte)) {
            if (!add_mark(maze, BMZ_END_START, cell)) return FAIL_MEMORY(error);
        } else if (is_mark(reader->options.target_mark, byte)) {
            if (!add_mark(maze, BMZ_END_TARGET, cell)) return FAIL_MEMORY(error);
        } else if (!maze->notes[0]) {
            bmz_maze_note(maze, "'%c' on line %" PRIu64 " is taken as floor; if it blocks, give --walls",
                          byte, input->line);
        }
    }
    return BMZ_OK;
}

static bmz_status read_row(bmz_reader *reader, const MapHeader *header, const Roles roles, int32_t row,
                           bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    const size_t cols = (size_t)header->cols;
    const uint64_t last_line = input->line;
    const size_t gap = bmz_input_past_space(input, 0, &input->line);
    input->consumed += gap;
    if (input_peek(input, 0) == END_OF_INPUT)
        return bmz_fail_missing_rows(
            (Header){.rows = header->rows, .cols = header->cols, .line = header->height_line}, row, last_line,
            error);
    if (input->line == last_line)
        return FAIL_AT(error, last_line, 0, "row %d must start on a line of its own", row);
    const int after = input_peek(input, cols);
    if (input_count(input) < cols) return fail_row_length(input, header, row, error);
    if (!LIST_RESERVE(&input->allocator, &reader->row, row_words(cols))) return FAIL_MEMORY(error);
    if (pack_row(roles, (const uint8_t *)input_bytes(input), cols, reader->row.items))
        TRY(take_unusual(reader, header, roles, row, maze, error));
    if (after != END_OF_INPUT && !is_space(after)) return fail_row_length(input, header, row, error);
    input->consumed += cols;
    return bmz_grid_put_row(maze->grid, row, reader->row.items) ? BMZ_OK : FAIL_MEMORY(error);
}

/* Only another map may follow the last row. */
static bmz_status refuse_extra_row(Input *input, const MapHeader *header, bmz_error *error) {
    if (!bmz_more_follows(input, &(size_t){0}) || starts_map(input)) return BMZ_OK;
    bmz_input_past_space(input, 0, &input->line);
    return bmz_fail_extra_row((Header){.rows = header->rows, .line = header->height_line}, input->line,
                              error);
}

bmz_status bmz_read_movingai(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Input *input = &reader->input;
    if (!starts_map(input)) return NOT_MINE;
    if (reader->options.costs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a Moving AI map has no costs: leave out --costs");
    uint64_t first_line = input->line;
    bmz_input_past_space(input, 0, &first_line);
    MapHeader header = {0};
    TRY(read_header(input, &header, error));
    TRY(bmz_begin_maze(maze, (Header){.rows = header.rows, .cols = header.cols, .line = first_line}, error));
    maze->format = "movingai";
    maze->markless = true;
    Roles roles;
    assign_roles(&reader->options, roles);
    for (int32_t row = 0; row < header.rows; row++) TRY(read_row(reader, &header, roles, row, maze, error));
    return refuse_extra_row(input, &header, error);
}
