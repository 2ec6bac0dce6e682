/* The letters and digits that stand for steps, in --directions and in the route of verify. */
#ifndef BITMAZE_CLI_PRINTING_COMPASS_H
#define BITMAZE_CLI_PRINTING_COMPASS_H

#include <bitmaze/core.h>

typedef struct cli_compass {
    const char *spoiler; /* what makes steps that no symbol tells, such as "--links"; or NULL */
    bool keypad;         /* some steps are diagonal, so digits are written */
    bool digits_only;    /* a digit is a change of row and column, but north-east would be another */
    bmz_cell period;     /* the rows and the columns after which the map wraps; 0 where it does not */
} cli_compass;

/* So that a change of row or column over an edge is like any other, a side that wraps has this many cells. */
enum { SHORTEST_PERIOD = 3 };

static inline int32_t unwrapped(int32_t change) { return change > 1 ? -1 : change < -1 ? 1 : change; }

static inline char symbol_of_step(const cli_compass *compass, bmz_cell from, bmz_cell to) {
    /* By the change of row, then of column. */
    static const char letters[3][4] = {" U ", "L R", " D "}, digits[3][4] = {"789", "456", "123"};
    const char(*symbols)[4] = compass->keypad ? digits : letters;
    return symbols[unwrapped(to.row - from.row) + 1][unwrapped(to.col - from.col) + 1];
}

static inline int32_t wrapped(int32_t place, int32_t period) {
    return period ? (place + period) % period : place;
}

/* Where the step of a keypad digit leads. */
static inline bmz_cell cell_after(const cli_compass *compass, bmz_cell from, int digit) {
    return (bmz_cell){wrapped(from.row + 1 - (digit - 1) / 3, compass->period.row),
                      wrapped(from.col - 1 + (digit - 1) % 3, compass->period.col)};
}

#endif
