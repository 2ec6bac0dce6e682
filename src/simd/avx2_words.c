/* Sweeps of 32-bit keys with AVX2. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX2

typedef uint32_t Key;
typedef __m256i Lanes;

enum { TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes all(Key key) { return _mm256_set1_epi32((int)key); }
static inline Lanes plus(Lanes a, Lanes b) { return _mm256_add_epi32(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return _mm256_sub_epi32(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return _mm256_mullo_epi32(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return _mm256_min_epu32(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return _mm256_max_epu32(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return a | wall; }
static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) { return c | _mm256_cmpeq_epi32(a, greater(a, b)); }

static inline Key least(Lanes a) {
    __m128i half = _mm_min_epu32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    half = _mm_min_epu32(half, _mm_shuffle_epi32(half, 0x4e));
    return (Key)_mm_cvtsi128_si32(_mm_min_epu32(half, _mm_shuffle_epi32(half, 0xb1)));
}

#include "simd/avx2_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_words_avx2 = {SIDE, settle, read_words, NULL, NULL};

END_INSTRUCTIONS

#endif
