/* The inside of a solver, and what all search methods have in common. */
#ifndef BMZ_SEARCH_SOLVER_H
#define BMZ_SEARCH_SOLVER_H

#include <bitmaze/solver.h>

#include "grid/grid.h"
#include "search/flood.h"
#include "search/job.h"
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
    List64 layer[2], next;
    int64_t (*onward)[3];
} CorridorScratch;

typedef struct QueueScratch {
    uint8_t *marks;
    Cells queue;
} QueueScratch;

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
    Flood flood;
    /* A copy of the grid's tiles, in which a query's blocked cells are closed while it runs. */
    Tile *own_floor;
    uint64_t own_floor_edits;
};

/* A method returns this, in place of a status, when another would be quicker on this map. */
#define GAVE_UP ((bmz_status)4)

/* Each method returns BMZ_OK with the route, or BMZ_NO_PATH where there is none within the job's limit. */
bmz_status bmz_search_queue(bmz_solver *solver, const Job *job, bmz_route *route);
bmz_status bmz_search_detours(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route);
bmz_status bmz_search_corridors(bmz_solver *solver, const Job *job, bool may_give_up, bmz_route *route);

/* Detours are searched once for each cell of the smaller set of ends. */
enum { MOST_DETOUR_GOALS = 8 };

bool bmz_tiles_prepare(bmz_solver *solver, int labels);
void bmz_tiles_clear(bmz_solver *solver, int labels);

/* Makes room for a route of that many steps, where the job wants its cells. */
static inline bool reserve_path(bmz_solver *solver, const Job *job, uint64_t steps) {
    return !job->wants_path || LIST_RESERVE(solver->allocator, &solver->path, steps + 1);
}

#endif
