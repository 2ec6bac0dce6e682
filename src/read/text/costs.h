/* Text as costs: finds the table's rows, its separator, and what stands above and beside it. */
#ifndef BMZ_READ_TEXT_COSTS_H
#define BMZ_READ_TEXT_COSTS_H

#include "read/text/lines.h"

/* Stands in for every stage after the lines, as in a table of costs any number may be a cell. */
bmz_status bmz_text_read_costs(Text *text);

/* The lines are the rows that the header counts, and the grid is begun. */
bmz_status bmz_text_fill_levels_of_costs(Text *text);

#endif
