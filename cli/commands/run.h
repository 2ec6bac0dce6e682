/* What runs each command, in the file of that name. */
#ifndef BITMAZE_CLI_COMMANDS_RUN_H
#define BITMAZE_CLI_COMMANDS_RUN_H

#include "parsing/arguments.h"

cli_exit bmz_cli_solve(const cli_arguments *arguments);
cli_exit bmz_cli_batch(const cli_arguments *arguments);
cli_exit bmz_cli_prepare(const cli_arguments *arguments);
cli_exit bmz_cli_field(const cli_arguments *arguments);
cli_exit bmz_cli_matrix(const cli_arguments *arguments);
cli_exit bmz_cli_sight(const cli_arguments *arguments);
cli_exit bmz_cli_explain(const cli_arguments *arguments);
cli_exit bmz_cli_verify(const cli_arguments *arguments);
cli_exit bmz_cli_generate(const cli_arguments *arguments);
cli_exit bmz_cli_info(const cli_arguments *arguments);

#endif
