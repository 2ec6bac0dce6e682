/* TIFF and BigTIFF with one band: a raster of numbers, or a drawing. */
#ifndef BMZ_READ_ARRAYS_TIFF_H
#define BMZ_READ_ARRAYS_TIFF_H

#include "read/reader.h"

/* Reads the rest of the input as a TIFF, or returns NOT_MINE. */
bmz_status bmz_read_tiff(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
