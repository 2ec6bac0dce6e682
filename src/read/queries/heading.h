/* Which number is which, from headings such as `x1 y1 x2 y2` or `start row,start col,goal row,goal col`. */
#ifndef BMZ_READ_QUERIES_HEADING_H
#define BMZ_READ_QUERIES_HEADING_H

#include "read/input.h"
#include "read/queries/span.h"

/* Where the start's row and column, then the target's, stand among the four numbers of a line. */
typedef struct Columns {
    uint8_t place[4];
    bool cartesian; /* they are called x and y */
} Columns;

#define ROW_THEN_COL ((Columns){.place = {0, 1, 2, 3}})
#define X_THEN_Y ((Columns){.place = {1, 0, 3, 2}, .cartesian = true})

typedef enum Heading {
    HEADING_SILENT,  /* it says nothing against ROW COL ROW COL */
    HEADING_COLUMNS, /* it names all the columns */
    HEADING_UNCLEAR  /* it puts x before y, but does not name them all */
} Heading;

/* A line has so many `numbers`: 4, or 2 in a list of cells. Sets `columns` for HEADING_COLUMNS alone. */
Heading bmz_read_heading(Span line, size_t numbers, Columns *columns);

/* A table with further columns, such as a name for each query. */
typedef struct Table {
    size_t width; /* 0 where there is none */
    char separator;
    size_t picked[4]; /* the columns of the numbers, from the left */
    Columns columns;
} Table;

/* False unless the line has more headings than that, and just so many of them name the cells' numbers. */
bool bmz_read_table_heading(Span line, size_t numbers, Table *table);

/* Gives the next cell of a table's line, without its quotes and blanks. `rest->text` is NULL after the last.
 */
Span bmz_take_table_cell(Span *rest, char separator);

#endif
