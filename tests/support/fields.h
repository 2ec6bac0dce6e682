/* Checks of the library's fields against the reference. */
#ifndef TESTS_SUPPORT_FIELDS_H
#define TESTS_SUPPORT_FIELDS_H

#include "support/reference.h"

enum { FIELD_TYPES = 4 };

size_t field_bytes(const Model *model, bmz_field_type type);

/* Room for a field, of its exact size and full of a value that no field holds. */
void *field_room(const Model *model, bmz_field_type type);

double field_value(const void *field, bmz_field_type type, size_t index);

/* Every cell agrees with the reference, cut off past `within`. */
void check_field(const Model *model, const Field *reference, double within, bmz_field_type type,
                 const void *field);

static inline bmz_query field_query(const bmz_cell *cells, size_t count, bool as_targets) {
    if (as_targets) return (bmz_query){.size = sizeof(bmz_query), .targets = cells, .target_count = count};
    return (bmz_query){.size = sizeof(bmz_query), .starts = cells, .start_count = count};
}

#endif
