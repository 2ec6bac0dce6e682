/* What ends count before any step, and how a method finds that by the cell. */
#ifndef BMZ_SEARCH_VALUES_H
#define BMZ_SEARCH_VALUES_H

#include "grid/grid.h"

#include <math.h>

typedef struct Ends {
    const bmz_cell *cells;
    size_t count;
} Ends;

static inline uint64_t reading_order(bmz_cell cell) { return (uint64_t)cell.row << 32 | (uint32_t)cell.col; }

typedef struct ValuedEnd {
    bmz_cell cell;
    double value;
    size_t place; /* in the query */
} ValuedEnd;

/* In reading order. Of ends on one cell, the least comes first, and of those the first in the query. */
typedef LIST(ValuedEnd) ValuedEnds;

/* `values` may be NULL, for 0. False for want of memory. */
bool bmz_list_values(const bmz_allocator *allocator, Ends ends, const double *values, ValuedEnds *list);

/* The first on that cell, or NULL. */
const ValuedEnd *bmz_find_value(const ValuedEnds *list, bmz_cell cell);

/* `role` names the ends in a message. `signed_field` allows values below 0. */
bmz_status bmz_check_values(const bmz_grid *grid, Ends ends, const double *values, const char *role,
                            bool signed_field, bmz_error *error);

/* The same for a value on each cell, where infinity is none. Off the floor, only NaN is wrong. */
bmz_status bmz_check_initial(const bmz_grid *grid, const Tile *floor, const double *initial,
                             bool signed_field, bmz_error *error);

#endif
