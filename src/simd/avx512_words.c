/* Sweeps of 32-bit keys with AVX-512. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX512

typedef uint32_t Key;
typedef __m512i Lanes;

enum { TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes all(Key key) { return _mm512_set1_epi32((int)key); }
static inline Lanes plus(Lanes a, Lanes b) { return _mm512_add_epi32(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return _mm512_sub_epi32(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return _mm512_mullo_epi32(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return _mm512_min_epu32(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return _mm512_max_epu32(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return a | wall; }
static inline Key least(Lanes a) { return _mm512_reduce_min_epu32(a); }

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return _mm512_mask_mov_epi32(all(NOTHING), _mm512_cmplt_epu32_mask(a, b), c);
}

#include "simd/avx512_32bits.h"
#include "simd/sweeps.h"

const SweepKernels bmz_words_avx512 = {SIDE, settle, read_words, NULL, NULL};

END_INSTRUCTIONS

#endif
