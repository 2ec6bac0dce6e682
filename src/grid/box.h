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

#endif
