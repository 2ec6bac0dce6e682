/* --world and --clearance: metres in place of cells, and room for a robot. */
#ifndef BITMAZE_CLI_READING_WORLD_H
#define BITMAZE_CLI_READING_WORLD_H

#include "reading/input.h"

/* Sets `input->unit` for the maze in hand, or says that a flag is not for its format. */
bmz_status bmz_cli_find_unit(cli_input *input, bmz_error *error);

/* The floor cell at a position that a flag gave. */
bmz_status bmz_cli_place_point(const cli_input *input, const char *flag, bmz_point point, bmz_cell *cell,
                               bmz_error *error);

/* Applies --clearance to the maze in hand, and fails if that closes an end of `query`, which may be NULL.
 * Find the ends first, since it can close an opening. */
bmz_status bmz_cli_apply_clearance(const cli_input *input, const bmz_query *query, bmz_error *error);

#endif
