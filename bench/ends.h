/* Ways to place a course's starts and targets. Each replaces them all, and always with the same cells. */
#ifndef BMZ_BENCH_ENDS_H
#define BMZ_BENCH_ENDS_H

#include "race.h"

typedef void PlaceEnds(Course *course);

/* Starts in the first quarter of the cells, in reading order, and targets in the last. Both must have floor.
 */
PlaceEnds bmz_bench_far_ends;

/* The same, but every other pair runs the other way. */
PlaceEnds bmz_bench_crossing_ends;

/* Pair i is the ends of a walk of up to 1 + i % 10 steps. Some floor cells must be side by side. */
PlaceEnds bmz_bench_near_ends;

#endif
