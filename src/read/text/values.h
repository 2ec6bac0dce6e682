/* The number, word or symbol that a piece of text spells. */
#ifndef BMZ_READ_TEXT_VALUES_H
#define BMZ_READ_TEXT_VALUES_H

#include "read/text/lines.h"

/* The count is 0 unless a line holds whole numbers and nothing else, and no more than a size and two ends. */
typedef struct Integers {
    size_t count;
    int64_t values[6];
} Integers;

Integers bmz_text_integers(Slice line);

/* How a number is written. In an ambiguous one, such as 1,000, the comma may group thousands. */
typedef enum CostForm { COST_NONE, COST_PLAIN, COST_POINT, COST_COMMA, COST_AMBIGUOUS } CostForm;

/* Takes any number, `inf` and the usual words for NaN. */
CostForm bmz_text_cost(Slice cell, double *cost);

/* NO_SYMBOL unless the cell is empty, one character, a number from 0 to 9, `true` or `false`. */
Symbol bmz_text_symbol(Slice cell);

/* Whether the cell is that lower-case word, in either case. */
bool bmz_text_is_word(Slice cell, const char *word);

/* Takes in the numbers that the options name as walls and marks. */
bmz_status bmz_text_read_named_numbers(Text *text);

/* As bmz_text_symbol, but once the options name numbers, those and all whole ones are symbols too. */
Symbol bmz_text_lone_symbol(const Text *text, Slice cell);

#endif
