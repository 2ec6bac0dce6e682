/* Sweeps of floats in plain C. */
#include "simd/sweep_kernels.h"

typedef float Key;

enum { SIDE = WORDS_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Key barred(Key key, Key wall) { return key + wall; }

#include "simd/one_lane.h"
#include "simd/sweeps.h"

const SweepKernels bmz_floats_portable = {SIDE, settle, read_floats, NULL, NULL};
