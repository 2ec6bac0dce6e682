/* Breadth-first search for a lattice of up to eight steps of 1. A visit goes on from one cell. */
#ifndef BMZ_SEARCH_WAVES_H
#define BMZ_SEARCH_WAVES_H

#include "search/lattices/wave_map.h"
#include "search/problem/outcome.h"

typedef struct Waves {
    WaveMap maps[2]; /* forward and backward */
    List64 queues[2];
    uint8_t *stamps; /* for each cell: that of the latest wave to reach it */
    uint8_t last_stamp;
    int32_t *layers; /* of the stamped cells, where a search needs them and has no field */
} Waves;

static inline bool waves_can_take(const Problem *problem) {
    return counts_lattice_steps(problem) && problem->lattice->forward.step_count <= MOST_WAVE_STEPS;
}

/* OUT_OF_RANGE past 2^31 steps. */
Outcome bmz_waves_route(Waves *own, const Problem *problem, Watch *watch, Answer *answer);
Outcome bmz_waves_field(Waves *own, const Problem *problem, Watch *watch, int32_t *steps);
Outcome bmz_waves_probe(Waves *own, const Problem *problem, Watch *watch, double *lengths);

void bmz_waves_release(const bmz_grid *grid, Waves *own);

#endif
