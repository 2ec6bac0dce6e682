/* The file that a command was given, and the maze of it that is in hand. */
#ifndef BITMAZE_CLI_READING_INPUT_H
#define BITMAZE_CLI_READING_INPUT_H

#include "parsing/arguments.h"

#include <bitmaze/read.h>

typedef struct cli_input {
    const cli_arguments *arguments;
    const char *name; /* as messages show it */
    bmz_reader *reader;
    bmz_maze *maze; /* the one in hand, or NULL */
    uint64_t mazes_read;
    double unit;                /* the length of a step: 1, or metres with --world */
    bmz_cell *starts, *targets; /* --from and --to, placed on that maze */
} cli_input;

#endif
