#include "printing/field_writer.h"

#include "system/system.h"

#include <stdio.h>

static void put_csv_integer(cli_output *out, int32_t value) {
    char *at = output_reserve(out, INTEGER_WIDTH + 1);
    if (value < 0) *at++ = '-';
    output_commit(out, bmz_cli_format_integer(at, (uint64_t)(value < 0 ? -(int64_t)value : value)));
}

static void put_csv_item(cli_output *out, bmz_field_type type, const void *field, size_t at) {
    switch (type) {
    case BMZ_FIELD_FLOW: put_csv_integer(out, ((const int8_t *)field)[at]); break;
    case BMZ_FIELD_INT16: put_csv_integer(out, ((const int16_t *)field)[at]); break;
    case BMZ_FIELD_INT32: put_csv_integer(out, ((const int32_t *)field)[at]); break;
    case BMZ_FIELD_DOUBLE: bmz_cli_put_number(out, ((const double *)field)[at]); break;
    case BMZ_FIELD_FLOAT: bmz_cli_put_number(out, ((const float *)field)[at]); break;
    }
}

static void put_csv_table(cli_output *out, const cli_field_layout *layout, size_t level, size_t heading,
                          const void *field) {
    size_t cell = level * layout->rows * layout->cols;
    for (size_t row = 0; row < layout->rows && !out->failure; row++) {
        for (size_t col = 0; col < layout->cols; col++) {
            put_csv_item(out, layout->type, field, cell++ * at_least_one(layout->headings) + heading);
            put_char(out, col + 1 < layout->cols ? ',' : '\n');
        }
    }
}

/* A table for each level and each heading. */
static void put_csv(cli_output *out, const cli_field_layout *layout, size_t index, const void *field) {
    for (size_t level = 0; level < at_least_one(layout->levels); level++) {
        for (size_t heading = 0; heading < at_least_one(layout->headings); heading++) {
            if (index > 0 || level > 0 || heading > 0) put_char(out, '\n');
            put_csv_table(out, layout, level, heading, field);
        }
    }
}

/* Version 1.0: a signature, the size of the rest, and a Python dictionary, padded so that the data is
 * aligned. */
static void put_npy_header(cli_output *out, const cli_field_layout *layout) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "fields are written as they lie in memory");
    enum { HEADER_SIZE = 128, PREFIX_SIZE = 10, TEXT_SIZE = HEADER_SIZE - PREFIX_SIZE };
    char count[INTEGER_WIDTH + 3] = "", levels[sizeof count] = "", headings[sizeof count] = "";
    char text[2 * HEADER_SIZE];
    if (layout->stacked) snprintf(count, sizeof count, "%zu, ", layout->count);
    if (layout->levels) snprintf(levels, sizeof levels, "%zu, ", layout->levels);
    if (layout->headings) snprintf(headings, sizeof headings, ", %zu", layout->headings);
    snprintf(text, sizeof text, "{'descr': '<%c%zu', 'fortran_order': False, 'shape': (%s%s%zu, %zu%s), }",
             is_real_type(layout->written) ? 'f' : 'i', field_item_size(layout->written), count, levels,
             layout->rows, layout->cols, headings);
    const char prefix[PREFIX_SIZE] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, TEXT_SIZE, 0};
    bmz_cli_put_bytes(out, prefix, sizeof prefix);
    put_text(out, text);
    for (size_t used = strlen(text); used < TEXT_SIZE - 1; used++) put_char(out, ' ');
    put_char(out, '\n');
}

static void put_widened(cli_output *out, const int8_t *items, size_t count, bmz_field_type written) {
    enum { PART = 1 << 14 };
    union {
        int16_t narrow[PART];
        int32_t wide[PART];
    } part;
    for (size_t done = 0; done < count && !out->failure; done += PART) {
        size_t size = count - done < PART ? count - done : PART;
        /* NOLINTBEGIN(bugprone-signed-char-misuse): these are numbers, -1 among them. */
        if (written == BMZ_FIELD_INT16)
            for (size_t i = 0; i < size; i++) part.narrow[i] = items[done + i];
        else
            for (size_t i = 0; i < size; i++) part.wide[i] = items[done + i];
        /* NOLINTEND(bugprone-signed-char-misuse) */
        bmz_cli_put_bytes(out, (const char *)&part, size * field_item_size(written));
    }
}

static void put_npy(cli_output *out, const cli_field_layout *layout, size_t index, const void *field) {
    (void)index;
    if (layout->type == BMZ_FIELD_FLOW)
        put_widened(out, field, item_count(layout), layout->written);
    else
        bmz_cli_put_bytes(out, field, item_count(layout) * field_item_size(layout->type));
}

static const cli_field_format formats[] = {
    {.name = "csv", .put_field = put_csv},
    {.name = "npy", .put_header = put_npy_header, .put_field = put_npy},
};

const cli_field_format *bmz_cli_find_field_format(const char *name) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcasecmp(formats[i].name, name) == 0) return &formats[i];
    return NULL;
}
