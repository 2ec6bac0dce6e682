/* A picture as a maze. */
#ifndef BMZ_READ_PICTURES_PICTURES_H
#define BMZ_READ_PICTURES_PICTURES_H

#include "read/reader.h"

/* Reads the rest of the input as a PNG, JPEG, BMP or PNM. */
bmz_status bmz_read_picture(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
