#include "values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static cli_exit take_choice(const cli_flag *flag, const char *text, cli_value *value) {
    const char *choice = flag->argument;
    for (value->choice = 0;; value->choice++) {
        size_t length = strcspn(choice, "|");
        if (strncmp(choice, text, length) == 0 && !text[length]) return EXIT_ANSWERED;
        if (!choice[length]) break;
        choice += length + 1;
    }
    return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes %s, not '%s'", flag->name, flag->argument, text);
}

/* Reads an integer, any spaces around it, and `terminator`. */
static bool scan_integer(const char **text, char terminator, long long *number) {
    char *end;
    *number = strtoll(*text, &end, 10);
    if (end == *text) return false;
    end += strspn(end, " \t\r");
    *text = end + 1;
    return *end == terminator;
}

static cli_exit take_count(const cli_flag *flag, const char *text, cli_value *value) {
    long long count;
    const char *rest = text;
    if (!scan_integer(&rest, '\0', &count) || count < 1 || count > INT32_MAX)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes a whole number from 1 to %d, not '%s'",
                                flag->name, INT32_MAX, text);
    value->count = (size_t)count;
    return EXIT_ANSWERED;
}

static cli_exit take_length(const cli_flag *flag, const char *text, cli_value *value) {
    char *end;
    value->length = strtod(text, &end);
    if (end == text || end[strspn(end, " \t\r")] || !isfinite(value->length) || value->length < 0)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes a number that is 0 or more, not '%s'", flag->name,
                                text);
    return EXIT_ANSWERED;
}

static bool fits_some_maze(long long index) { return index >= -BMZ_MAX_SIDE && index < BMZ_MAX_SIDE; }

static cli_exit take_cell(const cli_flag *flag, const char *text, cli_value *value) {
    long long row, col;
    const char *rest = text;
    if (!scan_integer(&rest, ',', &row) || !scan_integer(&rest, '\0', &col))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes ROW,COL, such as 0,2 or -1,-1, not '%s'",
                                flag->name, text);
    if (!fits_some_maze(row) || !fits_some_maze(col))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s %s is past the limit of %d rows and columns",
                                flag->name, text, (int)BMZ_MAX_SIDE);
    if (value->cell_count == value->cell_capacity) {
        size_t capacity = 2 * value->cell_capacity + 4;
        bmz_cell *cells = realloc(value->cells, capacity * sizeof *cells);
        if (!cells) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
        value->cells = cells;
        value->cell_capacity = capacity;
    }
    value->cells[value->cell_count++] = (bmz_cell){(int32_t)row, (int32_t)col};
    return EXIT_ANSWERED;
}

cli_exit bmz_cli_take_value(const cli_flag *flag, const char *text, cli_value *value) {
    const char *earlier = value->text;
    value->given = true;
    if (flag->kind == VALUE_NONE) return EXIT_ANSWERED;
    value->text = text;
    if (flag->kind == VALUE_CELL) return take_cell(flag, text, value);
    /* Were the last to win, --walls '#' --walls '*' would lead through every #. */
    if (earlier && strcmp(earlier, text) != 0)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s is given as both '%s' and '%s'; give it once",
                                flag->name, earlier, text);
    if (flag->kind == VALUE_COUNT) return take_count(flag, text, value);
    if (flag->kind == VALUE_LENGTH) return take_length(flag, text, value);
    return flag->kind == VALUE_CHOICE ? take_choice(flag, text, value) : EXIT_ANSWERED;
}
