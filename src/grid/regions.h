/* Connected regions, kept as a label for each run of floor in each row. They can be found in stages. */
#ifndef BMZ_GRID_REGIONS_H
#define BMZ_GRID_REGIONS_H

#include "grid/grid.h"

typedef struct Run {
    uint32_t first, end; /* columns */
    uint32_t region;
} Run;

typedef struct Regions {
    uint64_t edits; /* the grid's count when they were begun */
    int32_t rows_done;
    bool numbered;
    LIST(Run) runs;
    List32 row_start; /* each row's first run, and then the end of all */
    List64 row_bits;
    uint64_t count, floor_cells, largest; /* once numbered */
} Regions;

static inline bool regions_are_known(const bmz_grid *grid, const Regions *regions) {
    return regions->rows_done == grid->rows && regions->edits == grid->edits;
}

/* Goes on for about that many runs, or starts again after an edit. With `through_corners`, cells that touch
 * only at a corner are connected. False for want of memory, and then it has let go of all. */
bool bmz_regions_advance(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                         Regions *regions, uint64_t runs);

/* The rest need regions that are known. This number is the same for floor cells of one region only. */
uint32_t bmz_region_of(Regions *regions, bmz_cell cell);

/* Numbers them from 0 in reading order, and counts them. False for want of memory. */
bool bmz_regions_number(const bmz_allocator *allocator, Regions *regions);
void bmz_regions_label(const bmz_grid *grid, const Regions *regions, int32_t *labels);

void bmz_regions_release(const bmz_allocator *allocator, Regions *regions);

#endif
