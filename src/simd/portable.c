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

#include "simd/pack.h"

const Kernels bmz_kernels_portable = {"portable", pack_plain, pack_at_least};
