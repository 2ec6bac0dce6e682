/* A random query for a route, with all that it points to. */
#ifndef TESTS_SUPPORT_ERRAND_H
#define TESTS_SUPPORT_ERRAND_H

#include "support/trial.h"

enum { ERRAND_ENDS = 24, ERRAND_OBSTACLES = 6 };

typedef struct Errand {
    bmz_query query;
    bmz_cell starts[ERRAND_ENDS], targets[ERRAND_ENDS], blocked[ERRAND_OBSTACLES], extra[ERRAND_OBSTACLES];
    double start_values[ERRAND_ENDS], target_values[ERRAND_ENDS], extra_costs[ERRAND_OBSTACLES];
} Errand;

/* It fills every array, though the query counts only a few ends. Some may be on walls. */
void make_errand(const Trial *trial, uint64_t flags, bool may_weigh, Errand *errand);

/* Solves it, after any rehearsal. */
bmz_status run_errand(const Trial *trial, const bmz_query *query, bmz_route *route);

/* The least value that the cell has among the ends, where it must be. `values` may be NULL. */
double value_of_end(bmz_cell cell, const bmz_cell *ends, const double *values, size_t count);

/* A batch of the errand's pairs, on threads, gives the very routes that a fresh solver does. */
void check_batch_of_errand(const Trial *trial, const Errand *errand);

void check_same_route(const bmz_route *route, const bmz_route *expected);

#endif
