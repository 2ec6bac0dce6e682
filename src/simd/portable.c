/* The kernels in plain C, eight bytes to a word. */
#include "simd/kernels.h"

#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define TOP_BITS (EACH_BYTE << 7)

static inline uint64_t word_at(const void *bytes, size_t index) {
    uint64_t word;
    memcpy(&word, (const char *)bytes + 8 * index, sizeof word);
    return word;
}

/* The multiplication moves the top bit of each byte into the top byte. */
static inline uint64_t gather_top_bits(uint64_t word) {
    return (word & TOP_BITS) * UINT64_C(0x0002040810204081) >> 56;
}

static inline uint64_t bits_equal(const void *bytes, uint8_t value) {
    uint64_t bits = 0;
    for (size_t i = 0; i < 8; i++) {
        const uint64_t difference = word_at(bytes, i) ^ (EACH_BYTE * value);
        bits |= gather_top_bits(~(((difference & ~TOP_BITS) + ~TOP_BITS) | difference)) << 8 * i;
    }
    return bits;
}

static inline uint64_t bits_at_least(const void *bytes, uint8_t least) {
    uint64_t bits = 0;
    for (size_t i = 0; i < 8; i++) {
        const uint64_t word = word_at(bytes, i), low_enough = (word | TOP_BITS) - EACH_BYTE * (least & 0x7f);
        bits |= gather_top_bits(least & 0x80 ? word & low_enough : word | low_enough) << 8 * i;
    }
    return bits;
}

/* Loops of a fixed length, which compilers turn into whatever vectors the target has. */
typedef struct Lanes {
    uint16_t at[BLOCK_SIDE];
} Lanes;

#define RETURN_EACH_LANE(value)                                                                    \
    Lanes result;                                                                                  \
    _Pragma("GCC unroll 1") for (int i = 0; i < BLOCK_SIDE; i++) result.at[i] = (uint16_t)(value); \
    return result

static inline Lanes load(const uint16_t *from) { RETURN_EACH_LANE(from[i]); }
static inline void store(uint16_t *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }
static inline Lanes all(uint16_t value) { RETURN_EACH_LANE(value); }
static inline Lanes greater(Lanes a, Lanes b) { RETURN_EACH_LANE(a.at[i] > b.at[i] ? a.at[i] : b.at[i]); }
static inline Lanes plus(Lanes a, Lanes b) { RETURN_EACH_LANE(a.at[i] + b.at[i]); }
static inline Lanes less_by(Lanes a, Lanes b) {
    RETURN_EACH_LANE((a.at[i] > b.at[i] ? a.at[i] : b.at[i]) - b.at[i]);
}
static inline Lanes negated(Lanes a) { RETURN_EACH_LANE(-a.at[i]); }
static inline Lanes either(Lanes a, Lanes b) { RETURN_EACH_LANE(a.at[i] | b.at[i]); }
static inline Lanes both(Lanes a, Lanes b) { RETURN_EACH_LANE(a.at[i] & b.at[i]); }
static inline Lanes without(Lanes a, Lanes b) { RETURN_EACH_LANE(a.at[i] & ~b.at[i]); }
static inline Lanes where_zero(Lanes a) { RETURN_EACH_LANE(-(a.at[i] == 0)); }
static inline bool is_zero(Lanes a) {
    return !(word_at(&a, 0) | word_at(&a, 1) | word_at(&a, 2) | word_at(&a, 3));
}

static inline uint16_t greatest(Lanes a) {
    uint16_t most = 0;
    for (int i = 0; i < BLOCK_SIDE; i++) most = a.at[i] > most ? a.at[i] : most;
    return most;
}

static inline uint32_t total(Lanes a) {
    uint32_t sum = 0;
    for (int i = 0; i < BLOCK_SIDE; i++) sum += a.at[i];
    return sum;
}

static inline Lanes shifted(Lanes a, int by) {
    RETURN_EACH_LANE(i - by >= 0 && i - by < BLOCK_SIDE ? a.at[i - by] : 0);
}

#define SHIFTED_UP(a, count) shifted(a, count)
#define SHIFTED_DOWN(a, count) shifted(a, -(count))

static inline void store_less_one(int32_t *to, Lanes a) {
    for (int i = 0; i < BLOCK_SIDE; i++) to[i] = a.at[i] - 1;
}

static inline void transpose(const BlockCells *restrict from, BlockCells *restrict to) {
    for (int row = 0; row < BLOCK_SIDE; row++)
        for (int col = 0; col < BLOCK_SIDE; col++) to->rows[col][row] = from->rows[row][col];
}

#include "simd/blocks.h"
#include "simd/pack.h"

const Kernels bmz_kernels_portable = {
    "portable",          pack_plain,          pack_at_least,   lay_block,  settle_block,
    settle_open_block,   offer_sides,         fill_open_block, write_band, &bmz_doubles_portable,
    &bmz_words_portable, &bmz_floats_portable};
