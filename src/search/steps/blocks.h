/* Distances of 16 bits, by blocks of 16 x 16: fields and routes with four moves, and no costs or whole ones
 * up to 255.
 *
 * A visit is one sweep through a block, down and up. It counts the cells reached, and as tiles the blocks
 * settled. */
#ifndef BMZ_SEARCH_BLOCKS_H
#define BMZ_SEARCH_BLOCKS_H

#include "search/problem/outcome.h"
#include "search/steps/block_map.h"

/* What one search knows of a block. */
typedef struct BlockVisit {
    uint32_t search;  /* the rest holds only for the search of this number */
    uint32_t cells;   /* where its BlockCells are; 0 while it has none */
    uint16_t bucket;  /* the earliest in which it waits */
    uint16_t reached; /* cells */
    uint8_t fresh_sides;
    bool is_open;
} BlockVisit;

/* The buckets are empty between searches. */
typedef struct Blocks {
    BlockMap map;
    BlockVisit *visits;
    uint32_t search;
    Bytes cell_memory;
    uint32_t *buckets;
    List64 entries;
    LIST(Placed) band;
} Blocks;

/* Where a field was left: it is whole up to that distance, and these cells lie at it. At 0, nothing is
 * written. */
typedef struct Shore {
    int32_t distance;
    Cells cells;
} Shore;

static inline bool blocks_can_take(const Problem *problem) {
    return problem->rule.moves == 4 && is_plain(problem) &&
           (!is_priced(problem) || problem->cost_counts.not_byte == 0) &&
           MIN(problem->grid->rows, problem->grid->cols) >= BLOCK_SIDE / 2;
}

Outcome bmz_blocks_route(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         Answer *answer);

/* Called off or out of range, it leaves a shore if it is given one. That takes a problem with no costs. */
Outcome bmz_blocks_field(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         int32_t *field, Shore *shore);

/* Infinity for a probe that is not reached; past the limit, a length may be too great. */
Outcome bmz_blocks_probe(Blocks *own, const Kernels *kernels, const Problem *problem, Watch *watch,
                         double *lengths);

bool bmz_blocks_are_clean(const Blocks *own);
void bmz_blocks_release(const bmz_grid *grid, Blocks *own);

#endif
