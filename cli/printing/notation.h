/* --base and --xy: how the user writes cells, in flags, routes, output and messages alike. */
#ifndef BITMAZE_CLI_PRINTING_NOTATION_H
#define BITMAZE_CLI_PRINTING_NOTATION_H

#include <bitmaze/read.h>

typedef struct cli_notation {
    int32_t base;
    bool xy;
} cli_notation;

/* It is set once, before the command runs. */
extern cli_notation bmz_cli_notation;

/* A cell as it is written. */
typedef struct cli_pair {
    int32_t first, second;
} cli_pair;

static inline cli_pair pair_of(bmz_cell cell) {
    const int32_t row = cell.row + bmz_cli_notation.base, col = cell.col + bmz_cli_notation.base;
    return bmz_cli_notation.xy ? (cli_pair){col, row} : (cli_pair){row, col};
}

static inline bmz_position position_of(bmz_cell cell) { return (bmz_position){cell.row, cell.col}; }

/* A position as it is written: x is the first number. */
static inline bmz_point point_of(bmz_position position) {
    const double row = position.row + bmz_cli_notation.base, col = position.col + bmz_cli_notation.base;
    return bmz_cli_notation.xy ? (bmz_point){col, row} : (bmz_point){row, col};
}

static inline bmz_cell cell_of(cli_pair pair) {
    const int32_t first = pair.first - bmz_cli_notation.base, second = pair.second - bmz_cli_notation.base;
    return bmz_cli_notation.xy ? (bmz_cell){second, first} : (bmz_cell){first, second};
}

static inline const char *cell_form(void) { return bmz_cli_notation.xy ? "X,Y" : "ROW,COL"; }

typedef struct cli_cell_name {
    char text[24];
} cli_cell_name;

cli_cell_name bmz_cli_name(bmz_cell cell);

/* Rewrites the cells in the message of a search, which knows only rows and columns from 0. */
void bmz_cli_restate(bmz_error *error);

/* The end of the ROW,COL that the text starts with, or NULL. */
const char *bmz_cli_past_cell(const char *text, bmz_cell *cell);

#endif
