/* Line art in its own cells, with the walls between them as closed exits. */
#ifndef BMZ_READ_TEXT_THIN_H
#define BMZ_READ_TEXT_THIN_H

#include "read/text/lines.h"

/* Reads what stands below any header. Unless the options ask for thin walls, it returns NOT_MINE for all but
 * a drawing of `_` and `|`, and leaves the lines as they were. */
bmz_status bmz_text_read_thin(Text *text);

#endif
