/* Six moves of 1 through a volume, on cubes of 8 x 8 x 8 bits. A visit floods one cube; it counts the cells
 * reached. The depth is how far the detour has grown. */
#ifndef BMZ_SEARCH_CUBES_H
#define BMZ_SEARCH_CUBES_H

#include "base/heap.h"
#include "search/lattices/lattice.h"
#include "search/problem/outcome.h"

/* A tile for each of eight levels. */
typedef struct Bits {
    Tile tiles[8];
} Bits;

/* Seeds wait for the next even detour, for the next odd one, or for their turn in this one. */
enum { FOR_NOW = 2, SEED_KINDS };

typedef struct Cube {
    bmz_voxel place; /* in cubes from the anchor */
    bool is_listed[SEED_KINDS];
    size_t number; /* in the directory */
    Bits unseen, seeds[SEED_KINDS];
    Bits marks[2]; /* of a route: the two low bits of each cell's detour */
} Cube;

typedef struct Cubes {
    uint32_t *directory; /* the place of each cube, from 1; 0 between searches */
    LIST(Cube) cubes;
    List32 seeded[SEED_KINDS];
    Heap sources;
} Cubes;

/* A route must have one start or one target. A field has no limit, since its order is not that of distance.
 */
static inline bool cubes_can_take(const Problem *problem) {
    const bmz_solver_options *options = &problem->lattice->options;
    return options->moves == 6 && !options->wrap && !options->link_count &&
           !problem->lattice->grid->cells_with_closed_exits && counts_lattice_steps(problem) &&
           (is_field(problem) ? problem->within == INFINITY
                              : MIN(problem->starts.count, problem->targets.count) == 1);
}

Outcome bmz_cubes_route(Cubes *own, const Problem *problem, Watch *watch, Answer *answer);

/* OUT_OF_RANGE past 2^30 steps. */
Outcome bmz_cubes_field(Cubes *own, const Problem *problem, Watch *watch, int32_t *steps);

bool bmz_cubes_are_clean(const bmz_grid *grid, const Cubes *own);
void bmz_cubes_release(const bmz_grid *grid, Cubes *own);

#endif
