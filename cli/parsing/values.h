/* The values of flags, from their text. */
#ifndef BITMAZE_CLI_PARSING_VALUES_H
#define BITMAZE_CLI_PARSING_VALUES_H

#include "parsing/flags.h"
#include "printing/messages.h"
#include "printing/notation.h"

#include <bitmaze/read.h>

/* One use of a flag that takes a cell. */
typedef struct cli_place {
    const char *text;
    cli_numbers typed; /* perhaps negative */
    bmz_point point;   /* in its stead, with --world */
    double value;      /* what follows a colon; or 0, and for a move 1 */
} cli_place;

/* All zeros for a flag that was not given. */
typedef struct cli_value {
    bool given;
    const char *text;            /* the last that was given */
    unsigned choice;             /* VALUE_CHOICE: its place among the choices, from 0 */
    size_t count;                /* VALUE_COUNT; VALUE_SIZES: how many were given */
    double length;               /* VALUE_LENGTH, VALUE_AMOUNT; VALUE_DIAGONAL, with 0 for sqrt2 */
    double depth, height, width; /* VALUE_SIZES */
    cli_place *places;           /* VALUE_CELL and those after it */
    bool has_values;
    size_t place_count, place_capacity;
} cli_value;

/* Records one use of a flag, or says what is wrong with it. */
cli_exit bmz_cli_take_value(const cli_flag *flag, const char *text, cli_value *value);

/* Reads the text of the places, which has to wait until it is known whether --world was given. */
cli_exit bmz_cli_read_places(const cli_flag *flag, bool world, cli_value *value);

#endif
