#include "read/text/doubts.h"

#include "read/text/values.h"

enum { MOST_UNKNOWN = 10 };

void bmz_text_doubt_lone_symbols(const Text *text, Census *census) {
    bmz_maze *maze = text->maze;
    const bool lacks_start = !bmz_text_names_of(census, ROLE_START).count,
               lacks_target = !bmz_text_names_of(census, ROLE_TARGET).count;
    const Entry *lone[2];
    int count = 0;
    for (const Entry *entry = census->entries + 1; entry <= census->entries + census->count && count < 2;
         entry++)
        if (entry->role == ROLE_UNKNOWN && !entry->repeats) lone[count++] = entry;
    if (count == 0 || count < lacks_start + lacks_target) return;
    if (lacks_start && !maze->start_doubt.line)
        bmz_error_set(
            &maze->start_doubt, BMZ_ERROR_INPUT, lone[0]->line, 0,
            "the maze has no start, but one '%s': if that is it, give --start-mark '%s'%s; or give --from",
            lone[0]->name, lone[0]->name, lacks_target ? " and --target-mark" : "");
    if (lacks_target && !maze->target_doubt.line)
        bmz_error_set(
            &maze->target_doubt, BMZ_ERROR_INPUT, lone[count - 1]->line, 0,
            "the maze has no target, but one '%s': if that is it, give --target-mark '%s'; or give --to",
            lone[count - 1]->name, lone[count - 1]->name);
}

static unsigned digits_in(Slice line) {
    unsigned digits = 0;
    for (; line.at < line.end; line.at++) digits |= is_digit(*line.at) ? 1U << (*line.at - '0') : 0;
    return digits;
}

static bool is_numbers(Slice line) {
    return slice_size(trimmed(line, DIGITS FILLERS "()")) == 0 && digits_in(line);
}

static bool has_digit_in_role(Census *census, Role role) {
    for (Symbol digit = '0'; digit <= '9'; digit++)
        if (has(census, digit) && entry_of(census, digit)->role == role) return true;
    return false;
}

/* A line of numbers is no row if its digits stand apart where cells do not, unless they draw walls among
 * spaces. Nor is it among rows of symbols that have none of its digits, unless a header counts it; nor if it
 * is a size and one number more. */
static bmz_status refuse_stray_numbers(const Text *text, Census *census) {
    const bool has_digit_wall = has_digit_in_role(census, ROLE_WALL), has_dots = has(census, '.');
    const bool is_drawn = has_digit_wall && !has_dots && !has_digit_in_role(census, ROLE_FLOOR);
    const bool of_symbols = !has_digit_wall && !has(census, WALL_NUMBER) && !has(census, FLOOR_NUMBER) &&
                            (has_dots || bmz_text_names_of(census, ROLE_WALL).count);
    const Integers top = bmz_text_integers(line_text(text, 0));
    const bool counts_rows = top.count == 3 && top.values[0] > 1 &&
                             (size_t)top.values[0] == text->lines.count - 1 && top.values[1] == 3 &&
                             has_digit_wall && !text->reader->options.walls &&
                             !text->reader->options.start_mark;
    unsigned familiar = 0;
    for (size_t row = 0; row < text->lines.count; row++)
        if (!is_numbers(line_text(text, row))) familiar |= digits_in(line_text(text, row));
    for (size_t row = 0; row < text->lines.count; row++) {
        const Slice line = line_text(text, row);
        if (!is_numbers(line)) continue;
        const unsigned digits = digits_in(line);
        if ((row == 0 && counts_rows && !text->header.line && !text->listed) ||
            (text->split == SIDE_BY_SIDE && !is_drawn && word_count(line) > 1) ||
            (of_symbols && !text->header.line && !text->listed && digits > 1 && !(digits & familiar)))
            return FAIL_AT(text->error, text->lines.items[row].number, 0,
                           "this line of numbers is no row of the maze, nor a size, nor the four numbers of "
                           "--base: delete what is more; or, if it is a row, put ROWS COLS on top");
    }
    return BMZ_OK;
}

static bmz_status refuse_unclear_symbols(const Text *text, Census *census) {
    const bmz_read_options *options = &text->reader->options;
    if (options->walls) return BMZ_OK;
    const size_t walls = bmz_text_names_of(census, ROLE_WALL).count;
    /* Where 1 is the wall, many other digits and letters are a dump of numbers. */
    const char *usual = entry_of(census, '1')->role == ROLE_WALL ? "STst " : MARK_LETTERS DIGITS " ";
    size_t strange = 0;
    for (const Entry *entry = census->entries + 1; entry <= census->entries + census->count; entry++)
        strange += entry->role == ROLE_UNKNOWN && !is_among(entry->symbol, usual);
    if (!text->header.line && strange > (walls ? MOST_UNKNOWN : 0))
        return FAIL_AT(
            text->error, text->lines.items[0].number, 0,
            "this is not a maze that can be recognised; if it is one, name its walls with --walls");
    if (is_free(census, '_') && !has(census, '+') && entry_of(census, '|')->role == ROLE_WALL)
        return FAIL_AT(
            text->error, entry_of(census, '_')->line, 0,
            "'_' draws a wall between cells, but no top wall of '_' stands above the rows; if it is floor, "
            "give --walls '|'");
    if (has(census, OTHER_PAINT) && entry_of(census, FIRST_PAINT)->role == ROLE_WALL)
        return FAIL_AT(
            text->error, entry_of(census, OTHER_PAINT)->line, 0,
            "blanks are painted in a second colour: give --walls %s if the first is the wall, or else "
            "--walls %s",
            entry_of(census, FIRST_PAINT)->name, entry_of(census, OTHER_PAINT)->name);
    return BMZ_OK;
}

bmz_status bmz_text_refuse_if_unclear(const Text *text, Census *census) {
    TRY(refuse_unclear_symbols(text, census));
    return refuse_stray_numbers(text, census);
}
