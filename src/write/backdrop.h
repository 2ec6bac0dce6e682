/* The writers' one look inside a maze, which keeps the readers' names apart from those of the search. */
#ifndef BMZ_WRITE_BACKDROP_H
#define BMZ_WRITE_BACKDROP_H

#include "read/pixels.h"

/* The picture that the maze was read from. NULL if there is none, or no maze. */
const Picture *bmz_backdrop(const bmz_maze *maze);

#endif
