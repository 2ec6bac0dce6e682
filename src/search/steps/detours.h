/* Routes with four moves, by detour levels on tiles of bits.
 *
 * A visit floods one tile. It counts the tiles touched, and its level as the depth. A survey adds the cells
 * reached, and the tiles that have no wall. */
#ifndef BMZ_SEARCH_DETOURS_H
#define BMZ_SEARCH_DETOURS_H

#include "base/heap.h"
#include "search/problem/outcome.h"

/* It searches toward each cell of the smaller set of ends in turn, and takes no more than this many. */
enum { MOST_DETOUR_GOALS = 8 };

static inline bool detours_run_backward(const Problem *problem) {
    return problem->starts.count < problem->targets.count;
}

typedef struct DetourTile {
    Tile seen;  /* cells whose level is known */
    Tile seeds; /* cells that wait for the tile's next visit */
} DetourTile;

/* The planes are zero between searches. */
typedef struct Detours {
    DetourTile *tiles;
    Tile *odd; /* the cells of odd levels, which is enough to walk back; made only for that */
    List32 waiting, visited, touched;
    Heap sources; /* those still to be seeded, by their Manhattan distance */
} Detours;

Outcome bmz_detours_route(Detours *detours, const Problem *problem, Watch *watch, Answer *answer);
bool bmz_detours_are_clean(const bmz_grid *grid, const Detours *detours);
void bmz_detours_release(const bmz_grid *grid, Detours *detours);

#endif
