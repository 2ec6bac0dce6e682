#include "read/queries/heading.h"

enum { ROW = 0, COL = 1, START = 0, TARGET = 2, NONE = -1 };

typedef struct Name {
    const char *word;
    int meaning;
} Name;

/* The first CARTESIAN_AXES are x and y. */
enum { CARTESIAN_AXES = 2 };
static const Name AXES[] = {{"x", COL},      {"y", ROW}, {"row", ROW}, {"col", COL},
                            {"column", COL}, {"r", ROW}, {"c", COL}};
static const Name ENDS[] = {
    {"start", START},   {"source", START}, {"src", START},  {"from", START},         {"origin", START},
    {"begin", START},   {"s", START},      {"to", TARGET},  {"destination", TARGET}, {"dest", TARGET},
    {"target", TARGET}, {"goal", TARGET},  {"end", TARGET}, {"dst", TARGET},         {"finish", TARGET},
    {"t", TARGET},      {"g", TARGET},     {"e", TARGET},
};

/* The axes and the ends that a line names, in order. Only the first four of each are kept. */
typedef struct Mentions {
    int axes[4], ends[4];
    size_t axis_count, end_count, cartesian_count;
} Mentions;

static int find_name(const Name *names, size_t count, const char *text, size_t length) {
    for (size_t i = 0; i < count; i++)
        if (span_is((Span){text, length}, names[i].word)) return (int)i;
    return NONE;
}

/* A word counts if it is an axis, an end, or the two joined in either order. */
static void take_word(Mentions *seen, const char *word, size_t length) {
    for (size_t split = 0; split <= length; split++) {
        for (int axis_first = 0; axis_first < 2; axis_first++) {
            const size_t axis_length = axis_first ? split : length - split;
            const int axis = find_name(AXES, COUNT_OF(AXES), axis_first ? word : word + split, axis_length);
            const int end =
                find_name(ENDS, COUNT_OF(ENDS), axis_first ? word + split : word, length - axis_length);
            if ((axis == NONE && axis_length > 0) || (end == NONE && axis_length < length)) continue;
            /* In "rows" or "xs" the s is a plural. */
            const bool plural =
                axis_first && axis != NONE && span_is((Span){word + split, length - split}, "s");
            if (axis != NONE && seen->axis_count++ < 4) seen->axes[seen->axis_count - 1] = AXES[axis].meaning;
            if (axis != NONE && axis < CARTESIAN_AXES) seen->cartesian_count++;
            if (end != NONE && !plural && seen->end_count++ < 4)
                seen->ends[seen->end_count - 1] = ENDS[end].meaning;
            return;
        }
    }
}

static bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
static bool starts_camel_word(const char *at) { return at[-1] >= 'a' && at[0] <= 'Z'; }

static bool name_columns(const Mentions *seen, size_t numbers, Columns *columns) {
    if (seen->axis_count != numbers || (seen->cartesian_count > 0 && seen->cartesian_count != numbers))
        return false;
    if (numbers == 2) {
        if (seen->axes[0] == seen->axes[1]) return false;
        *columns = seen->axes[0] == ROW ? ROW_THEN_COL : X_THEN_Y;
        columns->cartesian = seen->cartesian_count > 0;
        return true;
    }
    const bool target_first = seen->end_count == 2 && seen->ends[0] == TARGET && seen->ends[1] == START;
    Columns found = {.cartesian = seen->cartesian_count > 0};
    unsigned taken = 0;
    for (uint8_t i = 0; i < 4; i++) {
        int end = seen->end_count == 4 ? seen->ends[i] : target_first ? TARGET : START;
        if (seen->end_count != 4 && (taken >> (end + seen->axes[i]) & 1)) end = TARGET - end;
        found.place[end + seen->axes[i]] = i;
        taken |= 1u << (end + seen->axes[i]);
    }
    if (taken == 0xf) *columns = found;
    return taken == 0xf;
}

static void take_words(Mentions *seen, Span line) {
    for (size_t at = 0; at < line.length;) {
        const size_t begin = at++;
        if (!is_letter(line.text[begin])) continue;
        while (at < line.length && is_letter(line.text[at]) && !starts_camel_word(line.text + at)) at++;
        if (span_is((Span){line.text + begin, at - begin}, "xy")) {
            take_word(seen, "x", 1);
            take_word(seen, "y", 1);
        } else {
            take_word(seen, line.text + begin, at - begin);
        }
    }
}

Heading bmz_read_heading(Span line, size_t numbers, Columns *columns) {
    Mentions seen = {0};
    take_words(&seen, line);
    if (name_columns(&seen, numbers, columns)) return HEADING_COLUMNS;
    /* The x of "512 x 512, as row,col" is no axis, so a lone x does not count. */
    const bool column_first = seen.axis_count >= 2 && seen.axes[0] == COL && seen.axes[1] == ROW;
    return column_first && seen.cartesian_count != 1 ? HEADING_UNCLEAR : HEADING_SILENT;
}

static Span without(Span span, const char *set) {
    while (span.length > 0 && *span.text && strchr(set, *span.text)) span.text++, span.length--;
    while (span.length > 0 && span.text[span.length - 1] && strchr(set, span.text[span.length - 1]))
        span.length--;
    return span;
}

Span bmz_take_table_cell(Span *rest, char separator) {
    if (separator == ' ') *rest = without(*rest, " ");
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || rest->text[length] != separator); length++)
        quoted ^= rest->text[length] == '"';
    const Span cell = without((Span){rest->text, length}, " \t\"");
    *rest = length < rest->length ? (Span){rest->text + length + 1, rest->length - length - 1} : (Span){0};
    return cell;
}

static bool pick_columns(Span line, size_t numbers, size_t least_ends, size_t least_cartesian, Table *table) {
    Mentions seen = {0};
    for (table->width = 0; line.text; table->width++) {
        const Span heading = bmz_take_table_cell(&line, table->separator);
        Mentions own = {0};
        take_words(&own, heading);
        if (own.axis_count != 1 || own.end_count < least_ends || own.cartesian_count < least_cartesian)
            continue;
        if (seen.axis_count < 4) table->picked[seen.axis_count] = table->width;
        take_words(&seen, heading);
    }
    return table->width > numbers && name_columns(&seen, numbers, &table->columns);
}

bool bmz_read_table_heading(Span line, size_t numbers, Table *table) {
    const char *separator = "\t;, ";
    while (separator[1] && !memchr(line.text, *separator, line.length)) separator++;
    Table found = {.separator = *separator};
    line = without(line, "# ");
    /* A column called `row` or `c` may be no part of a cell, so those that name an end, or x and y, come
     * first. */
    if (!pick_columns(line, numbers, 1, 0, &found) && !pick_columns(line, numbers, 0, 1, &found) &&
        !pick_columns(line, numbers, 0, 0, &found))
        return false;
    *table = found;
    return true;
}
