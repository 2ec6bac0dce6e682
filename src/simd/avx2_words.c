/* Sweeps of 32-bit keys with AVX2. */
#include "simd/read_keys.h"

#include <immintrin.h>

typedef uint32_t Key;
typedef __m256i Lanes;
typedef __m256i Marks;

enum { LANES = 8, SIDE = WORDS_SIDE, TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes load(const Key *from) { return _mm256_loadu_si256((const __m256i *)from); }
static inline void store(Key *to, Lanes a) { _mm256_storeu_si256((__m256i *)to, a); }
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

static inline Lanes walls_of(unsigned floor, size_t first) {
    const Lanes bits = _mm256_slli_epi32(_mm256_setr_epi32(1, 4, 16, 64, 256, 1024, 4096, 16384), (int)first);
    return _mm256_cmpeq_epi32(all(floor) & bits, all(0)) & all(UNREACHED);
}

static inline Lanes from_before(Lanes a) {
    return _mm256_alignr_epi8(a, _mm256_inserti128_si256(all(UNREACHED), _mm256_castsi256_si128(a), 1), 12);
}

static inline Lanes from_after(Lanes a) {
    return _mm256_alignr_epi8(_mm256_set_m128i(_mm_set1_epi32(UNREACHED), _mm256_extracti128_si256(a, 1)), a,
                              4);
}

/* Shuffles stay within halves, so the loads pair line i with line i + 4. Two rounds of interleaving then turn
 * a square of 4 x 4 in each half. */
static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    for (size_t col = 0; col < LANES; col += 4) {
        Lanes lines[4], mixed[4];
        for (size_t i = 0; i < 4; i++)
            lines[i] = _mm256_loadu2_m128i((const __m128i *)(from + (i + 4) * from_pitch + col),
                                           (const __m128i *)(from + i * from_pitch + col));
        for (size_t i = 0; i < 2; i++) {
            mixed[i] = _mm256_unpacklo_epi32(lines[2 * i], lines[2 * i + 1]);
            mixed[i + 2] = _mm256_unpackhi_epi32(lines[2 * i], lines[2 * i + 1]);
        }
        for (size_t i = 0; i < 4; i += 2) {
            store(to + (col + i) * to_pitch, _mm256_unpacklo_epi64(mixed[i], mixed[i + 1]));
            store(to + (col + i + 1) * to_pitch, _mm256_unpackhi_epi64(mixed[i], mixed[i + 1]));
        }
    }
}

static inline Marks no_marks(void) { return all(0); }
static inline bool any_marked(Marks marks) { return !_mm256_testz_si256(marks, marks); }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return marks | (a ^ b); }
static inline Marks count_reached(Marks marks, Lanes a) {
    return minus(marks, _mm256_cmpgt_epi32(all(UNREACHED), a));
}

static inline unsigned total_counted(Marks marks) {
    const uint64_t pairs = (uint64_t)(marks[0] + marks[1] + marks[2] + marks[3]);
    return (unsigned)(pairs + (pairs >> 32));
}

#include "simd/sweeps.h"

const SweepKernels bmz_words_avx2 = {SIDE, settle, read_words};
