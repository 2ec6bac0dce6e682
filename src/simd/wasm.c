/* The kernels for WebAssembly, with its vectors of 128 bits. */
#include "simd/kernels.h"

#ifdef HAS_WASM_SIMD

#include <wasm_simd128.h>

static inline v128_t quarter_of(const void *bytes, int quarter) {
    return wasm_v128_load((const char *)bytes + 16 * quarter);
}

static inline uint64_t bits_equal(const void *bytes, uint8_t value) {
    uint64_t bits = 0;
    for (int i = 0; i < 4; i++)
        bits |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_eq(quarter_of(bytes, i), wasm_u8x16_splat(value)))
                << 16 * i;
    return bits;
}

static inline uint64_t bits_at_least(const void *bytes, uint8_t least) {
    uint64_t bits = 0;
    for (int i = 0; i < 4; i++)
        bits |= (uint64_t)wasm_i8x16_bitmask(wasm_u8x16_ge(quarter_of(bytes, i), wasm_u8x16_splat(least)))
                << 16 * i;
    return bits;
}

typedef struct Lanes {
    v128_t low, high;
} Lanes;

#define IN_HALVES(operation, a, b) ((Lanes){operation((a).low, (b).low), operation((a).high, (b).high)})

static inline Lanes load(const uint16_t *from) { return (Lanes){quarter_of(from, 0), quarter_of(from, 1)}; }
static inline void store(uint16_t *to, Lanes a) {
    wasm_v128_store(to, a.low), wasm_v128_store(to + 8, a.high);
}
static inline Lanes all(uint16_t value) { return (Lanes){wasm_u16x8_splat(value), wasm_u16x8_splat(value)}; }
static inline Lanes greater(Lanes a, Lanes b) { return IN_HALVES(wasm_u16x8_max, a, b); }
static inline Lanes plus(Lanes a, Lanes b) { return IN_HALVES(wasm_i16x8_add, a, b); }
static inline Lanes less_by(Lanes a, Lanes b) { return IN_HALVES(wasm_u16x8_sub_sat, a, b); }
static inline Lanes negated(Lanes a) { return IN_HALVES(wasm_i16x8_sub, all(0), a); }
static inline Lanes either(Lanes a, Lanes b) { return IN_HALVES(wasm_v128_or, a, b); }
static inline Lanes both(Lanes a, Lanes b) { return IN_HALVES(wasm_v128_and, a, b); }
static inline Lanes without(Lanes a, Lanes b) { return IN_HALVES(wasm_v128_andnot, a, b); }
static inline Lanes where_zero(Lanes a) { return IN_HALVES(wasm_i16x8_eq, a, all(0)); }
static inline bool is_zero(Lanes a) { return !wasm_v128_any_true(a.low | a.high); }

/* Lanes `first` to `first` + 7 of two halves side by side. */
#define WINDOW(a, b, first)                                                                          \
    wasm_i16x8_shuffle(a, b, first, (first) + 1, (first) + 2, (first) + 3, (first) + 4, (first) + 5, \
                       (first) + 6, (first) + 7)
#define SHIFTED_UP(a, count) \
    ((Lanes){WINDOW(all(0).low, (a).low, 8 - (count)), WINDOW((a).low, (a).high, 8 - (count))})
#define SHIFTED_DOWN(a, count) \
    ((Lanes){WINDOW((a).low, (a).high, count), WINDOW((a).high, all(0).low, count)})

static inline uint16_t greatest(Lanes a) {
    v128_t most = wasm_u16x8_max(a.low, a.high);
    most = wasm_u16x8_max(most, wasm_i32x4_shuffle(most, most, 2, 3, 0, 1));
    most = wasm_u16x8_max(most, wasm_u64x2_shr(most, 32));
    return wasm_u16x8_extract_lane(wasm_u16x8_max(most, wasm_u32x4_shr(most, 16)), 0);
}

/* The multiplication sums four lanes into the top one. */
static inline uint32_t total(Lanes a) {
    const v128_t sums = wasm_i16x8_add(a.low, a.high);
    const uint64_t four = wasm_u64x2_extract_lane(sums, 0) + wasm_u64x2_extract_lane(sums, 1);
    return (uint32_t)(four * UINT64_C(0x0001000100010001) >> 48);
}

static inline void store_less_one(int32_t *to, Lanes a) {
    wasm_v128_store(to, wasm_u32x4_extend_low_u16x8(a.low) - 1);
    wasm_v128_store(to + 4, wasm_u32x4_extend_high_u16x8(a.low) - 1);
    wasm_v128_store(to + 8, wasm_u32x4_extend_low_u16x8(a.high) - 1);
    wasm_v128_store(to + 12, wasm_u32x4_extend_high_u16x8(a.high) - 1);
}

/* Three rounds of interleaving turn each 8 x 8 square. */
static inline void transpose(const BlockCells *from, BlockCells *to) {
    for (int square = 0; square < 4; square++) {
        const int top = square / 2 * 8, left = square % 2 * 8;
        v128_t lines[4][8];
        for (int i = 0; i < 8; i++) lines[0][i] = wasm_v128_load(&from->rows[top + i][left]);
#pragma GCC unroll 12
        for (int step = 0; step < 12; step++) {
            const v128_t a = lines[step / 4][step % 4], b = lines[step / 4][step % 4 + 4];
            v128_t *pair = &lines[step / 4 + 1][step % 4 * 2];
            pair[0] = wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
            pair[1] = wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
        }
        for (int i = 0; i < 8; i++) wasm_v128_store(&to->rows[left + i][top], lines[3][i]);
    }
}

#include "simd/blocks.h"
#include "simd/pack.h"

const Kernels bmz_kernels_wasm = {"wasm",       pack_plain,        pack_at_least,   lay_block,
                                  settle_block, settle_open_block, offer_sides,     fill_open_block,
                                  write_band,   &bmz_doubles_wasm, &bmz_words_wasm, &bmz_floats_wasm};

#endif
