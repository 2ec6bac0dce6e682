/* Straight lines over the grid, decided in whole numbers. A line may touch walls, but not enter one, nor pass
 * between two that meet. */
#ifndef BMZ_GRID_SIGHT_H
#define BMZ_GRID_SIGHT_H

#include "grid/grid.h"

#include <math.h>

/* A place in half cells from the top left corner of the grid: odd numbers are a centre, even ones a corner.
 */
typedef bmz_cell Halves;

static inline Halves halves_of_centre(bmz_cell cell) { return (Halves){2 * cell.row + 1, 2 * cell.col + 1}; }
static inline bmz_position position_of_halves(Halves place) {
    return (bmz_position){(place.row - 1) / 2.0, (place.col - 1) / 2.0};
}

/* False unless it is a whole number of halves, on the grid or its edge. */
static inline bool halves_of_position(const bmz_grid *grid, bmz_position position, Halves *place) {
    const double row = 2 * position.row + 1, col = 2 * position.col + 1;
    if (!(row >= 0 && row <= 2.0 * grid->rows && col >= 0 && col <= 2.0 * grid->cols)) return false;
    *place = (Halves){(int32_t)row, (int32_t)col};
    return place->row == row && place->col == col;
}

/* The first cell on the way from the place; of two that it runs between, the lower or the right one. */
static inline bmz_cell cell_toward(Halves place, bmz_cell way) {
    return (bmz_cell){(place.row + 2 - (way.row < 0)) / 2 - 1, (place.col + 2 - (way.col < 0)) / 2 - 1};
}

static inline double length_of_way(bmz_cell way) {
    return sqrt((double)((int64_t)way.row * way.row + (int64_t)way.col * way.col));
}

/* Whether the way turns at the middle place. */
static inline bool bends_at(bmz_cell before, bmz_cell middle, bmz_cell after) {
    const bmz_cell in = moved_back(middle, before), out = moved_back(after, middle);
    return (int64_t)in.row * out.col != (int64_t)in.col * out.row;
}

/* A walk over the cells whose inside a line crosses. Its clock ticks so that every border is met on a tick.
 */
typedef struct Trek {
    bmz_cell cell, way;
    int64_t next_row, next_col; /* when it meets those borders */
    int64_t per_row, per_col, end;
} Trek;

/* The line must not run along a border. */
static inline Trek trek_of(Halves from, Halves to) {
    const bmz_cell way = moved_back(to, from);
    const int64_t rows = MAX(apart(from.row, to.row), 1), cols = MAX(apart(from.col, to.col), 1);
    return (Trek){.cell = cell_toward(from, way),
                  .way = {way.row < 0 ? -1 : 1, way.col < 0 ? -1 : 1},
                  .next_row = way.row ? (2 - from.row % 2) * cols : INT64_MAX,
                  .next_col = way.col ? (2 - from.col % 2) * rows : INT64_MAX,
                  .per_row = 2 * cols,
                  .per_col = 2 * rows,
                  .end = rows * cols};
}

/* When it leaves its cell. From `end` on, that cell is the last. */
static inline int64_t trek_leaves_at(const Trek *trek) { return MIN(trek->next_row, trek->next_col); }

/* Goes on to the next cell, be it floor or not. False where it passes between two walls. */
ALWAYS_INLINE bool trek_on(Trek *trek, const bmz_grid *grid, const Tile *floor) {
    const bool down = trek->next_row <= trek->next_col, across = trek->next_col <= trek->next_row;
    const bmz_cell left = trek->cell;
    trek->cell = moved(left, (bmz_cell){trek->way.row & -(int32_t)down, trek->way.col & -(int32_t)across});
    trek->next_row += trek->per_row & -(int64_t)down;
    trek->next_col += trek->per_col & -(int64_t)across;
    return !UNLIKELY(down & across) || plane_has(grid, floor, (bmz_cell){left.row, trek->cell.col}) ||
           plane_has(grid, floor, (bmz_cell){trek->cell.row, left.col});
}

/* Both places are on the grid or its edge. They differ, or are a centre. */
bool bmz_is_clear(const bmz_grid *grid, const Tile *floor, Halves from, Halves to);

#endif
