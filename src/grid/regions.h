/* Connected regions, kept as a label for each run of floor in each row. */
#ifndef BMZ_GRID_REGIONS_H
#define BMZ_GRID_REGIONS_H

#include "grid/grid.h"

typedef struct Run {
    uint32_t first, end; /* columns */
    uint32_t region;
} Run;

typedef struct Regions {
    bool found;
    uint64_t edits; /* the grid's count when they were found */
    LIST(Run) runs;
    List32 row_start; /* each row's first run, and then the end of all */
    uint64_t count, floor_cells, largest;
} Regions;

/* With `through_corners`, cells that touch only at a corner are connected. False for want of memory. */
bool bmz_regions_find(const bmz_grid *grid, const bmz_allocator *allocator, bool through_corners,
                      Regions *regions);

/* The cell must be floor. */
uint32_t bmz_region_of(const Regions *regions, bmz_cell cell);

void bmz_regions_label(const bmz_grid *grid, const Regions *regions, int32_t *labels);
void bmz_regions_release(const bmz_allocator *allocator, Regions *regions);

#endif
