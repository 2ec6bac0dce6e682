/* The command line, checked against the tables of commands and flags. */
#ifndef BITMAZE_CLI_PARSING_ARGUMENTS_H
#define BITMAZE_CLI_PARSING_ARGUMENTS_H

#include "parsing/values.h"

typedef struct cli_arguments {
    cli_command_id command;
    bool command_named; /* not merely the default */
    /* NULL where there is none. One too many is kept, to be named in the error. */
    const char *operands[MAX_OPERANDS + 1];
    int operand_count;
    cli_value flags[FLAG_COUNT];
} cli_arguments;

/* Says what is wrong, if anything is. Free the arguments either way. */
cli_exit bmz_cli_parse_arguments(char **rest, cli_arguments *arguments);
void bmz_cli_free_arguments(cli_arguments *arguments);

#endif
