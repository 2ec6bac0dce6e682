/* Where the cells of a drawing lie, and which of their sides are walls. */
#ifndef BMZ_READ_TEXT_RULING_H
#define BMZ_READ_TEXT_RULING_H

#include "read/text/drawing.h"

/* A side that is drawn in part is broken. A mark in a drawing of `_` may leave one hidden. */
typedef enum Side { SIDE_OPEN, SIDE_WALL, SIDE_HIDDEN, SIDE_BROKEN } Side;

/* Finds both rulings, so that every stroke lies on one and no side is broken. */
bmz_status bmz_text_rule_drawing(Drawing *drawing);

/* The row may be one past the last, and so may the column. */
Side bmz_text_side_above(const Drawing *drawing, size_t row, size_t col);
Side bmz_text_side_left_of(const Drawing *drawing, size_t row, size_t col);

#endif
