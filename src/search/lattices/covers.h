/* Which steps need not be tried after another, because the state before has a better way to where they lead.
 * In the open that leaves 7 of 26 steps, and a hexagon 1 or 2 of its 6. */
#ifndef BMZ_SEARCH_COVERS_H
#define BMZ_SEARCH_COVERS_H

#include "search/lattices/lattice.h"

typedef enum Cover {
    /* That is at most as long as either: all that is certain with costs, or where exits are closed. */
    BY_ONE_STEP,
    BY_TWO_STEPS,
    /* With steps of 1, also by two as long, whose last ranks higher. Of the steps that reach a cell soonest,
     * nothing covers the one of the highest rank. */
    BY_RANK
} Cover;

/* For eight steps of the table, by which of them were legal from the state before: the steps that they cover.
 */
typedef uint32_t Covered[256];

/* Fills in so many groups for each step by which a state is entered. */
void bmz_find_covers(const Table *table, Cover cover, int groups, Covered *covered);

/* The steps that may come second, after that one, in a cover by rank. */
uint32_t bmz_find_covering_after(const Table *table, const Step *other);

/* Below this key, what covers a step is shorter by more than rounding. */
static inline double covers_hold_below(const Lattice *lattice) { return lattice->lightest_step * 0x1p30; }

#endif
