/* A plain maze of any kind, on a grid that has no rows yet. */
#ifndef BMZ_GENERATE_DIG_H
#define BMZ_GENERATE_DIG_H

#include "generate/site.h"

/* False for want of memory. */
bool bmz_make_solid(bmz_grid *grid);

bmz_status bmz_dig(Site *site, bmz_maze_kind kind);

#endif
