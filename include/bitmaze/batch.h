/* Many routes or fields at once, on several threads.
 *
 * The answers are the same for any number of threads. They are delivered in order, on the calling thread,
 * and only a few wait in memory at a time. No thread outlives the call, so a process may fork after it. */
#ifndef BITMAZE_BATCH_H
#define BITMAZE_BATCH_H

#include <bitmaze/field.h>

#ifdef __cplusplus
extern "C" {
#endif

/* All that it points to lasts until `deliver` returns. */
typedef struct bmz_answer {
    size_t size;
    size_t index;           /* of the query */
    int64_t status;         /* as bmz_solve or bmz_field would return it */
    const bmz_route *route; /* from bmz_solve_batch */
    const void *field;      /* from bmz_field_batch; nothing is reached in that of a bad query */
    const bmz_error *error; /* for a bad query, such as one on a wall; otherwise NULL */
} bmz_answer;

/* Whether a batch of routes that names no index builds one. The solver keeps it until the next edit, and
 * counts all its batches as one list. */
typedef enum bmz_prepare {
    /* Only for lengths, so that the answers are those of BMZ_PREPARE_NO, and only once searching has cost
     * as much as building. Where no index can be had, it searches on. */
    BMZ_PREPARE_AUTO = 0,
    BMZ_PREPARE_YES = 1, /* before the first answer, or fail as bmz_index_create does */
    BMZ_PREPARE_NO = 2
} bmz_prepare;

typedef struct bmz_batch {
    size_t size;
    uint64_t flags;          /* bmz_query_flag values, for every query */
    const bmz_cell *starts;  /* one for each query */
    const bmz_cell *targets; /* one for each query */
    size_t count;
    double within;
    size_t threads; /* 0 for one on each processor available. If one cannot start, the rest carry on. */
    /* Gets each answer, and must not use the solver. Returning false gives BMZ_ERROR_CANCELLED. */
    bool (*deliver)(void *context, const bmz_answer *answer);
    void *context;
    const bmz_progress *progress; /* counts queries */
    const bmz_index *index;       /* for routes, to look them up */
    uint64_t prepare;             /* a bmz_prepare */
    /* As in a bmz_query, for every query. */
    const bmz_cell *blocked;
    size_t blocked_count;
    const bmz_cell *extra_cells;
    const double *extra_costs;
    size_t extra_count;
    size_t facing;
} bmz_batch;

/* A route from each start to its target. A bad query is delivered as such, and the batch goes on.
 *
 * Pairs with a common end share a search where that pays: with four moves and no costs if no cells of the
 * routes are asked for, and otherwise with BMZ_QUERY_NO_STEPS; never on a lattice, at any angle or by the
 * queue. Lengths that are rounded may then differ from bmz_solve's in their last digits. */
BMZ_API bmz_status bmz_solve_batch(bmz_solver *solver, const bmz_batch *batch, bmz_error *error);

/* A field from each start, or to each target: give one of the two. */
BMZ_API bmz_status bmz_field_batch(bmz_solver *solver, const bmz_batch *batch, bmz_field_type type,
                                   bmz_error *error);

/* The length from each of the query's starts to each of its targets: start_count x target_count items of a
 * type of distances, row by row, as in a field. It makes one search for each cell of the shorter list, which
 * stops at the last cell of the other; and one more for each pair with such a cell that BMZ_ON_WALL_OPEN
 * opens on a grid with clearance, for a large unit or among oblong cells. The query's `threads` share them.
 * Its ends have no values, and a bad one fails the call. */
BMZ_API bmz_status bmz_matrix(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *matrix,
                              bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
