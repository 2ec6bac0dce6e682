#include "read/text/levels.h"

#include "read/text/cells.h"
#include "read/text/costs.h"
#include "read/text/roles.h"
#include "read/text/titles.h"
#include "read/text/values.h"

/* The lines from `first` to `end` hold so many rows. */
typedef struct Body {
    size_t first, end;
    int64_t rows;
} Body;

/* Whether the row has three cells, split as those numbers are. */
static bool continues_table(Slice numbers, Slice row) {
    const char *split = line_has(numbers, ";") ? ";" : line_has(numbers, ",") ? "," : " ";
    CellCursor cursor = {.rest = row, .split = *split};
    size_t count = 0;
    for (Slice cell; bmz_text_next_cell(&cursor, &cell);) count += cell.at < cell.end;
    return count == 3;
}

/* Whether the line names a level, below so many rows. Other words must stand between levels, and be no row.
 */
static bool is_label(const Text *text, size_t index, int64_t rows) {
    static const char *const names[] = {"level", "floor", "layer"};
    const Slice line = trimmed(line_text(text, index), FILLERS);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (slice_size(line) > strlen(names[i]) && strncasecmp(line.at, names[i], strlen(names[i])) == 0 &&
            line_has(line, DIGITS))
            return true;
    const Header header = text->header;
    return rows % header.rows == 0 && header.cols > 1 && !line_has(line, "#.") && bmz_text_has_word(line) &&
           !has_cells(text, index, header.cols);
}

/* Stops early at a fence, or at the next header if that cannot be a row. */
static bmz_status pull_body(Text *text, int64_t wanted, Body *body) {
    for (size_t index = body->first, first_row = index; body->rows < wanted; index++) {
        const bmz_status status = bmz_text_pull(text, index);
        if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
        const Slice line = line_text(text, index);
        if (is_void(text, index)) continue;
        if (bmz_text_is_fence(line)) break;
        if (is_label(text, index, body->rows)) continue;
        if (body->rows == 0) first_row = index;
        const Slice top = line_text(text, first_row);
        if (bmz_text_integers(line).count == 3 && !continues_table(top, top)) break;
        body->rows++;
        body->end = index + 1;
    }
    return BMZ_OK;
}

static bool body_has(const Text *text, Body body, const char *set) {
    while (body.first < body.end && !line_has(line_text(text, body.first), set)) body.first++;
    return body.first < body.end;
}

/* Whether the rows have a wall that is no digit. A 1 among the numbers would rank above the rarer walls. */
static bool has_symbol_wall(const Text *text, Slice numbers, Body body) {
    const char *named = text->reader->options.walls;
    if (named && strpbrk(named, DIGITS)) return false;
    for (size_t index = body.first; index < body.end; index++)
        for (Slice rest = line_text(text, index); rest.at < rest.end;) {
            const Symbol symbol = take_symbol(&rest);
            if (named ? is_among(symbol, named) || symbol == first_of(named)
                      : is_block(symbol) || is_among(symbol, line_has(numbers, "1") ? "#" : "#*%Xx@"))
                return true;
        }
    return false;
}

/* A maze needs no header, so the numbers may be the top row of a table, or of walls among blanks. */
static bool may_be_row(const Text *text, Slice numbers, Slice row, Body body) {
    const bmz_read_options *options = &text->reader->options;
    const bool lacks_first_cell = byte_among(*numbers.at, ",;") && *row.at != *numbers.at;
    if (options->costs) return lacks_first_cell || continues_table(numbers, row);
    const bool has_wall = has_symbol_wall(text, numbers, body), has_dot = body_has(text, body, ".");
    if (!continues_table(numbers, row))
        return !has_wall && !has_dot && (!body_has(text, body, "0") || body_has(text, body, "#"));
    return options->walls || body_has(text, body, DIGITS) ||
           !(has_wall || (has_dot && !line_has(numbers, "1")));
}

static bmz_status fail_level(const Text *text, int64_t first_row, int64_t rows, uint64_t line) {
    const Header header = text->header;
    return FAIL_AT(text->error, line, 0,
                   "level %" PRId64 " has %" PRId64 " row%s, but the header on line %" PRIu64 " says %" PRId64
                   " levels of %" PRId64 " rows",
                   first_row / header.rows, rows, rows == 1 ? "" : "s", header.line, header.levels,
                   header.rows);
}

/* Keeps the rows alone. Labels show where a level ends, as do blank lines unless they part all rows. */
static bmz_status keep_rows(Text *text, Body body) {
    const Header header = text->header;
    bool is_double_spaced = body.rows > 2;
    for (size_t index = body.first + 1; index < body.end; index++)
        is_double_spaced &= is_void(text, index) || is_void(text, index - 1);
    int64_t rows = 0, block = 0;
    uint64_t last_line = header.line;
    for (size_t index = body.first; index < body.end; index++) {
        const bool labels = is_label(text, index, rows);
        if (labels) bmz_maze_note(text->maze, "the labels of the levels are skipped");
        if (!labels && !is_void(text, index)) {
            last_line = text->lines.items[index].number;
            text->lines.items[rows++] = text->lines.items[index];
        } else if (labels || !is_double_spaced) {
            if (rows % header.rows) return fail_level(text, block, rows - block, last_line);
            block = rows;
        }
    }
    text->lines.count = (size_t)rows;
    return rows < all_rows(header) ? fail_level(text, rows, rows % header.rows, last_line) : BMZ_OK;
}

/* Only another maze may follow the last level. */
static bmz_status refuse_extra_row(Text *text) {
    const Header header = text->header;
    const size_t rows = text->lines.count;
    size_t next = rows;
    bmz_input_arrives(&text->reader->input, 0, EXTRA_ROW_MILLISECONDS);
    TRY(bmz_text_find_line(text, &next, AT_HAND));
    const Slice line = line_or_nothing(text, next);
    const Integers numbers = bmz_text_integers(line);
    const bool is_header = numbers.count == 3 || (numbers.count == 2 && header.cols != 2);
    if (slice_size(line) == 0 || is_header ||
        (bmz_text_has_word(line) && !has_cells(text, next, header.cols)))
        return bmz_text_give_back(text, rows);
    return FAIL_AT(text->error, text->lines.items[next].number, 0,
                   "level %" PRId64 " should end above this line: the header on line %" PRIu64
                   " says %" PRId64 " levels of %" PRId64 " rows",
                   header.levels - 1, header.line, header.levels, header.rows);
}

static bmz_status fill_levels(Text *text, Body body) {
    TRY(bmz_begin_maze(text->maze, text->header, text->error));
    TRY(bmz_text_give_back(text, body.end));
    TRY(keep_rows(text, body));
    TRY(refuse_extra_row(text));
    if (text->reader->options.costs) {
        TRY(bmz_text_fill_levels_of_costs(text));
    } else {
        bmz_text_split(text);
        TRY(bmz_text_fill_maze(text));
    }
    text->maze->format = "levels";
    text->reader->has_read_levels = true;
    return BMZ_OK;
}

/* The least dungeon has only its two marks, so it is known by the header or the zeros that follow. */
static bmz_status find_least_dungeon(Text *text, Body body, bool *found) {
    const Header header = text->header;
    if (MAX(header.levels, MAX(header.rows, header.cols)) > 2 || all_rows(header) * header.cols != 2 ||
        body.rows != all_rows(header))
        return BMZ_OK;
    for (size_t index = body.first; index < body.end; index++)
        if (slice_size(trimmed(line_text(text, index), FILLERS MARK_LETTERS)) > 0 ||
            width_of(text, index) > 2)
            return BMZ_OK;
    TRY(bmz_text_find_line(text, &body.end, WAIT));
    *found = bmz_text_integers(line_or_nothing(text, body.end)).count == 3;
    return BMZ_OK;
}

/* Whether the three numbers on the line `top` are a header. */
static bool heads_levels(const Text *text, size_t top, size_t row, Body body) {
    const Header header = text->header;
    /* Rows, columns and one number more. */
    if (body.rows == header.levels && has_cells(text, row, header.rows) && !has_cells(text, row, header.cols))
        return false;
    if (body.rows == 0)
        return !text->reader->options.costs && !text->reader->options.walls &&
               !is_volume_size(header.levels, header.rows, header.cols) &&
               line_has(line_text(text, top), "023456789");
    if (!may_be_row(text, line_text(text, top), line_text(text, row), body)) return true;
    if (header.cols == 3 && header.levels > 1 && body.rows / header.levels == header.rows &&
        continues_table(line_text(text, top), line_text(text, row)))
        bmz_maze_note(text->maze,
                      "line %" PRIu64
                      " is a row; as a header of levels, it needs another separator than the rows have",
                      header.line);
    return false;
}

static bmz_status read_if_levels(Text *text) {
    size_t first = 0;
    TRY(bmz_text_find_line(text, &first, WAIT));
    size_t below_titles = first;
    TRY(bmz_text_pass_titles(text, &below_titles));
    size_t top = below_titles;
    const Integers count = bmz_text_integers(line_or_nothing(text, top));
    const bool is_counted = count.count == 1 && count.values[0] > 0 && !text->reader->mazes_read;
    top += is_counted;
    TRY(bmz_text_find_line(text, &top, WAIT));
    const Integers size = bmz_text_integers(line_or_nothing(text, top));
    const int64_t levels = size.values[0], rows = size.values[1], cols = size.values[2];
    if (size.count != 3) return NOT_MINE;
    if (text->reader->has_read_levels && !levels && !rows && !cols) return BMZ_END;
    /* Walls and costs are often all ones, and `1,5;2` is two numbers. */
    if (MIN(levels, MIN(rows, cols)) < 1 || MAX(levels, MAX(rows, cols)) == 1 ||
        !continues_table(line_text(text, top), line_text(text, top)))
        return NOT_MINE;
    text->header =
        (Header){.levels = levels, .rows = rows, .cols = cols, .line = text->lines.items[top].number};
    size_t row = top + 1;
    TRY(bmz_text_find_line(text, &row, WAIT));
    Body body = {.first = row, .end = row};
    if (row < text->lines.count && is_label(text, row, 0)) {
        row++;
        TRY(bmz_text_find_line(text, &row, WAIT));
    }
    /* A lone number above a table of three columns is its side, or its own count. */
    if (is_counted &&
        (row == text->lines.count || continues_table(line_text(text, top), line_text(text, row))))
        return NOT_MINE;
    const bool is_allowed = is_volume_size(levels, rows, cols);
    TRY(pull_body(text, is_allowed ? levels * rows : 1, &body));
    bool is_header = text->reader->has_read_levels || heads_levels(text, top, row, body);
    if (!is_header) TRY(find_least_dungeon(text, body, &is_header));
    if (!is_header) return NOT_MINE;
    if (below_titles > first) text->title_line = text->lines.items[first].number;
    if (is_counted) {
        text->reader->count_line = text->lines.items[below_titles].number;
        text->reader->mazes_promised = (uint64_t)count.values[0];
    }
    return fill_levels(text, body);
}

bmz_status bmz_text_read_levels(Text *text) {
    const bmz_status status = read_if_levels(text);
    if (status != NOT_MINE) return status;
    text->header = (Header){0};
    TRY(bmz_text_give_back(text, 0));
    return NOT_MINE;
}
