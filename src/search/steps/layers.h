/* Fields and routes with four moves and no costs, one cell at a time: for corridors, and for distances past
 * 16 bits. A visit takes a cell from the queue. */
#ifndef BMZ_SEARCH_LAYERS_H
#define BMZ_SEARCH_LAYERS_H

#include "search/problem/outcome.h"

/* What to add to a cell's entry for those of the cells onward. */
typedef struct Branches {
    uint64_t add[3];
    uint32_t count, moves;
} Branches;

typedef struct Layers {
    /* For each cell, a bit for each of its eight neighbours that is floor. It is kept until an edit. */
    uint8_t *around;
    uint64_t edits;
    int32_t rows_done;
    Branches *onward; /* by those bits, and the move that entered the cell */
    List64 queue;
    uint32_t *distances; /* for routes and probes */
    uint32_t origin;     /* none of them is less */
} Layers;

static inline bool layers_can_take(const Problem *problem) {
    return counts_steps(problem) && cell_count(problem->grid) <= UINT32_MAX / 4;
}

/* Goes on with a field that is whole up to the distance of those cells, and -1 beyond. At distance 0 it
 * starts afresh. */
Outcome bmz_layers_field(Layers *own, const Problem *problem, Watch *watch, Ends from, int32_t distance,
                         int32_t *field);
Outcome bmz_layers_route(Layers *own, const Problem *problem, Watch *watch, Answer *answer);
Outcome bmz_layers_probe(Layers *own, const Problem *problem, Watch *watch, double *lengths);
void bmz_layers_release(const bmz_grid *grid, Layers *own);

#endif
