/* The `n m` above a maze, and what to say when the rows do not match it. */
#ifndef BMZ_READ_HEADER_H
#define BMZ_READ_HEADER_H

#include "read/input.h"
#include "read/maze.h"

/* How long a pipe gets to show a row too many. A program that waits for each answer pays this once a maze. */
enum { EXTRA_ROW_MILLISECONDS = 5 };

typedef struct Header {
    int64_t rows, cols;
    uint64_t line;  /* 0 where there is no header yet */
    int64_t levels; /* 0 for a flat maze; otherwise `rows` are those of one level */
} Header;

/* The size must be within the limits. */
static inline int64_t all_rows(Header header) { return header.rows * MAX(header.levels, 1); }

/* Moves `*ahead` past white space, and says whether more than that has come in time to be a row too many. */
bool bmz_more_follows(Input *input, size_t *ahead);

/* Looks past a signed whole number and the white space before it. Returns 0 where there is none. */
size_t bmz_past_integer(Input *input, size_t ahead, uint64_t *line, int64_t *value);

/* Begins the maze's grid, flat or in levels. */
bmz_status bmz_begin_grid(bmz_maze *maze, int64_t levels, int64_t rows, int64_t cols, bmz_error *error);

/* The same, blaming the header's line for a size that is not allowed. */
bmz_status bmz_begin_maze(bmz_maze *maze, Header header, bmz_error *error);

bmz_status bmz_fail_row_length(Header header, int64_t row, uint64_t cells, uint64_t line, bmz_error *error);
bmz_status bmz_fail_missing_rows(Header header, int64_t rows, uint64_t line, bmz_error *error);
bmz_status bmz_fail_extra_row(Header header, uint64_t line, bmz_error *error);

#endif
