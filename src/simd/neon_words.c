/* Sweeps of 32-bit keys on arm64. */
#include "simd/read_keys.h"

#include <arm_neon.h>

typedef uint32_t Key;
typedef uint32x4_t Lanes;
typedef uint32x4_t Marks;

enum { LANES = 4, SIDE = WORDS_SIDE, TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes load(const Key *from) { return vld1q_u32(from); }
static inline void store(Key *to, Lanes a) { vst1q_u32(to, a); }
static inline Lanes all(Key key) { return vdupq_n_u32(key); }
static inline Lanes plus(Lanes a, Lanes b) { return vaddq_u32(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return vsubq_u32(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return vmulq_u32(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return vminq_u32(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return vmaxq_u32(a, b); }
static inline Key least(Lanes a) { return vminvq_u32(a); }
static inline Lanes barred(Lanes a, Lanes wall) { return vorrq_u32(a, wall); }
static inline Lanes from_before(Lanes a) { return vextq_u32(all(UNREACHED), a, 3); }
static inline Lanes from_after(Lanes a) { return vextq_u32(a, all(UNREACHED), 1); }
static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) { return vorrq_u32(c, vcgeq_u32(a, b)); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    const Key bits[LANES] = {1U << first, 0x10U << first, 0x100U << first, 0x1000U << first};
    return vbicq_u32(all(UNREACHED), vtstq_u32(all(floor), load(bits)));
}

/* Two rounds of interleaving. */
static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    const uint32x4x2_t even = vzipq_u32(load(from), load(from + 2 * from_pitch)),
                       odd = vzipq_u32(load(from + from_pitch), load(from + 3 * from_pitch));
    for (size_t i = 0; i < 2; i++) {
        store(to + 2 * i * to_pitch, vzip1q_u32(even.val[i], odd.val[i]));
        store(to + (2 * i + 1) * to_pitch, vzip2q_u32(even.val[i], odd.val[i]));
    }
}

static inline Marks no_marks(void) { return all(0); }
static inline bool any_marked(Marks marks) { return vmaxvq_u32(marks) != 0; }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return vorrq_u32(marks, vcltq_u32(a, b)); }
static inline Marks count_reached(Marks marks, Lanes a) { return minus(marks, vcltq_u32(a, all(UNREACHED))); }
static inline unsigned total_counted(Marks marks) { return vaddvq_u32(marks); }

#include "simd/sweeps.h"

const SweepKernels bmz_words_neon = {SIDE, settle, read_words};
