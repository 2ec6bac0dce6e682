/* NumPy's .npy files. */
#ifndef BMZ_READ_ARRAYS_NPY_H
#define BMZ_READ_ARRAYS_NPY_H

#include "read/reader.h"

/* Reads one array, or returns NOT_MINE. */
bmz_status bmz_read_npy(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
