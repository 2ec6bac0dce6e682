/* One-way cells. */
#ifndef BMZ_READ_TEXT_ARROWS_H
#define BMZ_READ_TEXT_ARROWS_H

#include "read/text/census.h"

/* The one exit of a cell with that symbol, or 0 unless it is an arrow and the options ask for those. */
uint32_t bmz_text_arrow_exit(const Text *text, Symbol symbol);

/* Makes floor of the arrows that have no other role. */
void bmz_text_admit_arrows(const Text *text, Census *census);

/* Closes the other exits of those arrows, once the grid has all its rows. */
bmz_status bmz_text_follow_arrows(const Text *text, Census *census);

#endif
