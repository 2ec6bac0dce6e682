/* The file that a command was given, and the maze of it that is in hand. */
#ifndef BITMAZE_CLI_READING_INPUT_H
#define BITMAZE_CLI_READING_INPUT_H

#include "parsing/arguments.h"

#include <bitmaze/read.h>

/* The cells of one flag on a maze, and their values in the library's units. */
typedef struct cli_placed {
    bmz_cell *cells;
    double *values;
} cli_placed;

typedef struct cli_input {
    const cli_arguments *arguments;
    const char *name; /* as messages show it */
    bmz_reader *reader;
    bmz_maze *maze; /* the one in hand, or NULL */
    uint64_t mazes_read;
    double unit;                   /* the length of a step: 1, or metres with --world */
    cli_placed placed[FLAG_COUNT]; /* on that maze, for the flags that take cells */
} cli_input;

#endif
