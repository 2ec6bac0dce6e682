/* Rows to cells. Nothing here knows what a cell means. */
#ifndef BMZ_READ_TEXT_CELLS_H
#define BMZ_READ_TEXT_CELLS_H

#include "read/text/lines.h"

typedef struct CellCursor {
    Slice rest;
    char split;
    bool done;
} CellCursor;

/* Whether a dot, a zero or `false` shows that the floor is written out, and so is not blank. */
bool bmz_text_floor_is_written(const Text *text);

/* Decides where cells end, and how many a row has. */
void bmz_text_split(Text *text);
bmz_status bmz_text_check_shape(const Text *text);

/* Whether the first cells of the rows from `first` on count up from `from`. */
bool bmz_text_rows_are_numbered(const Text *text, size_t first, size_t from);

CellCursor bmz_text_cells(const Text *text, size_t row);

/* Gives the next cell's text, without its quotes and the blanks around it. */
bool bmz_text_next_cell(CellCursor *cursor, Slice *cell);

#endif
