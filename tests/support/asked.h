/* What trials share: making a random query, and judging the lengths that come back. */
#ifndef TESTS_SUPPORT_ASKED_H
#define TESTS_SUPPORT_ASKED_H

#include "support/trial.h"

enum { MOST_ENDS = 6, MOST_OBSTACLES = 30, MOST_VALUE = 200, PAIRS = MOST_PLACED };

/* A query, and all that it points to. */
typedef struct Asked {
    bmz_query query;
    bmz_cell ends[2][PAIRS], blocked[MOST_OBSTACLES], extra_cells[MOST_OBSTACLES];
    double values[2][PAIRS], extra_costs[MOST_OBSTACLES];
} Asked;

bmz_cell any_cell_near(const Trial *trial, bmz_cell centre, int32_t reach);
bmz_cell any_end_near(const Trial *trial, bmz_cell centre, int32_t reach);
void make_query(const Trial *trial, size_t starts, size_t targets, Asked *asked);
size_t any_end_count(const Trial *trial);
void sometimes_give_values(const Trial *trial, Asked *asked);
Placed begin_trial(const Trial *trial, const bmz_query *query);

/* False where the query is rightly refused. */
bool is_answered(const Placed *placed, bmz_status status, const bmz_error *error);

long double limited(const bmz_query *query, long double distance);

/* Values below zero can cancel a length, but not its rounding. */
void assert_near(long double found, long double expected, double share);

/* The least value that the cell has among the ends; infinity if it is none. `values` may be NULL. */
double least_value_at(bmz_cell cell, const bmz_cell *ends, const double *values, size_t count);
double distance_in(const bmz_query *query, bmz_field_type type, const void *array, size_t index);

/* A sum may lose half a unit at each step, and a route has fewer steps than the map has cells. */
double rounding_of(bmz_field_type type, const Model *model);

double *any_initial(const Trial *trial, double least);
void check_distances(const Placed *placed, const bmz_query *query, bmz_field_type type, const void *field,
                     const long double *distance);

static inline size_t field_items(const Model *model, const bmz_query *query) {
    return model_size(model) * (query->flags & BMZ_QUERY_HEADINGS ? 4 : 1);
}

#endif
