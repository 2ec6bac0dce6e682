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

static bool fits_some_maze(long long index) {
    return index >= -BMZ_MAX_SIDE && index < BMZ_MAX_SIDE + bmz_cli_notation.base;
}

static cli_exit read_cell(const cli_flag *flag, cli_place *place) {
    long long first, second;
    const char *text = place->text, *rest = text;
    if (!scan_integer(&rest, ',', &first) || !scan_integer(&rest, '\0', &second))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes %s, such as 1,2 or -1,-1, not '%s'%s", flag->name,
                                cell_form(), text, strchr(text, '.') ? "; for metres, give --world" : "");
    if (!fits_some_maze(first) || !fits_some_maze(second))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s %s is past the limit of %d rows and columns",
                                flag->name, text, (int)BMZ_MAX_SIDE);
    place->typed = (cli_pair){(int32_t)first, (int32_t)second};
    return EXIT_ANSWERED;
}

/* As scan_integer, for any finite number. */
static bool scan_real(const char **text, char terminator, double *number) {
    char *end;
    *number = strtod(*text, &end);
    if (end == *text || !isfinite(*number)) return false;
    end += strspn(end, " \t\r");
    *text = end + 1;
    return *end == terminator;
}

static cli_exit read_point(const cli_flag *flag, cli_place *place) {
    const char *rest = place->text;
    if (scan_real(&rest, ',', &place->point.x) && scan_real(&rest, '\0', &place->point.y))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "with --world, --%s takes X,Y in metres, such as 1.5,-2, not '%s'", flag->name,
                            place->text);
}

cli_exit bmz_cli_read_places(const cli_flag *flag, bool world, cli_value *value) {
    cli_exit status = EXIT_ANSWERED;
    for (size_t i = 0; i < value->place_count && status == EXIT_ANSWERED; i++)
        status = world ? read_point(flag, &value->places[i]) : read_cell(flag, &value->places[i]);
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
    if (flag->kind == VALUE_CELL) return take_place(text, value);
    /* Were the last to win, --walls '#' --walls '*' would lead through every #. */
    if (earlier && strcmp(earlier, text) != 0)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s is given as both '%s' and '%s'; give it once",
                                flag->name, earlier, text);
    if (flag->kind == VALUE_COUNT) return take_count(flag, text, value);
    if (flag->kind == VALUE_LENGTH) return take_length(flag, text, value);
    return flag->kind == VALUE_CHOICE ? take_choice(flag, text, value) : EXIT_ANSWERED;
}
