/* The files that a command line has its command read. */
#ifndef BITMAZE_CLI_PARSING_INPUTS_H
#define BITMAZE_CLI_PARSING_INPUTS_H

#include "parsing/arguments.h"

#include <string.h>

/* NULL is an operand that was left out. */
static inline bool is_standard_input(const char *path) { return !path || strcmp(path, "-") == 0; }

static inline const char *name_in_messages(const char *path) {
    return is_standard_input(path) ? "<stdin>" : path;
}

static inline bmz_source source_of(const char *path) {
    return (bmz_source){.size = sizeof(bmz_source),
                        .path = is_standard_input(path) ? NULL : path,
                        .descriptor = STANDARD_INPUT};
}

/* Refuses two inputs that are both standard input. */
cli_exit bmz_cli_check_standard_input(const cli_arguments *arguments);

/* Refuses an input that the file of -o would replace. Call it once that file has been begun. */
cli_exit bmz_cli_protect_inputs(const cli_arguments *arguments);

#endif
