/* A convex region of a grid, as the first and last column of each of its rows. */
#ifndef BMZ_READ_OUTER_WALL_OUTLINE_H
#define BMZ_READ_OUTER_WALL_OUTLINE_H

#include "grid/box.h"

typedef struct Span {
    int32_t left, right;
} Span;

/* It holds nothing, and widens no other. */
static const Span NO_SPAN = {INT32_MAX, -1};

typedef struct Outline {
    int32_t top;
    LIST(Span) rows;
} Outline;

static inline int32_t outline_bottom(const Outline *outline) {
    return outline->top + (int32_t)outline->rows.count - 1;
}

static inline Span span_at(const Outline *outline, int32_t row) {
    return row < outline->top || row > outline_bottom(outline) ? NO_SPAN
                                                               : outline->rows.items[row - outline->top];
}

static inline Span span_around(Span a, Span b) { return (Span){MIN(a.left, b.left), MAX(a.right, b.right)}; }

static inline bool outline_has(const Outline *outline, bmz_cell cell) {
    const Span span = span_at(outline, cell.row);
    return cell.col >= span.left && cell.col <= span.right;
}

/* Those that return a bool return false for want of memory. */
bool bmz_outline_of_box(const bmz_allocator *allocator, Box box, Outline *outline);

/* The convex hull of both. `hull` is neither of them. */
bool bmz_outline_hull(const bmz_allocator *allocator, const Outline *a, const Outline *b, Outline *hull);

/* The edge, clockwise from the first cell of the top row, by steps along rows and columns. With a `reach` of
 * 1 it is the edge of the outline grown by a cell, which may lie off the grid. */
bool bmz_outline_trace(const bmz_allocator *allocator, const Outline *outline, int32_t reach, Cells *edge);

int64_t bmz_walls_in(const bmz_grid *grid, Box box);

/* Sets or clears, in one of the grid's planes, the cells of the box that are outside. Returns whether any
 * changed; the caller reports the edit to the grid. */
bool bmz_fill_outside(const bmz_grid *grid, Tile *plane, const Outline *outline, Box box, bool value);

#endif
