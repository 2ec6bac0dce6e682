/* Sweeps of doubles with AVX2. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX2

typedef double Key;
typedef __m256d Lanes;
typedef __m256i Marks;

enum { LANES = 4, SIDE = DOUBLES_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes load(const Key *from) { return _mm256_loadu_pd(from); }
static inline void store(Key *to, Lanes a) { _mm256_storeu_pd(to, a); }
static inline Lanes all(Key key) { return _mm256_set1_pd(key); }
static inline Lanes plus(Lanes a, Lanes b) { return _mm256_add_pd(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return _mm256_sub_pd(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return _mm256_mul_pd(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return _mm256_min_pd(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return _mm256_max_pd(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }

static inline Key least(Lanes a) {
    const __m128d half = _mm_min_pd(_mm256_castpd256_pd128(a), _mm256_extractf128_pd(a, 1));
    return _mm_cvtsd_f64(_mm_min_sd(half, _mm_unpackhi_pd(half, half)));
}

static inline Lanes walls_of(unsigned floor, size_t first) {
    const __m256i bits = _mm256_setr_epi64x(1LL << first, 4LL << first, 16LL << first, 64LL << first);
    const __m256i is_wall = _mm256_cmpeq_epi64(_mm256_set1_epi32((int)floor) & bits, _mm256_setzero_si256());
    return _mm256_and_pd(_mm256_castsi256_pd(is_wall), all(UNREACHED));
}

static inline Lanes from_before(Lanes a) {
    return _mm256_shuffle_pd(_mm256_insertf128_pd(all(UNREACHED), _mm256_castpd256_pd128(a), 1), a, 5);
}

static inline Lanes from_after(Lanes a) {
    return _mm256_shuffle_pd(a, _mm256_set_m128d(_mm_set1_pd(UNREACHED), _mm256_extractf128_pd(a, 1)), 5);
}

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return _mm256_blendv_pd(all(NOTHING), c, _mm256_cmp_pd(a, b, _CMP_LT_OQ));
}

/* Shuffles stay within halves, so the loads pair line i with line i + 2. */
static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    for (size_t col = 0; col < LANES; col += 2) {
        const Lanes even = _mm256_loadu2_m128d(from + 2 * from_pitch + col, from + col),
                    odd = _mm256_loadu2_m128d(from + 3 * from_pitch + col, from + from_pitch + col);
        store(to + col * to_pitch, _mm256_unpacklo_pd(even, odd));
        store(to + (col + 1) * to_pitch, _mm256_unpackhi_pd(even, odd));
    }
}

static inline Marks no_marks(void) { return _mm256_setzero_si256(); }
static inline bool any_marked(Marks marks) { return !_mm256_testz_si256(marks, marks); }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) {
    return marks | _mm256_castpd_si256(_mm256_xor_pd(a, b));
}

static inline Marks count_reached(Marks marks, Lanes a) {
    return _mm256_sub_epi64(marks, _mm256_castpd_si256(_mm256_cmp_pd(a, all(UNREACHED), _CMP_LT_OQ)));
}

static inline unsigned total_counted(Marks marks) {
    return (unsigned)(marks[0] + marks[1] + marks[2] + marks[3]);
}

static inline unsigned bits_where_lower(Lanes a, Lanes b) {
    return (unsigned)_mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_LT_OQ));
}

#include "simd/sweeps.h"
#include "simd/ways_down.h"

#include "simd/bricks.h"

const SweepKernels bmz_doubles_avx2 = {SIDE, settle, read_doubles, find_ways_down, settle_brick};

END_INSTRUCTIONS

#endif
