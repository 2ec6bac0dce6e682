/* Sweeps of floats with AVX-512. They are held as words, and cast for arithmetic. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX512

typedef float Key;
typedef __m512i Lanes;
typedef __m512 Reals;

enum { TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes all(Key key) { return (Lanes)_mm512_set1_ps(key); }
static inline Lanes plus(Lanes a, Lanes b) { return (Lanes)_mm512_add_ps((Reals)a, (Reals)b); }
static inline Lanes minus(Lanes a, Lanes b) { return (Lanes)_mm512_sub_ps((Reals)a, (Reals)b); }
static inline Lanes times(Lanes a, Lanes b) { return (Lanes)_mm512_mul_ps((Reals)a, (Reals)b); }
static inline Lanes lesser(Lanes a, Lanes b) { return (Lanes)_mm512_min_ps((Reals)a, (Reals)b); }
static inline Lanes greater(Lanes a, Lanes b) { return (Lanes)_mm512_max_ps((Reals)a, (Reals)b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }
static inline Key least(Lanes a) { return _mm512_reduce_min_ps((Reals)a); }

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return _mm512_mask_mov_epi32(all(NOTHING), _mm512_cmp_ps_mask((Reals)a, (Reals)b, _CMP_LT_OQ), c);
}

#include "simd/avx512_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_floats_avx512 = {SIDE, settle, read_floats, NULL, NULL};

END_INSTRUCTIONS

#endif
