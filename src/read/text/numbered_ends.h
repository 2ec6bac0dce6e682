/* The start and the target as four numbers, on one line or two, above or below the rows. */
#ifndef BMZ_READ_TEXT_NUMBERED_ENDS_H
#define BMZ_READ_TEXT_NUMBERED_ENDS_H

#include "read/text/lines.h"

/* They lie on the lines from `first` to `last`. `per_line` is 4 or 2, or 0 where there are no such numbers.
 */
typedef struct FourNumbers {
    size_t first, last, per_line;
    int64_t values[4];
} FourNumbers;

/* Looks at the line with that index and, if need be, at the next that is not void. */
bmz_status bmz_text_four_numbers(Text *text, size_t index, Patience patience, FourNumbers *four);

/* Whether the numbers lack the shape of that row. */
bool bmz_text_stand_apart(const Text *text, const FourNumbers *four, size_t row);

void bmz_text_keep_ends(Text *text, const int64_t values[4], uint64_t line);

/* These take the ends out of the lines, if they are there: from under a header that has been dropped; from
 * after its rows, which are all the lines, or none if they went the quick way; from around the rows of a
 * whole maze or table, which start at `first`. */
bmz_status bmz_text_take_ends_above(Text *text);
bmz_status bmz_text_take_ends_below(Text *text, bool has_marks);
bmz_status bmz_text_take_ends_around(Text *text, size_t first, const int64_t *rows);

/* Puts the ends in place of the marks or, where they cannot be trusted, the reason. */
bmz_status bmz_text_place_ends(const Text *text);

#endif
