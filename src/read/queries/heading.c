#include "read/queries/heading.h"

enum { NONE = -1, MOST_NUMBERS = MOST_ENDS * MOST_AXES };

typedef struct Name {
    const char *word;
    int meaning;
} Name;

/* The first CARTESIAN_AXES are x and y. Those after FLAT_AXES count only for a volume. */
enum { CARTESIAN_AXES = 2, FLAT_AXES = 7 };
static const Name AXES[] = {{"x", COL},       {"y", ROW},       {"row", ROW},     {"col", COL},
                            {"column", COL},  {"r", ROW},       {"c", COL},       {"z", LEVEL},
                            {"level", LEVEL}, {"layer", LEVEL}, {"floor", LEVEL}, {"l", LEVEL}};
static const Name COSTS[] = {{"cost", 0}, {"weight", 0}, {"length", 0}};
static const Name ENDS[] = {
    {"start", START},   {"source", START}, {"src", START},  {"from", START},         {"origin", START},
    {"begin", START},   {"s", START},      {"to", TARGET},  {"destination", TARGET}, {"dest", TARGET},
    {"target", TARGET}, {"goal", TARGET},  {"end", TARGET}, {"dst", TARGET},         {"finish", TARGET},
    {"t", TARGET},      {"g", TARGET},     {"e", TARGET},
};

/* The axes and the ends that a line names, in order. Only the first few of each are kept. */
typedef struct Mentions {
    Form form;
    int axes[MOST_NUMBERS], ends[MOST_NUMBERS];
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
            const int axis = find_name(AXES, seen->form.axes == MOST_AXES ? COUNT_OF(AXES) : FLAT_AXES,
                                       axis_first ? word : word + split, axis_length);
            const int end =
                find_name(ENDS, COUNT_OF(ENDS), axis_first ? word + split : word, length - axis_length);
            if ((axis == NONE && axis_length > 0) || (end == NONE && axis_length < length)) continue;
            /* In "rows" or "xs" the s is a plural. */
            const bool plural =
                axis_first && axis != NONE && span_is((Span){word + split, length - split}, "s");
            if (axis != NONE && seen->axis_count++ < MOST_NUMBERS)
                seen->axes[seen->axis_count - 1] = AXES[axis].meaning;
            if (axis != NONE && axis < CARTESIAN_AXES) seen->cartesian_count++;
            if (end != NONE && !plural && seen->end_count++ < MOST_NUMBERS)
                seen->ends[seen->end_count - 1] = ENDS[end].meaning;
            return;
        }
    }
}

static bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
static bool starts_camel_word(const char *at) { return at[-1] >= 'a' && at[0] <= 'Z'; }

Columns bmz_plain_columns(Form form, bool xy) {
    Columns columns = {.cartesian = xy};
    for (size_t end = 0; end < MOST_ENDS; end++) {
        const size_t first = end % form.ends * form.axes, last = first + form.axes - 1;
        columns.place[end][COL] = (uint8_t)(xy ? first : last);
        columns.place[end][ROW] = (uint8_t)(xy ? first + 1 : last - 1);
        columns.place[end][LEVEL] = (uint8_t)(xy ? last : first);
    }
    return columns;
}

static bool name_columns(const Mentions *seen, Columns *columns) {
    const Form form = seen->form;
    const size_t numbers = cell_numbers(form);
    if (seen->axis_count != numbers ||
        (seen->cartesian_count > 0 && seen->cartesian_count != CARTESIAN_AXES * form.ends))
        return false;
    const bool is_pair = form.ends == MOST_ENDS, each_has_end = is_pair && seen->end_count == numbers;
    const bool target_first =
        is_pair && seen->end_count == 2 && seen->ends[0] == TARGET && seen->ends[1] == START;
    Columns found = {.cartesian = seen->cartesian_count > 0};
    bool taken[MOST_ENDS][MOST_AXES] = {0};
    for (size_t i = 0; i < numbers; i++) {
        const int axis = seen->axes[i];
        int end = each_has_end ? seen->ends[i] : target_first ? TARGET : START;
        if (is_pair && !each_has_end && taken[end][axis]) end = TARGET - end;
        if (taken[end][axis]) return false;
        taken[end][axis] = true;
        found.place[end][axis] = (uint8_t)i;
        if (!is_pair) found.place[TARGET][axis] = (uint8_t)i;
    }
    *columns = found;
    return true;
}

static void take_words(Mentions *seen, Span line) {
    for (size_t at = 0; at < line.length;) {
        const size_t begin = at++;
        if (!is_letter(line.text[begin])) continue;
        while (at < line.length && is_letter(line.text[at]) && !starts_camel_word(line.text + at)) at++;
        const Span word = {line.text + begin, at - begin};
        if (span_is(word, "xy") || (seen->form.axes == MOST_AXES && span_is(word, "xyz")))
            for (size_t i = 0; i < word.length; i++) take_word(seen, word.text + i, 1);
        else
            take_word(seen, word.text, word.length);
    }
}

Heading bmz_read_heading(Span line, Form form, Columns *columns) {
    Mentions seen = {.form = form};
    take_words(&seen, line);
    if (name_columns(&seen, columns)) return HEADING_COLUMNS;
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

static bool pick_columns(Span line, Form form, size_t least_ends, size_t least_cartesian, Table *table) {
    Mentions seen = {.form = form};
    const size_t numbers = cell_numbers(form);
    size_t cost = NO_COLUMN;
    for (table->width = 0; line.text; table->width++) {
        const Span heading = bmz_take_table_cell(&line, table->separator);
        Mentions own = {.form = form};
        take_words(&own, heading);
        if (find_name(COSTS, COUNT_OF(COSTS), heading.text, heading.length) != NONE) cost = table->width;
        if (own.axis_count != 1 || own.end_count < least_ends ||
            (own.cartesian_count < least_cartesian && own.axes[0] != LEVEL))
            continue;
        if (seen.axis_count < numbers) table->picked[seen.axis_count] = table->width;
        take_words(&seen, heading);
    }
    /* One more column at the end is the cost, whatever it is called. */
    if (table->width == numbers + 1 && table->picked[numbers - 1] < numbers) cost = numbers;
    table->picked[numbers] = cost;
    return table->width > numbers && name_columns(&seen, &table->columns);
}

bool bmz_read_table_heading(Span line, Form form, Table *table) {
    const char *separator = "\t;, ";
    while (separator[1] && !memchr(line.text, *separator, line.length)) separator++;
    Table found = {.separator = *separator};
    line = without(line, "# ");
    /* A column called `row` or `c` may be no part of a cell, so those that name an end, or x and y, come
     * first. */
    if (!pick_columns(line, form, 1, 0, &found) && !pick_columns(line, form, 0, 1, &found) &&
        !pick_columns(line, form, 0, 0, &found))
        return false;
    *table = found;
    return true;
}
