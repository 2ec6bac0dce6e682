/* The kernels for arm64. */
#include "simd/kernels.h"

#ifdef HAS_NEON

#include <arm_neon.h>

/* Gives each byte its own bit, then adds neighbours until eight bytes share one. */
static inline uint64_t gather_bits(uint8x16_t a, uint8x16_t b, uint8x16_t c, uint8x16_t d) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    const uint8x16_t fours = vpaddq_u8(vpaddq_u8(vandq_u8(a, weights), vandq_u8(b, weights)),
                                       vpaddq_u8(vandq_u8(c, weights), vandq_u8(d, weights)));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0);
}

static inline uint64_t bits_equal(const void *bytes, uint8_t value) {
    const uint8x16x4_t all = vld1q_u8_x4(bytes);
    const uint8x16_t wanted = vdupq_n_u8(value);
    return gather_bits(vceqq_u8(all.val[0], wanted), vceqq_u8(all.val[1], wanted),
                       vceqq_u8(all.val[2], wanted), vceqq_u8(all.val[3], wanted));
}

static inline uint64_t bits_at_least(const void *bytes, uint8_t least) {
    const uint8x16x4_t all = vld1q_u8_x4(bytes);
    const uint8x16_t bound = vdupq_n_u8(least);
    return gather_bits(vcgeq_u8(all.val[0], bound), vcgeq_u8(all.val[1], bound), vcgeq_u8(all.val[2], bound),
                       vcgeq_u8(all.val[3], bound));
}

typedef struct Lanes {
    uint16x8_t low, high;
} Lanes;

#define HALF_BY_HALF(operation, a, b) ((Lanes){operation((a).low, (b).low), operation((a).high, (b).high)})

static inline Lanes load(const uint16_t *from) { return (Lanes){vld1q_u16(from), vld1q_u16(from + 8)}; }
static inline void store(uint16_t *to, Lanes lanes) {
    vst1q_u16(to, lanes.low), vst1q_u16(to + 8, lanes.high);
}
static inline Lanes all(uint16_t value) { return (Lanes){vdupq_n_u16(value), vdupq_n_u16(value)}; }
static inline Lanes greater(Lanes a, Lanes b) { return HALF_BY_HALF(vmaxq_u16, a, b); }
static inline Lanes plus(Lanes a, Lanes b) { return HALF_BY_HALF(vaddq_u16, a, b); }
static inline Lanes less_by(Lanes a, Lanes b) { return HALF_BY_HALF(vqsubq_u16, a, b); }
static inline Lanes negated(Lanes a) { return HALF_BY_HALF(vsubq_u16, all(0), a); }
static inline Lanes either(Lanes a, Lanes b) { return HALF_BY_HALF(vorrq_u16, a, b); }
static inline Lanes both(Lanes a, Lanes b) { return HALF_BY_HALF(vandq_u16, a, b); }
static inline Lanes without(Lanes a, Lanes b) { return HALF_BY_HALF(vbicq_u16, a, b); }
static inline Lanes where_zero(Lanes a) { return HALF_BY_HALF(vceqq_u16, a, all(0)); }
static inline uint16_t greatest(Lanes a) { return vmaxvq_u16(vmaxq_u16(a.low, a.high)); }
static inline uint32_t total(Lanes a) { return vaddvq_u16(vaddq_u16(a.low, a.high)); }
static inline bool is_zero(Lanes a) { return greatest(a) == 0; }

#define SHIFTED_UP(a, count) \
    ((Lanes){vextq_u16(vdupq_n_u16(0), (a).low, 8 - (count)), vextq_u16((a).low, (a).high, 8 - (count))})
#define SHIFTED_DOWN(a, count)                                         \
    ((count) == 8 ? (Lanes){(a).high, vdupq_n_u16(0)}                  \
                  : (Lanes){vextq_u16((a).low, (a).high, (count) % 8), \
                            vextq_u16((a).high, vdupq_n_u16(0), (count) % 8)})

static inline void store_less_one(int32_t *to, Lanes a) {
    const uint32x4_t minus_one = vdupq_n_u32(UINT32_MAX);
    uint32_t *unsigned_to = (uint32_t *)to;
    vst1q_u32(unsigned_to, vaddw_u16(minus_one, vget_low_u16(a.low)));
    vst1q_u32(unsigned_to + 4, vaddw_high_u16(minus_one, a.low));
    vst1q_u32(unsigned_to + 8, vaddw_u16(minus_one, vget_low_u16(a.high)));
    vst1q_u32(unsigned_to + 12, vaddw_high_u16(minus_one, a.high));
}

/* Three rounds of interleaving turn each 8 x 8 square. */
static inline void transpose(const BlockCells *from, BlockCells *to) {
    for (int square = 0; square < 4; square++) {
        const int top = square / 2 * 8, left = square % 2 * 8;
        uint16x8_t lines[8], mixed[8];
        for (int i = 0; i < 8; i++) lines[i] = vld1q_u16(&from->rows[top + i][left]);
        for (int round = 0; round < 3; round++) {
            for (size_t i = 0; i < 4; i++) {
                mixed[2 * i] = vzip1q_u16(lines[i], lines[i + 4]);
                mixed[2 * i + 1] = vzip2q_u16(lines[i], lines[i + 4]);
            }
            for (int i = 0; i < 8; i++) lines[i] = mixed[i];
        }
        for (int i = 0; i < 8; i++) vst1q_u16(&to->rows[left + i][top], lines[i]);
    }
}

#include "simd/blocks.h"
#include "simd/pack.h"

const Kernels bmz_kernels_neon = {"neon",       pack_plain,        pack_at_least,   lay_block,
                                  settle_block, settle_open_block, offer_sides,     fill_open_block,
                                  write_band,   &bmz_doubles_neon, &bmz_words_neon, &bmz_floats_neon};

#endif
