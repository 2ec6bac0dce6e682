/* Which number is which, from headings such as `x1 y1 x2 y2` or `start row,start col,goal row,goal col`. */
#ifndef BMZ_READ_QUERIES_HEADING_H
#define BMZ_READ_QUERIES_HEADING_H

#include "read/input.h"
#include "read/queries/span.h"

enum { ROW, COL, LEVEL, MOST_AXES };
enum { START, TARGET, MOST_ENDS };

/* What a line of the list holds: one cell or two, and in a list of links a cost. */
typedef struct Form {
    size_t axes, ends;
    bool has_cost;
} Form;

static inline size_t cell_numbers(Form form) { return form.axes * form.ends; }
static inline size_t all_numbers(Form form) { return cell_numbers(form) + form.has_cost; }

/* Where each number of the start and of the target stands on a line. A lone cell is both. */
typedef struct Columns {
    uint8_t place[MOST_ENDS][MOST_AXES];
    bool cartesian; /* they are called x and y */
} Columns;

/* The order where no headings give one. */
Columns bmz_plain_columns(Form form, bool xy);

typedef enum Heading {
    HEADING_SILENT,  /* it says nothing against ROW COL ROW COL */
    HEADING_COLUMNS, /* it names all the columns */
    HEADING_UNCLEAR  /* it puts x before y, but does not name them all */
} Heading;

/* Sets `columns` for HEADING_COLUMNS alone. */
Heading bmz_read_heading(Span line, Form form, Columns *columns);

#define NO_COLUMN SIZE_MAX

/* A table with further columns, such as a name for each query. */
typedef struct Table {
    size_t width; /* 0 where there is none */
    char separator;
    /* The columns of the cells' numbers, from the left; then of any cost, or NO_COLUMN. */
    size_t picked[MOST_ENDS * MOST_AXES + 1];
    Columns columns;
} Table;

/* False unless the line has further headings, and just so many of them name the cells' numbers. */
bool bmz_read_table_heading(Span line, Form form, Table *table);

/* Gives the next cell of a table's line, without its quotes and blanks. `rest->text` is NULL after the last.
 */
Span bmz_take_table_cell(Span *rest, char separator);

#endif
