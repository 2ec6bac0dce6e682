/* A nested list, as JSON, Python, NumPy or C writes it, rewritten as rows with tabs between the cells. */
#ifndef BMZ_READ_TEXT_LIST_H
#define BMZ_READ_TEXT_LIST_H

#include "read/text/lines.h"

bool bmz_text_starts_list(Slice line);
bmz_status bmz_text_rows_of_list(Text *text);

#endif
