/* Sweeps of floats on arm64. They are held as words, and cast for arithmetic. */
#include "simd/sweep_kernels.h"

#ifdef HAS_NEON

#include <arm_neon.h>

typedef float Key;
typedef uint32x4_t Lanes;
typedef float32x4_t Reals;

enum { TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes all(Key key) { return (Lanes)vdupq_n_f32(key); }
static inline Lanes plus(Lanes a, Lanes b) { return (Lanes)vaddq_f32((Reals)a, (Reals)b); }
static inline Lanes minus(Lanes a, Lanes b) { return (Lanes)vsubq_f32((Reals)a, (Reals)b); }
static inline Lanes times(Lanes a, Lanes b) { return (Lanes)vmulq_f32((Reals)a, (Reals)b); }
static inline Lanes lesser(Lanes a, Lanes b) { return (Lanes)vminq_f32((Reals)a, (Reals)b); }
static inline Lanes greater(Lanes a, Lanes b) { return (Lanes)vmaxq_f32((Reals)a, (Reals)b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }
static inline Key least(Lanes a) { return vminvq_f32((Reals)a); }

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return vbslq_u32(vcltq_f32((Reals)a, (Reals)b), c, all(NOTHING));
}

#include "simd/neon_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_floats_neon = {SIDE, settle, read_floats, NULL, NULL};

#endif
