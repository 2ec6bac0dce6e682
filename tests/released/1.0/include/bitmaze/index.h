/* An index: a grid prepared so that any distance takes about a microsecond. It is for four moves with no
 * costs, and lives in memory only.
 *
 * To use one, name it in a bmz_query or a bmz_batch. Any number of threads may share it, each with its own
 * solver. After an edit of the grid, such queries fail with BMZ_ERROR_STALE; they never answer wrongly. */
#ifndef BITMAZE_INDEX_H
#define BITMAZE_INDEX_H

#include <bitmaze/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BMZ_DEFAULT_INDEX_BUDGET (UINT64_C(1) << 30)

typedef struct bmz_index_options {
    size_t size;
    uint64_t budget; /* the most bytes to hold at any time; 0 for BMZ_DEFAULT_INDEX_BUDGET */
    const bmz_progress *progress;
} bmz_index_options;

/* The grid must outlive the index. A build that would pass its budget stops with BMZ_ERROR_LIMIT. */
BMZ_API bmz_status bmz_index_create(const bmz_grid *grid, const bmz_index_options *options, bmz_index **index,
                                    bmz_error *error);
BMZ_API void bmz_index_destroy(bmz_index *index);

/* Whether the grid has been edited since the index was built. */
BMZ_API bool bmz_index_is_stale(const bmz_index *index);

/* The memory that it holds. */
BMZ_API uint64_t bmz_index_bytes(const bmz_index *index);

#ifdef __cplusplus
}
#endif
#endif
