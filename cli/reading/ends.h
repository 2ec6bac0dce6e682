/* The cells that flags name, on the maze in hand. They last as long as it does. */
#ifndef BITMAZE_CLI_READING_ENDS_H
#define BITMAZE_CLI_READING_ENDS_H

#include "reading/input.h"

/* Sets the query's ends from --from and --to, and the other `needed` ones from the marks. Then does as the
 * next. */
bmz_status bmz_cli_find_ends(cli_input *input, bmz_end needed, bmz_query *query, bmz_error *error);

/* Sets the query's cells from --blocked and --extra, and applies --clearance. */
bmz_status bmz_cli_find_obstacles(cli_input *input, bmz_query *query, bmz_error *error);

/* Says that --on-wall nearest has moved an end, if it has, unless --quiet. */
void bmz_cli_tell_move(const cli_input *input, const char *file, uint64_t line, const char *role,
                       bmz_cell from, bmz_cell to);

/* Where the solver puts an end of the query: the cell itself, or the one that it moves to. */
bmz_status bmz_cli_try_end(bmz_solver *solver, const bmz_query *query, bmz_cell *end, bmz_error *error);

/* Tells of each end of the query that --on-wall nearest moves. */
bmz_status bmz_cli_tell_moves(const cli_input *input, bmz_solver *solver, const bmz_query *query,
                              bmz_error *error);

#endif
