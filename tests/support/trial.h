/* Trials: random queries with values, extra costs, blocked cells and ends anywhere, on a solver with any
 * options. Each is checked against the plain search. */
#ifndef TESTS_SUPPORT_TRIAL_H
#define TESTS_SUPPORT_TRIAL_H

#include "support/placed.h"

typedef struct Trial {
    Random *random;
    Terrain terrain; /* its rule is the solver's */
    const bmz_grid *grid;
    bmz_solver *solver;
    /* If set, this gets each query first, to try it in ways that may fail. */
    void (*rehearse)(void *context, const bmz_query *query);
    void *context;
} Trial;

bmz_solver_options any_options(Random *random, const Model *model);

void try_route(const Trial *trial);
void try_field(const Trial *trial);
void try_nearest(const Trial *trial);
void try_matrix(const Trial *trial);
void try_batch(const Trial *trial);

/* The query's ends as so many pairs, with its flags and obstacles, on a random number of threads. */
bmz_batch batch_of_query(const Trial *trial, const bmz_query *query, size_t count);

#endif
