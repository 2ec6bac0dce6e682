/* A field, a stack of them or a matrix, as csv or npy. */
#ifndef BITMAZE_CLI_PRINTING_FIELD_WRITER_H
#define BITMAZE_CLI_PRINTING_FIELD_WRITER_H

#include "printing/output.h"

#include <bitmaze/field.h>

typedef struct cli_field_layout {
    size_t levels; /* 0 for a flat map */
    size_t rows, cols;
    size_t headings;        /* 0 where a cell has one item */
    bmz_field_type type;    /* as the library gives it */
    bmz_field_type written; /* the same, except that a flow field is widened to BMZ_FIELD_INT16 or _INT32 */
    bool stacked;
    size_t count; /* of the fields in a stack */
} cli_field_layout;

static inline size_t at_least_one(size_t count) { return count ? count : 1; }

static inline size_t cell_count(const cli_field_layout *layout) {
    return at_least_one(layout->levels) * layout->rows * layout->cols;
}

static inline size_t item_count(const cli_field_layout *layout) {
    return cell_count(layout) * at_least_one(layout->headings);
}

typedef struct cli_field_format {
    const char *name; /* also its extension */
    /* Comes once, ahead of the fields. May be NULL. */
    void (*put_header)(cli_output *out, const cli_field_layout *layout);
    /* `index` is the field's place in its stack. */
    void (*put_field)(cli_output *out, const cli_field_layout *layout, size_t index, const void *field);
} cli_field_format;

/* In either case; NULL where there is none of that name. */
const cli_field_format *bmz_cli_find_field_format(const char *name);

static inline bool is_real_type(bmz_field_type type) {
    return type == BMZ_FIELD_DOUBLE || type == BMZ_FIELD_FLOAT;
}

static inline size_t field_item_size(bmz_field_type type) {
    switch (type) {
    case BMZ_FIELD_FLOW: return sizeof(int8_t);
    case BMZ_FIELD_INT16: return sizeof(int16_t);
    case BMZ_FIELD_DOUBLE: return sizeof(double);
    case BMZ_FIELD_FLOAT: return sizeof(float);
    default: return sizeof(int32_t);
    }
}

#endif
