/* Sweeps of 32-bit keys on arm64. */
#include "simd/sweep_kernels.h"

#ifdef HAS_NEON

#include <arm_neon.h>

typedef uint32_t Key;
typedef uint32x4_t Lanes;

enum { TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes all(Key key) { return vdupq_n_u32(key); }
static inline Lanes plus(Lanes a, Lanes b) { return vaddq_u32(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return vsubq_u32(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return vmulq_u32(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return vminq_u32(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return vmaxq_u32(a, b); }
static inline Key least(Lanes a) { return vminvq_u32(a); }
static inline Lanes barred(Lanes a, Lanes wall) { return vorrq_u32(a, wall); }
static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) { return vorrq_u32(c, vcgeq_u32(a, b)); }

#include "simd/neon_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_words_neon = {SIDE, settle, read_words, NULL, NULL};

#endif
