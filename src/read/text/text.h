/* The stages of the general text reader: bytes -> lines -> the maze's rows -> cells -> roles.
 * docs/text.md gives the rules. */
#ifndef BMZ_READ_TEXT_TEXT_H
#define BMZ_READ_TEXT_TEXT_H

#include "read/header.h"
#include "read/reader.h"

/* Reads whatever bmz_read_classic would not. */
bmz_status bmz_read_text(bmz_reader *reader, Header header, bmz_maze *maze, bmz_error *error);

#endif
