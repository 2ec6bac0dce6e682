/* Building an index. The work is cut into stages, and each stage into rounds. In a round, threads do jobs
 * that only read the build, and write on sheets. One thread then enters the sheets in order. Which job goes
 * on which sheet depends on the map alone, so the index is the same for any count of threads. */
#ifndef BMZ_INDEX_STAGES_H
#define BMZ_INDEX_STAGES_H

#include "base/crew.h"
#include "base/heap.h"
#include "grid/box.h"
#include "grid/cell_set.h"
#include "index/index.h"

enum { MOST_SHEETS = 64, MOST_WORKERS = MOST_SHEETS };

/* Until they are ranked, corners are numbered tile by tile. */
typedef struct Edge {
    uint32_t to, leg;
    uint64_t key;
} Edge;

typedef struct Edges {
    Edge *items;
    uint32_t count, capacity;
} Edges;

/* Two edges of a corner that a shortcut must join. */
typedef struct Bridge {
    uint32_t from, to;
} Bridge;

/* The cells of a tile that have a corner in sight. */
typedef struct TileInSight {
    uint32_t tile, corner;
    Tile cells;
} TileInSight;

/* An entry of the label of a rectangle's door. Those of one hub form a chain, the shortest first. */
typedef struct Passage {
    uint64_t entry, key; /* the second is from the gate; FAR once it is dropped */
    bmz_cell gate;
    uint32_t door, next;
} Passage;

/* The same for a tile, in no order. */
typedef struct Offering {
    double key;
    uint32_t door, next;
} Offering;

/* A hub of a tile's doors. */
typedef struct Candidate {
    uint32_t hub, first_offering;
    double least, most; /* of its keys from the tile's probes */
} Candidate;

/* One thread's scratch. */
typedef struct Worker {
    uint64_t *keys;    /* for each corner; all FAR between jobs */
    uint32_t *numbers; /* the same, all 0 */
    List32 seen;       /* with room for each corner, and two more */
    CellSet sight;
    LIST(Edge) edges;
    List32 places;
    LIST(Door) doors;
    LIST(Passage) passages;
    Cells probes;
    LIST(double) keys_to_doors, keys_to_hubs; /* from each probe */
    LIST(Candidate) candidates;
    LIST(Offering) offerings;
    char padding[64]; /* keeps the counts of two threads off one cache line */
} Worker;

/* What some jobs found, each after the last. */
typedef struct Sheet {
    List32 numbers; /* each stage says of what */
    LIST(TileInSight) sightings;
    LIST(Bridge) bridges;
    List64 entries;
    LIST(uint8_t) vias;
    LIST(Rise) rises;
    LIST(RankedCorner) corners;
    LIST(Door) doors;
    char padding[64];
} Sheet;

typedef struct Ranking {
    Heap heap;
    List32 batch;       /* the corners of this round */
    uint64_t threshold; /* the priority that they must still be within */
    uint32_t *turns;    /* for each corner: its place in the batch, or UINT32_MAX */
    uint32_t *depths;   /* the longest chain of corners taken out that ends at it */
    LIST(HeapEntry) put_off;
} Ranking;

/* A line that falls, as from top left to bottom right, can bend round a corner whose wall is to its top right
 * or bottom left. That is a post for such lines, and any other corner is mere floor to them. */
typedef enum Slant { FALLING, RISING, SLANTS } Slant;

typedef struct Build {
    bmz_index *index;
    const bmz_grid *grid;
    const bmz_allocator *allocator;
    Metric metric;
    size_t stage, done, total; /* of the stage's items */
    bool is_foreseen;          /* samples of the map have not ruled it out */
    bool is_too_long;          /* a route is, for a key */

    Crew *crew;
    size_t threads;
    Worker workers[MOST_WORKERS];
    Sheet sheets[MOST_SHEETS];
    size_t sheet_count; /* of the latest round */

    Tile *plain, *open[SLANTS]; /* the floor that is no corner, and that is no post */
    uint32_t *first_corners;    /* of each tile */
    Cells cells;                /* of the corners */
    Edges *edges;               /* for each corner; once it is taken out, only those to higher ranks */
    LIST(TileInSight) sightings;
    uint32_t *first_sightings; /* of each tile, once they are sorted */
    Ranking ranking;
    uint32_t *ranks;
    List32 ranked; /* the corners, as they are taken out; then from the top */
    List32 tiers;  /* the ranks that end each. No corner has a rise within its own. */
    size_t tier;
    Tile *uncut; /* with four moves, the floor that is in no patch yet */
    LIST(Box) rectangles;

    LIST(RankedCorner) corners;
    LIST(Rise) rises;
    LIST(Shortcut) shortcuts;
    LIST(Patch) patches;
    LIST(Door) doors;
    List64 entries, merged;
    LIST(uint8_t) vias;
    uint32_t *patch_of_cells;
} Build;

/* Jobs and stages give false for want of memory. */

/* Does the job for so many items from the first, or as many as fill the sheets. Gives how many, or 0. */
typedef bool Job(const Build *build, Worker *worker, Sheet *sheet, size_t item);
size_t bmz_share_out(Build *build, Job *job, size_t first, size_t count, size_t most_per_sheet);
bool bmz_equip(const Build *build, Worker *worker);
void bmz_release_team(Build *build);

/* As LIST_APPEND, for the parts of the image. They grow by little, so as to come close to the budget. */
bool bmz_extend(const Build *build, void *items, size_t *count, size_t *capacity, const void *more,
                size_t added, size_t item_size);
#define EXTEND(build, list, more, added) \
    bmz_extend(build, &(list)->items, &(list)->count, &(list)->capacity, more, added, sizeof *(list)->items)

/* The stages. A `begin` sets the total, and a round adds to what is done. */
bool bmz_begin_corners(Build *build);
bool bmz_find_corners(Build *build);
bool bmz_begin_edges(Build *build);
bool bmz_join_corners(Build *build);
bool bmz_begin_ranks(Build *build);
bool bmz_queue_corners(Build *build);
bool bmz_take_out_corners(Build *build);
bool bmz_begin_labels(Build *build);
bool bmz_label_corners(Build *build);
bool bmz_begin_rectangles(Build *build);
bool bmz_patch_rectangles(Build *build);
bool bmz_begin_tiles(Build *build);
bool bmz_patch_tiles(Build *build);

/* The cells of a tile that are posts. */
Tile bmz_posts_in(const bmz_grid *grid, size_t tile, Slant slant);

/* The slants for which that floor cell is a post, as bits. */
static inline unsigned slants_at(const Build *build, bmz_cell cell) {
    return (unsigned)!plane_has(build->grid, build->open[FALLING], cell) << FALLING |
           (unsigned)!plane_has(build->grid, build->open[RISING], cell) << RISING;
}

static inline uint32_t corner_number(const Build *build, bmz_cell cell) {
    const uint32_t tile = tile_of(build->grid, cell);
    return build->first_corners[tile] +
           (uint32_t)count_bits(build->grid->tiles[tile] & ~build->plain[tile] & (bit_of(cell) - 1));
}

/* Lists in `seen` the corners that a rectangle of floor has in sight: the first along each of its rows and
 * columns, and the posts of those slants. With eight moves it must be one cell, and the cells in sight go in
 * `sight`. */
enum { BOTH_SLANTS = 1 << FALLING | 1 << RISING, ALONG_LINES = 1 << SLANTS };
void bmz_look_around(const Build *build, Worker *worker, Box box, unsigned views);

/* False unless each leaves room for the way to a door. */
static inline bool check_lengths_of(Build *build, const List64 *entries) {
    uint64_t longest = 0;
    for (size_t i = 0; i < entries->count; i++) longest = MAX(longest, entries->items[i]);
    build->is_too_long = longest + key_in_open(&build->metric, (bmz_cell){0, 0},
                                               (bmz_cell){build->grid->rows, build->grid->cols}) >=
                         LONGEST_KEY;
    return !build->is_too_long;
}

bool bmz_add_edge(Build *build, uint32_t from, Edge edge);
void bmz_release_edges(Build *build);

typedef struct Label {
    const uint64_t *entries;
    uint32_t count;
} Label;

static inline Label label_of(const Build *build, uint32_t rank) {
    const RankedCorner *corner = &build->corners.items[rank];
    return (Label){build->entries.items + corner->first_entry, corner->ends[BEARINGS - 1]};
}

/* It serves no cell yet. */
static inline Door door_of(const Build *build, uint32_t corner) {
    return (Door){.corner = build->cells.items[corner], .rank = build->ranks[corner]};
}

/* Writes those entries of the worker's doors that their patch needs, and in `places` the door of each. */
typedef bool Merge(const Build *build, Worker *worker, Sheet *sheet);
Merge bmz_merge_in_rectangle, bmz_merge_in_tile;

/* Writes a patch with the worker's doors. Their labels are merged if that leaves at most so many entries. */
bool bmz_write_patch(const Build *build, Worker *worker, Sheet *sheet, Merge *merge, size_t most_entries);
bool bmz_enter_patches(Build *build);

#endif
