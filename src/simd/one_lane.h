/* What sweeps.h needs, in plain C with one key to a vector. Include this after defining Key, SIDE,
 * TAKES_COSTS, UNREACHED and NOTHING. */
#include <stdbool.h>
#include <stddef.h>

typedef Key Lanes;
typedef unsigned Marks;

enum { LANES = 1 };

static inline Lanes load(const Key *from) { return *from; }
static inline void store(Key *to, Lanes a) { *to = a; }
static inline Lanes all(Key key) { return key; }
static inline Lanes plus(Lanes a, Lanes b) { return a + b; }
static inline Lanes minus(Lanes a, Lanes b) { return a - b; }
static inline Lanes times(Lanes a, Lanes b) { return a * b; }
static inline Lanes lesser(Lanes a, Lanes b) { return a < b ? a : b; }
static inline Lanes greater(Lanes a, Lanes b) { return a > b ? a : b; }
static inline Key least(Lanes a) { return a; }
static inline Lanes if_lower(Lanes a, Lanes b, Lanes c) { return a < b ? c : NOTHING; }
static inline Lanes from_before(Lanes a) { return greater(a, UNREACHED); }
static inline Lanes from_after(Lanes a) { return greater(a, UNREACHED); }

static inline Lanes walls_of(unsigned floor, size_t first) {
    static const Key by_bit[2] = {UNREACHED, 0};
    return by_bit[floor >> first & 1];
}

static inline void transpose(const Key *from, size_t from_pitch, Key *to, size_t to_pitch) {
    (void)from_pitch, (void)to_pitch;
    *to = *from;
}

static inline Marks no_marks(void) { return 0; }
static inline bool any_marked(Marks marks) { return marks != 0; }
static inline Marks mark_changes(Marks marks, Lanes a, Lanes b) { return marks | (a < b); }
static inline Marks count_reached(Marks marks, Lanes a) { return marks + (a < UNREACHED); }
static inline unsigned total_counted(Marks marks) { return marks; }
