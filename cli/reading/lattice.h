/* The lattice that the maze in hand and the flags make together, and what the command cannot do on it. */
#ifndef BITMAZE_CLI_READING_LATTICE_H
#define BITMAZE_CLI_READING_LATTICE_H

#include "printing/compass.h"
#include "reading/input.h"

bmz_wrap bmz_cli_wrap(const cli_input *input);

bool bmz_cli_is_lattice(const cli_input *input);

cli_compass bmz_cli_compass(const cli_input *input);

/* Whether a step may have another length than 1, costs and --cell-size aside. */
bool bmz_cli_has_other_lengths(const cli_input *input);

/* Refuses what does not fit the maze, and would never come before the library to be refused there. */
bmz_status bmz_cli_check_lattice(const cli_input *input, bmz_error *error);

#endif
