/* One line of a plain list or of a Moving AI .scen. */
#include "read/queries/line.h"

#include "read/numeral.h"

#include <math.h>

enum { SCENARIO_FIELDS = 9, KEPT_FIELDS = 16, SHOWN_BYTES = 40 };

typedef struct Fields {
    Span line;
    Span kept[KEPT_FIELDS]; /* the last few; field i is at i % KEPT_FIELDS */
    size_t count;
    size_t numeric; /* how many start as a number does */
} Fields;

static Span field_at(const Fields *fields, size_t index) { return fields->kept[index % KEPT_FIELDS]; }

/* The bytes of the separator at that place, or 0. A .scen holds a path, so less splits it. */
static size_t separator_at(Span line, size_t at, bool scenario) {
    const char byte = line.text[at];
    if (is_digit(byte)) return 0;
    if (is_space(byte) || byte == '"') return 1;
    if (byte == '\xc2' && at + 1 < line.length && line.text[at + 1] == '\xa0') return 2; /* no-break space */
    return !scenario && byte && strchr(",;'()[]{}", byte);
}

/* A spreadsheet's failed cell is no comment: dropping its line would shift every later answer. */
static bool starts_comment(Span line, size_t at) {
    static const char *const failures[] = {"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                           "#NAME?", "#NUM!",   "#NULL!"};
    if (line.text[at] != '#') return false;
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const size_t length = strlen(failures[i]);
        if (length <= line.length - at && memcmp(line.text + at, failures[i], length) == 0) return false;
    }
    return true;
}

static void split(Span line, bool scenario, Fields *fields) {
    fields->line = line;
    fields->count = fields->numeric = 0;
    for (size_t at = 0; at < line.length && !starts_comment(line, at);) {
        const size_t begin = at;
        at += separator_at(line, at, scenario);
        if (at > begin) continue;
        while (at < line.length && !separator_at(line, at, scenario) &&
               (scenario || !starts_comment(line, at)))
            at++;
        fields->kept[fields->count++ % KEPT_FIELDS] = (Span){line.text + begin, at - begin};
        const bool has_sign = at - begin > 1 && (line.text[begin] == '-' || line.text[begin] == '+');
        const size_t first = begin + has_sign;
        fields->numeric += is_digit(line.text[first + (first + 1 < at && line.text[first] == '.')]);
    }
}

static bmz_status fail_field(const Fields *fields, Span field, uint64_t line, const char *fault,
                             bmz_error *error) {
    return FAIL_AT(error, line, (uint64_t)(field.text - fields->line.text) + 1, "'%.*s%s' is %s",
                   (int)MIN(field.length, SHOWN_BYTES), field.text, field.length > SHOWN_BYTES ? "..." : "",
                   fault);
}

static bmz_status read_whole_numbers(const Fields *fields, size_t first, size_t count, uint64_t line,
                                     int32_t *numbers, bmz_error *error) {
    for (size_t i = 0; i < count; i++) {
        const Span field = field_at(fields, first + i);
        Numeral numeral;
        int64_t value;
        if (!bmz_parse_numeral(field.text, field.length, &numeral) || !bmz_numeral_whole(numeral, &value))
            return fail_field(fields, field, line, "not a whole number", error);
        if (value != (int32_t)value) return fail_field(fields, field, line, "too large for any map", error);
        numbers[i] = (int32_t)value;
    }
    return BMZ_OK;
}

static bool is_number(Span field) {
    Numeral numeral;
    return bmz_parse_numeral(field.text, field.length, &numeral);
}

/* The path of the map may hold spaces, so the numbers are counted from the end. */
static bool has_scenario_shape(const Fields *fields) {
    return fields->count >= SCENARIO_FIELDS &&
           (fields->count == SCENARIO_FIELDS || !is_number(field_at(fields, fields->count - 8)));
}

/* A length with no point is taken as printed by %g, which drops the zeros of its six digits. */
static double tolerance_of(Numeral length) {
    if (length.exponent < 0) return bmz_numeral_value((Numeral){.digits = 1, .exponent = length.exponent});
    /* Zero is as precise under any exponent. */
    Numeral unit = {.digits = 1, .exponent = (length.digits ? length.exponent : 0) - 5};
    for (int64_t rest = length.digits; rest >= 10; rest /= 10) unit.exponent++;
    return bmz_numeral_value(unit);
}

static bmz_status read_scenario_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error) {
    const uint64_t line = query->line;
    Fields fields;
    split(text, true, &fields);
    if (fields.count == 0) return NO_QUERY;
    if (fields.count == 2 && span_is(field_at(&fields, 0), "version")) {
        int32_t version;
        if (read_whole_numbers(&fields, 1, 1, line, &version, NULL) == BMZ_OK && version == 1)
            return NO_QUERY;
        list->spoiled = true;
        return fail_field(&fields, field_at(&fields, 1), line, "not a known version of .scen; 1 is", error);
    }
    if (!has_scenario_shape(&fields))
        return FAIL_AT(
            error, line, 0,
            "a line of a .scen has 9 fields, BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH, and this has %zu",
            fields.count);
    int32_t numbers[6];
    TRY(read_whole_numbers(&fields, fields.count - 7, 6, line, numbers, error));
    if (numbers[0] != list->cols || numbers[1] != list->rows) {
        list->spoiled = true;
        return FAIL_AT(
            error, line, 0,
            "this .scen was made for another size of map: width %d and height %d, where the map has "
            "width %d and height %d",
            numbers[0], numbers[1], list->cols, list->rows);
    }
    const Span last = field_at(&fields, fields.count - 1);
    Numeral length;
    if (!bmz_parse_numeral(last.text, last.length, &length) || length.digits < 0 ||
        !isfinite(query->length = bmz_numeral_value(length)))
        return fail_field(&fields, last, line, "not a length", error);
    query->tolerance = tolerance_of(length);
    place_ends(X_THEN_Y, 0, numbers + 2, query);
    return BMZ_OK;
}

/* A .scen that `tail` or `shuf` has been through lacks its version line. */
static bool starts_scenario(Span text) {
    Fields fields;
    split(text, true, &fields);
    if (fields.count == 2) return span_is(field_at(&fields, 0), "version") && fields.numeric == 1;
    return fields.count == SCENARIO_FIELDS && fields.numeric >= 8 && !is_number(field_at(&fields, 1));
}

/* Takes in a line above the first query, unless it is meant as one. Comments count, as that is where
 * numpy.savetxt puts its headings. */
static bool take_preamble(QueryList *list, const Fields *fields, uint64_t line) {
    if (fields->numeric > 2 || 2 * fields->numeric > fields->count) return false;
    if (list->numbers == 2 && fields->numeric > 0 && (fields->numeric > 1 || fields->count == 2))
        return false;
    Columns columns;
    const Heading heading = bmz_read_heading(fields->line, list->numbers, &columns);
    const bool is_table = bmz_read_table_heading(fields->line, list->numbers, &list->table);
    if (heading == HEADING_COLUMNS) {
        list->named = true;
        list->columns = columns;
    } else if (fields->count > 0 && !is_table) {
        if (list->title_line || list->named) return false;
        list->title_line = line;
    }
    if (heading == HEADING_UNCLEAR) list->unclear_line = line;
    return true;
}

static bmz_status read_positions(const QueryList *list, const Fields *fields, bmz_listed_query *query,
                                 bmz_error *error) {
    double numbers[4];
    for (size_t i = 0; i < 4; i++) {
        const Span field = field_at(fields, list->columns.place[i] % list->numbers);
        Numeral numeral;
        if (!bmz_parse_numeral(field.text, field.length, &numeral))
            return fail_field(fields, field, query->line, "not a number of metres", error);
        numbers[i] = bmz_numeral_value(numeral);
    }
    bmz_error cause;
    if (bmz_maze_cell_at(list->world, (bmz_point){numbers[1], numbers[0]}, &query->start, &cause) != BMZ_OK ||
        bmz_maze_cell_at(list->world, (bmz_point){numbers[3], numbers[2]}, &query->target, &cause) != BMZ_OK)
        return FAIL_AT(error, query->line, 0, "%s", cause.message);
    return BMZ_OK;
}

/* Leaves the numbers alone as the fields, if the line has the table's width. Returns its width. */
static size_t pick_fields(const QueryList *list, Fields *fields) {
    const Table *table = &list->table;
    Span rest = fields->line, picked[4] = {0};
    size_t width = 0;
    for (size_t next = 0; rest.text; width++) {
        const Span cell = bmz_take_table_cell(&rest, table->separator);
        if (next < list->numbers && table->picked[next] == width) picked[next++] = cell;
    }
    if (width != table->width) return width;
    memcpy(fields->kept, picked, sizeof picked);
    fields->count = list->numbers;
    return width;
}

/* Headings such as `start row start col ...` only look like a table's, as its first line then shows. */
static void settle_table(QueryList *list, Fields first) {
    if (!list->table.width) return;
    if (list->named && first.count == list->numbers && pick_fields(list, &first) != list->table.width) {
        list->table.width = 0;
        return;
    }
    list->named = true;
    list->columns = list->table.columns;
}

static bmz_status refuse_cells(QueryList *list, uint64_t line, bmz_error *error) {
    list->spoiled = true;
    return FAIL_AT(error, line, 0, "this list holds cells, not metres; drop --world");
}

bmz_status bmz_read_query_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error) {
    const uint64_t line = query->line;
    if (!list->begun && list->numbers == 4 && starts_scenario(text)) list->begun = list->scenario = true;
    if (list->world && list->scenario) return refuse_cells(list, line, error);
    if (list->scenario) return read_scenario_line(list, text, query, error);
    Fields fields;
    split(text, false, &fields);
    if (!list->begun) {
        if (take_preamble(list, &fields, line)) return NO_QUERY;
        list->begun = true;
        settle_table(list, fields);
        if (list->world && !list->columns.cartesian) return refuse_cells(list, line, error);
        list->spoiled = list->unclear_line && !list->named && !list->world && !list->xy;
        if (list->spoiled)
            return FAIL_AT(error, list->unclear_line, 0,
                           "this line speaks of x,y order, but a %s is %s; say which holds with "
                           "a line of headings, %s, or give --xy",
                           query_noun(list), query_form(list),
                           list->numbers == 2 ? "`x y` or `row col`" : "`x y x y` or `row col row col`");
    }
    if (fields.count == 0) return NO_QUERY;
    const size_t width = list->table.width ? pick_fields(list, &fields) : 0;
    if (width != list->table.width)
        return FAIL_AT(error, line, 0, "the headings name %zu columns, and this line has %zu",
                       list->table.width, width);
    int32_t numbers[4] = {0};
    if (list->world && fields.count == list->numbers) return read_positions(list, &fields, query, error);
    if (!list->world && fields.count <= list->numbers)
        TRY(read_whole_numbers(&fields, 0, fields.count, line, numbers, error));
    if (fields.count != list->numbers)
        return FAIL_AT(error, line, 0, "a %s is %s numbers, %s, and this line has %zu field%s",
                       query_noun(list), list->numbers == 2 ? "two" : "four", query_form(list), fields.count,
                       fields.count == 1              ? ""
                       : fields.count < list->numbers ? "s"
                                                      : "s; further columns need headings");
    for (size_t i = list->numbers; i < 4; i++) numbers[i] = numbers[i - 2];
    place_ends(list->columns, list->base, numbers, query);
    return BMZ_OK;
}
