#include "read/text/numbered_ends.h"

#include "read/text/titles.h"
#include "read/text/values.h"

bmz_status bmz_text_four_numbers(Text *text, size_t index, Patience patience, FourNumbers *four) {
    const Integers first = bmz_text_integers(line_or_nothing(text, index));
    *four = (FourNumbers){.first = index, .last = index, .per_line = first.count == 4 ? 4 : 0};
    memcpy(four->values, first.values, sizeof four->values);
    if (first.count != 2) return BMZ_OK;
    four->last++;
    TRY(bmz_text_find_line(text, &four->last, patience));
    const Integers second = bmz_text_integers(line_or_nothing(text, four->last));
    memcpy(four->values + 2, second.values, 2 * sizeof *four->values);
    if (second.count == 2) four->per_line = 2;
    return BMZ_OK;
}

static size_t lines_of(const FourNumbers *four) { return four->per_line == 2 ? 2 : 1; }

static bool any_has(const Text *text, const FourNumbers *four, const char *set) {
    return line_has(line_text(text, four->first), set) || line_has(line_text(text, four->last), set);
}

bool bmz_text_stand_apart(const Text *text, const FourNumbers *four, size_t row) {
    if (!four->per_line) return false;
    const Slice cells = line_or_nothing(text, row);
    /* Walls may be drawn with ones, among spaces. */
    const bool may_be_drawn = !any_has(text, four, "023456789") && line_has(cells, "1") &&
                              symbol_count(cells) == symbol_count(line_text(text, four->first));
    const bool lack_separators = line_has(cells, "\t,;") && !any_has(text, four, "\t,;");
    return slice_size(cells) > 0 && (word_count(cells) != four->per_line || lack_separators) && !may_be_drawn;
}

/* Numbers that have the shape of a row can still be told from one of symbols, or of zeros and ones. */
static bool stand_out(const Text *text, const FourNumbers *four, size_t row) {
    const Slice cells = line_or_nothing(text, row);
    return four->per_line && slice_size(cells) > 0 &&
           !line_has(cells, any_has(text, four, "23456789") ? "23456789" : DIGITS);
}

void bmz_text_keep_ends(Text *text, const int64_t values[4], uint64_t line) {
    memcpy(text->ends, values, sizeof text->ends);
    text->ends_line = line;
}

static void take(Text *text, const FourNumbers *four) {
    bmz_text_keep_ends(text, four->values, text->lines.items[four->first].number);
    bmz_text_drop_lines(text, four->first, four->last + 1 - four->first);
}

/* Whether the rows that the header counts are all there without those numbers. */
static bmz_status rows_follow(Text *text, const FourNumbers *four, bool *follow) {
    const int64_t lines = (int64_t)lines_of(four);
    size_t last = four->last;
    *follow = true;
    for (int64_t row = 0; row < text->header.rows && *follow; row++) {
        last++;
        const bool is_promised = row + lines < text->header.rows || text->reader->options.has_base;
        TRY(bmz_text_find_line(text, &last, is_promised ? WAIT : AT_HAND));
        *follow = stand_out(text, four, last) && !bmz_text_has_word(line_text(text, last));
    }
    const size_t numbers = bmz_text_integers(line_or_nothing(text, last)).count;
    *follow &= !numbers || numbers == four->per_line;
    return BMZ_OK;
}

/* As in `0110 1001`, where a line holds several rows. */
static bool are_packed_rows(const Text *text, const FourNumbers *four) {
    const size_t cols = (size_t)text->header.cols,
                 size = slice_size(trimmed(line_text(text, four->first), BLANKS));
    return cols > 1 && size == four->per_line * (cols + 1) - 1;
}

bmz_status bmz_text_take_ends_above(Text *text) {
    size_t first = 0;
    TRY(bmz_text_find_line(text, &first, WAIT));
    /* A program that waits for its answer may have sent the whole maze already. */
    const size_t numbers = bmz_text_integers(line_or_nothing(text, first)).count;
    const Patience patience = text->header.rows > 2 || (int64_t)numbers != text->header.cols ? WAIT : AT_HAND;
    FourNumbers four;
    TRY(bmz_text_four_numbers(text, first, patience, &four));
    const bool may_be_all_rows =
        (int64_t)four.per_line == text->header.cols && text->header.rows <= (int64_t)lines_of(&four);
    if (!four.per_line || are_packed_rows(text, &four) ||
        (may_be_all_rows && !text->reader->options.has_base))
        return BMZ_OK;
    size_t row = four.last + 1;
    TRY(bmz_text_find_line(text, &row, patience));
    bool are_ends = bmz_text_stand_apart(text, &four, row) &&
                    ((int64_t)numbers != text->header.cols || has_cells(text, row, text->header.cols));
    if (!are_ends && stand_out(text, &four, row)) TRY(rows_follow(text, &four, &are_ends));
    if (!are_ends) return BMZ_OK;
    take(text, &four);
    bmz_text_drop_lines(text, 0, four.first);
    return BMZ_OK;
}

/* Two pairs may be the header and the first row of a table with two columns. */
static bool may_start_next_maze(const Text *text, const FourNumbers *four, Slice row) {
    const bool are_bits = (uint64_t)(four->values[2] | four->values[3]) <= 1;
    const bool after_table = (int64_t)word_count(row) == text->header.cols && line_has(row, DIGITS);
    return four->per_line == 2 && four->values[0] > 0 && four->values[1] == 2 &&
           (text->reader->options.has_base ? are_bits && after_table : are_bits || after_table);
}

bmz_status bmz_text_take_ends_below(Text *text, bool has_marks) {
    if (text->ends_line) return BMZ_OK;
    const Patience patience = text->reader->options.has_base && !has_marks ? WAIT : AT_HAND;
    const size_t rows = text->lines.count;
    size_t first = rows, top = 0;
    FourNumbers four;
    TRY(bmz_text_find_line(text, &top, rows ? WAIT : PULLED));
    TRY(bmz_text_find_line(text, &first, patience));
    TRY(bmz_text_four_numbers(text, first, patience, &four));
    if (four.per_line && !may_start_next_maze(text, &four, rows ? line_text(text, top) : slice_of("")) &&
        (rows == 0 || bmz_text_stand_apart(text, &four, rows - 1) ||
         (stand_out(text, &four, top) && stand_out(text, &four, rows - 1)))) {
        /* `0 0` ends the input, unless --base makes it a cell. A maze with no marks is still left in doubt.
         */
        const bool ends_input =
            !text->reader->options.has_base && four.per_line == 2 && !four.values[0] && !four.values[1];
        if (!ends_input || !has_marks) bmz_text_keep_ends(text, four.values, text->lines.items[first].number);
        if (!ends_input) text->lines.count = rows;
    }
    return bmz_text_give_back(text, rows);
}

static size_t filled_line_before(const Text *text, size_t index, size_t first) {
    while (index > first && is_void(text, --index)) continue;
    return index;
}

/* With no header to count the rows, a table's short row must not pass for the ends. */
static bool are_spare(const Text *text, const FourNumbers *four, size_t row, size_t first,
                      const int64_t *rows) {
    if (!bmz_text_stand_apart(text, four, row)) return false;
    if (rows) return (int64_t)(text->lines.count - first - lines_of(four)) == *rows;
    return word_count(line_text(text, row)) == 1 || !line_has(line_text(text, row), DIGITS);
}

bmz_status bmz_text_take_ends_around(Text *text, size_t first, const int64_t *rows) {
    FourNumbers four;
    TRY(bmz_text_find_line(text, &first, PULLED));
    TRY(bmz_text_four_numbers(text, first, PULLED, &four));
    size_t row = four.last + 1;
    TRY(bmz_text_find_line(text, &row, PULLED));
    if (!are_spare(text, &four, row, first, rows)) {
        size_t last = filled_line_before(text, text->lines.count, first);
        if (bmz_text_integers(line_or_nothing(text, last)).count == 2)
            last = filled_line_before(text, last, first);
        TRY(bmz_text_four_numbers(text, last, PULLED, &four));
        if (last == first || !are_spare(text, &four, filled_line_before(text, last, first), first, rows))
            return BMZ_OK;
    }
    take(text, &four);
    return BMZ_OK;
}

static bool place_end(const Text *text, bmz_end end, const int64_t numbers[2]) {
    bmz_maze *maze = text->maze;
    const bool start = end == BMZ_END_START;
    bmz_error *doubt = start ? &maze->start_doubt : &maze->target_doubt;
    const bmz_cell cell = cell_written_as(maze->notation, (int32_t)MIN(MAX(numbers[0], -1), BMZ_MAX_SIDE + 1),
                                          (int32_t)MIN(MAX(numbers[1], -1), BMZ_MAX_SIDE + 1));
    if (!text->reader->options.has_base)
        bmz_error_set(doubt, BMZ_ERROR_INPUT, text->ends_line, 0,
                      "these numbers may be the start and the target: give --base 0 or --base 1, and --xy if "
                      "columns come first; or give --from and --to");
    else if (!on_grid(maze->grid, cell) || !is_floor(maze->grid, cell))
        bmz_error_set(doubt, BMZ_ERROR_INPUT, text->ends_line, 0,
                      "the %s %" PRId64 ",%" PRId64 " is %s, as %s from %d; see --base and --xy%s%s",
                      start ? "start" : "target", numbers[0], numbers[1],
                      on_grid(maze->grid, cell) ? "on a wall" : "off the maze", form_of(maze->notation),
                      maze->notation.base, maze->wall_hint ? "; " : "", bmz_maze_wall_hint(maze));
    else
        return add_mark(maze, end, cell);
    return true;
}

bmz_status bmz_text_place_ends(const Text *text) {
    bmz_maze *maze = text->maze;
    if (!text->ends_line) return BMZ_OK;
    if (!text->reader->options.has_base || maze->starts.count || maze->targets.count)
        bmz_maze_note(maze, "the numbers on line %" PRIu64 " are %s", text->ends_line,
                      text->reader->options.has_base ? "the ends, in place of the marks" : "no row");
    maze->starts.count = maze->targets.count = 0;
    const bool room =
        place_end(text, BMZ_END_START, text->ends) && place_end(text, BMZ_END_TARGET, text->ends + 2);
    return room ? BMZ_OK : FAIL_MEMORY(text->error);
}
