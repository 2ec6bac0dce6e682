#include "read/queries/scenario.h"

#include "read/numeral.h"
#include "read/queries/fields.h"

#include <math.h>

enum { SCENARIO_FIELDS = 9, VOXEL_SCENARIO_FIELDS = 8 };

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

static bmz_status read_length(const Fields *fields, size_t index, bmz_listed_query *query, bmz_error *error) {
    const Span field = field_at(fields, index);
    Numeral length;
    if (!bmz_parse_numeral(field.text, field.length, &length) || length.digits < 0 ||
        !isfinite(query->length = bmz_numeral_value(length)))
        return bmz_fail_field(fields, field, query->line, "not a length", error);
    query->tolerance = tolerance_of(length);
    return BMZ_OK;
}

static bmz_status refuse_other_dimensions(QueryList *list, uint64_t line, bmz_error *error) {
    list->spoiled = true;
    return FAIL_AT(error, line, 0, "%s",
                   list->levels ? "a .scen is for a flat map, and this map is a volume"
                                : "a .3dscen is for a volume, and this map is flat");
}

static bmz_status read_voxel_scenario_line(QueryList *list, const Fields *fields, bmz_listed_query *query,
                                           bmz_error *error) {
    if (fields->count == SCENARIO_FIELDS && !is_number(field_at(fields, 1)))
        return refuse_other_dimensions(list, query->line, error);
    if (fields->count != VOXEL_SCENARIO_FIELDS)
        return FAIL_AT(error, query->line, 0,
                       "a line of a .3dscen has 8 fields, X Y Z X Y Z LENGTH RATIO, and this has %zu",
                       fields->count);
    int32_t numbers[6];
    TRY(bmz_read_whole_fields(fields, 0, 6, query->line, numbers, error));
    TRY(read_length(fields, 6, query, error));
    return bmz_place_listed_ends(list, numbers, query, error);
}

static bool names_voxel_map(Span field) {
    const size_t suffix = strlen(".3dmap");
    return field.length > suffix && span_is((Span){field.text + field.length - suffix, suffix}, ".3dmap");
}

bmz_status bmz_read_scenario_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error) {
    const uint64_t line = query->line;
    Fields fields;
    bmz_split_fields(text, true, &fields);
    if (fields.count == 0) return NO_QUERY;
    if (fields.count == 2 && span_is(field_at(&fields, 0), "version")) {
        int32_t version;
        list->expects_name = true;
        if (bmz_read_whole_fields(&fields, 1, 1, line, &version, NULL) == BMZ_OK && version == 1)
            return NO_QUERY;
        list->spoiled = true;
        return bmz_fail_field(&fields, field_at(&fields, 1), line, "not a known version of .scen; 1 is",
                              error);
    }
    const bool is_name = list->expects_name && 2 * fields.numeric < VOXEL_SCENARIO_FIELDS;
    list->expects_name = false;
    if (list->levels) return is_name ? NO_QUERY : read_voxel_scenario_line(list, &fields, query, error);
    if (is_name && names_voxel_map(field_at(&fields, fields.count - 1)))
        return refuse_other_dimensions(list, line, error);
    if (!has_scenario_shape(&fields))
        return FAIL_AT(
            error, line, 0,
            "a line of a .scen has 9 fields, BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH, and this has %zu",
            fields.count);
    int32_t numbers[6];
    TRY(bmz_read_whole_fields(&fields, fields.count - 7, 6, line, numbers, error));
    if (numbers[0] != list->cols || numbers[1] != list->rows) {
        list->spoiled = true;
        return FAIL_AT(
            error, line, 0,
            "this .scen was made for another size of map: width %d and height %d, where the map has "
            "width %d and height %d",
            numbers[0], numbers[1], list->cols, list->rows);
    }
    TRY(read_length(&fields, fields.count - 1, query, error));
    return bmz_place_listed_ends(list, numbers + 2, query, error);
}

/* A .scen that `tail` or `shuf` has been through lacks its version line. */
bool bmz_starts_scenario(const QueryList *list, Span text) {
    if (list->form.ends == 1 || list->form.has_cost) return false;
    Fields fields;
    bmz_split_fields(text, true, &fields);
    if (fields.count == 2) return span_is(field_at(&fields, 0), "version") && fields.numeric == 1;
    if (list->levels && fields.count == VOXEL_SCENARIO_FIELDS)
        return fields.numeric == fields.count && !list->named && !list->table.width &&
               memchr(field_at(&fields, 6).text, '.', field_at(&fields, 6).length);
    return fields.count == SCENARIO_FIELDS && fields.numeric >= 8 && !is_number(field_at(&fields, 1));
}
