/* Text of any kind: takes in what stands above the maze, then runs the stages in turn. */
#include "read/text/text.h"

#include "read/text/cells.h"
#include "read/text/classic.h"
#include "read/text/costs.h"
#include "read/text/list.h"
#include "read/text/roles.h"
#include "read/text/rows.h"
#include "read/text/values.h"

enum { MOST_TITLES = 4 };

/* Moves `*index` on to a line that is neither void nor a fence. At the end of the input the line is empty. */
static bmz_status find_line(Text *text, size_t *index, Slice *line) {
    for (;; ++*index) {
        const bmz_status status = bmz_text_pull(text, *index);
        static const char nothing[] = "";
        *line = (Slice){nothing, nothing};
        if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
        *line = line_text(text, *index);
        if (!is_void(text, *index) && !bmz_text_is_fence(*line)) return BMZ_OK;
    }
}

static size_t word_count(Slice line) {
    size_t count = 0;
    for (const char *at = line.at; at < line.end; at++)
        count += !byte_among(*at, FILLERS) && (at == line.at || byte_among(at[-1], FILLERS));
    return count;
}

static bool has_digit(Slice line) {
    while (line.at < line.end && !is_digit(*line.at)) line.at++;
    return line.at < line.end;
}

static bool are_bits(const int64_t values[2]) { return (uint64_t)values[0] <= 1 && (uint64_t)values[1] <= 1; }

/* The classic problem lets the rows follow on the header's own line. */
static bool take_inline_header(Text *text, size_t index) {
    const Slice line = line_text(text, index);
    const char *end = line.at;
    while (end < line.end && (is_digit(*end) || byte_among(*end, BLANKS))) end++;
    int64_t size[2];
    if (end == line.at || end == line.end || !byte_among(end[-1], BLANKS) ||
        bmz_text_integers((Slice){line.at, end}, size) != 2 || size[1] < 2)
        return false;
    text->header = (Header){size[0], size[1], text->lines.items[index].number};
    text->lines.items[index].begin += (size_t)(end - line.at);
    return true;
}

/* What the line at an index starts. `rest` is the first line after it. */
typedef struct Top {
    enum { TOP_ROW, TOP_HEADER, TOP_COUNT, TOP_LIST } kind;
    int64_t values[2];
    size_t rest;
} Top;

static bmz_status look_at_top(Text *text, size_t index, Top *top) {
    *top = (Top){.rest = index + 1};
    Slice line = line_text(text, index), next;
    if (bmz_text_starts_list(line)) top->kind = TOP_LIST;
    const int count = bmz_text_integers(line, top->values);
    if (count == 0) return BMZ_OK;
    const size_t width = slice_size(trimmed(line, BLANKS));
    const bool cut_short = byte_among(line.end[-1], ",;\t");
    size_t below = index + 1;
    TRY(find_line(text, &below, &next));
    int64_t others[2];
    const int next_count = bmz_text_integers(next, others);
    if (count == 2) {
        const bool is_row = are_bits(top->values) ? word_count(next) == 2 || cut_short
                                                  : next_count == 2 && top->values[1] != 2;
        if (!is_row) top->kind = TOP_HEADER;
    } else if ((next_count == 2 && !are_bits(others)) || (slice_size(next) == 0 && width <= 5)) {
        top->kind = TOP_COUNT;
    } else if (next_count == 1) {
        const bool same_width = slice_size(trimmed(next, BLANKS)) == width;
        size_t third = below + 1;
        TRY(find_line(text, &third, &next));
        if (slice_size(next) == 0 || (has_digit(next) && (same_width || width > 5) && word_count(next) == 1))
            return BMZ_OK;
        if (width > 5 || (same_width && width == 1 && top->values[0] <= 1 && others[0] <= 1)) return BMZ_OK;
        *top = (Top){TOP_HEADER, {top->values[0], others[0]}, below + 1};
    } else if (!has_digit(next) && symbol_count(trimmed(next, BLANKS)) > width && top->values[0] > 0) {
        /* Above rows with no header, a lone number is the side of a square or a count. */
        const bool square = (uint64_t)top->values[0] == symbol_count(trimmed(next, BLANKS)) ||
                            (top->values[0] > 2 && (uint64_t)top->values[0] == word_count(next));
        top->kind = square ? TOP_HEADER : TOP_COUNT;
        top->values[1] = top->values[0];
    }
    return BMZ_OK;
}

/* Drops the lines above that index, and lets the quick path try what follows. */
static bmz_status retry_classic(Text *text, size_t index) {
    TRY(bmz_text_give_back(text, index));
    text->lines.count = text->bytes.count = 0;
    const bmz_status status = bmz_read_classic(text->reader, &text->header, text->maze, text->error);
    if (status == NOT_MINE) bmz_maze_clear(text->maze);
    return status;
}

/* Returns NOT_MINE where the rows are still to be read. */
static bmz_status read_top(Text *text, uint64_t *title_line) {
    bmz_reader *reader = text->reader;
    while (!text->header.line) {
        size_t first = 0;
        Slice line;
        TRY(find_line(text, &first, &line));
        if (slice_size(line) == 0)
            return reader->mazes_read ? BMZ_END : FAIL_AT(text->error, 0, 0, "the input holds no maze");
        Top top;
        size_t index = first;
        for (int titles = 0;; titles++) {
            TRY(look_at_top(text, index, &top));
            if (top.kind != TOP_ROW || titles == MOST_TITLES || !bmz_text_has_word(line_text(text, index)))
                break;
            index++;
            TRY(find_line(text, &index, &line));
            if (slice_size(line) == 0) break;
        }
        if (top.kind == TOP_ROW) {
            if (take_inline_header(text, first)) bmz_text_drop_lines(text, 0, first);
            break;
        }
        const uint64_t number = text->lines.items[index].number;
        if (index > first) *title_line = text->lines.items[first].number;
        if (top.kind == TOP_COUNT) {
            if (reader->count_line || reader->mazes_read || top.values[0] < 1)
                return FAIL_AT(text->error, number, 0,
                               "expected a header: the number of rows, then of columns");
            reader->count_line = number;
            reader->mazes_promised = (uint64_t)top.values[0];
            index = top.rest;
        } else if (top.kind == TOP_LIST) {
            bmz_text_drop_lines(text, 0, index);
            text->listed = true;
            break;
        } else if (index == 0) {
            if (top.values[0] == 0 && top.values[1] == 0 && reader->mazes_read) return BMZ_END;
            text->header = (Header){top.values[0], top.values[1], number};
            bmz_text_drop_lines(text, 0, top.rest);
            break;
        }
        const bmz_status status = retry_classic(text, index);
        if (status != NOT_MINE) return status;
    }
    return NOT_MINE;
}

static bmz_status read_rows(Text *text) {
    if (text->header.line) {
        TRY(bmz_begin_maze(text->maze, text->header, text->error));
        TRY(bmz_text_rows_under_header(text));
    } else {
        TRY(text->listed ? bmz_text_rows_of_list(text) : bmz_text_rows_alone(text));
    }
    bmz_text_split(text);
    if (text->lines.count == 0) return FAIL_AT(text->error, 0, 0, "the input holds no maze");
    return bmz_text_fill_maze(text);
}

bmz_status bmz_read_text(bmz_reader *reader, Header header, bmz_maze *maze, bmz_error *error) {
    Text text = {.reader = reader, .maze = maze, .error = error, .header = header};
    uint64_t title_line = 0;
    bmz_status status = reader->options.costs ? bmz_text_read_costs(&text) : read_top(&text, &title_line);
    if (status == NOT_MINE) status = read_rows(&text);
    if (status == BMZ_OK && title_line) bmz_maze_note(maze, "line %" PRIu64 " is a title", title_line);
    bmz_release(&maze->allocator, text.bytes.items);
    bmz_release(&maze->allocator, text.lines.items);
    return status;
}
