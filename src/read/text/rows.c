#include "read/text/rows.h"

#include "read/text/cells.h"
#include "read/text/numbered_ends.h"
#include "read/text/titles.h"
#include "read/text/values.h"

static bool is_header(Slice line) {
    const Integers size = bmz_text_integers(line);
    return size.count == 2 && (size.values[0] > 1 || size.values[1] > 1);
}

static bool is_two_zeros(Slice line) {
    const Integers size = bmz_text_integers(line);
    return size.count == 2 && !size.values[0] && !size.values[1];
}

static void drop_void_lines(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->lines.count; i++)
        if (!is_void(text, i)) text->lines.items[kept++] = text->lines.items[i];
    text->lines.count = kept;
}

/* How many rows stand on this line: classic rows may be split by any white space. */
static size_t rows_on_line(const Text *text, Slice line) {
    if (text->names_long_number) return 1;
    const size_t cols = (size_t)text->header.cols;
    CellCursor words = {.rest = line, .split = ' '};
    size_t count = 0;
    for (Slice word; bmz_text_next_cell(&words, &word); count++)
        if (symbol_count(word) != cols || bmz_text_symbol(word) || byte_among(word.end[-1], ",;")) return 1;
    return MAX(count, 1);
}

static bmz_status part_rows(Text *text, size_t rows) {
    const size_t count = text->lines.count;
    if (!LIST_RESERVE(&text->maze->allocator, &text->lines, count + rows)) return FAIL_MEMORY(text->error);
    for (size_t i = 0; i < count; i++) {
        const Line line = text->lines.items[i];
        CellCursor words = {.rest = line_text(text, i), .split = ' '};
        if (rows_on_line(text, words.rest) == 1)
            text->lines.items[text->lines.count++] = line;
        else
            for (Slice word; bmz_text_next_cell(&words, &word);)
                text->lines.items[text->lines.count++] =
                    (Line){(size_t)(word.at - text->bytes.items), (size_t)(word.end - text->bytes.items),
                           line.number};
    }
    bmz_text_drop_lines(text, 0, count);
    return BMZ_OK;
}

/* Takes the ends from below the rows. Else looks for a row too many, if one is at hand, and leaves it in the
 * input. */
static bmz_status look_below(Text *text, bool *has_extra_row) {
    const size_t count = text->lines.count;
    bool has_marks = false;
    for (size_t i = 0; i < count && !has_marks; i++)
        has_marks = bmz_text_has_start_mark(text, line_text(text, i));
    bmz_input_arrives(&text->reader->input, 0, EXTRA_ROW_MILLISECONDS);
    TRY(bmz_text_take_ends_below(text, has_marks));
    size_t next = count;
    TRY(bmz_text_find_line(text, &next, AT_HAND));
    const Slice line = line_or_nothing(text, next);
    const Integers numbers = bmz_text_integers(line);
    const bool is_pair =
        numbers.count == 2 && text->header.cols == 2 && !is_header(line) && line_has(line, "1");
    const bool is_size = numbers.count == 2 ||
                         (numbers.count == 1 && numbers.values[0] > 1 && slice_size(line) < 3) ||
                         (numbers.count >= 5 && text->ends_line == text->header.line);
    const bool is_title = bmz_text_has_word(line) && !bmz_text_has_word(line_text(text, count - 1));
    *has_extra_row = slice_size(line) > 0 && (is_pair || !(is_size || is_title));
    for (size_t i = count; i < next; i++) *has_extra_row &= is_void(text, i);
    return bmz_text_give_back(text, count);
}

/* Where blank is floor, blank lines may be the rows that are missing: those inside, then above, then below.
 */
static bool keep_blank_rows(Text *text) {
    const size_t rows = (size_t)text->header.rows, count = text->lines.count;
    size_t first = 0, end = count;
    while (first < end && is_void(text, first)) first++;
    while (first < end && is_void(text, end - 1)) end--;
    if (first == end || end - first > rows || count < rows || bmz_text_floor_is_written(text)) return false;
    if (end - first < rows && first > 0) {
        if (end != rows && count != rows) return false;
        first = 0;
    }
    text->lines.count = first + rows;
    bmz_text_drop_lines(text, 0, first);
    bmz_maze_note(text->maze, "a blank line is a row of floor");
    return true;
}

bmz_status bmz_text_rows_under_header(Text *text) {
    const Header header = text->header;
    size_t rows = 0, index = 0, filled = 0;
    uint64_t last_line = header.line;
    bool has_extra_row = false;
    for (; rows < (size_t)header.rows; index++) {
        const bmz_status status = bmz_text_pull(text, index);
        if (status == BMZ_END) break;
        TRY(status);
        const Slice line = line_text(text, index);
        if (is_void(text, index)) continue;
        if (bmz_text_is_fence(line) && rows == 0) {
            text->lines.items[index].end = text->lines.items[index].begin;
            continue;
        }
        /* Where blank lines may be rows, they may be all that are missing above a closing `0 0`. */
        const bool is_next = is_header(line) ? line_has(line, "023456789")
                                             : index >= (size_t)header.rows && is_two_zeros(line) &&
                                                   !text->reader->options.walls;
        if (bmz_text_is_fence(line) || (header.cols != 2 && is_next)) break;
        rows += rows_on_line(text, line);
        filled++;
        last_line = text->lines.items[index].number;
    }
    TRY(bmz_text_give_back(text, index));
    if (rows == 0) return bmz_fail_missing_rows(header, 0, last_line, text->error);
    if (rows < (size_t)header.rows && keep_blank_rows(text)) return BMZ_OK;
    if (rows == (size_t)header.rows) TRY(look_below(text, &has_extra_row));
    /* A row too many is kept, for the check of the shape: the header may be swapped. */
    for (size_t i = index; has_extra_row && rows <= MAX((size_t)header.rows, (size_t)header.cols); i++) {
        const bmz_status status = bmz_text_pull(text, i);
        if (status == BMZ_END) break;
        TRY(status);
        rows += !is_void(text, i);
        filled += !is_void(text, i);
    }
    drop_void_lines(text);
    return rows > filled ? part_rows(text, rows) : BMZ_OK;
}

/* Whether the line is one symbol over and over, as an outer wall is, perhaps with a gap. */
static bool is_solid(Slice line) {
    line = trimmed(line, FILLERS);
    const Symbol wall = take_symbol(&line);
    size_t same = 1, others = 0;
    while (line.at < line.end) {
        const Symbol symbol = take_symbol(&line);
        same += symbol == wall;
        others += symbol != wall && !is_among(symbol, FILLERS);
    }
    return same >= 3 && others <= 1 && !is_among(wall, ".0");
}

/* Pulls lines up to a fence, the end of the input or the next maze. */
static bmz_status pull_one_maze(Text *text) {
    size_t block = 0, last = 0, filled = 0, block_rows = 0;
    bool start_above = false, start_in_block = false;
    for (size_t i = 0;; i++) {
        const bmz_status status = bmz_text_pull(text, i);
        if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
        if (is_void(text, i)) continue;
        const Slice line = line_text(text, i);
        if (bmz_text_is_fence(line)) {
            if (filled > 0 && (start_above || start_in_block || !bmz_text_has_word(line_text(text, last))))
                return bmz_text_give_back(text, i);
            text->lines.items[i].end = text->lines.items[i].begin;
            continue;
        }
        if (filled > 0 && i > last + 1) {
            start_above |= start_in_block;
            const Slice above = line_text(text, last);
            if ((start_above && (is_header(line) || bmz_text_has_word(line))) ||
                (!text->is_line_art && block_rows >= 3 && is_solid(above) && is_solid(line) &&
                 is_solid(line_text(text, block))))
                return bmz_text_give_back(text, i);
            block = i;
            block_rows = 0;
        }
        if (filled++ == 0) block = i;
        block_rows++;
        last = i;
        if (!bmz_text_has_start_mark(text, line)) continue;
        if (start_above) return bmz_text_give_back(text, block);
        start_in_block = true;
    }
}

/* A void line at the top or bottom is a row only if it was typed out to the full width. */
static bool is_padding(const Text *text, size_t index, size_t width) {
    const Slice line = line_text(text, index);
    return is_void(text, index) && slice_size(trimmed(line, " ")) == 0 && slice_size(line) != width;
}

static void settle_blank_lines(Text *text) {
    size_t width = 0, filled = 0, adjacent = 0, walled = 0;
    for (size_t i = 0; i < text->lines.count; i++)
        if (!is_void(text, i)) width = MAX(width, symbol_count(line_text(text, i)));
    for (size_t i = 0; i < text->lines.count; i++) {
        if (is_void(text, i)) continue;
        const Slice line = line_text(text, i), inner = trimmed(line, " ");
        filled++;
        adjacent += i > 0 && !is_void(text, i - 1);
        walled += symbol_count(line) == width && inner.end == line.end && !byte_among(*inner.at, FILLERS) &&
                  !is_mark_letter((uint8_t)*inner.at) && !byte_among(inner.end[-1], FILLERS) &&
                  !is_mark_letter((uint8_t)inner.end[-1]);
    }
    size_t first = 0;
    while (first < text->lines.count && is_padding(text, first, width)) first++;
    bmz_text_drop_lines(text, 0, first);
    while (text->lines.count > 0 && is_padding(text, text->lines.count - 1, width)) text->lines.count--;
    if (filled == text->lines.count) return;
    const bool skip = bmz_text_floor_is_written(text) || walled == filled || (adjacent == 0 && filled > 2);
    if (skip) drop_void_lines(text);
    bmz_maze_note(text->maze, skip ? "blank lines are skipped" : "a blank line is a row of floor");
}

bmz_status bmz_text_rows_alone(Text *text) {
    TRY(pull_one_maze(text));
    bmz_text_drop_titles(text);
    TRY(bmz_text_take_ends_around(text, 0, NULL));
    settle_blank_lines(text);
    return BMZ_OK;
}
