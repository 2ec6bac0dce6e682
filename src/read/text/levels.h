/* Text in levels: a header of three numbers, then the rows of each level in turn. */
#ifndef BMZ_READ_TEXT_LEVELS_H
#define BMZ_READ_TEXT_LEVELS_H

#include "read/text/lines.h"

/* Reads such a maze, or the `0 0 0` after the last. For any other text it returns NOT_MINE, having consumed
 * none of it. */
bmz_status bmz_text_read_levels(Text *text);

#endif
