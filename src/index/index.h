/* The inside of an index.
 *
 * A corner is a floor cell that touches a wall diagonally, with floor on both sides between. Any shortest
 * route can be pushed, a turn at a time, until it passes a corner or the whole rectangle between its ends is
 * seen to be floor. So distances between corners decide all the others.
 *
 * Corners are ranked. A corner's label lists its distance to each hub: each corner that outranks all others
 * on all shortest routes to it. The top corner on the shortest routes between two is thus in both labels,
 * and the least sum over shared hubs is their distance (Abraham, Delling, Goldberg and Werneck,
 * "Hierarchical hub labelings for shortest paths", 2012).
 *
 * The floor is cut into patches, which are rectangles. A patch has doors: each is a cell that all of the
 * patch can reach with no detour, and a label from there on. */
#ifndef BMZ_INDEX_INDEX_H
#define BMZ_INDEX_INDEX_H

#include <bitmaze/index.h>

#include "base/meter.h"
#include "grid/grid.h"

/* Two of these still add up within 32 bits, and no real distance in an index is as great. */
#define FAR UINT32_C(0x3fffffff)

#define INDEX_RULE                                                                                        \
    "cannot prepare an index: it is for four moves with no costs, --size or --cell-size, by the default " \
    "method"

typedef struct Hub {
    uint32_t corner, distance;
} Hub;

/* A run of the index's hubs. */
typedef struct Label {
    uint32_t first, count;
} Label;

typedef struct Door {
    bmz_cell cell;
    Label label;
} Door;

/* Its doors run up to the first of the next patch. */
typedef struct Patch {
    uint32_t first_door, region;
} Patch;

struct bmz_index {
    const bmz_grid *grid;
    uint64_t edits;
    Meter meter;
    size_t corner_count;
    uint32_t *patch_of; /* for each floor cell. Each corner is a patch by itself, and these come first. */
    LIST(Patch) patches;
    LIST(Door) doors;
    LIST(Hub) hubs;
};

/* The cells of a tile that are corners. */
Tile bmz_corners_in(const bmz_grid *grid, size_t tile);

#define LEAST_BUILD_SECONDS_PER_CELL 5e-9

/* The least that a build is likely to take. Working it out takes a small part of that. */
double bmz_least_build_seconds(const bmz_grid *grid);

typedef struct Build Build;

bmz_status bmz_build_begin(const bmz_grid *grid, uint64_t budget, Build **build, bmz_error *error);

/* Builds on, and hands over the index once it is whole. After BMZ_ERROR_CANCELLED it may be called again. */
bmz_status bmz_build_on(Build *build, const bmz_progress *progress, bmz_index **index, bmz_error *error);
void bmz_build_destroy(Build *build);

/* Distances to one cell. `to_hub` has an item for each corner, all FAR outside a lookup. */
typedef struct Lookup {
    const bmz_index *index;
    uint32_t *to_hub;
    bmz_cell target;
} Lookup;

static inline const Patch *patch_at(const bmz_index *index, bmz_cell cell) {
    return &index->patches.items[index->patch_of[offset_of(index->grid, cell)]];
}

static inline bool index_connects(const bmz_index *index, bmz_cell a, bmz_cell b) {
    return patch_at(index, a)->region == patch_at(index, b)->region;
}

void bmz_lookup_begin(const Lookup *lookup);
void bmz_lookup_end(const Lookup *lookup);

/* The cell must be in the target's region. */
uint32_t bmz_lookup_distance(const Lookup *lookup, bmz_cell from);

/* Writes a cell that is `distance` from the target, and the next `steps` cells of a shortest route. */
void bmz_lookup_route(const Lookup *lookup, bmz_cell from, uint32_t distance, uint32_t steps, bmz_cell *path);

#endif
