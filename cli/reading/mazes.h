/* The mazes of the file that a command was given. */
#ifndef BITMAZE_CLI_READING_MAZES_H
#define BITMAZE_CLI_READING_MAZES_H

#include "reading/input.h"

/* Reads the maze of a command that takes one, and its --links. A file that holds several is an error. Close
 * the input even if this fails. */
bmz_status bmz_cli_only_maze(const cli_arguments *arguments, cli_input *input, bmz_error *error);
void bmz_cli_close_input(cli_input *input);

/* The line that tells the maze in hand from the others of its file. The first maze needs none, and has 0. */
uint64_t bmz_cli_maze_line(const cli_input *input);

/* Says what was inferred about the maze, unless --quiet. Finding its ends can add to that. */
void bmz_cli_tell_notes(const cli_input *input);

/* After an answer of no path: what may explain it, unless the notes have said so, or --quiet. */
void bmz_cli_hint_at_walls(const cli_input *input);

/* Reports an error about the input or the maze in hand. */
cli_exit bmz_cli_report_input(const cli_input *input, const bmz_error *error);

/* Visits the mazes of the first operand in turn, and reports the error that stops it, if any. */
cli_exit bmz_cli_each_maze(const cli_arguments *arguments, bmz_status (*visit)(cli_input *, bmz_error *));

#endif
