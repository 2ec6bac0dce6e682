/* The rectangular wall around a maze, its openings, and the margin outside it. */
#ifndef BMZ_READ_OUTER_WALL_H
#define BMZ_READ_OUTER_WALL_H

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

enum { LISTED_OPENINGS = 6 };

typedef struct OuterWall {
    bool sought, found, margin_closed;
    Box box;
    int32_t thickness;
    size_t opening_count;
    bmz_cell openings[LISTED_OPENINGS]; /* the middles of the first few, in reading order */
} OuterWall;

/* In a `drawn` maze the wall may be ragged, and have specks or a title outside it. */
void bmz_find_outer_wall(const bmz_grid *grid, bool drawn, OuterWall *wall);

/* Returns whether there was any floor to close. */
bool bmz_close_margin(bmz_grid *grid, OuterWall *wall);

/* Opens a way from a cell of a closed margin to the nearest opening. Does nothing for any other cell. */
void bmz_open_approach(bmz_grid *grid, const OuterWall *wall, bmz_cell end);

#endif
