/* The colour escapes of a terminal. They are dropped, but for the blanks that they paint. */
#ifndef BMZ_READ_TEXT_ESCAPES_H
#define BMZ_READ_TEXT_ESCAPES_H

#include "read/text/slice.h"

/* What a painted blank becomes: in the first paint that was seen, and in any other. Each takes three bytes.
 */
enum { ESCAPE = 0x1b, FIRST_PAINT = 0x2423, OTHER_PAINT = 0x2422, PAINTED_BYTES = 3 };

/* Colours are told apart by a hash of their codes; 0 is the terminal's own. */
typedef struct Paint {
    uint64_t fore, back, first;
    bool reversed;
} Paint;

/* Copies the line to `to`, and returns its new end; or NULL at an escape that does more than colour. */
char *bmz_text_drop_escapes(Paint *paint, Slice line, char *to);

#endif
