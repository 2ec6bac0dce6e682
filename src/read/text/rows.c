#include "read/text/rows.h"

#include "read/text/cells.h"
#include "read/text/values.h"

enum { MOST_TITLES = 4, SYMBOL_SLOTS = 4096, EXTRA_ROW_MILLISECONDS = 5 };

bool bmz_text_is_fence(Slice line) {
    line = trimmed(line, BLANKS);
    if (slice_size(line) < 3 || memcmp(line.at, "```", 3) != 0) return false;
    for (line = trimmed(line, "` "); line.at < line.end; line.at++)
        if (*line.at < 'a' || *line.at > 'z') return false;
    return true;
}

static bool is_letter(Symbol symbol) {
    if (symbol < 0x80) return (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z';
    return (symbol >= 0xc0 && symbol < 0x2000 && symbol != 0xd7) || (symbol >= 0x3040 && symbol < 0xd800);
}

static bool is_mark_letter(Symbol symbol) { return is_among(symbol, MARK_LETTERS); }

/* As take_symbol, but `true` and `false` are cells, so their letters make no word and no mark. */
static Symbol take_token(Slice *rest) {
    for (size_t size = 4; size <= 5 && size <= slice_size(*rest) && byte_among(*rest->at, "TFtf"); size++) {
        const Symbol symbol = bmz_text_symbol((Slice){rest->at, rest->at + size});
        if (symbol == NO_SYMBOL) continue;
        rest->at += size;
        return symbol;
    }
    return take_symbol(rest);
}

/* A word has two unlike letters side by side, or a letter and a digit, and is more than marks and walls. */
bool bmz_text_has_word(Slice line) {
    Symbol last = ' ';
    for (size_t run = 0; line.at < line.end;) {
        const Symbol symbol = take_token(&line);
        const bool letter = is_letter(symbol) && !is_among(symbol, "Xx");
        run = letter && symbol != last ? run + 1 : letter;
        if (run >= 3 || (run == 2 && !is_mark_letter(symbol) && !is_mark_letter(last))) return true;
        if (is_letter(last) && !is_mark_letter(last) && is_digit((int)symbol)) return true;
        last = symbol;
    }
    return false;
}

static bool is_header(Slice line) {
    int64_t size[2];
    return bmz_text_integers(line, size) == 2 && (size[0] > 1 || size[1] > 1);
}

static void drop_void_lines(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->lines.count; i++)
        if (!is_void(text, i)) text->lines.items[kept++] = text->lines.items[i];
    text->lines.count = kept;
}

/* How many rows stand on this line: classic rows may be split by any white space. */
static size_t rows_on_line(const Text *text, Slice line) {
    const size_t cols = (size_t)text->header.cols;
    CellCursor words = {.rest = line, .split = ' '};
    size_t count = 0;
    for (Slice word; bmz_text_next_cell(&words, &word); count++)
        if (symbol_count(word) != cols || bmz_text_lone_symbol(text, word) || byte_among(word.end[-1], ",;"))
            return 1;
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

/* Looks at the next line that is not void, if it is at hand, and leaves it in the input. */
static bmz_status find_extra_row(Text *text, uint64_t *extra_line) {
    Input *input = &text->reader->input;
    const size_t count = text->lines.count;
    for (size_t i = count; i < text->lines.count || bmz_input_arrives(input, 0, EXTRA_ROW_MILLISECONDS);
         i++) {
        const bmz_status status = bmz_text_pull(text, i);
        if (status == BMZ_END) break;
        TRY(status);
        if (is_void(text, i)) continue;
        const Slice line = line_text(text, i);
        int64_t values[2] = {0};
        const int integers = bmz_text_integers(line, values);
        const bool is_size = integers == 2 || (integers == 1 && values[0] > 1 && slice_size(line) < 3);
        const bool is_pair =
            integers == 2 && text->header.cols == 2 && !is_header(line) && values[0] + values[1];
        const bool is_title = bmz_text_has_word(line) && !bmz_text_has_word(line_text(text, count - 1));
        if (is_pair || !(is_size || is_title || bmz_text_is_fence(line)))
            *extra_line = text->lines.items[i].number;
        break;
    }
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
    uint64_t last_line = header.line, extra_line = 0;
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
        if (bmz_text_is_fence(line) || (header.cols != 2 && is_header(line))) break;
        rows += rows_on_line(text, line);
        filled++;
        last_line = text->lines.items[index].number;
    }
    TRY(bmz_text_give_back(text, index));
    if (rows == 0) return bmz_fail_missing_rows(header, 0, last_line, text->error);
    if (rows < (size_t)header.rows && keep_blank_rows(text)) return BMZ_OK;
    if (rows == (size_t)header.rows) TRY(find_extra_row(text, &extra_line));
    /* A row too many is kept, for the check of the shape: the header may be swapped. */
    for (size_t i = index; extra_line && rows <= MAX((size_t)header.rows, (size_t)header.cols); i++) {
        const bmz_status status = bmz_text_pull(text, i);
        if (status == BMZ_END) break;
        TRY(status);
        rows += !is_void(text, i);
        filled += !is_void(text, i);
    }
    drop_void_lines(text);
    return rows > filled ? part_rows(text, rows) : BMZ_OK;
}

static bool has_start_mark(const Text *text, Slice line) {
    const char *given = text->reader->options.start_mark;
    Slice mark = {given, given ? given + strlen(given) : NULL};
    const Symbol start = given && *given ? folded(take_symbol(&mark)) : NO_SYMBOL;
    for (Slice rest = line; rest.at < rest.end;) {
        const Symbol symbol = take_token(&rest);
        if (start ? symbol == start : is_among(symbol, "SsAa")) return !bmz_text_has_word(line);
    }
    return false;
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
                (block_rows >= 3 && is_solid(above) && is_solid(line) && is_solid(line_text(text, block))))
                return bmz_text_give_back(text, i);
            block = i;
            block_rows = 0;
        }
        if (filled++ == 0) block = i;
        block_rows++;
        last = i;
        if (!has_start_mark(text, line)) continue;
        if (start_above) return bmz_text_give_back(text, block);
        start_in_block = true;
    }
}

static bool is_title(const Text *text, size_t index, const bool *below, size_t row_width) {
    const Slice line = trimmed(line_text(text, index), BLANKS);
    size_t strangers = 0, unmarked = 0, familiar = 0;
    for (Slice rest = line; rest.at < rest.end;) {
        const Symbol symbol = take_token(&rest);
        const bool known = below[symbol % SYMBOL_SLOTS], strange = !known && is_letter(symbol);
        familiar += known && !is_among(symbol, FILLERS);
        strangers += strange;
        unmarked += strange && !is_mark_letter(symbol);
    }
    if (symbol_count(line) == row_width && familiar >= strangers) return false;
    return bmz_text_has_word(line) ? strangers > 0 : unmarked > familiar && strangers >= 3;
}

static void drop_titles(Text *text) {
    size_t tops[MOST_TITLES + 1], count = 0;
    for (size_t i = 0; i < text->lines.count && count <= MOST_TITLES; i++)
        if (!is_void(text, i)) tops[count++] = i;
    bool below[SYMBOL_SLOTS] = {0};
    for (size_t end = text->lines.count; count-- > 1;) {
        for (; end > tops[count]; end--)
            for (Slice rest = line_text(text, end - 1); rest.at < rest.end;)
                below[take_token(&rest) % SYMBOL_SLOTS] = true;
        const size_t width = symbol_count(trimmed(line_text(text, end), BLANKS));
        size_t titles = 0;
        while (titles < count && is_title(text, tops[titles], below, width)) titles++;
        if (titles < count) continue;
        bmz_maze_note(text->maze, "line %" PRIu64 " is a title", text->lines.items[tops[0]].number);
        bmz_text_drop_lines(text, 0, end);
        return;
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
    drop_titles(text);
    settle_blank_lines(text);
    return BMZ_OK;
}
