/* The board of bitmaze explain: the maze at one moment of the search. */
#ifndef BITMAZE_CLI_PRINTING_STORY_BOARD_H
#define BITMAZE_CLI_PRINTING_STORY_BOARD_H

#include "printing/messages.h"
#include "printing/notation.h"
#include "printing/output.h"
#include "printing/story/story.h"

/* One cell, or a block of them on a board that is scaled down. */
typedef struct cli_spot {
    int64_t layer; /* the first to reach it, or -1 */
    int64_t step;  /* the last of the route on it, or -1 */
    char symbol;   /* #, ., S or T */
} cli_spot;

typedef struct cli_board {
    bmz_cell corner; /* the top left cell */
    bmz_cell block;  /* the rows and columns of a spot */
    int32_t rows, cols;
    cli_spot *spots;
} cli_board;

/* A point in the story: `layer` is in the queue, and the walk back has come as far as `step`. */
typedef struct cli_moment {
    int64_t layer, step;
    bool over; /* the queue no longer matters */
} cli_moment;

/* Makes the spots of a board whose other fields are set; free them afterwards. False for want of memory. */
bool bmz_cli_fill_board(const cli_story *story, cli_board *board);

/* The characters that a spot takes when it shows its layer. */
int bmz_cli_number_width(const cli_story *story);

/* These write one row, with no line end. In colour, a line of blocks holds that row and the next. */
void bmz_cli_put_numbers(const cli_story *story, const cli_board *board, int32_t row, cli_moment moment,
                         bool colour);
void bmz_cli_put_blocks(const cli_story *story, const cli_board *board, int32_t row, cli_moment moment,
                        bool colour);

/* The cells of a layer, as many as fit in `room` characters, and a count of the rest. */
void bmz_cli_put_queue(const cli_story *story, int64_t layer, int room);

void bmz_cli_put_verdict(const cli_story *story);

/* To standard output, for a text of under 512 bytes. Returns its length. */
int bmz_cli_say(const char *format, ...) PRINTF_LIKE(1, 2);

static inline int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

#endif
