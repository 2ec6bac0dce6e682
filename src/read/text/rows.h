/* Which lines are the rows of the maze: not titles, fences, padding or the next maze. */
#ifndef BMZ_READ_TEXT_ROWS_H
#define BMZ_READ_TEXT_ROWS_H

#include "read/text/lines.h"

/* These leave the maze's rows as the text's lines. */
bmz_status bmz_text_rows_under_header(Text *text);
bmz_status bmz_text_rows_alone(Text *text);

#endif
