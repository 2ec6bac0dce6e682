/* The memory of all methods. Each makes, clears and frees its own, and is handed no other. All zero is ready
 * for use. */
#ifndef BMZ_SEARCH_SCRATCH_H
#define BMZ_SEARCH_SCRATCH_H

#include "search/angles/angles.h"
#include "search/angles/waypoints.h"
#include "search/jumps/jumps.h"
#include "search/lattices/scratch.h"
#include "search/planner/indexed.h"
#include "search/reach/closest.h"
#include "search/reach/flood.h"
#include "search/steps/blocks.h"
#include "search/steps/corridors.h"
#include "search/steps/detours.h"
#include "search/steps/layers.h"
#include "search/steps/queue.h"
#include "search/weighted/cells.h"
#include "search/weighted/downhill.h"
#include "search/weighted/fewest_turns.h"
#include "search/weighted/nearest.h"
#include "search/weighted/sweeps.h"

typedef struct Scratch {
    Queue queue;
    Indexed indexed;
    Detours detours;
    Corridors corridors;
    Blocks blocks;
    Layers layers;
    Jumps jumps;
    Chart chart;
    CellSearch cells;
    Sweeps sweeps;
    Downhill downhill;
    FewestTurns fewest_turns;
    Angles angles;
    Waypoints waypoints;
    Labelling labelling;
    Flood flood, flood_of_starts;
    Closest closest;
    LatticeScratch *lattice;
} Scratch;

/* Whether all is as it must be between queries. It reads every byte, so it is for debug builds. */
bool bmz_scratch_is_clean(const bmz_grid *grid, const Scratch *scratch);
void bmz_scratch_release(const bmz_grid *grid, Scratch *scratch);

#endif
