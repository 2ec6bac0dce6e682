/* How far each cell is from the nearest wall in its own column, a row at a time from the top.
 *
 * Each column remembers its last wall above and its next one below. The search for the next only moves down,
 * so the time is linear, and rows that have been given may be edited. */
#ifndef BMZ_GRID_DEPTHS_H
#define BMZ_GRID_DEPTHS_H

#include "grid/box.h"

#include <float.h>
#include <math.h>

/* Further from every row than any radius reaches. */
enum { FAR_AWAY = 4 * BMZ_MAX_SIDE };

typedef struct WallsInColumn {
    int32_t above, below;
} WallsInColumn;

typedef struct Depths {
    const bmz_grid *grid;
    const Tile *soft; /* the cells that are no walls here; or NULL */
    Box box;          /* only the walls within it count */
    WallsInColumn *columns;
    int32_t *of_row; /* from the box's left; about FAR_AWAY or more where there is no wall */
} Depths;

/* False for want of memory. On success, end with depths_end. */
bool bmz_depths_begin(Depths *depths, const bmz_grid *grid, const Tile *soft, Box box);
void bmz_depths_move_to(Depths *depths, int32_t row);

static inline void depths_end(Depths *depths) { bmz_release(&depths->grid->allocator, depths->columns); }

/* The largest squared distance within the radius. The slack makes up for the rounding of a quotient. */
static inline int64_t squared_limit(double radius) {
    radius = MIN(radius, 2.0 * BMZ_MAX_SIDE);
    return (int64_t)(radius * radius * (1 + 8 * DBL_EPSILON));
}

/* Exact, since the value is under 2^52. */
static inline int32_t whole_root(int64_t value) { return (int32_t)sqrt((double)value); }

#endif
