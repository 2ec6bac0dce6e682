/* The file that a command was given, and the maze of it that is in hand. */
#ifndef BITMAZE_CLI_READING_INPUT_H
#define BITMAZE_CLI_READING_INPUT_H

#include "parsing/inputs.h"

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
    bmz_maze *maze;        /* the one in hand, or NULL */
    const bmz_maze *world; /* the same with --world, and otherwise NULL */
    uint64_t mazes_read;
    double unit;                   /* the length of a step: 1, or metres with --world */
    cli_placed placed[FLAG_COUNT]; /* on that maze, for the flags that take cells */
    bmz_link *links;               /* of --links, with their costs in the library's units */
    size_t link_count;
    const char *at_fault; /* the file that an error is about, where that is not the maze's */
} cli_input;

/* Clearance is an edit of the maze, which all that reads the maze then sees. But costs fall off from the real
 * walls, so with --inflate both are left to the solver. */
static inline bool is_inflated(const cli_input *input) {
    return input->arguments->flags[FLAG_INFLATE].length > 0;
}

#endif
