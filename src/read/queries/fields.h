/* A line of a list, cut into its fields. */
#ifndef BMZ_READ_QUERIES_FIELDS_H
#define BMZ_READ_QUERIES_FIELDS_H

#include "read/input.h"
#include "read/queries/span.h"

enum { KEPT_FIELDS = 16 };

typedef struct Fields {
    Span line;
    Span kept[KEPT_FIELDS]; /* the last few; field i is at i % KEPT_FIELDS */
    size_t count;
    size_t numeric; /* how many start as a number does */
} Fields;

static inline Span field_at(const Fields *fields, size_t index) { return fields->kept[index % KEPT_FIELDS]; }

void bmz_split_fields(Span line, bool scenario, Fields *fields);

bmz_status bmz_fail_field(const Fields *fields, Span field, uint64_t line, const char *fault,
                          bmz_error *error);

bmz_status bmz_read_whole_fields(const Fields *fields, size_t first, size_t count, uint64_t line,
                                 int32_t *numbers, bmz_error *error);

#endif
