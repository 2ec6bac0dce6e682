/* Where the roles that were found may well be wrong. */
#ifndef BMZ_READ_TEXT_DOUBTS_H
#define BMZ_READ_TEXT_DOUBTS_H

#include "read/text/census.h"

/* Once the walls and the floor are known. */
bmz_status bmz_text_refuse_if_unclear(const Text *text, Census *census);

/* Unknown symbols that stand once, as many as there are ends missing, may be their marks. No opening then
 * counts. */
void bmz_text_doubt_lone_symbols(const Text *text, Census *census);

#endif
