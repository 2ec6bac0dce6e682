/* The beeline on a lattice. A tariff gives each axis a price at which no step is a bargain, so the gap to the
 * targets at those prices is a lower bound on the way there. The best tariffs are worked out from the table.
 *
 * Places are in half cells, so that a shoved line of hexagons lies where it is drawn. */
#ifndef BMZ_SEARCH_BOUND_H
#define BMZ_SEARCH_BOUND_H

#include "base/doubles.h"
#include "search/lattices/lattice.h"
#include "search/weighted/scale.h"

typedef struct AxisRange {
    int32_t first, last;
    int32_t round; /* the way from the last to the first, if the edges join; otherwise too far to count */
} AxisRange;

typedef struct Bound {
    AxisRange levels, rows, cols; /* of the targets */
    Tiling tiling;
    int tariff_count;
    double by_level[MOST_TARIFFS], by_row[MOST_TARIFFS], by_col[MOST_TARIFFS];
    double turn_cost; /* where no link or joined edge can save a turn */
    int about_turn;   /* 2 where the search runs against the headings */
    double cap;       /* what is left at least, for a route that takes a link as a short cut */
} Bound;

/* A search for a route takes lengths to 40 bits. Then sums are exact for thousands of steps, so that routes
 * which tie do so to the last bit, and the search follows just one of them. */
static inline double blunted(double length) {
    return length == floor(length) ? length : key_of_bits(bits_of(length) & ~(uint64_t)0x1fff);
}

void bmz_find_tariffs(Lattice *lattice);

/* Returns the least bound from a start. */
double bmz_bound_begin(Bound *bound, const Problem *problem);

static inline bmz_voxel in_halves(Tiling tiling, bmz_voxel voxel) {
    const bmz_cell halves = halves_to(tiling, place_in_level(voxel));
    return (bmz_voxel){2 * voxel.level, halves.row, halves.col};
}

static inline double gap_to_range(AxisRange range, int32_t place) {
    const int32_t gap = MAX(MAX(range.first - place, place - range.last), 0);
    return MIN(gap, range.round - gap);
}

/* A route must face each way in which the targets lie. */
static inline int turns_left(const Bound *bound, bmz_voxel place, int heading) {
    const unsigned ways = (unsigned)(place.row < bound->rows.first) << DOWN |
                          (unsigned)(place.col < bound->cols.first) << RIGHT |
                          (unsigned)(place.row > bound->rows.last) << UP |
                          (unsigned)(place.col > bound->cols.last) << LEFT;
    const unsigned from_ahead = (ways | ways << 4) >> (heading ^ bound->about_turn);
    return (int)((from_ahead >> 1 | from_ahead >> 2 | from_ahead >> 3) & 1) + (int)(from_ahead >> 2 & 1);
}

ALWAYS_INLINE double bound_from(const Bound *bound, bmz_voxel voxel, int heading) {
    const bmz_voxel place = in_halves(bound->tiling, voxel);
    const Doubles levels = all_doubles(gap_to_range(bound->levels, place.level)),
                  rows = all_doubles(gap_to_range(bound->rows, place.row)),
                  cols = all_doubles(gap_to_range(bound->cols, place.col));
    double most = 0;
    for (int i = 0; i < bound->tariff_count; i += DOUBLES) {
        const Doubles lengths = doubles_at(bound->by_level + i) * levels +
                                doubles_at(bound->by_row + i) * rows + doubles_at(bound->by_col + i) * cols;
        const double longer = MAX(double_in(lengths, 0), double_in(lengths, DOUBLES - 1));
        most = MAX(most, longer);
    }
    if (bound->turn_cost > 0) most += bound->turn_cost * turns_left(bound, place, heading);
    return MIN(most, bound->cap);
}

#endif
