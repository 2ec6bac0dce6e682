/* The values of flags, from their text. */
#ifndef BITMAZE_CLI_VALUES_H
#define BITMAZE_CLI_VALUES_H

#include "flags.h"

/* All zeros for a flag that was not given. */
typedef struct cli_value {
    bool given;
    const char *text; /* the last that was given */
    unsigned choice;  /* VALUE_CHOICE: its place among the choices, from 0 */
    size_t count;     /* VALUE_COUNT */
    double length;    /* VALUE_LENGTH */
    bmz_cell *cells;  /* VALUE_CELL: as typed, so perhaps negative */
    size_t cell_count, cell_capacity;
} cli_value;

/* Records one use of a flag, or says what is wrong with it. */
cli_exit bmz_cli_take_value(const cli_flag *flag, const char *text, cli_value *value);

#endif
