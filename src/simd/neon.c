/* The kernels for arm64. */
#include "simd/kernels.h"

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

#include "simd/pack.h"

const Kernels bmz_kernels_neon = {"neon", pack_plain, pack_at_least};
