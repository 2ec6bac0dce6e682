/* A grey picture as costs: the level of each pixel, as it is stored. */
#ifndef BMZ_READ_PICTURES_COSTS_H
#define BMZ_READ_PICTURES_COSTS_H

#include "read/reader.h"

/* Fills in the costs of a maze whose picture is taken, and whose grid is begun. */
bmz_status bmz_read_picture_costs(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
