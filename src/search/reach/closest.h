/* Where no target can be reached: the reachable cells that come nearest. */
#ifndef BMZ_SEARCH_CLOSEST_H
#define BMZ_SEARCH_CLOSEST_H

#include "search/problem/problem.h"

/* A node of a tree of boxes. A leaf is some cells of one tile; the children of any other follow it. */
typedef struct Cluster {
    Box box;
    Tile cells;      /* of a leaf; otherwise 0 */
    uint32_t second; /* the place of the second child */
} Cluster;

typedef LIST(Cluster) Clusters;

typedef struct Closest {
    Cells cells; /* the result */
    Clusters leaves, trees[2];
} Closest;

/* Lists the cells of `reached` that are nearest to one of `targets`, as the crow flies. The two sets share no
 * cell, and neither is empty. False for want of memory. */
bool bmz_find_closest(Closest *closest, const bmz_grid *grid, const CellSet *reached, const CellSet *targets);
void bmz_closest_release(const bmz_grid *grid, Closest *closest);

#endif
