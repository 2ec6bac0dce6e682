/* Building an index. The work is cut into stages, and each stage into small steps, so that a build can be
 * stopped between any two steps and taken up again. */
#ifndef BMZ_INDEX_STAGES_H
#define BMZ_INDEX_STAGES_H

#include "grid/regions.h"
#include "index/index.h"

typedef struct Edge {
    uint32_t to, length;
} Edge;

typedef struct Edges {
    Edge *items;
    uint32_t count, capacity;
} Edges;

typedef struct Shortcut {
    uint32_t from, to, length;
} Shortcut;

typedef struct Ranking {
    uint64_t *heap; /* a corner below its priority */
    size_t waiting;
    uint32_t *depth; /* for each corner, the longest chain of corners taken out that ends at it */
    LIST(Shortcut) shortcuts;
    List32 marked;
} Ranking;

/* A way to a hub from a cell of a patch. The ways to one hub form a chain, from `distance` in Build. */
typedef struct Way {
    bmz_cell cell;
    uint32_t hub, distance, next;
} Way;

struct Build {
    bmz_index *index;
    const bmz_grid *grid;
    const bmz_allocator *allocator;
    size_t stage, step;
    uint64_t work; /* roughly the nanoseconds since progress was last reported */
    Regions regions;
    Tile *plain, *uncut; /* floor that is no corner, and what of it is in no patch yet */
    Cells corners;
    List32 seen;        /* the corners that bmz_look_around found */
    Edges *edges;       /* for each corner; after ranking, only those to higher ranks */
    uint32_t *rank;     /* for each corner; 0 is the top */
    uint32_t *ranked;   /* the corners, from the top */
    Label *labels;      /* by rank, which is also how hubs name corners */
    uint32_t *distance; /* for each corner; scratch, all FAR between steps */
    Ranking ranking;
    LIST(Way) ways;
};

static inline bool reserve_hubs(Build *build, size_t more) {
    const size_t wanted = build->index->hubs.count + more;
    return wanted <= UINT32_MAX && LIST_RESERVE(build->allocator, &build->index->hubs, wanted);
}

/* The steps, stage by stage. Each is false for want of memory. */
bool bmz_find_corners(Build *build, size_t tile);
bool bmz_join_corner(Build *build, size_t corner);
bool bmz_queue_corner(Build *build, size_t done);
bool bmz_rank_next_corner(Build *build, size_t done);
bool bmz_label_corner(Build *build, size_t rank);
bool bmz_patch_corner(Build *build, size_t corner);
bool bmz_cut_patches(Build *build, size_t place);

/* Patches are cut in reading order, this many cells to a step. */
enum { CELLS_PER_CUT = 64 };

bool bmz_begin_patch(Build *build, uint32_t region);

/* Lists in `build->seen` the corners in sight of a rectangle of floor: those with nothing but plain floor
 * in the rectangle between them and its nearest cell. */
bool bmz_look_around(Build *build, bmz_cell first, bmz_cell last);

/* Adds an edge one way, without looking for one that is there. */
bool bmz_add_edge(Build *build, uint32_t from, Edge edge);

#endif
