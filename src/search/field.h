/* What the calls on fields share. */
#ifndef BMZ_SEARCH_FIELD_H
#define BMZ_SEARCH_FIELD_H

#include <bitmaze/field.h>

#include "search/solver.h"

enum { FLOW_AT_SOURCE = 5 };

static inline int8_t keypad_digit(bmz_cell move) {
    return (int8_t)(FLOW_AT_SOURCE - 3 * move.row + move.col);
}

static inline size_t field_item_size(bmz_field_type type) {
    static const size_t sizes[] = {sizeof(int32_t), sizeof(int16_t), sizeof(double), sizeof(int8_t)};
    return sizes[type];
}

static inline bmz_status check_field_type(bmz_field_type type, bmz_error *error) {
    return (unsigned)type <= BMZ_FIELD_FLOW
               ? BMZ_OK
               : FAIL(error, BMZ_ERROR_ARGUMENT, "unknown field type %d", (int)type);
}

/* Begins a job whose starts are the query's one kind of end. */
bmz_status bmz_field_job_begin(bmz_solver *solver, const bmz_query *query, bmz_field_type type, Job *job,
                               bmz_error *error);

/* A field for eight moves, or with costs. */
bmz_status bmz_field_costs(bmz_solver *solver, const Job *job, bmz_field_type type, void *field);

/* Sets every cell to -1. */
void bmz_field_clear(const bmz_grid *grid, bmz_field_type type, void *field);

#endif
