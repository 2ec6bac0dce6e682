/* A field in a volume, for steps to the 26 voxels around, by bricks of 8 x 8 x 8 doubles. A visit settles one
 * brick. It counts the cells reached, and the rows worked out as branches. */
#ifndef BMZ_SEARCH_BRICKS_H
#define BMZ_SEARCH_BRICKS_H

#include "base/heap.h"
#include "search/lattices/lattice.h"
#include "search/problem/outcome.h"
#include "simd/sweep_kernels.h"

/* A brick that waits. */
typedef struct Alarm {
    Tile changed_rows;
    uint64_t priority;
} Alarm;

typedef struct Bricks {
    LIST(Alarm) alarms;
    Heap heap;
    Brick brick; /* in hand */
} Bricks;

bool bmz_bricks_can_take(const Problem *problem);
Outcome bmz_bricks_field(Bricks *own, const SweepKernels *kernels, const Problem *problem, Watch *watch,
                         double *lengths);

#endif
