/* Walking down keys or lengths to a source. A step leads downhill where it accounts for the difference. */
#ifndef BMZ_SEARCH_DOWNHILL_H
#define BMZ_SEARCH_DOWNHILL_H

#include <bitmaze/field.h>

#include "search/weighted/chart.h"

/* Two sums of doubles that differ by less than this share are the same length, added up in another order. */
#define ROUNDING 0x1p-50

typedef struct Crossing {
    bmz_cell cell;
    size_t from; /* its place in the list */
} Crossing;

/* For crossing a plateau, where steps were too small to change the sum. The set is empty between walks. */
typedef struct Downhill {
    CellSet seen;
    LIST(Crossing) crossings;
} Downhill;

static inline double distance_in_field(bmz_field_type type, const void *field, size_t offset) {
    return type == BMZ_FIELD_INT32   ? ((const int32_t *)field)[offset]
           : type == BMZ_FIELD_INT16 ? ((const int16_t *)field)[offset]
                                     : ((const double *)field)[offset];
}

/* The route of a finished chart, or NO_ROUTE. */
Outcome bmz_walk_chart(Downhill *own, const Chart *chart, Answer *answer);

/* Lists the cells from the problem's one start down a caller's field of distances, in which nothing is taken
 * on trust. NO_ROUTE where it leads nowhere from the last of them. The problem runs as the field's did. */
Outcome bmz_walk_field(Downhill *own, const Problem *problem, bmz_field_type type, const void *field,
                       Cells *path);

static inline bool downhill_is_clean(const bmz_grid *grid, const Downhill *own) {
    return cell_set_is_clean(grid, &own->seen);
}

void bmz_downhill_release(const bmz_grid *grid, Downhill *own);

#endif
