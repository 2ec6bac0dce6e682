/* How costs are stored, and what is known about them. */
#ifndef BMZ_BASE_COST_STORE_H
#define BMZ_BASE_COST_STORE_H

#include "base/compiler.h"

#include <stddef.h>

/* The narrowest type that has held every cost so far, exactly. No result depends on it. */
typedef enum CostStore { NO_COSTS, BYTE_COSTS, FLOAT_COSTS, DOUBLE_COSTS } CostStore;

/* An item for each cell, row by row. Walls keep the cost that they had. */
typedef struct Costs {
    CostStore store;
    void *items;
} Costs;

/* Counts over the cells that are floor now. Grids of equal contents have equal counts. */
typedef struct CostCounts {
    uint64_t cells;
    uint64_t not_one, not_byte, not_whole;
    uint64_t huge;  /* from MOST_COUNTED_COST on */
    uint64_t total; /* of whole parts, each capped at MOST_COUNTED_COST so that the sum stays exact */
} CostCounts;

#define MOST_COUNTED_COST 0x1p31

static inline size_t cost_size_in(CostStore store) {
    static const uint8_t sizes[] = {0, sizeof(uint8_t), sizeof(float), sizeof(double)};
    return sizes[store];
}

static inline double cost_in(Costs costs, size_t offset) {
    return costs.store == DOUBLE_COSTS  ? ((const double *)costs.items)[offset]
           : costs.store == BYTE_COSTS  ? ((const uint8_t *)costs.items)[offset]
           : costs.store == FLOAT_COSTS ? (double)((const float *)costs.items)[offset]
                                        : 1;
}

/* With no costs, it writes nothing. */
ALWAYS_INLINE void costs_as_doubles(Costs costs, size_t first, size_t count, double *restrict to) {
    if (costs.store == DOUBLE_COSTS) memcpy(to, (const double *)costs.items + first, count * sizeof *to);
    if (costs.store == FLOAT_COSTS)
        for (size_t i = 0; i < count; i++) to[i] = ((const float *)costs.items)[first + i];
    if (costs.store == BYTE_COSTS)
        for (size_t i = 0; i < count; i++) to[i] = ((const uint8_t *)costs.items)[first + i];
}

#endif
