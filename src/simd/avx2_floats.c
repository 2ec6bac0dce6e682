/* Sweeps of floats with AVX2. They are held as words, and cast for arithmetic. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX2

typedef float Key;
typedef __m256i Lanes;
typedef __m256 Reals;

enum { TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes all(Key key) { return (Lanes)_mm256_set1_ps(key); }
static inline Lanes plus(Lanes a, Lanes b) { return (Lanes)_mm256_add_ps((Reals)a, (Reals)b); }
static inline Lanes minus(Lanes a, Lanes b) { return (Lanes)_mm256_sub_ps((Reals)a, (Reals)b); }
static inline Lanes times(Lanes a, Lanes b) { return (Lanes)_mm256_mul_ps((Reals)a, (Reals)b); }
static inline Lanes lesser(Lanes a, Lanes b) { return (Lanes)_mm256_min_ps((Reals)a, (Reals)b); }
static inline Lanes greater(Lanes a, Lanes b) { return (Lanes)_mm256_max_ps((Reals)a, (Reals)b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }

static inline Key least(Lanes a) {
    __m128 half = _mm_min_ps(_mm256_castps256_ps128((Reals)a), _mm256_extractf128_ps((Reals)a, 1));
    half = _mm_min_ps(half, _mm_movehl_ps(half, half));
    return _mm_cvtss_f32(_mm_min_ss(half, _mm_movehdup_ps(half)));
}

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return _mm256_blendv_epi8(all(NOTHING), c, (Lanes)_mm256_cmp_ps((Reals)a, (Reals)b, _CMP_LT_OQ));
}

#include "simd/avx2_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_floats_avx2 = {SIDE, settle, read_floats, NULL, NULL};

END_INSTRUCTIONS

#endif
