/* The kernels for x86-64 with AVX2 and BMI2. */
#include "simd/kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX2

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

typedef __m256i Lanes;

static inline Lanes load(const uint16_t *from) { return load_half(from, 0); }
static inline void store(uint16_t *to, Lanes lanes) { _mm256_storeu_si256((__m256i *)to, lanes); }
static inline Lanes all(uint16_t value) { return _mm256_set1_epi16((short)value); }
static inline Lanes greater(Lanes a, Lanes b) { return _mm256_max_epu16(a, b); }
static inline Lanes plus(Lanes a, Lanes b) { return _mm256_add_epi16(a, b); }
static inline Lanes less_by(Lanes a, Lanes b) { return _mm256_subs_epu16(a, b); }
static inline Lanes negated(Lanes a) { return _mm256_sub_epi16(all(0), a); }
static inline Lanes either(Lanes a, Lanes b) { return _mm256_or_si256(a, b); }
static inline Lanes both(Lanes a, Lanes b) { return _mm256_and_si256(a, b); }
static inline Lanes without(Lanes a, Lanes b) { return _mm256_andnot_si256(b, a); }
static inline Lanes where_zero(Lanes a) { return _mm256_cmpeq_epi16(a, all(0)); }
static inline bool is_zero(Lanes a) { return _mm256_testz_si256(a, a); }

static inline uint16_t greatest(Lanes a) {
    const __m128i half = _mm_max_epu16(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi8(-1))));
}

static inline uint32_t total(Lanes a) {
    const __m128i half = _mm_packus_epi16(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    const __m128i sums = _mm_sad_epu8(half, _mm_setzero_si128());
    return (uint32_t)(sums[0] + sums[1]);
}

#define SHIFTED_UP(a, count) _mm256_alignr_epi8(a, _mm256_permute2x128_si256(a, a, 0x08), 16 - 2 * (count))
#define SHIFTED_DOWN(a, count) _mm256_alignr_epi8(_mm256_permute2x128_si256(a, a, 0x81), a, 2 * (count))

static inline void store_less_one(int32_t *to, Lanes a) {
    const __m256i one = _mm256_set1_epi32(1);
    _mm256_storeu_si256((__m256i *)to,
                        _mm256_sub_epi32(_mm256_cvtepu16_epi32(_mm256_castsi256_si128(a)), one));
    _mm256_storeu_si256((__m256i *)to + 1,
                        _mm256_sub_epi32(_mm256_cvtepu16_epi32(_mm256_extracti128_si256(a, 1)), one));
}

/* Shuffles stay within halves, so the loads pair row r with row r + 8. Three rounds of interleaving then
 * turn an 8 x 8 square in each half. */
static inline void transpose(const BlockCells *from, BlockCells *to) {
    for (int left = 0; left < BLOCK_SIDE; left += 8) {
        __m256i lines[8], mixed[8];
        for (int i = 0; i < 8; i++)
            lines[i] = _mm256_loadu2_m128i((const __m128i *)&from->rows[i + 8][left],
                                           (const __m128i *)&from->rows[i][left]);
#pragma GCC unroll 3
        for (int round = 0; round < 3; round++) {
            for (size_t i = 0; i < 4; i++) {
                mixed[2 * i] = _mm256_unpacklo_epi16(lines[i], lines[i + 4]);
                mixed[2 * i + 1] = _mm256_unpackhi_epi16(lines[i], lines[i + 4]);
            }
            for (int i = 0; i < 8; i++) lines[i] = mixed[i];
        }
        for (int i = 0; i < 8; i++) store(to->rows[left + i], lines[i]);
    }
}

#include "simd/blocks.h"
#include "simd/pack.h"

const Kernels bmz_kernels_avx2 = {"avx2",       pack_plain,        pack_at_least,   lay_block,
                                  settle_block, settle_open_block, offer_sides,     fill_open_block,
                                  write_band,   &bmz_doubles_avx2, &bmz_words_avx2, &bmz_floats_avx2};

/* A line of these blocks fills only 256 bits, so AVX-512 brings just its sweeps. */
const Kernels bmz_kernels_avx512 = {"avx512",     pack_plain,          pack_at_least,     lay_block,
                                    settle_block, settle_open_block,   offer_sides,       fill_open_block,
                                    write_band,   &bmz_doubles_avx512, &bmz_words_avx512, &bmz_floats_avx512};

END_INSTRUCTIONS

#endif
