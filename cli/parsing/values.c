#include "parsing/values.h"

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

/* Moves past a number that ends there, any spaces, and the terminator. The end of the text will do for a
 * colon. */
static bool scan_past(const char **text, const char *end, char terminator) {
    if (end == *text) return false;
    end += strspn(end, " \t\r");
    *text = end + (*end != '\0');
    return *end == terminator || (terminator == ':' && !*end);
}

static bool scan_integer(const char **text, char terminator, long long *number) {
    char *end;
    *number = strtoll(*text, &end, 10);
    return scan_past(text, end, terminator);
}

/* For any finite number. */
static bool scan_real(const char **text, char terminator, double *number) {
    char *end;
    *number = strtod(*text, &end);
    return isfinite(*number) && scan_past(text, end, terminator);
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
    const char *rest = text;
    if (!scan_real(&rest, '\0', &value->length) || value->length < 0 ||
        (value->length == 0 && flag->kind == VALUE_AMOUNT))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes a number that is %s, not '%s'", flag->name,
                                flag->kind == VALUE_AMOUNT ? "above 0" : "0 or more", text);
    return EXIT_ANSWERED;
}

static cli_exit take_diagonal(const cli_flag *flag, const char *text, cli_value *value) {
    const char *rest = text;
    if (strcmp(text, "sqrt2") == 0 ||
        (scan_real(&rest, '\0', &value->length) && value->length >= 1 && value->length <= 2))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes sqrt2 or a number from 1 to 2, not '%s'", flag->name,
                            text);
}

static cli_exit take_sizes(const cli_flag *flag, const char *text, cli_value *value) {
    const char *rest = text;
    double *sizes = value->sizes;
    const char *comma = strchr(text, ','), *width = comma ? comma + 1 : text;
    if (scan_real(&rest, comma ? ',' : '\0', &sizes[0]) && scan_real(&width, '\0', &sizes[1]) &&
        fmin(sizes[0], sizes[1]) >= BMZ_MIN_CELL_SIZE && fmax(sizes[0], sizes[1]) <= BMZ_MAX_CELL_SIZE)
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "--%s takes %s, or one number for both, from 1e-9 to 1e9, not '%s'", flag->name,
                            flag->argument, text);
}

static bool fits_some_maze(long long index) {
    return index >= -BMZ_MAX_SIDE && index < BMZ_MAX_SIDE + bmz_cli_notation.base;
}

static cli_exit read_cell(const cli_flag *flag, cli_place *place) {
    long long first, second;
    const char *text = place->text, *rest = text;
    if (!scan_integer(&rest, ',', &first) || !scan_integer(&rest, ':', &second))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes %s, such as 1,2 or -1,-1, not '%s'%s", flag->name,
                                cell_form(), text,
                                text[strcspn(text, ".:")] == '.' ? "; for metres, give --world" : "");
    if (!fits_some_maze(first) || !fits_some_maze(second))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s %s is past the limit of %d rows and columns",
                                flag->name, text, (int)BMZ_MAX_SIDE);
    place->typed = (cli_pair){(int32_t)first, (int32_t)second};
    return EXIT_ANSWERED;
}

static cli_exit read_point(const cli_flag *flag, cli_place *place) {
    const char *rest = place->text;
    if (scan_real(&rest, ',', &place->point.x) && scan_real(&rest, ':', &place->point.y))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "with --world, --%s takes X,Y in metres, such as 1.5,-2, not '%s'", flag->name,
                            place->text);
}

static cli_exit read_value(const cli_flag *flag, cli_place *place, bool *has_values) {
    const char *colon = strchr(place->text, ':'), *rest = colon ? colon + 1 : "";
    if (!colon && flag->kind != VALUE_EXTRA) return EXIT_ANSWERED;
    *has_values = true;
    if (flag->kind == VALUE_CELL)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes a cell with no value, not '%s'", flag->name,
                                place->text);
    /* Whether an end may count less than 0 depends on the search, which says so. */
    if (scan_real(&rest, '\0', &place->value) && (place->value >= 0 || flag->kind == VALUE_END))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "--%s takes a colon and a number%s after the cell, such as 1,2:5, not '%s'",
                            flag->name, flag->kind == VALUE_END ? "" : " that is 0 or more", place->text);
}

cli_exit bmz_cli_read_places(const cli_flag *flag, bool world, cli_value *value) {
    cli_exit status = EXIT_ANSWERED;
    for (size_t i = 0; i < value->place_count && status == EXIT_ANSWERED; i++) {
        status = world ? read_point(flag, &value->places[i]) : read_cell(flag, &value->places[i]);
        if (status == EXIT_ANSWERED) status = read_value(flag, &value->places[i], &value->has_values);
    }
    return status;
}

static cli_exit take_place(const char *text, cli_value *value) {
    if (value->place_count == value->place_capacity) {
        size_t capacity = 2 * value->place_capacity + 4;
        cli_place *places = realloc(value->places, capacity * sizeof *places);
        if (!places) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
        value->places = places;
        value->place_capacity = capacity;
    }
    value->places[value->place_count++] = (cli_place){.text = text};
    return EXIT_ANSWERED;
}

cli_exit bmz_cli_take_value(const cli_flag *flag, const char *text, cli_value *value) {
    const char *earlier = value->text;
    value->given = true;
    if (flag->kind == VALUE_NONE) return EXIT_ANSWERED;
    value->text = text;
    if (flag->kind == VALUE_CELL || flag->kind == VALUE_END || flag->kind == VALUE_EXTRA)
        return take_place(text, value);
    /* Were the last to win, --walls '#' --walls '*' would lead through every #. */
    if (earlier && strcmp(earlier, text) != 0)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s is given as both '%s' and '%s'; give it once",
                                flag->name, earlier, text);
    if (flag->kind == VALUE_COUNT) return take_count(flag, text, value);
    if (flag->kind == VALUE_LENGTH || flag->kind == VALUE_AMOUNT) return take_length(flag, text, value);
    if (flag->kind == VALUE_DIAGONAL) return take_diagonal(flag, text, value);
    if (flag->kind == VALUE_SIZES) return take_sizes(flag, text, value);
    return flag->kind == VALUE_CHOICE ? take_choice(flag, text, value) : EXIT_ANSWERED;
}
