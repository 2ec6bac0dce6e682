/* A solver's own index, and when to build it.
 *
 * Neither the length of a list nor the cost of a build is known ahead. So the build gets as much time as an
 * index would have saved so far, on the queries answered and those in hand, and is then put aside until
 * there are more. A list that ends first has cost at most twice its searches; any other, twice the build. */
#ifndef BMZ_SEARCH_PREPARE_H
#define BMZ_SEARCH_PREPARE_H

#include "index/builder/build.h"

/* What a query costs with an index, on the high side. */
#define LOOKUP_SECONDS 2e-6

/* All of it is as of one count of the grid's edits. Seconds are by the clock on the wall. */
typedef struct Prepared {
    const bmz_grid *grid;
    uint32_t moves;
    uint64_t edits;
    bmz_index *index;
    Build *build;
    bool given_up;
    uint64_t searches;
    double search_seconds, lookup_seconds; /* what those took, and what they would have with an index */
    double build_seconds;
    double least_build_seconds; /* 0 until worked out */
} Prepared;

void bmz_prepared_release(Prepared *prepared);

/* Starts again, unless the grid is as it was. */
void bmz_prepared_follow(Prepared *prepared, const bmz_grid *grid, uint32_t moves);
bmz_status bmz_prepare_now(Prepared *prepared, size_t threads, const bmz_progress *progress,
                           bmz_error *error);

/* `coming` queries are in hand. It fails only when cancelled. */
bmz_status bmz_prepare_as_it_pays(Prepared *prepared, size_t threads, size_t coming,
                                  const bmz_progress *progress, bmz_error *error);

#endif
