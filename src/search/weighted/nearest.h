/* Which start gives each cell of a finished field its distance. */
#ifndef BMZ_SEARCH_NEAREST_H
#define BMZ_SEARCH_NEAREST_H

#include "search/weighted/slopes.h"

typedef struct Claims {
    Tile taken, seeds; /* the cells that have a label, and those that wait for one */
    int32_t label;     /* the first that came to this tile */
} Claims;

/* Cells of a tile that have a later label than its first. */
typedef struct LateClaim {
    Tile cells;
    uint32_t tile;
    int32_t label;
} LateClaim;

/* Each call sets all of it afresh. */
typedef struct Labelling {
    Relief *relief;
    Tile *down; /* for each tile and each move, the cells from which that move leads down */
    Claims *claims;
    List32 wave, next_wave;
    LIST(LateClaim) late;
    LIST(double) values; /* of the starts */
} Labelling;

/* Writes the start's place in the query, or -1. The problem has no `initial`. */
Outcome bmz_label_nearest(Labelling *own, const SweepKernels *kernels, const Slopes *slopes,
                          const bmz_progress *progress, int32_t *labels);
void bmz_labelling_release(const bmz_grid *grid, Labelling *own);

#endif
