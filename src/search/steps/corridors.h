/* Routes with four moves, by breadth-first search from both ends, one cell at a time. It is for narrow
 * corridors, where the cells of a tile have nothing to share. A visit takes one cell, which may have been
 * taken before. It counts the cells and the tiles reached, and the layers as the depth. */
#ifndef BMZ_SEARCH_CORRIDORS_H
#define BMZ_SEARCH_CORRIDORS_H

#include "search/problem/outcome.h"

typedef struct SideTiles {
    Tile side[2]; /* the cells reached from the starts, and from the targets */
} SideTiles;

/* The planes are zero between searches. */
typedef struct Corridors {
    SideTiles *reached;
    Tile *thirds[2]; /* the cells whose depth is 1 and 2 modulo 3, which is enough to walk back */
    List32 touched;
    List64 layers[2][2]; /* for each side, the even and the odd layer */
    int64_t (*onward)[3];
} Corridors;

Outcome bmz_corridors_route(Corridors *corridors, const Problem *problem, Watch *watch, Answer *answer);
bool bmz_corridors_are_clean(const bmz_grid *grid, const Corridors *corridors);
void bmz_corridors_release(const bmz_grid *grid, Corridors *corridors);

#endif
