/* Flooding tells which cells can be reached, but not how far they are. That makes it far cheaper than a
 * search: a tile is filled in one visit. It can be advanced a little at a time. */
#ifndef BMZ_SEARCH_FLOOD_H
#define BMZ_SEARCH_FLOOD_H

#include "search/job.h"

typedef struct Spill {
    Tile cells;
    uint32_t tile;
} Spill;

typedef LIST(Spill) Spills;

typedef struct Flood {
    const bmz_grid *grid;
    bool through_corners; /* whether cells that touch only at a corner are connected */
    const Tile *floor;
    Tile *reached;
    List32 touched; /* the tiles that hold reached cells, in the order that they were reached */
    Spills wave, next_wave;
    size_t wave_done;
    uint64_t visits;
    bool begun;
    uint64_t search_work; /* as the latest pause was told it */
} Flood;

/* Forgets any earlier flood. */
bool bmz_flood_begin(Flood *flood, const Tile *floor, Ends from);

/* Goes on until it has made that many visits in all, or has nothing left. False for want of memory. */
bool bmz_flood_advance(Flood *flood, uint64_t visits);

static inline bool flood_is_complete(const Flood *flood) {
    return flood->wave_done == flood->wave.count && flood->next_wave.count == 0;
}

bool bmz_flood_reached_any(const Flood *flood, Ends cells);

/* For a search to call at each pause, with its work so far in tile visits or the like. It reports
 * progress, and gives a small share of that work to a flood from the `far` ends. If they are walled in,
 * the flood soon runs dry, and this returns BMZ_NO_PATH. Clear `flood->begun` for each new pair of ends. */
bmz_status bmz_pause(Flood *flood, const Job *job, Ends near, Ends far, uint64_t work);

void bmz_flood_release(Flood *flood);

#endif
