/* What the flags ask of a search, for every command that makes one. */
#ifndef BITMAZE_CLI_COMMANDS_SEARCH_H
#define BITMAZE_CLI_COMMANDS_SEARCH_H

#include "printing/answer.h"
#include "reading/input.h"

#include <bitmaze/batch.h>

/* A solver for the maze in hand. */
bmz_status bmz_cli_create_solver(const cli_input *input, bmz_solver **solver, bmz_error *error);

/* A query with its flags, its limit and its threads, and no ends yet. */
bmz_query bmz_cli_query(const cli_input *input);

/* A batch with the same, its obstacles, and whether to prepare. This applies --clearance. */
bmz_status bmz_cli_empty_batch(cli_input *input, bmz_batch *batch, bmz_error *error);

cli_answer_style bmz_cli_answer_style(const cli_input *input);

#endif
