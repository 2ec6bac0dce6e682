/* The cost that each cell of a table stands for. */
#ifndef BMZ_READ_TEXT_COST_CELLS_H
#define BMZ_READ_TEXT_COST_CELLS_H

#include "read/text/lines.h"

/* Every row must have all its cells. */
bmz_status bmz_text_fill_costs(Text *text);

#endif
