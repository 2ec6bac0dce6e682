/* Lines of words above a maze. */
#ifndef BMZ_READ_TEXT_TITLES_H
#define BMZ_READ_TEXT_TITLES_H

#include "read/text/lines.h"

enum { MOST_TITLES = 4 };

/* Whether the line has a word, as a title does. */
bool bmz_text_has_word(Slice line);

/* Whether the line has the start mark, other than in a word. */
bool bmz_text_has_start_mark(const Text *text, Slice line);

/* Moves `*index` on from a line that is not void, past those that may be titles. */
bmz_status bmz_text_pass_titles(Text *text, size_t *index);

/* For a maze with no header, whose lines have all been pulled. */
void bmz_text_drop_titles(Text *text);

#endif
