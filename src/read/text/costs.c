#include "read/text/costs.h"

#include "read/text/arrows.h"
#include "read/text/cells.h"
#include "read/text/cost_cells.h"
#include "read/text/list.h"
#include "read/text/numbered_ends.h"
#include "read/text/titles.h"
#include "read/text/values.h"

enum { MOST_COUNTED_COSTS = 3 };

static bool is_cost(Slice cell) {
    double cost;
    return bmz_text_cost(cell, &cost) != COST_NONE;
}

/* Whether the line has a word that is no cost, as `inf` is. */
static bool is_prose(Slice line) {
    while (slice_size(line = trimmed(line, FILLERS)) > 0) {
        Slice word = {line.at, line.at};
        while (word.end < line.end && !byte_among(*word.end, FILLERS)) word.end++;
        if (!is_cost(word) && bmz_text_has_word(word)) return true;
        line.at = word.end;
    }
    return false;
}

/* Leaves the lines up to a closing fence, without the void ones; or the rows of a nested list. */
static bmz_status pull_table(Text *text) {
    bool only_prose = true, gap = false;
    for (size_t count = 0;;) {
        const bmz_status status = bmz_text_pull(text, count);
        if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
        const Slice line = line_text(text, count);
        if (only_prose && bmz_text_starts_list(line)) {
            bmz_text_drop_lines(text, 0, count);
            text->listed = true;
            return bmz_text_rows_of_list(text);
        }
        if (is_void(text, count) || bmz_text_is_fence(line)) {
            text->lines.count--;
            if (!only_prose && bmz_text_is_fence(line)) return BMZ_OK;
            gap = !only_prose;
            continue;
        }
        if (gap) bmz_maze_note(text->maze, "blank lines are skipped");
        only_prose = only_prose && is_prose(line);
        count++;
    }
}

static bool holds(Slice line, char byte) {
    line = trimmed(line, BLANKS);
    return memchr(line.at, byte, slice_size(line)) != NULL;
}

/* As in `1,5 2,5`, where the commas are decimal ones. */
static bool has_space_between_digits(Slice line) {
    for (const char *at = line.at + 1; at < line.end; at++) {
        if (*at != ' ' || !is_digit(at[-1])) continue;
        while (at < line.end && *at == ' ') at++;
        if (at == line.end) break;
        if (is_digit(*at)) return true;
    }
    return false;
}

/* By the rows from `first` on. With no separator they are rows of digits, or one column of numbers. */
static char choose_split(const Text *text, size_t first) {
    const size_t count = text->lines.count;
    for (const char *split = "\t;, "; *split; split++) {
        size_t votes = 0;
        for (size_t row = first; row < count; row++) {
            const Slice line = line_text(text, row);
            votes += holds(line, *split) && (*split != ',' || !has_space_between_digits(line));
        }
        if (2 * votes >= count - first) return *split;
    }
    for (size_t row = first; row < count; row++) {
        const Slice line = trimmed(line_text(text, row), FILLERS);
        if ((holds(line, '.') || holds(line, 'n')) && is_cost(line)) return ' ';
    }
    return SIDE_BY_SIDE;
}

/* The cells of a row from `first` to `end` are not empty at either end. */
typedef struct Tally {
    size_t first, end, costs, words;
    bool counts_up; /* its cells are 0, 1, 2 and so on */
} Tally;

static Tally tally(const Text *text, size_t row) {
    Tally seen = {.counts_up = true};
    CellCursor cursor = bmz_text_cells(text, row);
    Slice cell;
    for (size_t col = 0; bmz_text_next_cell(&cursor, &cell); col++) {
        if (cell.at == cell.end) continue;
        if (seen.end == 0) seen.first = col;
        seen.end = col + 1;
        double cost = -1;
        const bool known = bmz_text_cost(cell, &cost) != COST_NONE ||
                           (*cell.at == '#' && cell.at + 1 == cell.end) ||
                           bmz_text_arrow_exit(text, bmz_text_symbol(cell));
        seen.costs += known;
        seen.words += !known && (symbol_count(cell) > 1 || !byte_among(*cell.at, MARK_LETTERS));
        seen.counts_up &= cost == (double)(col - seen.first) && !holds(cell, '.');
    }
    return seen;
}

/* A line of the table's width that holds a cost is a row, so that a slip in it is an error. */
static bool is_title(const Text *text, size_t row, size_t width) {
    const Slice line = trimmed(line_text(text, row), FILLERS);
    const Tally seen = tally(text, row);
    if (seen.words == 0 || bmz_text_integers(line).count) return false;
    if (seen.costs == 0 && text->split != SIDE_BY_SIDE) return true;
    return is_prose(line) && (seen.costs == 0 || (seen.end != width && seen.words >= seen.costs));
}

/* An empty corner shows that the first row and column are labels, as pandas and R write them. */
static void drop_titles(Text *text, size_t width) {
    size_t row = 0;
    for (; row < MOST_TITLES && row + 1 < text->lines.count; row++) {
        const Tally seen = tally(text, row);
        const bool title = is_title(text, row, width);
        const bool labels = (title || seen.counts_up) && seen.first == 1 && seen.end == width &&
                            (bmz_text_rows_are_numbered(text, row + 1, 0) ||
                             (title && bmz_text_rows_are_numbered(text, row + 1, 1)));
        if (!title && !labels) break;
        bmz_maze_note(text->maze,
                      labels ? "line %" PRIu64 " and the first column are labels"
                             : "line %" PRIu64 " is a title",
                      text->lines.items[row].number);
        text->margin += labels;
    }
    bmz_text_drop_lines(text, 0, row);
}

/* Numbers that could be a row of the table are one, even where they would fit as a header, unless they have
 * told the ends from the rows. */
static void take_header(Text *text, size_t width) {
    const size_t count = text->lines.count;
    const Integers top_numbers = bmz_text_integers(line_text(text, 0)),
                   second = bmz_text_integers(line_or_nothing(text, 1));
    const size_t numbers = top_numbers.count;
    if (count < 2 || numbers == 0 || numbers > 2) return;
    const uint64_t line = text->lines.items[0].number;
    const bool two_lines = numbers == 1 && count > 2 && tally(text, 1).end != width && second.count == 1;
    const int64_t size[2] = {top_numbers.values[0],
                             two_lines ? second.values[0] : top_numbers.values[numbers - 1]};
    const size_t lines = two_lines ? 2 : 1;
    const Tally top = tally(text, 0), last = tally(text, count - 1);
    const bool fits = size[0] == (int64_t)(count - lines) && size[1] == (int64_t)(last.end - last.first);
    const bool could_be_row = !text->ends_line && top.words == 0 &&
                              (numbers == 1 || (text->split != SIDE_BY_SIDE && top.costs == 2));
    if (could_be_row && (top.end == width || !fits)) {
        if (fits && numbers == 2)
            bmz_maze_note(text->maze, "line %" PRIu64 " is a row of costs, not a header", line);
        return;
    }
    text->header = (Header){.rows = size[0], .cols = size[1], .line = line};
    bmz_text_drop_lines(text, 0, lines);
}

/* Only a header's count of rows tells the ends from a short row. On its own line, they are cut off. */
static bmz_status take_ends(Text *text, size_t header) {
    const Slice line = line_text(text, header);
    const Integers numbers = bmz_text_integers(line);
    if ((numbers.count == 1 && numbers.values[0] > 1) || numbers.count == 2)
        return bmz_text_take_ends_around(text, header + 1, numbers.values);
    if (numbers.count < 5 || numbers.values[0] != (int64_t)(text->lines.count - header - 1) ||
        word_count(line_or_nothing(text, header + 1)) == numbers.count)
        return BMZ_OK;
    bmz_text_keep_ends(text, numbers.values + numbers.count - 4, text->lines.items[header].number);
    for (Slice size = line; word_count(size) > numbers.count - 4; size.end--) text->lines.items[header].end--;
    return BMZ_OK;
}

static void settle_split(Text *text, size_t first) {
    text->split = choose_split(text, first);
    if (text->split == SIDE_BY_SIDE) bmz_text_trim_lines(text, FILLERS);
}

static bmz_status find_layout(Text *text) {
    size_t first = 0;
    while (first + 1 < text->lines.count && first < MOST_TITLES && is_prose(line_text(text, first))) first++;
    TRY(take_ends(text, first));
    const size_t count = text->lines.count, numbers = bmz_text_integers(line_text(text, first)).count;
    if (first + 1 < count && (numbers == 1 || numbers == 2)) first++;
    settle_split(text, first);
    drop_titles(text, tally(text, count - 1).end);
    if (text->margin) return BMZ_OK;
    take_header(text, tally(text, text->lines.count - 1).end);
    const Tally top = tally(text, 0);
    if (text->header.line || text->split == SIDE_BY_SIDE || !top.counts_up || top.costs < 2 ||
        text->lines.count < 2)
        return BMZ_OK;
    const uint64_t line = text->lines.items[0].number;
    if (top.costs > MOST_COUNTED_COSTS)
        return FAIL_AT(
            text->error, line, 0,
            "this line may number the columns: remove it or, if it holds costs, write `%zu %zu` above it",
            text->lines.count, top.costs);
    bmz_maze_note(text->maze, "line %" PRIu64 " is a row of costs, not the numbers of the columns", line);
    return BMZ_OK;
}

/* Drops empty columns at the edges, and checks that the rows are as many and as long as they should be. */
static bmz_status settle_shape(Text *text) {
    const Header header = text->header;
    const size_t rows = text->lines.count;
    size_t margin = SIZE_MAX, end = 0;
    for (size_t row = 0; row < rows; row++) {
        const Tally seen = tally(text, row);
        margin = MIN(margin, seen.first);
        end = MAX(end, seen.end);
        if (header.line && seen.end - margin > (size_t)header.cols)
            return bmz_fail_row_length(header, (int64_t)row, seen.end - margin, text->lines.items[row].number,
                                       text->error);
    }
    text->margin += margin;
    text->cols = header.line ? (size_t)header.cols : end - margin;
    if (header.line && all_rows(header) > (int64_t)rows)
        return bmz_fail_missing_rows(header, (int64_t)rows, text->lines.items[rows - 1].number, text->error);
    if (header.line && all_rows(header) < (int64_t)rows)
        return bmz_fail_extra_row(header, text->lines.items[MAX(header.rows, 0)].number, text->error);
    /* Before the grid is made, so that one long row among many short ones takes no memory. */
    for (size_t row = 0; row < rows; row++) {
        const size_t cells = tally(text, row).end;
        if (cells < text->cols)
            return FAIL_AT(text->error, text->lines.items[row].number, 0,
                           "cell %s is empty or missing, as rows have %zu cells; write %s",
                           name_of(text->maze->notation, (bmz_cell){(int32_t)row, (int32_t)cells}).text,
                           text->cols, text->maze->values.items ? "inf for no value" : "0 or inf for a wall");
    }
    return BMZ_OK;
}

bmz_status bmz_text_fill_levels_of_costs(Text *text) {
    settle_split(text, 0);
    TRY(settle_shape(text));
    return bmz_text_fill_costs(text);
}

bmz_status bmz_text_read_costs(Text *text) {
    TRY(pull_table(text));
    if (text->lines.count == 0)
        return text->reader->mazes_read ? BMZ_END : FAIL_AT(text->error, 0, 0, "the input holds no maze");
    if (!text->listed) TRY(find_layout(text));
    TRY(settle_shape(text));
    const uint64_t line = text->header.line ? text->header.line : text->lines.items[0].number;
    TRY(bmz_begin_maze(
        text->maze, (Header){.rows = (int64_t)text->lines.count, .cols = (int64_t)text->cols, .line = line},
        text->error));
    text->maze->format = "text";
    return bmz_text_fill_costs(text);
}
