/* An index: a grid with no costs, prepared so that any distance takes about a microsecond. It is for four
 * moves, or for eight with no corner cut and a diagonal of sqrt(2).
 *
 * To use one, name it in a bmz_query or a bmz_batch. Any number of threads may share it, each with its own
 * solver. After an edit of the grid, such queries fail with BMZ_ERROR_STALE; they never answer wrongly. The
 * grid must outlive the index. */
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
    uint64_t moves; /* 4 or 8; 0 for 4 */
    /* How many threads share the build: 0 or 1 for the caller's alone, or BMZ_ALL_PROCESSORS. The index has
     * the same bytes for any count. They call the grid's allocator, one at a time. */
    uint64_t threads;
} bmz_index_options;

/* A build that would pass its budget stops with BMZ_ERROR_LIMIT, mostly near its start, as judged by samples
 * of the map. So may one for eight moves on a map with routes longer than 100,000. */
BMZ_API bmz_status bmz_index_create(const bmz_grid *grid, const bmz_index_options *options, bmz_index **index,
                                    bmz_error *error);
BMZ_API void bmz_index_destroy(bmz_index *index);

/* Whether the grid has been edited since the index was built or opened. */
BMZ_API bool bmz_index_is_stale(const bmz_index *index);

/* The memory that it holds or has mapped. */
BMZ_API uint64_t bmz_index_bytes(const bmz_index *index);

/* 4 or 8. */
BMZ_API uint32_t bmz_index_moves(const bmz_index *index);

/* Gives `write` the bytes of an index file, piece by piece. Returning false gives BMZ_ERROR_CANCELLED. */
BMZ_API bmz_status bmz_index_save(const bmz_index *index,
                                  bool (*write)(void *context, const void *bytes, size_t count),
                                  void *context, bmz_error *error);

/* Maps an index file into memory, where processes share it. The file must not be written to while it is open;
 * a new one may be renamed over it.
 *
 * One that is cut short or damaged, or is for a grid with other walls, gives BMZ_ERROR_INPUT; one of a later
 * format, BMZ_ERROR_UNSUPPORTED. A file of more than 16 MiB is checked part by part as queries come to it, so
 * there it is a query or a save that fails with BMZ_ERROR_INPUT. */
BMZ_API bmz_status bmz_index_open(const bmz_grid *grid, const char *path, bmz_index **index,
                                  bmz_error *error);

/* The same for the bytes of such a file. They must outlive the index, and begin at a multiple of 8. */
BMZ_API bmz_status bmz_index_open_bytes(const bmz_grid *grid, const void *bytes, size_t count,
                                        bmz_index **index, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
