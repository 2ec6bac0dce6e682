/* What sweeps.h needs to move keys of 32 bits about with AVX-512, be they words or floats. A line of a block
 * is one vector. Include this after defining Key, Lanes, UNREACHED and `all`. */
typedef __m512i Marks;

enum { LANES = 16, SIDE = WORDS_SIDE };

static inline Lanes load(const Key *from) { return _mm512_loadu_si512(from); }
static inline void store(Key *to, Lanes a) { _mm512_storeu_si512(to, a); }
static inline Lanes from_before(Lanes a) { return _mm512_alignr_epi32(a, all(UNREACHED), LANES - 1); }
static inline Lanes from_after(Lanes a) { return _mm512_alignr_epi32(all(UNREACHED), a, 1); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    return _mm512_maskz_mov_epi32((__mmask16) ~(floor >> first), all(UNREACHED));
}

static inline Lanes load_quarters(const Key *first, size_t pitch) {
    Lanes a = _mm512_castsi128_si512(_mm_loadu_si128((const __m128i *)first));
    a = _mm512_inserti32x4(a, _mm_loadu_si128((const __m128i *)(first + pitch)), 1);
    a = _mm512_inserti32x4(a, _mm_loadu_si128((const __m128i *)(first + 2 * pitch)), 2);
    return _mm512_inserti32x4(a, _mm_loadu_si128((const __m128i *)(first + 3 * pitch)), 3);
}

/* Shuffles stay within quarters, so the loads join every fourth line. Two rounds of interleaving then turn a
 * square of 4 x 4 in each quarter. */
static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    for (size_t col = 0; col < LANES; col += 4) {
        Lanes lines[4], mixed[4];
        for (size_t i = 0; i < 4; i++) lines[i] = load_quarters(from + i * from_pitch + col, 4 * from_pitch);
        for (size_t i = 0; i < 2; i++) {
            mixed[i] = _mm512_unpacklo_epi32(lines[2 * i], lines[2 * i + 1]);
            mixed[i + 2] = _mm512_unpackhi_epi32(lines[2 * i], lines[2 * i + 1]);
        }
        for (size_t i = 0; i < 4; i += 2) {
            store(to + (col + i) * to_pitch, _mm512_unpacklo_epi64(mixed[i], mixed[i + 1]));
            store(to + (col + i + 1) * to_pitch, _mm512_unpackhi_epi64(mixed[i], mixed[i + 1]));
        }
    }
}

static inline Marks no_marks(void) { return all(0); }
static inline bool any_marked(Marks marks) { return _mm512_test_epi32_mask(marks, marks); }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return marks | (a ^ b); }
static inline unsigned total_counted(Marks marks) { return (unsigned)_mm512_reduce_add_epi32(marks); }

static inline Marks count_reached(Marks marks, Lanes a) {
    return _mm512_mask_add_epi32(marks, _mm512_cmpneq_epi32_mask(a, all(UNREACHED)), marks,
                                 _mm512_set1_epi32(1));
}
