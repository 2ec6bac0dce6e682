/* Moving AI .map: `type`, `height` and `width` in any order, `map`, then the rows. */
#ifndef BMZ_READ_MAPS_MOVINGAI_H
#define BMZ_READ_MAPS_MOVINGAI_H

#include "read/reader.h"

bmz_status bmz_read_movingai(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
