/* --help and --version. */
#ifndef BITMAZE_CLI_PARSING_HELP_H
#define BITMAZE_CLI_PARSING_HELP_H

#include "parsing/commands.h"
#include "printing/output.h"

/* The commands, and the help of the default one. */
void bmz_cli_put_general_help(cli_output *out);

void bmz_cli_put_command_help(cli_output *out, cli_command_id id);
void bmz_cli_put_version(cli_output *out);

#endif
