/* --world: metres in place of cells. */
#ifndef BITMAZE_CLI_READING_WORLD_H
#define BITMAZE_CLI_READING_WORLD_H

#include "reading/input.h"

/* Sets `input->unit` for the maze in hand, or says that a flag is not for its format. */
bmz_status bmz_cli_find_unit(cli_input *input, bmz_error *error);

/* The cell at a position that a flag gave. */
bmz_status bmz_cli_place_point(const cli_input *input, const char *flag, bmz_point point, bmz_cell *cell,
                               bmz_error *error);

typedef struct cli_place_name {
    char text[40];
} cli_place_name;

/* A cell as the user would write it. */
cli_place_name bmz_cli_name_place(const cli_input *input, bmz_cell cell);

#endif
