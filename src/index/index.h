/* An index is an image, the grid that it is of, and the memory that it lies in. */
#ifndef BMZ_INDEX_INDEX_H
#define BMZ_INDEX_INDEX_H

#include <bitmaze/index.h>

#include "base/meter.h"
#include "index/image.h"

#define INDEX_RULE                                                                                       \
    "an index is for plain squares with no costs, --size or --cell-size: four moves, or eight with the " \
    "default --corners and --diagonal, by the default method"
#define INDEX_IS_STALE "the index is stale: the grid was edited after it was built"
#define INDEX_IS_DAMAGED "the index is damaged; prepare it again"

struct bmz_index {
    const bmz_grid *grid;
    uint64_t edits;
    Image image;
    Meter meter;
    void *blocks[PARTS]; /* that it has from the meter */
    const void *mapped;
    uint64_t file_size;
};

/* One with no image yet. */
bmz_status bmz_index_begin(const bmz_grid *grid, uint64_t budget, bmz_index **index, bmz_error *error);

#endif
