/* Sweeps of doubles on arm64. */
#include "simd/sweep_kernels.h"

#ifdef HAS_NEON

#include <arm_neon.h>

typedef double Key;
typedef float64x2_t Lanes;
typedef uint64x2_t Marks;

enum { LANES = 2, SIDE = DOUBLES_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes load(const Key *from) { return vld1q_f64(from); }
static inline void store(Key *to, Lanes a) { vst1q_f64(to, a); }
static inline Lanes all(Key key) { return vdupq_n_f64(key); }
static inline Lanes plus(Lanes a, Lanes b) { return vaddq_f64(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return vsubq_f64(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return vmulq_f64(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return vminq_f64(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return vmaxq_f64(a, b); }
static inline Key least(Lanes a) { return vminvq_f64(a); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }
static inline Lanes from_before(Lanes a) { return vextq_f64(all(UNREACHED), a, 1); }
static inline Lanes from_after(Lanes a) { return vextq_f64(a, all(UNREACHED), 1); }
static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return vbslq_f64(vcltq_f64(a, b), c, all(NOTHING));
}

static inline Lanes walls_of(unsigned floor, size_t first) {
    const uint64_t bits[LANES] = {UINT64_C(1) << first, UINT64_C(16) << first};
    return vbslq_f64(vtstq_u64(vdupq_n_u64(floor), vld1q_u64(bits)), all(0), all(UNREACHED));
}

static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    const Lanes first = load(from), second = load(from + from_pitch);
    store(to, vzip1q_f64(first, second));
    store(to + to_pitch, vzip2q_f64(first, second));
}

static inline Marks no_marks(void) { return vdupq_n_u64(0); }
static inline bool any_marked(Marks marks) { return vmaxvq_u32(vreinterpretq_u32_u64(marks)) != 0; }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return vorrq_u64(marks, vcltq_f64(a, b)); }
static inline Marks count_reached(Marks marks, Lanes a) {
    return vsubq_u64(marks, vcltq_f64(a, all(UNREACHED)));
}
static inline unsigned total_counted(Marks marks) { return (unsigned)vaddvq_u64(marks); }

static inline unsigned bits_where_lower(Lanes a, Lanes b) {
    return (unsigned)vaddvq_u64(vandq_u64(vcltq_f64(a, b), (uint64x2_t){1, 2}));
}

#include "simd/sweeps.h"
#include "simd/ways_down.h"

#include "simd/bricks.h"

const SweepKernels bmz_doubles_neon = {SIDE, settle, read_doubles, find_ways_down, settle_brick};

#endif
