/* Decodes PNG, JPEG, BMP and PNM row by row. */
#ifndef BMZ_READ_PICTURES_PIXELS_H
#define BMZ_READ_PICTURES_PIXELS_H

#include "read/input.h"
#include "read/maze.h"
#include "read/pictures/rows.h"

/* Whether the input begins as a picture does, even one of a kind that cannot be read. Consumes nothing. */
bool bmz_is_picture(Input *input);

/* Takes the rest of the input as a picture, and checks its header against the limits. The caller releases
 * `picture->encoded.items` with the input's allocator, even after a failure. */
bmz_status bmz_picture_take(Input *input, Picture *picture, bmz_error *error);

/* Damage may come to light after the last row, so the rows count only if this returns BMZ_OK. */
bmz_status bmz_picture_decode(const Picture *picture, const bmz_allocator *allocator, PixelKind kind,
                              RowSink sink, void *context, bmz_error *error);

/* The same for the maze's own picture, with a note on anything odd but harmless in the file. */
bmz_status bmz_decode_maze_picture(bmz_maze *maze, PixelKind kind, RowSink sink, void *context,
                                   bmz_error *error);

#endif
