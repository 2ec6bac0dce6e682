/* Sweeps of doubles with AVX-512, in which a line of a block is one vector. */
#include "simd/sweep_kernels.h"

#ifdef HAS_AVX

#include <immintrin.h>

BEGIN_AVX512

typedef double Key;
typedef __m512d Lanes;
typedef __m512i Marks;

enum { LANES = 8, SIDE = DOUBLES_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes load(const Key *from) { return _mm512_loadu_pd(from); }
static inline void store(Key *to, Lanes a) { _mm512_storeu_pd(to, a); }
static inline Lanes all(Key key) { return _mm512_set1_pd(key); }
static inline Lanes plus(Lanes a, Lanes b) { return _mm512_add_pd(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return _mm512_sub_pd(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return _mm512_mul_pd(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return _mm512_min_pd(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return _mm512_max_pd(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }
static inline Key least(Lanes a) { return _mm512_reduce_min_pd(a); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    return _mm512_maskz_mov_pd((__mmask8) ~(floor >> first), all(UNREACHED));
}

static inline Lanes from_before(Lanes a) {
    return (Lanes)_mm512_alignr_epi64((__m512i)a, (__m512i)all(UNREACHED), LANES - 1);
}

static inline Lanes from_after(Lanes a) {
    return (Lanes)_mm512_alignr_epi64((__m512i)all(UNREACHED), (__m512i)a, 1);
}

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return _mm512_mask_mov_pd(all(NOTHING), _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ), c);
}

static inline Lanes load_halves(const Key *low, const Key *high) {
    return _mm512_insertf64x4(_mm512_castpd256_pd512(_mm256_loadu_pd(low)), _mm256_loadu_pd(high), 1);
}

/* The loads pair line i with line i + 2, so that two rounds of shuffles do the rest. */
static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    for (size_t col = 0; col < LANES; col += 4) {
        Lanes even[2], odd[2];
        for (size_t half = 0; half < 2; half++) {
            const Key *line = from + 4 * half * from_pitch + col;
            const Lanes upper = load_halves(line, line + 2 * from_pitch),
                        lower = load_halves(line + from_pitch, line + 3 * from_pitch);
            even[half] = _mm512_unpacklo_pd(upper, lower);
            odd[half] = _mm512_unpackhi_pd(upper, lower);
        }
        store(to + col * to_pitch, _mm512_shuffle_f64x2(even[0], even[1], 0x88));
        store(to + (col + 1) * to_pitch, _mm512_shuffle_f64x2(odd[0], odd[1], 0x88));
        store(to + (col + 2) * to_pitch, _mm512_shuffle_f64x2(even[0], even[1], 0xdd));
        store(to + (col + 3) * to_pitch, _mm512_shuffle_f64x2(odd[0], odd[1], 0xdd));
    }
}

static inline Marks no_marks(void) { return _mm512_setzero_si512(); }
static inline bool any_marked(Marks marks) { return _mm512_test_epi64_mask(marks, marks); }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return marks | ((Marks)a ^ (Marks)b); }

static inline Marks count_reached(Marks marks, Lanes a) {
    return _mm512_mask_add_epi64(marks, _mm512_cmp_pd_mask(a, all(UNREACHED), _CMP_LT_OQ), marks,
                                 _mm512_set1_epi64(1));
}

static inline unsigned total_counted(Marks marks) { return (unsigned)_mm512_reduce_add_epi64(marks); }

static inline unsigned bits_where_lower(Lanes a, Lanes b) { return _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ); }

#include "simd/sweeps.h"
#include "simd/ways_down.h"

#include "simd/bricks.h"

const SweepKernels bmz_doubles_avx512 = {SIDE, settle, read_doubles, find_ways_down, settle_brick};

END_INSTRUCTIONS

#endif
