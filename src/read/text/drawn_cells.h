/* What the cells of a drawing hold. */
#ifndef BMZ_READ_TEXT_DRAWN_CELLS_H
#define BMZ_READ_TEXT_DRAWN_CELLS_H

#include "read/text/drawing.h"

/* Replaces the text's lines by rows with one symbol for each cell, and a dot for an empty one. */
bmz_status bmz_text_rows_of_drawing(const Drawing *drawing);

#endif
