/* What sweeps.h needs to move keys of 32 bits about on arm64, be they words or floats. Include this after
 * defining Key, Lanes, UNREACHED and `all`. */
typedef uint32x4_t Marks;

enum { LANES = 4, SIDE = WORDS_SIDE };

static inline Lanes load(const Key *from) { return vreinterpretq_u32_u8(vld1q_u8((const uint8_t *)from)); }
static inline void store(Key *to, Lanes a) { vst1q_u8((uint8_t *)to, vreinterpretq_u8_u32(a)); }
static inline Lanes from_before(Lanes a) { return vextq_u32(all(UNREACHED), a, 3); }
static inline Lanes from_after(Lanes a) { return vextq_u32(a, all(UNREACHED), 1); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    const uint32_t bits[LANES] = {1U << first, 0x10U << first, 0x100U << first, 0x1000U << first};
    return vbicq_u32(all(UNREACHED), vtstq_u32(vdupq_n_u32(floor), vld1q_u32(bits)));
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
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return vorrq_u32(marks, veorq_u32(a, b)); }
static inline Marks count_reached(Marks marks, Lanes a) {
    return vsubq_u32(marks, vmvnq_u32(vceqq_u32(a, all(UNREACHED))));
}
static inline unsigned total_counted(Marks marks) { return vaddvq_u32(marks); }
