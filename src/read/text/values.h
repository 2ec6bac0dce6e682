/* The number, word or symbol that a piece of text spells. */
#ifndef BMZ_READ_TEXT_VALUES_H
#define BMZ_READ_TEXT_VALUES_H

#include "read/text/lines.h"

/* How many whole numbers the line holds, if it holds one or two and nothing else; otherwise 0. */
int bmz_text_integers(Slice line, int64_t values[2]);

/* How a number is written. In an ambiguous one, such as 1,000, the comma may group thousands. */
typedef enum CostForm { COST_NONE, COST_PLAIN, COST_POINT, COST_COMMA, COST_AMBIGUOUS } CostForm;

/* Takes any number, `inf` and the usual words for NaN. */
CostForm bmz_text_cost(Slice cell, double *cost);

/* NO_SYMBOL unless the cell is empty, one character, a number from 0 to 9, `true` or `false`. */
Symbol bmz_text_symbol(Slice cell);

/* Whether the cell is that lower-case word, in either case. */
bool bmz_text_is_word(Slice cell, const char *word);

/* Whether the `walls` option is a number that is no symbol, such as 255 or -1, and the cell has its value. */
bool bmz_text_is_wall_number(const Text *text, Slice cell);

/* As bmz_text_symbol, but such a cell is WALL_NUMBER. */
Symbol bmz_text_lone_symbol(const Text *text, Slice cell);

#endif
