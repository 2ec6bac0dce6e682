/* Rectangles of cells. */
#ifndef BMZ_GRID_BOX_H
#define BMZ_GRID_BOX_H

#include "grid/grid.h"

/* All four bounds belong to the box. */
typedef struct Box {
    int32_t top, left, bottom, right;
} Box;

static inline int32_t box_rows(Box box) { return box.bottom - box.top + 1; }
static inline int32_t box_cols(Box box) { return box.right - box.left + 1; }
static inline Box box_of(bmz_cell cell) { return (Box){cell.row, cell.col, cell.row, cell.col}; }
static inline Box box_grown(Box box, int32_t by) {
    return (Box){box.top - by, box.left - by, box.bottom + by, box.right + by};
}
static inline Box box_around(Box a, Box b) {
    return (Box){MIN(a.top, b.top), MIN(a.left, b.left), MAX(a.bottom, b.bottom), MAX(a.right, b.right)};
}
static inline bool box_has(Box box, bmz_cell cell) {
    return cell.row >= box.top && cell.row <= box.bottom && cell.col >= box.left && cell.col <= box.right;
}
static inline bool box_holds(Box box, Box part) {
    return part.top >= box.top && part.left >= box.left && part.bottom <= box.bottom &&
           part.right <= box.right;
}
static inline bool boxes_meet(Box a, Box b) {
    return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/* The rows and the columns between two boxes, counted as steps. */
static inline bmz_cell box_gap(Box a, Box b) {
    return (bmz_cell){MAX(0, MAX(a.top - b.bottom, b.top - a.bottom)),
                      MAX(0, MAX(a.left - b.right, b.left - a.right))};
}

static inline int64_t squared_gap(Box a, Box b) {
    const bmz_cell gap = box_gap(a, b);
    return (int64_t)gap.row * gap.row + (int64_t)gap.col * gap.col;
}

static inline Box box_of_square(bmz_cell corner, int32_t side) {
    return (Box){corner.row, corner.col, corner.row + side - 1, corner.col + side - 1};
}
static inline Box box_of_grid(const bmz_grid *grid) { return (Box){0, 0, grid->rows - 1, grid->cols - 1}; }
static inline Box box_on_grid(const bmz_grid *grid, Box box) {
    return (Box){MAX(box.top, 0), MAX(box.left, 0), MIN(box.bottom, grid->rows - 1),
                 MIN(box.right, grid->cols - 1)};
}

/* The cells under the node of the grid's pyramid that is over that cell. */
static inline Box box_of_node(const bmz_grid *grid, int level, bmz_cell cell) {
    const int32_t side = side_at_level(level);
    return box_on_grid(grid, box_of_square((bmz_cell){cell.row & -side, cell.col & -side}, side));
}

/* Runs over the first cells of the aligned squares that the box meets. The side is a power of two. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `corner` is declared here. */
#define FOR_EACH_SQUARE(corner, box, side)                                                             \
    for (bmz_cell corner = {(box).top & -(side), 0}; corner.row <= (box).bottom; corner.row += (side)) \
        for (corner.col = (box).left & -(side); corner.col <= (box).right; corner.col += (side))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Of the tile with that corner, which the box must meet. */
static inline Tile cells_in_box(Box box, bmz_cell corner) {
    const Tile rows = UINT64_MAX << 8 * MAX(box.top - corner.row, 0) &
                      UINT64_MAX >> 8 * MAX(corner.row + 7 - box.bottom, 0);
    const Tile cols = 0xffU << MAX(box.left - corner.col, 0) & 0xffU >> MAX(corner.col + 7 - box.right, 0);
    return rows & FIRST_COL * cols;
}

#endif
