/* Text of any kind, in stages: bytes -> lines -> what stands above the maze -> its rows -> cells -> roles.
 * docs/text.md gives the rules. */
#ifndef BMZ_READ_TEXT_TEXT_H
#define BMZ_READ_TEXT_TEXT_H

#include "read/reader.h"

bmz_status bmz_read_text(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
