/* Numbers on top are a size if the row below has that many cells, or no digits. A lone number above a size, a
 * title or rows that it does not fit, counts the mazes. */
#include "read/text/top.h"

#include "read/text/list.h"
#include "read/text/numbered_ends.h"
#include "read/text/titles.h"
#include "read/text/values.h"

/* Longer numbers are rows of digits. A size may take two lines, under a count. */
enum { WIDEST_LONE_NUMBER = 5, MOST_LONE_NUMBERS = 3 };

/* A larger maze is not held in memory just to count its rows. */
enum { LARGEST_COUNTED_SQUARE = 2048 };

/* What a line starts. `rest` is the first line after that. */
typedef struct Top {
    enum { TOP_ROW, TOP_HEADER, TOP_SQUARE, TOP_COUNT, TOP_LIST } kind;
    Integers numbers;
    size_t rest;
} Top;

/* Without --base, a program that waits for its answer is never kept waiting for lines that may not come. */
static Patience patience_of(const Text *text) { return text->reader->options.has_base ? WAIT : AT_HAND; }

/* Moves `*row` past the ends, if they stand there. */
static bmz_status pass_ends(Text *text, size_t *row) {
    FourNumbers four;
    TRY(bmz_text_four_numbers(text, *row, patience_of(text), &four));
    size_t after = four.last + 1;
    if (four.per_line) TRY(bmz_text_find_line(text, &after, patience_of(text)));
    if (bmz_text_stand_apart(text, &four, after)) *row = after;
    return BMZ_OK;
}

/* Counts the lines from `row` up to a title or numbers of another shape, but stops at `most`. `more` says
 * that a line follows. */
static bmz_status count_rows(Text *text, size_t row, int64_t most, int64_t promised, int64_t *rows,
                             bool *more) {
    const size_t words = word_count(line_or_nothing(text, row)), width = width_of(text, row);
    for (*rows = 0; *rows < most && row < text->lines.count; ++*rows) {
        const size_t numbers = bmz_text_integers(line_text(text, row)).count;
        if (numbers && (numbers != words || width_of(text, row) != width)) break;
        if (bmz_text_has_word(line_text(text, row))) break;
        row++;
        TRY(bmz_text_find_line(text, &row, *rows + 1 < promised ? WAIT : patience_of(text)));
    }
    *more = row < text->lines.count;
    return BMZ_OK;
}

/* Two lone numbers are the rows and the columns. But judges also write a count of mazes above the side of a
 * square. */
static bmz_status join_lone_numbers(Text *text, const Top *second, Top *top) {
    const int64_t first = top->numbers.values[0], side = second->numbers.values[0];
    int64_t rows = first;
    size_t row = second->rest;
    bool more = false;
    if (first != side && side <= LARGEST_COUNTED_SQUARE && !text->reader->mazes_read) {
        TRY(bmz_text_find_line(text, &row, WAIT));
        TRY(pass_ends(text, &row));
        TRY(count_rows(text, row, side + 1, first, &rows, &more));
    }
    const bool is_count =
        second->numbers.count > 1 || (rows != first && rows == side && (more || first == 1));
    *top = is_count ? (Top){TOP_COUNT, top->numbers, top->rest}
                    : (Top){TOP_HEADER, {2, {first, side}}, second->rest};
    return BMZ_OK;
}

/* Two numbers may be a row of a table with two columns. */
static bool is_row_of_two(const Text *text, size_t index, size_t row, const int64_t values[2]) {
    const Slice next = line_or_nothing(text, row);
    if ((uint64_t)(values[0] | values[1]) > 1) return bmz_text_integers(next).count == 2 && values[1] != 2;
    return word_count(next) == 2 || byte_among(line_text(text, index).end[-1], ",;\t");
}

/* Five or six numbers with the shape of a row must count the rows, and stand above zeros and ones. */
static bmz_status look_at_size_and_ends(Text *text, size_t row, Top *top) {
    const Integers *numbers = &top->numbers;
    const Slice cells = line_text(text, row);
    if (numbers->values[numbers->count - 5] < 2 || bmz_text_has_word(cells) ||
        (line_has(cells, DIGITS) && !has_cells(text, row, numbers->values[numbers->count - 5])))
        return BMZ_OK;
    if (word_count(cells) == numbers->count) {
        int64_t rows;
        bool more;
        if (line_has(cells, "23456789") || (text->reader->options.walls && !text->reader->options.has_base))
            return BMZ_OK;
        TRY(count_rows(text, row, numbers->values[0] + 1, INT64_MAX, &rows, &more));
        if (rows != numbers->values[0]) return BMZ_OK;
    }
    top->kind = numbers->count == 5 ? TOP_SQUARE : TOP_HEADER;
    return BMZ_OK;
}

/* Whether the lone number is the top of a block of digits: one with more lines than any size and count take,
 * or with nothing below. */
static bmz_status find_block_of_digits(Text *text, size_t index, bool *found) {
    const size_t width = width_of(text, index);
    for (int lines = 0; lines < MOST_LONE_NUMBERS; lines++) {
        index++;
        TRY(bmz_text_find_line(text, &index, WAIT));
        if (index == text->lines.count) break;
        *found = width_of(text, index) == width && line_has(line_text(text, index), DIGITS);
        if (!*found) break;
    }
    return BMZ_OK;
}

/* Whether that line is a title, though it may have as many words as the side of a square: no row of that
 * square follows it. Among costs, a word may be inf. */
static bmz_status find_title(Text *text, size_t index, int64_t side, bool *found) {
    size_t under = index;
    if (!text->reader->options.costs) TRY(bmz_text_pass_titles(text, &under));
    *found = under != index && under < text->lines.count && width_of(text, index) != (uint64_t)side &&
             (!has_cells(text, under, side) || bmz_text_integers(line_text(text, under)).count == 2);
    return BMZ_OK;
}

static bmz_status look_at_top(Text *text, size_t index, int depth, Top *top) {
    const Slice line = line_or_nothing(text, index);
    *top = (Top){bmz_text_starts_list(line) ? TOP_LIST : TOP_ROW, bmz_text_integers(line), index + 1};
    const size_t count = top->numbers.count;
    const int64_t *values = top->numbers.values;
    if (count == 0 || count == 3 || count == 4 || depth == MOST_LONE_NUMBERS ||
        (count == 1 && width_of(text, index) > WIDEST_LONE_NUMBER))
        return BMZ_OK;
    bool is_row = false;
    if (count == 1 && depth == 0) TRY(find_block_of_digits(text, index, &is_row));
    if (is_row) return BMZ_OK;
    size_t below = index + 1;
    TRY(bmz_text_find_line(text, &below, WAIT));
    size_t row = below;
    if (count <= 2) TRY(pass_ends(text, &row));
    /* Numbers that fit the size are its rows, if what follows them does not. */
    const int64_t cols = values[count - 1];
    if ((count == 2 || depth > 0) && has_cells(text, below, cols) && !has_cells(text, row, cols)) row = below;
    const bool is_last = row == text->lines.count, has_digits = line_has(line_or_nothing(text, row), DIGITS);
    if (count == 2) {
        if (!is_row_of_two(text, index, row, values)) top->kind = TOP_HEADER;
        return BMZ_OK;
    }
    if (count > 2) return is_last ? BMZ_OK : look_at_size_and_ends(text, row, top);
    bool is_above_title = false;
    if (depth == 0) TRY(find_title(text, below, values[0], &is_above_title));
    if (is_above_title) {
        top->kind = TOP_COUNT;
        return BMZ_OK;
    }
    Top next = {0};
    if (row == below) TRY(look_at_top(text, below, depth + 1, &next));
    if (next.kind == TOP_SQUARE || (next.kind == TOP_COUNT && next.rest < text->lines.count))
        return join_lone_numbers(text, &next, top);
    const bool is_above_symbols =
        !has_digits && values[0] > 0 && (depth > 0 || width_of(text, row) > width_of(text, index));
    if (next.kind != TOP_HEADER && has_cells(text, row, values[0]))
        top->kind = TOP_SQUARE;
    else if (next.kind == TOP_HEADER || is_last || row != below || is_above_symbols)
        top->kind = TOP_COUNT;
    return BMZ_OK;
}

/* The classic problem lets the rows follow on the header's own line. */
static bool take_inline_header(Text *text, size_t index) {
    const Slice line = line_text(text, index);
    const char *end = line.at;
    while (end < line.end && byte_among(*end, DIGITS BLANKS)) end++;
    const Integers size = bmz_text_integers((Slice){line.at, end});
    if (end == line.at || end == line.end || !byte_among(end[-1], BLANKS) || size.count != 2 ||
        size.values[1] < 2)
        return false;
    text->header =
        (Header){.rows = size.values[0], .cols = size.values[1], .line = text->lines.items[index].number};
    text->lines.items[index].begin += (size_t)(end - line.at);
    return true;
}

/* Moves `*index` on to the first line that is no title. */
static bmz_status pass_titles(Text *text, size_t *index, Top *top) {
    for (int titles = 0; *index < text->lines.count; titles++) {
        TRY(look_at_top(text, *index, 0, top));
        if (top->kind != TOP_ROW || titles == MOST_TITLES || !bmz_text_has_word(line_text(text, *index)))
            break;
        ++*index;
        TRY(bmz_text_find_line(text, index, WAIT));
    }
    return BMZ_OK;
}

bmz_status bmz_text_read_top(Text *text, bool *dropped) {
    bmz_reader *reader = text->reader;
    for (;; *dropped = true) {
        size_t first = 0;
        TRY(bmz_text_find_line(text, &first, WAIT));
        if (first == text->lines.count)
            return reader->mazes_read ? BMZ_END : FAIL_AT(text->error, 0, 0, "the input holds no maze");
        Top top = {0};
        size_t index = first;
        TRY(pass_titles(text, &index, &top));
        if (top.kind == TOP_ROW) {
            if (take_inline_header(text, first)) bmz_text_drop_lines(text, 0, first);
            return BMZ_OK;
        }
        const uint64_t line = text->lines.items[index].number;
        const int64_t *values = top.numbers.values;
        if (top.kind == TOP_HEADER && !values[0] && !values[1] && reader->mazes_read) return BMZ_END;
        if (index > first) text->title_line = text->lines.items[first].number;
        *dropped |= top.rest > 1;
        text->listed = top.kind == TOP_LIST;
        bmz_text_drop_lines(text, 0, text->listed ? index : top.rest);
        if (top.kind == TOP_HEADER || top.kind == TOP_SQUARE)
            text->header = (Header){.rows = values[0], .cols = values[top.kind == TOP_HEADER], .line = line};
        if (top.numbers.count > 4) bmz_text_keep_ends(text, values + top.numbers.count - 4, line);
        if (top.kind != TOP_COUNT) return BMZ_OK;
        if (reader->count_line || reader->mazes_read || values[0] < 1)
            return FAIL_AT(text->error, line, 0, "expected a header: the number of rows, then of columns");
        reader->count_line = line;
        reader->mazes_promised = (uint64_t)values[0];
    }
}
