/* The inside of a reader, which every format works on. */
#ifndef BMZ_READ_READER_H
#define BMZ_READ_READER_H

#include "read/input.h"
#include "read/maze.h"
#include "simd/kernels.h"

struct bmz_reader {
    Input input;
    bmz_read_options options;
    Values values;
    const Kernels *kernels;
    uint64_t mazes_read;
    uint64_t mazes_promised, count_line; /* a count of mazes above the first, if the line is not 0 */
    bool has_read_levels;                /* so three numbers are a header, whatever stands below */
    bool finished;
    Bytes folder; /* of the source's path, with its last slash and no terminator */
    List64 row;   /* row bits, for any format to use */
};

/* A format returns this when the input is for another, having consumed none of it. */
#define NOT_MINE ((bmz_status)4)

#endif
