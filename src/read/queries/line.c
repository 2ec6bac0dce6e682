#include "read/queries/line.h"

#include "grid/cost_rows.h"
#include "read/numeral.h"
#include "read/queries/fields.h"
#include "read/queries/scenario.h"

#include <math.h>

/* Takes in a line above the first query, unless it is meant as one. Comments count, as that is where
 * numpy.savetxt puts its headings. */
static bool take_preamble(QueryList *list, const Fields *fields, uint64_t line) {
    if (fields->numeric > 2 || 2 * fields->numeric > fields->count) return false;
    if (list->form.ends == 1 && fields->numeric > 0 && (fields->numeric > 1 || fields->count == 2))
        return false;
    Columns columns;
    const Heading heading = bmz_read_heading(fields->line, list->form, &columns);
    const bool is_table = bmz_read_table_heading(fields->line, list->form, &list->table);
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
        const Span field = field_at(fields, list->columns.place[i / 2][i % 2]);
        Numeral numeral;
        if (!bmz_parse_numeral(field.text, field.length, &numeral))
            return bmz_fail_field(fields, field, query->line, "not a number of metres", error);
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
    const size_t numbers = all_numbers(list->form);
    Span rest = fields->line, picked[COUNT_OF(table->picked)] = {0};
    size_t width = 0;
    for (; rest.text; width++) {
        const Span cell = bmz_take_table_cell(&rest, table->separator);
        for (size_t i = 0; i < numbers; i++)
            if (table->picked[i] == width) picked[i] = cell;
    }
    if (width != table->width) return width;
    memcpy(fields->kept, picked, sizeof picked);
    fields->count = numbers;
    return width;
}

/* Headings such as `start row start col ...` only look like a table's, as its first line then shows. */
static void settle_table(QueryList *list, Fields first) {
    if (!list->table.width) return;
    if (list->named && first.count == all_numbers(list->form) &&
        pick_fields(list, &first) != list->table.width) {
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

static bmz_status check_headings(QueryList *list, uint64_t line, bmz_error *error) {
    static const char *const examples[2][MOST_ENDS] = {
        {"`x y` or `row col`", "`x y x y` or `row col row col`"},
        {"`x y z` or `level row col`", "`x y z x y z` or `level row col level row col`"}};
    if (list->world && !list->columns.cartesian) return refuse_cells(list, line, error);
    list->spoiled = true;
    if (list->unclear_line && !list->named && !list->world && !list->xy)
        return FAIL_AT(error, list->unclear_line, 0,
                       "this line speaks of x,y order, but a %s is %s; say which holds with "
                       "a line of headings, %s, or give --xy",
                       query_noun(list), bmz_name_query_form(list).text,
                       examples[list->levels > 0][list->form.ends - 1]);
    if (list->form.has_cost && list->table.width && list->table.picked[cell_numbers(list->form)] == NO_COLUMN)
        return FAIL_AT(error, line, 0, "a link has a cost, but no heading is `cost`");
    list->spoiled = false;
    return BMZ_OK;
}

static bmz_status read_cost(const Fields *fields, bmz_listed_query *query, bmz_error *error) {
    const Span field = field_at(fields, fields->count - 1);
    double cost;
    if (!bmz_parse_real(field.text, field.length, &cost) || !is_price(cost))
        return bmz_fail_field(fields, field, query->line,
                              "not the cost of a link: that is 0, or from 1e-100 to 1e100", error);
    query->length = fabs(cost);
    return BMZ_OK;
}

static bmz_status read_numbers(const QueryList *list, const Fields *fields, bmz_listed_query *query,
                               bmz_error *error) {
    static const char *const counts[] = {"two", "three", "four", "five", "six", "seven"};
    const size_t wanted = all_numbers(list->form);
    int32_t numbers[MOST_ENDS * MOST_AXES] = {0};
    if (!list->world && fields->count <= wanted)
        TRY(bmz_read_whole_fields(fields, 0, MIN(fields->count, cell_numbers(list->form)), query->line,
                                  numbers, error));
    if (fields->count != wanted)
        return FAIL_AT(error, query->line, 0, "a %s is %s numbers, %s, and this line has %zu field%s",
                       query_noun(list), counts[wanted - 2], bmz_name_query_form(list).text, fields->count,
                       fields->count == 1       ? ""
                       : fields->count < wanted ? "s"
                                                : "s; further columns need headings");
    if (list->form.has_cost) TRY(read_cost(fields, query, error));
    return list->world ? read_positions(list, fields, query, error)
                       : bmz_place_listed_ends(list, numbers, query, error);
}

bmz_status bmz_read_query_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error) {
    const uint64_t line = query->line;
    if (!list->begun && bmz_starts_scenario(list, text)) {
        list->scenario = true;
        bmz_begin_queries(list);
    }
    if (list->world && list->scenario) return refuse_cells(list, line, error);
    if (list->scenario) return bmz_read_scenario_line(list, text, query, error);
    Fields fields;
    bmz_split_fields(text, false, &fields);
    if (!list->begun) {
        if (take_preamble(list, &fields, line)) return NO_QUERY;
        settle_table(list, fields);
        bmz_begin_queries(list);
        TRY(check_headings(list, line, error));
    }
    if (fields.count == 0) return NO_QUERY;
    const size_t width = list->table.width ? pick_fields(list, &fields) : 0;
    if (width != list->table.width)
        return FAIL_AT(error, line, 0, "the headings name %zu columns, and this line has %zu",
                       list->table.width, width);
    return read_numbers(list, &fields, query, error);
}
