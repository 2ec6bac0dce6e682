/* A maze in the forms that bitmaze reads back cell for cell. `ends` has one start and one target. */
#ifndef BITMAZE_CLI_PRINTING_MAZE_WRITER_H
#define BITMAZE_CLI_PRINTING_MAZE_WRITER_H

#include "printing/output.h"

#include <bitmaze/solver.h>

void bmz_cli_put_classic_maze(cli_output *out, const bmz_grid *grid, const bmz_query *ends);

/* One pixel to a cell: black walls, white floor, a green start and a red target. */
void bmz_cli_put_png_maze(cli_output *out, const bmz_grid *grid, const bmz_query *ends);

#endif
