/* The kernels for x86-64 with AVX2 and BMI2. Only this file is compiled with those instructions. */
#include "simd/kernels.h"

#include <immintrin.h>

static inline __m256i load_half(const void *bytes, int half) {
    return _mm256_loadu_si256((const __m256i *)bytes + half);
}

static inline uint64_t gather_top_bits(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

static inline uint64_t bits_equal(const void *bytes, uint8_t value) {
    const __m256i wanted = _mm256_set1_epi8((char)value);
    return gather_top_bits(_mm256_cmpeq_epi8(load_half(bytes, 0), wanted),
                           _mm256_cmpeq_epi8(load_half(bytes, 1), wanted));
}

static inline uint64_t bits_at_least(const void *bytes, uint8_t least) {
    const __m256i bound = _mm256_set1_epi8((char)least);
    return gather_top_bits(_mm256_cmpeq_epi8(_mm256_min_epu8(load_half(bytes, 0), bound), bound),
                           _mm256_cmpeq_epi8(_mm256_min_epu8(load_half(bytes, 1), bound), bound));
}

#include "simd/pack.h"

const Kernels bmz_kernels_avx2 = {"avx2", pack_plain, pack_at_least};
