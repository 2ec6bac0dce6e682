/* What the calls on fields share. */
#ifndef BMZ_SEARCH_FIELD_H
#define BMZ_SEARCH_FIELD_H

#include <bitmaze/field.h>

#include "search/solver.h"

static inline size_t field_item_size(bmz_field_type type) {
    static const size_t sizes[] = {sizeof(int32_t), sizeof(int16_t), sizeof(double), sizeof(int8_t)};
    return sizes[type];
}

static inline bmz_status check_field_type(bmz_field_type type, bmz_error *error) {
    return (unsigned)type <= BMZ_FIELD_FLOW
               ? BMZ_OK
               : FAIL(error, BMZ_ERROR_ARGUMENT, "unknown field type %d", (int)type);
}

/* Takes in a query, and begins a problem whose starts are its one kind of end. */
bmz_status bmz_field_begin(bmz_solver *solver, const bmz_query *query, bmz_field_type type, bmz_query *given,
                           Problem *problem, bmz_error *error);

/* Sets every cell to -1. */
void bmz_field_clear(const bmz_grid *grid, bmz_field_type type, void *field);

#endif
