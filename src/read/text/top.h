/* What stands above the rows: titles, a count of mazes, and the header, perhaps with the ends. */
#ifndef BMZ_READ_TEXT_TOP_H
#define BMZ_READ_TEXT_TOP_H

#include "read/text/lines.h"

/* Drops those lines, if there is a header or a list below them. `dropped` says that there were several.
 * BMZ_END at the `0 0` after the last maze. */
bmz_status bmz_text_read_top(Text *text, bool *dropped);

#endif
