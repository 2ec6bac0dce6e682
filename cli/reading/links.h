/* The file of --links. */
#ifndef BITMAZE_CLI_READING_LINKS_H
#define BITMAZE_CLI_READING_LINKS_H

#include "reading/input.h"

/* Sets `input->links` for the maze in hand, if the flag is given. A bad line is an error. */
bmz_status bmz_cli_read_links(cli_input *input, bmz_error *error);

#endif
