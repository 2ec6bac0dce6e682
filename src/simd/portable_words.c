/* Sweeps of 32-bit keys in plain C. */
#include "simd/sweep_kernels.h"

typedef uint32_t Key;

enum { SIDE = WORDS_SIDE, TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Key barred(Key key, Key wall) { return key | wall; }

#include "simd/one_lane.h"
#include "simd/sweeps.h"

const SweepKernels bmz_words_portable = {SIDE, settle, read_words, NULL, NULL};
