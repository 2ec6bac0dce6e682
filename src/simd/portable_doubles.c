/* Sweeps of doubles in plain C. */
#include "simd/sweep_kernels.h"

typedef double Key;

enum { SIDE = DOUBLES_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Key barred(Key key, Key wall) { return key + wall; }

static inline unsigned bits_where_lower(Key a, Key b) { return a < b; }

#include "simd/one_lane.h"
#include "simd/sweeps.h"
#include "simd/ways_down.h"

#include "simd/bricks.h"

const SweepKernels bmz_doubles_portable = {SIDE, settle, read_doubles, find_ways_down, settle_brick};
