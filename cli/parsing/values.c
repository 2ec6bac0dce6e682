#include "parsing/values.h"

#include "system/list.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static cli_exit take_choice(const cli_flag *flag, const char *text, cli_value *value) {
    const char *choice = flag->argument;
    for (value->choice = 0;; value->choice++) {
        size_t length = strcspn(choice, "|");
        const bool is_its_letter = length == 1 && toupper((unsigned char)*text) == *choice;
        if ((is_its_letter || strncmp(choice, text, length) == 0) && !text[length]) return EXIT_ANSWERED;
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

/* How many numbers the commas part, up to any colon. */
static int count_numbers(const char *text) {
    int count = 1;
    for (; *text && *text != ':'; text++) count += *text == ',';
    return count;
}

static cli_exit take_sizes(const cli_flag *flag, const char *text, cli_value *value) {
    const char *rest = text;
    const int count = count_numbers(text);
    for (int i = 0; i < count; i++) {
        double size;
        if (count > VOLUME_AXES || !scan_real(&rest, i + 1 < count ? ',' : '\0', &size) ||
            size < BMZ_MIN_CELL_SIZE || size > BMZ_MAX_CELL_SIZE)
            return bmz_cli_complain(
                EXIT_BAD_INPUT,
                "--%s takes %s, in a volume D,H,W, or one number for all, from 1e-9 to 1e9, not '%s'",
                flag->name, flag->argument, text);
        if (i == 0) value->depth = size;
        value->height = i == 0 ? size : value->width;
        value->width = size;
    }
    value->count = (size_t)count;
    return EXIT_ANSWERED;
}

static bool fits_some_maze(long long index) {
    return index >= -BMZ_MAX_SIDE && index < BMZ_MAX_SIDE + bmz_cli_notation.base;
}

static cli_exit refuse_cell(const cli_flag *flag, const char *text) {
    const bool is_move = flag->kind == VALUE_MOVE, has_point = text[strcspn(text, ".:")] == '.';
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "--%s takes %s, such as 1,2 or -1,-1, or in a volume three numbers, not '%s'%s",
                            flag->name, is_move ? "offsets" : cell_form(), text,
                            has_point && !is_move ? "; for metres, give --world" : "");
}

static cli_exit read_cell(const cli_flag *flag, cli_place *place) {
    const char *text = place->text, *rest = text;
    const int count = count_numbers(text);
    if (count != FLAT_AXES && count != VOLUME_AXES) return refuse_cell(flag, text);
    for (int axis = 0; axis < count; axis++) {
        long long number;
        if (!scan_integer(&rest, axis + 1 < count ? ',' : ':', &number)) return refuse_cell(flag, text);
        if (!fits_some_maze(number))
            return bmz_cli_complain(EXIT_BAD_INPUT, "--%s %s is past the limit of %d rows and columns",
                                    flag->name, text, (int)BMZ_MAX_SIDE);
        place->typed.at[axis] = (int32_t)number;
    }
    place->typed.count = count;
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
    place->value = flag->kind == VALUE_MOVE;
    if (!colon && flag->kind != VALUE_EXTRA) return EXIT_ANSWERED;
    *has_values = true;
    if (flag->kind == VALUE_CELL)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes a cell with no value, not '%s'", flag->name,
                                place->text);
    /* The range of an end's value and of a move's length is for the search to say. */
    if (scan_real(&rest, '\0', &place->value) && (place->value >= 0 || flag->kind != VALUE_EXTRA))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT,
                            "--%s takes a colon and a number%s after the %s, such as 1,2:5, not '%s'",
                            flag->name, flag->kind == VALUE_EXTRA ? " that is 0 or more" : "",
                            flag->kind == VALUE_MOVE ? "offsets" : "cell", place->text);
}

cli_exit bmz_cli_read_places(const cli_flag *flag, bool world, cli_value *value) {
    cli_exit status = EXIT_ANSWERED;
    for (size_t i = 0; i < value->place_count && status == EXIT_ANSWERED; i++) {
        status = world && flag->kind != VALUE_MOVE ? read_point(flag, &value->places[i])
                                                   : read_cell(flag, &value->places[i]);
        if (status == EXIT_ANSWERED) status = read_value(flag, &value->places[i], &value->has_values);
    }
    return status;
}

static cli_exit take_place(const char *text, cli_value *value) {
    cli_place *places = with_room(value->places, value->place_count, &value->place_capacity, sizeof *places);
    if (!places) return bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory");
    value->places = places;
    value->places[value->place_count++] = (cli_place){.text = text};
    return EXIT_ANSWERED;
}

cli_exit bmz_cli_take_value(const cli_flag *flag, const char *text, cli_value *value) {
    const char *earlier = value->text;
    value->given = true;
    if (flag->kind == VALUE_NONE) return EXIT_ANSWERED;
    value->text = text;
    if (flag->kind >= VALUE_CELL) return take_place(text, value);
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
