/* The inside of a reader, and the formats that it chooses among. */
#ifndef BMZ_READ_READER_H
#define BMZ_READ_READER_H

#include "read/input.h"
#include "read/maze.h"
#include "simd/kernels.h"

struct bmz_reader {
    Input input;
    bmz_read_options options;
    const Kernels *kernels;
    uint64_t mazes_read;
    uint64_t mazes_promised, count_line; /* a count of mazes above the first, if the line is not 0 */
    bool finished;
    Bytes folder; /* of the source's path, with its last slash and no terminator */
    List64 row;   /* row bits, for any format to use */
};

/* The `n m` above a maze. */
typedef struct Header {
    int64_t rows, cols;
    uint64_t line; /* 0 where there is no header yet */
} Header;

/* A format returns this when the input is for another, having consumed none of it. */
#define NOT_MINE ((bmz_status)4)

/* Reads the rest of the input as a PNG, JPEG or PNM. */
bmz_status bmz_read_picture(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

/* Fills in the costs of a maze whose picture is taken, and whose grid is begun. */
bmz_status bmz_read_picture_costs(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

/* Reads a Moving AI .map. */
bmz_status bmz_read_movingai(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

/* Streams plain `#.ST` rows under a header straight into bits. At any other symbol it puts the rows that
 * it has read back as text, and returns NOT_MINE; `header` is then set if the header stays consumed. */
bmz_status bmz_read_classic(bmz_reader *reader, Header *header, bmz_maze *maze, bmz_error *error);

/* Reads whatever bmz_read_classic would not. */
bmz_status bmz_read_text(bmz_reader *reader, Header header, bmz_maze *maze, bmz_error *error);

/* If the input starts with the byte-order mark of UTF-16, turns all of it into UTF-8. */
bmz_status bmz_decode_utf16(Input *input, bmz_error *error);

/* The status of an attempt to read a maze, unless it is at odds with the count of mazes. */
bmz_status bmz_check_maze_count(const bmz_reader *reader, bmz_status status, bmz_error *error);

/* Looks past a signed whole number and the white space before it. Returns 0 where there is none. */
size_t bmz_past_integer(Input *input, size_t ahead, uint64_t *line, int64_t *value);

/* Begins the maze's grid, blaming the header's line for a size that is not allowed. */
bmz_status bmz_begin_maze(bmz_maze *maze, Header header, bmz_error *error);

bmz_status bmz_fail_row_length(Header header, int64_t row, uint64_t cells, uint64_t line, bmz_error *error);
bmz_status bmz_fail_missing_rows(Header header, int64_t rows, uint64_t line, bmz_error *error);

#endif
