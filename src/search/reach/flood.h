/* Flooding tells which cells can be reached, but not how far they are. That makes it far cheaper than a
 * search: a tile is filled in one visit. It can be advanced a little at a time. */
#ifndef BMZ_SEARCH_FLOOD_H
#define BMZ_SEARCH_FLOOD_H

#include "search/problem/problem.h"

typedef struct Spill {
    Tile cells;
    uint32_t tile;
} Spill;

typedef LIST(Spill) Spills;

typedef struct Flood {
    const Problem *problem; /* NULL between floods */
    CellSet reached;
    Spills wave, next_wave;
    size_t wave_done;
    uint64_t visits;
} Flood;

/* This and the next return false for want of memory. Either way, end with flood_end. */
bool bmz_flood_begin(Flood *flood, const Problem *problem, Ends from);

/* Goes on until it has made that many visits in all, or has nothing left. */
bool bmz_flood_advance(Flood *flood, uint64_t visits);

/* Begins, and floods all that those cells reach. */
bmz_status bmz_flood_all(Flood *flood, const Problem *problem, Ends from, const bmz_progress *progress);

/* For a problem with no route within its limit: BMZ_NO_PATH if the starts are walled in that near, and
 * otherwise BMZ_BEYOND. It does not depend on how the search went, so every method gives the same. */
bmz_status bmz_beyond_or_walled_in(Flood *flood, const Problem *problem, const bmz_progress *progress);

static inline bool flood_is_complete(const Flood *flood) {
    return flood->wave_done == flood->wave.count && flood->next_wave.count == 0;
}

bool bmz_flood_reached_any(const Flood *flood, Ends cells);

static inline void flood_end(Flood *flood) {
    cell_set_clear(&flood->reached);
    flood->problem = NULL;
}

static inline bool flood_is_clean(const bmz_grid *grid, const Flood *flood) {
    return !flood->problem && cell_set_is_clean(grid, &flood->reached);
}

void bmz_flood_release(const bmz_grid *grid, Flood *flood);

#endif
