/* The quick path for classic text: plain `#.ST` rows under a header, packed to bits as they arrive. */
#ifndef BMZ_READ_TEXT_CLASSIC_H
#define BMZ_READ_TEXT_CLASSIC_H

#include "read/header.h"
#include "read/reader.h"

/* Streams plain `#.ST` rows straight into bits. It reads their header first, unless `header` is set. At any
 * other symbol it puts the rows that it has read back as text, and returns NOT_MINE; `header` is then set if
 * the header stays consumed. */
bmz_status bmz_read_classic(bmz_reader *reader, Header *header, bmz_maze *maze, bmz_error *error);

#endif
