/* The plain search that every method is compared with, and the checks of an answer against it. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include "support/model.h"

/* The classic search, run until its queue is empty. Arrays are indexed by model_index. */
typedef struct Field {
    int32_t *distance; /* from the nearest source; -1 for walls and unreached cells */
    int32_t *order;    /* the place of a reached cell in the queue */
    bmz_cell *parent;  /* the cell that reached it; a source is its own parent */
} Field;

Field reference_field(const Model *model, const bmz_cell *sources, size_t count);
void field_free(Field *field);

/* The target that leaves the queue first, or NULL if none is reached. */
const bmz_cell *first_target(const Model *model, const Field *field, const bmz_query *query);

/* The path leads from `route->start` to `route->target`, over floor, one step at a time. */
void check_path(const Model *model, const bmz_route *route);

/* Solves the query, and checks all of the answer. `field` is from the query's starts. */
bmz_route check_solve(const Model *model, const Field *field, bmz_solver *solver, bmz_method method,
                      const bmz_query *query);

bmz_solver *make_solver(const bmz_grid *grid, bmz_method method);

static inline bmz_query pair_query(const bmz_cell *start, const bmz_cell *target, uint64_t flags) {
    return (bmz_query){.size = sizeof(bmz_query),
                       .flags = flags,
                       .starts = start,
                       .start_count = 1,
                       .targets = target,
                       .target_count = 1};
}

#endif
