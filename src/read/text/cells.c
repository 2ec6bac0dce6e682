#include "read/text/cells.h"

#include "read/text/values.h"

bool bmz_text_next_cell(CellCursor *cursor, Slice *cell) {
    Slice *rest = &cursor->rest;
    const char split = cursor->split;
    if (split == ' ')
        while (rest->at < rest->end && is_space(*rest->at)) rest->at++;
    const bool separated = split > EVERY_OTHER && split != ' ';
    if (separated ? cursor->done : rest->at == rest->end) return false;
    cell->at = rest->at;
    if (split <= EVERY_OTHER) {
        take_symbol(rest);
        cell->end = rest->at;
        rest->at += split == EVERY_OTHER && rest->at < rest->end;
        return true;
    }
    while (rest->at < rest->end && (separated ? *rest->at != split : !is_space(*rest->at))) rest->at++;
    cell->end = rest->at;
    cursor->done = rest->at == rest->end;
    rest->at += !cursor->done;
    if (slice_size(*cell) == 1 && !is_space(*cell->at)) return true;
    *cell = trimmed(*cell, BLANKS);
    if (slice_size(*cell) >= 2 && byte_among(*cell->at, "\"'") && cell->end[-1] == *cell->at)
        *cell = trimmed((Slice){cell->at + 1, cell->end - 1}, BLANKS);
    return true;
}

CellCursor bmz_text_cells(const Text *text, size_t row) {
    CellCursor cursor = {.rest = line_text(text, row), .split = text->split};
    Slice cell;
    for (size_t i = 0; i < text->margin && bmz_text_next_cell(&cursor, &cell); i++) continue;
    return cursor;
}

static bool writes_floor(const Text *text, Slice line) {
    const Symbol start = first_of(text->reader->options.start_mark),
                 target = first_of(text->reader->options.target_mark);
    for (const char *at = line.at; at < line.end; at++)
        if (((*at == '.' || *at == '0') && (Symbol)*at != start && (Symbol)*at != target) ||
            (line.end - at >= 5 && bmz_text_is_word((Slice){at, at + 5}, "false")))
            return true;
    return false;
}

bool bmz_text_floor_is_written(const Text *text) {
    for (size_t row = 0; row < text->lines.count; row++)
        if (writes_floor(text, line_text(text, row))) return true;
    return false;
}

/* How many cells that separator gives the line, or 0 where they do not look like cells. */
static size_t cells_split_by(const Text *text, Slice line, char split, bool has_numbers) {
    if (!memchr(line.at, split, slice_size(line))) return 0;
    CellCursor cursor = {.rest = line, .split = split};
    size_t count = 0, filled = 0, long_ones = 0;
    bool only_runs = true;
    double value;
    for (Slice cell; bmz_text_next_cell(&cursor, &cell); count++) {
        filled += cell.at < cell.end;
        if (bmz_text_symbol(cell)) continue;
        if (!bmz_text_cost(cell, &value)) return 0;
        long_ones++;
        only_runs &= memcmp(cell.at, cell.at + 1, slice_size(cell) - 1) == 0;
    }
    /* Runs of one digit with spaces between them are walls and floor, not numbers. */
    if (long_ones > 0 &&
        (filled == 1 || (split == ' ' && only_runs && !has_numbers && !writes_floor(text, line))))
        return 0;
    return count > 1 ? count : 0;
}

/* Whether the rows are cells joined by spaces, where the floor is a space as well. */
static bool has_spaces_between(const Text *text) {
    const Slice top = line_text(text, 0);
    const size_t cols = cells_split_by(text, top, ' ', false),
                 indent = (size_t)(trimmed(top, " ").at - top.at);
    if (text->lines.count < 3 || cols < 3 || symbol_count(trimmed(top, " ")) > 2 * cols + 1 || indent % 2)
        return false;
    if (text->header.line && (size_t)text->header.cols > cols + 1) return false;
    for (size_t row = 0; row < text->lines.count; row++) {
        Slice rest = line_text(text, row);
        for (size_t col = 0; rest.at < rest.end; col++)
            if (take_symbol(&rest) != ' ' && col % 2) return false;
    }
    return true;
}

static bool has_unlike_digits(const Text *text) {
    for (size_t row = 0; row < text->lines.count; row++)
        for (Slice rest = line_text(text, row); slice_size(rest) > 1; rest.at++)
            if (is_digit(rest.at[0]) && is_digit(rest.at[1]) && rest.at[0] != rest.at[1]) return true;
    return false;
}

/* The majority decides, so that one bad row is an error and not another way to read the file. */
static char choose_split(const Text *text, bool floor_written) {
    const bool has_numbers = text->names_long_number || has_unlike_digits(text);
    for (const char *split = "\t;, "; *split; split++) {
        size_t votes = 0, rows = 0, first = 0;
        bool even = true;
        for (size_t row = 0; row < text->lines.count; row++) {
            if (is_void(text, row)) continue;
            const size_t cells = cells_split_by(text, line_text(text, row), *split, has_numbers);
            if (rows++ == 0) first = cells;
            even &= cells == first;
            votes += cells > 0;
        }
        if (2 * votes < rows + (*split == ' ') || votes == 0) continue;
        if (*split != ' ' || floor_written) return *split;
        if (even && rows == text->lines.count &&
            (text->header.line ? (size_t)text->header.cols == first : rows > 1))
            return ' ';
    }
    return !floor_written && has_spaces_between(text) ? EVERY_OTHER : SIDE_BY_SIDE;
}

/* The cells of a row: those from `first` to `end` are not blank at either end. */
typedef struct Extent {
    size_t first, end, count;
    bool gapped;
} Extent;

static Extent measure(const Text *text, size_t row) {
    Extent extent = {0};
    CellCursor cursor = bmz_text_cells(text, row);
    for (Slice cell; bmz_text_next_cell(&cursor, &cell); extent.count++) {
        if (cell.at == cell.end || is_space(*cell.at)) continue;
        if (extent.end == 0) extent.first = extent.count;
        extent.gapped |= extent.end > 0 && extent.end < extent.count;
        extent.end = extent.count + 1;
    }
    return extent;
}

static bool is_number(Slice cell, size_t wanted) {
    const Integers numbers = bmz_text_integers(cell);
    return numbers.count == 1 && numbers.values[0] == (int64_t)wanted;
}

bool bmz_text_rows_are_numbered(const Text *text, size_t first, size_t from) {
    for (size_t row = first; row < text->lines.count; row++) {
        CellCursor cursor = bmz_text_cells(text, row);
        Slice cell;
        if (!bmz_text_next_cell(&cursor, &cell) || !is_number(cell, from++)) return false;
    }
    return true;
}

/* pandas numbers the columns and the rows from 0. */
static void drop_labels(Text *text) {
    CellCursor cursor = bmz_text_cells(text, 0);
    size_t labels = 0;
    bool counted = true;
    for (Slice cell; counted && bmz_text_next_cell(&cursor, &cell);)
        if (cell.at < cell.end) counted = is_number(cell, labels++);
    const bool labelled = counted && labels >= 3 && text->lines.count > 1;
    const bool has_corner = byte_among(*line_text(text, 0).at, FILLERS);
    if (labelled) {
        bmz_maze_note(text->maze, "line %" PRIu64 " numbers the columns", text->lines.items[0].number);
        bmz_text_drop_lines(text, 0, 1);
    }
    if (!((labelled && has_corner) || text->lines.count >= 3) || !bmz_text_rows_are_numbered(text, 0, 0))
        return;
    bmz_maze_note(text->maze, "the first column numbers the rows");
    text->margin = 1;
}

/* With blank as floor and no header, blanks at the sides may be cells or may be layout. */
static void note_indent(const Text *text, size_t width) {
    if (width > 0)
        bmz_maze_note(text->maze, "an indent of %zu is dropped (if it is floor, add a ROWS COLS header)",
                      width);
}

static void note_blank_columns(const Text *text, size_t count) {
    if (count > 0 && !text->listed)
        bmz_maze_note(text->maze, "every row ends in %s, read as %zu more column%s of floor",
                      text->split > EVERY_OTHER ? "a separator" : "a blank", count, count == 1 ? "" : "s");
}

void bmz_text_split(Text *text) {
    if (text->lines.count == 0) return;
    if (!text->listed) text->split = choose_split(text, bmz_text_floor_is_written(text));
    const bool separated = text->split > EVERY_OTHER;
    if (separated && !text->listed && !text->header.line) drop_labels(text);
    size_t margin = SIZE_MAX, end = 0, shortest = SIZE_MAX, fewest = SIZE_MAX, most = 0, gapped = 0,
           indented = 0, candidate = 0, lead = 0;
    bool floor_written = false, has_blank_row = false;
    for (size_t row = 0; row < text->lines.count; row++) {
        const Extent extent = measure(text, row);
        floor_written = floor_written || writes_floor(text, bmz_text_cells(text, row).rest);
        fewest = MIN(fewest, extent.count);
        most = MAX(most, extent.count);
        has_blank_row |= extent.end == 0;
        if (extent.end == 0) continue;
        margin = MIN(margin, extent.first);
        indented = MAX(indented, extent.first);
        end = MAX(end, extent.end);
        shortest = MIN(shortest, extent.end);
        gapped += extent.gapped;
        /* A running vote for the width that most rows have. */
        const size_t width = separated ? extent.end : extent.end - extent.first;
        if (lead == 0) candidate = width;
        lead = width == candidate ? lead + 1 : lead - 1;
        if (lead == 0 && row + 1 == text->lines.count)
            candidate = MAX(candidate, measure(text, 0).end - margin);
    }
    if (end == 0) margin = 0;
    const bool blanks = gapped > 0 || indented > margin || has_blank_row ||
                        (fewest == most && shortest < end) || (separated && fewest == most && most > end + 1);
    text->padded = text->split != ' ' && (floor_written ? !separated && gapped > 1 : blanks);
    const size_t wanted = (size_t)text->header.cols;
    if (!text->padded) {
        if (!separated && !floor_written && !text->header.line) note_indent(text, margin);
        if (!separated) bmz_text_trim_lines(text, BLANKS);
        text->margin += separated ? margin : 0;
        text->cols = text->header.line ? wanted : candidate - (separated ? margin : 0);
    } else if (text->header.line) {
        text->margin = MIN(margin, end > wanted ? end - wanted : 0);
        text->cols = wanted;
    } else {
        if (separated || text->listed) margin = 0;
        note_indent(text, margin);
        if (fewest == most) note_blank_columns(text, most - end);
        text->margin += margin;
        text->cols = (fewest == most ? most : end) - margin;
    }
}

static bool fits_swapped(const Text *text) {
    if (text->lines.count != (size_t)text->header.cols || text->header.rows == text->header.cols)
        return false;
    size_t widest = 0;
    for (size_t row = 0; row < text->lines.count; row++) {
        const Extent extent = measure(text, row);
        if (!text->padded && extent.end != (size_t)text->header.rows) return false;
        widest = MAX(widest, extent.end);
    }
    return widest == (size_t)text->header.rows;
}

bmz_status bmz_text_check_shape(const Text *text) {
    const Header header = text->header;
    const size_t rows = text->lines.count;
    bmz_error *error = text->error;
    if (header.line && !header.levels && fits_swapped(text))
        return FAIL_AT(error, header.line, 0,
                       "the header's numbers are swapped: rows come first, so write %" PRId64 " %" PRId64,
                       header.cols, header.rows);
    for (size_t row = 0; row < rows; row++) {
        const uint64_t line = text->lines.items[row].number;
        if (header.line && row == (size_t)all_rows(header)) return bmz_fail_extra_row(header, line, error);
        const Extent extent = measure(text, row);
        const size_t cells = !text->padded  ? extent.end
                             : text->listed ? extent.count
                                            : MAX(extent.end, text->cols);
        if (cells != text->cols && header.line)
            return bmz_fail_row_length(header, (int64_t)row, cells, line, error);
        if (cells != text->cols)
            return FAIL_AT(error, line, 0, "row %zu has %zu cells, but other rows have %zu", row, cells,
                           text->cols);
        if (!text->padded && text->split > EVERY_OTHER && (extent.gapped || extent.first > 0))
            return FAIL_AT(error, line, 0,
                           "row %zu has an empty cell, but the floor is written out elsewhere", row);
    }
    if (header.line && rows < (size_t)all_rows(header))
        return bmz_fail_missing_rows(header, (int64_t)rows, text->lines.items[rows - 1].number, error);
    return BMZ_OK;
}
