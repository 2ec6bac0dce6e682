/* A build of an index, which can be put aside and taken up again. */
#ifndef BMZ_INDEX_BUILD_H
#define BMZ_INDEX_BUILD_H

#include "index/index.h"

#define LEAST_BUILD_SECONDS_PER_CELL 5e-9

/* The least that a build is likely to take. Working it out takes a small part of that. */
double bmz_least_build_seconds(const bmz_grid *grid);

typedef struct Build Build;

/* The budget may be 0, as in the options. */
bmz_status bmz_build_begin(const bmz_grid *grid, uint32_t moves, uint64_t budget, Build **build,
                           bmz_error *error);

/* Builds on, and hands over the index once it is whole. After BMZ_ERROR_CANCELLED it may be called again. */
bmz_status bmz_build_on(Build *build, size_t threads, const bmz_progress *progress, bmz_index **index,
                        bmz_error *error);
void bmz_build_destroy(Build *build);

#endif
