/* --world: metres in place of cells. */
#ifndef BITMAZE_CLI_READING_WORLD_H
#define BITMAZE_CLI_READING_WORLD_H

#include "reading/input.h"

/* Sets `input->world` and `input->unit` for the maze in hand, or says that a flag is not for its format. */
bmz_status bmz_cli_find_unit(cli_input *input, bmz_error *error);

/* The cell at a position that a flag gave. */
bmz_status bmz_cli_place_point(const cli_input *input, const char *flag, bmz_point point, bmz_cell *cell,
                               bmz_error *error);

#endif
