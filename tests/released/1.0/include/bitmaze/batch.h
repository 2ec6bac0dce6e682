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
    const void *field;      /* from bmz_field_batch; all -1 for a bad query */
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
} bmz_batch;

/* A route from each start to its target. A bad query is delivered as such, and the batch goes on. */
BMZ_API bmz_status bmz_solve_batch(bmz_solver *solver, const bmz_batch *batch, bmz_error *error);

/* A field from each start, or to each target: give one of the two. */
BMZ_API bmz_status bmz_field_batch(bmz_solver *solver, const bmz_batch *batch, bmz_field_type type,
                                   bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
