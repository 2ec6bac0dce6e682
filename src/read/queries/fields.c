#include "read/queries/fields.h"

#include "read/numeral.h"

enum { SHOWN_BYTES = 40 };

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

void bmz_split_fields(Span line, bool scenario, Fields *fields) {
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

bmz_status bmz_fail_field(const Fields *fields, Span field, uint64_t line, const char *fault,
                          bmz_error *error) {
    return FAIL_AT(error, line, (uint64_t)(field.text - fields->line.text) + 1, "'%.*s%s' is %s",
                   (int)MIN(field.length, SHOWN_BYTES), field.text, field.length > SHOWN_BYTES ? "..." : "",
                   fault);
}

bmz_status bmz_read_whole_fields(const Fields *fields, size_t first, size_t count, uint64_t line,
                                 int32_t *numbers, bmz_error *error) {
    for (size_t i = 0; i < count; i++) {
        const Span field = field_at(fields, first + i);
        Numeral numeral;
        int64_t value;
        if (!bmz_parse_numeral(field.text, field.length, &numeral) || !bmz_numeral_whole(numeral, &value))
            return bmz_fail_field(fields, field, line, "not a whole number", error);
        if (value != (int32_t)value)
            return bmz_fail_field(fields, field, line, "too large for any map", error);
        numbers[i] = (int32_t)value;
    }
    return BMZ_OK;
}
