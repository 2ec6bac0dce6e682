/* ESRI ASCII grids. */
#ifndef BMZ_READ_ARRAYS_ESRI_H
#define BMZ_READ_ARRAYS_ESRI_H

#include "read/reader.h"

/* Reads the rest of the input as a grid, or returns NOT_MINE. */
bmz_status bmz_read_esri(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
