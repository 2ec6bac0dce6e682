/* What sweeps.h needs to move keys of any type about in WebAssembly. Include this after defining Key, SIDE,
 * UNREACHED, NOTHING, `all`, `lesser` and `where_lower`. */
typedef v128_t Marks;

enum { LANES = sizeof(Lanes) / sizeof(Key), IS_WIDE = LANES == 2 };

static inline Lanes load(const Key *from) { return wasm_v128_load(from); }
static inline void store(Key *to, Lanes a) { wasm_v128_store(to, a); }

static inline Lanes from_before(Lanes a) {
    return IS_WIDE ? wasm_i64x2_shuffle(all(UNREACHED), a, 1, 2)
                   : wasm_i32x4_shuffle(all(UNREACHED), a, 3, 4, 5, 6);
}

static inline Lanes from_after(Lanes a) {
    return IS_WIDE ? wasm_i64x2_shuffle(a, all(UNREACHED), 1, 2)
                   : wasm_i32x4_shuffle(a, all(UNREACHED), 1, 2, 3, 4);
}

static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) {
    return wasm_v128_bitselect(c, all(NOTHING), where_lower(a, b));
}

static inline Key least(Lanes a) {
    a = lesser(a, wasm_i32x4_shuffle(a, a, 2, 3, 0, 1));
    if (!IS_WIDE) a = lesser(a, wasm_i32x4_shuffle(a, a, 1, 0, 3, 2));
    Key first;
    memcpy(&first, &a, sizeof first);
    return first;
}

static inline Lanes walls_of(unsigned floor, size_t first) {
    const Lanes bits =
        IS_WIDE ? wasm_i32x4_const(1, 1, 0x10, 0x10) : wasm_i32x4_const(1, 0x10, 0x100, 0x1000);
    return ((wasm_u32x4_splat(floor) & bits << (int)first) == 0) & all(UNREACHED);
}

static inline void store_turned_pair(Key *first, Key *second, Lanes a, Lanes b) {
    store(first, wasm_i64x2_shuffle(a, b, 0, 2));
    store(second, wasm_i64x2_shuffle(a, b, 1, 3));
}

static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    const Lanes a = load(from), b = load(from + from_pitch);
    if (IS_WIDE) {
        store_turned_pair(to, to + to_pitch, a, b);
        return;
    }
    const Lanes c = load(from + 2 * from_pitch), d = load(from + 3 * from_pitch);
    store_turned_pair(to, to + to_pitch, wasm_i32x4_shuffle(a, b, 0, 4, 1, 5),
                      wasm_i32x4_shuffle(c, d, 0, 4, 1, 5));
    store_turned_pair(to + 2 * to_pitch, to + 3 * to_pitch, wasm_i32x4_shuffle(a, b, 2, 6, 3, 7),
                      wasm_i32x4_shuffle(c, d, 2, 6, 3, 7));
}

static inline Marks no_marks(void) { return all(0); }
static inline bool any_marked(Marks marks) { return wasm_v128_any_true(marks); }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return marks | (a ^ b); }

/* A wide key counts in both its halves. */
static inline Marks count_reached(Marks marks, Lanes a) { return marks - where_lower(a, all(UNREACHED)); }
static inline unsigned total_counted(Marks marks) {
    return (unsigned)(marks[0] + marks[1] + marks[2] + marks[3]) >> IS_WIDE;
}
