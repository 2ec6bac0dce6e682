#include "read/text/top.h"

#include "read/text/list.h"
#include "read/text/numbered_ends.h"
#include "read/text/titles.h"
#include "read/text/values.h"

/* Longer numbers are rows of digits. */
enum { WIDEST_LONE_NUMBER = 5 };

/* What a line starts. `rest` is the first line after that. */
typedef struct Top {
    enum { TOP_ROW, TOP_HEADER, TOP_COUNT, TOP_LIST } kind;
    Integers numbers;
    size_t rest;
} Top;

static bool are_bits(const Integers *pair) { return (uint64_t)(pair->values[0] | pair->values[1]) <= 1; }
static size_t width_of(const Text *text, size_t index) {
    return symbol_count(trimmed(line_or_nothing(text, index), BLANKS));
}

/* Whether a row has that many cells, side by side or apart. */
static bool has_cells(const Text *text, size_t row, int64_t count) {
    const Slice line = line_or_nothing(text, row);
    const bool are_apart = word_count(line) > 1 && line_has(line, DIGITS);
    return (count > 2 && (uint64_t)count == word_count(line)) ||
           (!are_apart && (uint64_t)count == width_of(text, row));
}

static void make_square(Top *top) {
    memmove(top->numbers.values + 1, top->numbers.values, 5 * sizeof *top->numbers.values);
    top->numbers.count++;
    top->kind = TOP_HEADER;
}

/* Whether that many lines follow the one at `index`, and then the ends. */
static bmz_status ends_follow(Text *text, size_t index, int64_t rows, bool *follow) {
    FourNumbers four = {0};
    size_t above = index;
    for (int64_t row = 0; row <= rows && index < text->lines.count && !four.per_line; row++) {
        above = index++;
        TRY(bmz_text_find_line(text, &index, WAIT));
        TRY(bmz_text_four_numbers(text, index, WAIT, &four));
        if (row == 0 || !bmz_text_stand_apart(text, &four, above)) four.per_line = 0;
        *follow = four.per_line && row == rows;
    }
    return BMZ_OK;
}

/* Two lone numbers are rows of digits, a header, or a number above a square's side or above a row of digits.
 */
static bmz_status look_at_lone_numbers(Text *text, size_t index, size_t below, Top *top) {
    const int64_t first = top->numbers.values[0],
                  second = bmz_text_integers(line_text(text, below)).values[0];
    const size_t width = width_of(text, index), next_width = width_of(text, below);
    size_t third = below + 1;
    TRY(bmz_text_find_line(text, &third, WAIT));
    const Slice row = line_or_nothing(text, third);
    if (slice_size(row) == 0 || width > WIDEST_LONE_NUMBER) return BMZ_OK;
    if (next_width == width &&
        ((line_has(row, DIGITS) && word_count(row) == 1 && !(second > 1 && has_cells(text, third, second))) ||
         (width == 1 && first <= 1 && second <= 1)))
        return BMZ_OK;
    if (first == (int64_t)next_width && next_width == width_of(text, third) && second != first) {
        make_square(top);
        return BMZ_OK;
    }
    bool is_count = false;
    if (text->reader->options.has_base && !text->reader->mazes_read)
        TRY(ends_follow(text, below, second, &is_count));
    if (is_count)
        top->kind = TOP_COUNT;
    else
        *top = (Top){TOP_HEADER, {2, {first, second}}, below + 1};
    return BMZ_OK;
}

/* A lone number is the side of a square, or else a count of mazes. The ends may stand between it and the
 * rows. */
static bmz_status look_at_lone_number(Text *text, size_t index, size_t below, Top *top) {
    const Integers next = bmz_text_integers(line_or_nothing(text, below));
    const int64_t value = top->numbers.values[0];
    if (next.count == 1) return look_at_lone_numbers(text, index, below, top);
    FourNumbers four;
    TRY(bmz_text_four_numbers(text, below, WAIT, &four));
    size_t row = four.last + 1;
    if (four.per_line) TRY(bmz_text_find_line(text, &row, AT_HAND));
    if (!bmz_text_stand_apart(text, &four, row)) row = below;
    const bool is_longer = value > 0 && width_of(text, row) > width_of(text, index);
    if (is_longer && has_cells(text, row, value) && bmz_text_integers(line_text(text, row)).count != 2)
        make_square(top);
    else if (below >= text->lines.count ? width_of(text, index) <= WIDEST_LONE_NUMBER
             : next.count == 2          ? !are_bits(&next) || row != below
                               : is_longer && (next.count >= 4 || !line_has(line_text(text, row), DIGITS)))
        top->kind = TOP_COUNT;
    return BMZ_OK;
}

static bmz_status look_at_top(Text *text, size_t index, Top *top) {
    const Slice line = line_text(text, index);
    *top = (Top){bmz_text_starts_list(line) ? TOP_LIST : TOP_ROW, bmz_text_integers(line), index + 1};
    const size_t count = top->numbers.count;
    if (count == 0 || count == 3 || count == 4) return BMZ_OK;
    const bool cut_short = byte_among(line.end[-1], ",;\t");
    size_t below = index + 1;
    TRY(bmz_text_find_line(text, &below, WAIT));
    if (count == 1) return look_at_lone_number(text, index, below, top);
    const Slice next = line_or_nothing(text, below);
    if (count == 2) {
        FourNumbers four;
        size_t row = below;
        const bool is_pair = bmz_text_integers(next).count == 2;
        if (is_pair) TRY(bmz_text_four_numbers(text, below, WAIT, &four));
        if (is_pair) row = four.last + 1;
        if (is_pair && four.per_line) TRY(bmz_text_find_line(text, &row, AT_HAND));
        const bool is_row = is_pair && bmz_text_stand_apart(text, &four, row) ? false
                            : are_bits(&top->numbers)
                                ? word_count(line_or_nothing(text, below)) == 2 || cut_short
                                : is_pair && top->numbers.values[1] != 2;
        if (!is_row) top->kind = TOP_HEADER;
        return BMZ_OK;
    }
    /* The size and the ends, which differ from a row in their number, or in being no zeros and ones. */
    const int64_t cols = top->numbers.values[count - 5];
    const bool differs = word_count(next) != count || !line_has(next, "23456789");
    if (cols < 2 || !differs || !(has_cells(text, below, cols) || !line_has(next, DIGITS)) ||
        slice_size(next) == 0)
        return BMZ_OK;
    if (count == 5) make_square(top);
    top->kind = TOP_HEADER;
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
    text->header = (Header){size.values[0], size.values[1], text->lines.items[index].number};
    text->lines.items[index].begin += (size_t)(end - line.at);
    return true;
}

/* Moves `*index` on to the first line that is no title. */
static bmz_status pass_titles(Text *text, size_t *index, Top *top) {
    for (int titles = 0; *index < text->lines.count; titles++) {
        TRY(look_at_top(text, *index, top));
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
        if (index > first) text->title_line = text->lines.items[first].number;
        *dropped |= index > 0;
        text->listed = top.kind == TOP_LIST;
        bmz_text_drop_lines(text, 0, text->listed ? index : top.rest);
        if (top.kind == TOP_HEADER) text->header = (Header){values[0], values[1], line};
        if (top.numbers.count == 6) bmz_text_keep_ends(text, values + 2, line);
        if (top.kind != TOP_COUNT) return BMZ_OK;
        if (reader->count_line || reader->mazes_read || values[0] < 1)
            return FAIL_AT(text->error, line, 0, "expected a header: the number of rows, then of columns");
        reader->count_line = line;
        reader->mazes_promised = (uint64_t)values[0];
    }
}
