/* What sweeps.h needs to move keys of 32 bits about with AVX2, be they words or floats. Include this after
 * defining Key, Lanes, UNREACHED and `all`. */
typedef __m256i Marks;

enum { LANES = 8, SIDE = WORDS_SIDE };

static inline Lanes load(const Key *from) { return _mm256_loadu_si256((const __m256i *)from); }
static inline void store(Key *to, Lanes a) { _mm256_storeu_si256((__m256i *)to, a); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    const Lanes bits = _mm256_slli_epi32(_mm256_setr_epi32(1, 4, 16, 64, 256, 1024, 4096, 16384), (int)first);
    return _mm256_cmpeq_epi32(_mm256_set1_epi32((int)floor) & bits, all(0)) & all(UNREACHED);
}

static inline Lanes from_before(Lanes a) {
    return _mm256_alignr_epi8(a, _mm256_inserti128_si256(all(UNREACHED), _mm256_castsi256_si128(a), 1), 12);
}

static inline Lanes from_after(Lanes a) {
    return _mm256_alignr_epi8(
        _mm256_set_m128i(_mm256_castsi256_si128(all(UNREACHED)), _mm256_extracti128_si256(a, 1)), a, 4);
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

/* A float below infinity is below it as a signed word too. */
static inline Marks count_reached(Marks marks, Lanes a) {
    return _mm256_sub_epi32(marks, _mm256_cmpgt_epi32(all(UNREACHED), a));
}

static inline unsigned total_counted(Marks marks) {
    const uint64_t pairs = (uint64_t)(marks[0] + marks[1] + marks[2] + marks[3]);
    return (unsigned)(pairs + (pairs >> 32));
}
