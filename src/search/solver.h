/* The inside of a solver, and what all search methods have in common. */
#ifndef BMZ_SEARCH_SOLVER_H
#define BMZ_SEARCH_SOLVER_H

#include <bitmaze/solver.h>

#include "grid/grid.h"
#include "grid/regions.h"
#include "search/flood.h"
#include "search/job.h"
#include "search/prepare.h"
#include "search/weighted/buckets.h"
#include "search/weighted/lines.h"
#include "simd/kernels.h"

/* Two words for each tile, which each method names in its own way. All are zero between queries. */
typedef union TileState {
    struct {
        Tile seen;  /* detours: cells whose level is known */
        Tile seeds; /* detours: cells that wait for the tile's next visit */
    };
    Tile side[2]; /* corridors: cells reached from the starts, and from the targets */
} TileState;

typedef struct TileScratch {
    TileState *state;
    Tile *label[2]; /* enough of each cell's distance to walk back; allocated for routes only */
    List32 touched; /* the tiles to clear afterwards */
} TileScratch;

typedef struct DetourScratch {
    List32 waiting, visited;
    List64 sources;
} DetourScratch;

typedef struct CorridorScratch {
    List64 layer[2][2]; /* for each side, the even and the odd layer */
    int64_t (*onward)[3];
} CorridorScratch;

typedef struct QueueScratch {
    uint8_t *marks;
    Cells queue;
    size_t taken;
    bool keeps_layers; /* for bmz_explain */
    List64 layer_starts;
} QueueScratch;

typedef struct FieldScratch {
    Bytes blocks, block_cells, block_costs; /* with room to align their contents */
    Bytes made;                             /* for each block, whether this search has made it */
    LIST(Placed) band;
    uint32_t *buckets;
    List64 waiting;
    uint8_t *exits;
    List32 layers[2];
    int32_t *steps; /* for a caller who wants another type */
} FieldScratch;

/* Some moves, in two forms. */
typedef struct Onward {
    uint32_t list; /* four bits for each: the move plus one */
    uint8_t set;   /* a bit for each */
    bool known;
} Onward;

/* A way to a cell, as a Node has it. */
typedef struct Arrival {
    uint64_t key, place;
} Arrival;

/* For the searches whose steps differ in cost. */
typedef struct WeightedScratch {
    Lines lines;
    Buckets buckets;
    LIST(Arrival) taken, found;
    Onward *onward; /* see moves_onward */
    bool onward_for_costs;
    uint64_t *keys;   /* for each cell, its key inverted; zero between queries */
    uint8_t *entered; /* for each cell with a key, the move that entered it */
    uint8_t *dirty;   /* for each run of KEYS_PER_CHUNK keys, whether any is set */
    List32 dirty_chunks;
} WeightedScratch;

struct bmz_solver {
    const bmz_grid *grid;
    const bmz_allocator *allocator;
    const Kernels *kernels;
    bmz_solver_options options;
    Cells path;
    TileScratch tiles;
    DetourScratch detours;
    CorridorScratch corridors;
    QueueScratch queue;
    FieldScratch field;
    WeightedScratch weighted;
    Flood flood;
    Regions regions;
    LIST(bmz_solver *) workers; /* for the other threads of a batch */
    /* A copy of the grid's tiles, in which a query's blocked cells are closed while it runs. */
    Tile *own_floor;
    uint64_t own_floor_edits;
    /* The work of searches that found no path, since the grid's edit count was `failed_edits`. */
    uint64_t failed_work, failed_edits;
    Cells closest;
    List32 to_hub;
    Prepared prepared;
};

/* A method returns one of these, in place of a status, when another would be quicker on this map. */
#define GAVE_UP ((bmz_status)4)
#define GAVE_UP_FOR_BLOCKS ((bmz_status)5)

/* Each method returns BMZ_OK with the route, or BMZ_NO_PATH where there is none within the job's limit. */
bmz_status bmz_search_queue(bmz_solver *solver, const Job *job, bmz_route *route);
bmz_status bmz_search_detours(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route);
bmz_status bmz_search_blocks(bmz_solver *solver, const Job *job, bmz_route *route);
bmz_status bmz_search_corridors(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route);
bmz_status bmz_search_index(bmz_solver *solver, const Job *job, bmz_route *route);
bmz_status bmz_search_jumps(bmz_solver *solver, const Job *job, bmz_route *route);
bmz_status bmz_search_costs(bmz_solver *solver, const Job *job, bmz_route *route);

static inline bool steps_differ_in_cost(const bmz_solver *solver) {
    return solver->options.moves == 8 || has_costs(solver->grid);
}

static inline bool can_use_index(const bmz_solver *solver) {
    return !steps_differ_in_cost(solver) && solver->options.method == BMZ_METHOD_AUTO;
}

bmz_status bmz_check_index(const bmz_solver *solver, const bmz_index *index, bmz_error *error);

/* Each writes the steps from the job's starts to every cell, or -1. BMZ_ERROR_LIMIT where they overflow. */
bmz_status bmz_field_queue(bmz_solver *solver, const Job *job, int32_t *field);
bmz_status bmz_field_blocks(bmz_solver *solver, const Job *job, int32_t *field);
bmz_status bmz_field_layers(bmz_solver *solver, const Job *job, int32_t *field);

bmz_status bmz_check_flags(uint64_t flags, double within, bmz_error *error);

/* Checks a query's cells and closes the blocked ones. On success, end the job with bmz_job_end. */
bmz_status bmz_job_begin(bmz_solver *solver, const bmz_query *query, Job *job, bmz_error *error);
void bmz_job_end(bmz_solver *solver, const Job *job);

/* For a job with no route within its limit: BMZ_NO_PATH if the starts are walled in that near, and
 * otherwise BMZ_BEYOND. It does not depend on how the search went, so every method gives the same. */
bmz_status bmz_beyond_or_walled_in(bmz_solver *solver, const Job *job);

/* Lists in `solver->closest` the reachable cells that are nearest to a target, as the crow flies. */
bmz_status bmz_find_closest(bmz_solver *solver, const Job *job);

/* Judges by a sample of the map. */
bool bmz_suits_blocks(const bmz_grid *grid, const Tile *floor);

static inline bool blocks_can_price(const bmz_solver *solver) {
    return solver->options.moves == 4 && solver->grid->costs.small &&
           MIN(solver->grid->rows, solver->grid->cols) >= BLOCK_SIDE / 2;
}

/* With no costs, blocks give only the length, and at two bytes a cell they are not for large maps. */
static inline bool may_use_blocks(const bmz_solver *solver, const Job *job) {
    return !must_walk_back(job) && solver->grid->tile_count <= 1 << 17;
}

/* Detours are searched once for each cell of the smaller set of ends. */
enum { MOST_DETOUR_GOALS = 8 };

bool bmz_tiles_prepare(bmz_solver *solver, int labels);
void bmz_tiles_clear(bmz_solver *solver, int labels);

/* Makes room for a route of that many steps, where the job wants its cells. */
static inline bool reserve_path(bmz_solver *solver, const Job *job, uint64_t steps) {
    return !job->wants_path || LIST_RESERVE(solver->allocator, &solver->path, steps + 1);
}

/* Gives a route what the job wanted of the solver's path. */
static inline void point_at_path(const bmz_solver *solver, const Job *job, bmz_route *route) {
    if (route->length < 0 || !job->wants_path) return;
    route->first_step = solver->path.items[MIN(route->steps, 1)];
    if (!job->first_step_only) route->path = solver->path.items;
}

static inline void reverse_path(Cells *path) {
    for (size_t i = 0; i < path->count / 2; i++)
        SWAP(bmz_cell, path->items[i], path->items[path->count - 1 - i]);
}

#endif
