/* Settling a block of keys, for any instruction set and any type of key. Include this after defining:
 *
 *   Key, and Lanes, which holds LANES of them; SIDE, a multiple of LANES; TAKES_COSTS;
 *   UNREACHED, and NOTHING, which is above every estimate; and these, lane by lane where that makes sense:
 *
 *   load, store, all, plus, minus, times, lesser, greater, least (across the lanes)
 *   barred(a, wall)           a where wall is 0, and UNREACHED or more where it is UNREACHED
 *   walls_of(floor, first)    0 or UNREACHED, for bits first, first + SIDE / LANES, and so on
 *   from_before, from_after   each lane takes its neighbour's key, or UNREACHED at the end
 *   if_lower(a, b, c)         c where a is below b, and elsewhere NOTHING
 *   transpose                 a square of LANES x LANES keys, from one pitch to another
 *   Marks, no_marks, mark_changes(marks, a, b), any_marked, count_reached(marks, a), total_counted
 *
 * A block is swept down and up, each line taking the least of three cells of the last; then it is turned over
 * and swept again, until a sweep gains nothing. Rounded addition is monotone, so the keys that it ends with
 * do not depend on the order of the work.
 *
 * A line is dealt out to its vectors like cards, so that a cell's neighbours lie in the same lane of the next
 * vectors, and only the first and the last need a shuffle:
 *
 *     vector 0:  0 2 4 6
 *     vector 1:  1 3 5 7 */
#include "base/memory.h"
#include "simd/read_keys.h"

enum { VECTORS = SIDE / LANES, LAST = SIDE - 1 };

#define EACH_VECTOR(k) _Pragma("GCC unroll 4") for (size_t k = 0; (k) < VECTORS; (k)++)

typedef struct Square {
    _Alignas(64) Key at[SIDE][SIDE];
} Square;

static inline Lanes vector_at(const Square *square, size_t line, size_t k) {
    return load(&square->at[line][k * LANES]);
}

/* Dealing out falls to the transposition, by the order in which it takes the lines. */
static inline void turn_in(const Key *cells, size_t pitch, Square *turned) {
    EACH_VECTOR(k)
    EACH_VECTOR(m)
    transpose(cells + k * pitch + m * LANES, VECTORS * pitch, &turned->at[m * LANES][k * LANES], SIDE);
}

static inline void turn_out(const Square *turned, Key *cells, size_t pitch) {
    EACH_VECTOR(k)
    EACH_VECTOR(m)
    transpose(&turned->at[m * LANES][k * LANES], SIDE, cells + k * pitch + m * LANES, VECTORS * pitch);
}

NEVER_INLINE void turn_over(const Square *restrict from, Square *restrict to) {
    const size_t pitch = (size_t)VECTORS * SIDE;
    EACH_VECTOR(k) EACH_VECTOR(m) transpose(&from->at[k][m * LANES], pitch, &to->at[m][k * LANES], pitch);
}

/* A block with its rows as lines, or turned over, with its columns. A wall's cost is UNREACHED. */
typedef struct View {
    Square keys, walls, costs;
} View;

/* The loops are compiled once for each kind of block. */
typedef struct Kind {
    Pay pay;
    Stepping stepping;
    bool has_walls;
} Kind;

/* A step from one line to the next, with the weights of its straight and its diagonal moves. */
typedef struct Stride {
    const View *view;
    size_t from, to;
    Lanes straight, diagonal;
} Stride;

ALWAYS_INLINE bool pays_for_leaving(Kind kind) { return kind.pay == PAY_LEFT || kind.pay == PAY_BOTH; }

ALWAYS_INLINE Lanes barred_if(bool bars, Lanes lanes, const Stride *stride, size_t line, size_t k) {
    return bars ? barred(lanes, vector_at(&stride->view->walls, line, k)) : lanes;
}

/* A key plus what its cell charges for leaving; unreached, if so asked, where a wall lies straight ahead. */
ALWAYS_INLINE Lanes leave(Kind kind, const Stride *stride, size_t k, Lanes key, Lanes weight,
                          bool needs_ahead) {
    if (!pays_for_leaving(kind)) return barred_if(needs_ahead, key, stride, stride->to, k);
    const Lanes charge = times(vector_at(&stride->view->costs, stride->from, k), weight);
    return plus(key, barred_if(needs_ahead, charge, stride, stride->to, k));
}

/* The same for entering, with the wall straight behind. A wall itself is never entered. */
ALWAYS_INLINE Lanes enter(Kind kind, const Stride *stride, size_t k, Lanes key, Lanes weight,
                          bool needs_behind) {
    if (kind.pay == PAY_LEFT && !kind.has_walls) return key;
    const Lanes charge = kind.pay == PAY_LEFT ? vector_at(&stride->view->walls, stride->to, k)
                         : kind.pay == PAY_NEITHER
                             ? barred_if(kind.has_walls, weight, stride, stride->to, k)
                             : times(vector_at(&stride->view->costs, stride->to, k), weight);
    return plus(key, barred_if(needs_behind, charge, stride, stride->from, k));
}

ALWAYS_INLINE Lanes go_straight(Kind kind, const Stride *stride, size_t k, Lanes key) {
    if (kind.pay == PAY_LEFT) return leave(kind, stride, k, key, stride->straight, kind.has_walls);
    return enter(kind, stride, k, leave(kind, stride, k, key, stride->straight, false), stride->straight,
                 false);
}

ALWAYS_INLINE Lanes lesser_beside(const Lanes line[VECTORS], size_t k) {
    return lesser(k > 0 ? line[k - 1] : from_before(line[VECTORS - 1]),
                  k + 1 < VECTORS ? line[k + 1] : from_after(line[0]));
}

/* The two cells beside a diagonal lie ahead of its origin and behind its end. So each is checked along with
 * the cell in its own column, and the two diagonals into a cell share one addition. */
ALWAYS_INLINE void go_diagonally(Kind kind, const Stride *stride, const Lanes keys[VECTORS],
                                 Lanes next[VECTORS]) {
    Lanes any[VECTORS], open_ahead[VECTORS];
    EACH_VECTOR(k) {
        any[k] = leave(kind, stride, k, keys[k], stride->diagonal, false);
        open_ahead[k] = leave(kind, stride, k, keys[k], stride->diagonal, kind.has_walls);
    }
    EACH_VECTOR(k) {
        Lanes from = lesser_beside(kind.stepping == CUT_ANY_CORNER ? any : open_ahead, k);
        if (kind.stepping == CUT_ONE_CORNER)
            from = lesser(from, barred_if(true, lesser_beside(any, k), stride, stride->from, k));
        next[k] =
            lesser(next[k], enter(kind, stride, k, from, stride->diagonal, kind.stepping == CUT_NO_CORNER));
    }
}

/* `keys` comes with the line that is left, and goes with the one that is entered. */
ALWAYS_INLINE Marks take_stride(Kind kind, const Stride *stride, Square *square, Lanes keys[VECTORS],
                                Marks gains) {
    Lanes held[VECTORS], next[VECTORS];
    EACH_VECTOR(k) {
        held[k] = vector_at(square, stride->to, k);
        next[k] = lesser(held[k], go_straight(kind, stride, k, keys[k]));
    }
    if (kind.stepping != FOUR_MOVES) go_diagonally(kind, stride, keys, next);
    EACH_VECTOR(k) {
        gains = mark_changes(gains, next[k], held[k]);
        store(&square->at[stride->to][k * LANES], keys[k] = next[k]);
    }
    return gains;
}

/* The two sweeps run side by side, since each is a chain that waits on its last line. True on any gain. */
ALWAYS_INLINE bool sweep(Kind kind, View *view, Lanes straight, Lanes diagonal) {
    Lanes down[VECTORS], up[VECTORS];
    EACH_VECTOR(k) down[k] = vector_at(&view->keys, 0, k), up[k] = vector_at(&view->keys, LAST, k);
    Marks gains = no_marks();
#pragma GCC unroll 1
    for (size_t line = 0; line < LAST; line++) {
        gains =
            take_stride(kind, &(Stride){view, line, line + 1, straight, diagonal}, &view->keys, down, gains);
        gains = take_stride(kind, &(Stride){view, LAST - line, LAST - line - 1, straight, diagonal},
                            &view->keys, up, gains);
    }
    return any_marked(gains);
}

/* Starts and ends with the keys in the turned view, and returns the count of sweeps.
 *
 * A quiet sweep has tried every move but the other view's straight ones. Those could gain only after a
 * diagonal of that view, and one straight move does as well as the two, unless cells are oblong. On even
 * ground every route lies within one view, so each is swept just once. */
ALWAYS_INLINE unsigned converge(Kind kind, const SweepRule *rule, View views[2], bool upright_first) {
    const bool is_even = kind.pay == PAY_NEITHER && !kind.has_walls;
    const unsigned quiet_needed = rule->weights[0] == rule->weights[1] ? 1 : 2;
    const Lanes diagonal = all((Key)rule->weights[2]);
    size_t turn = !(upright_first || is_even);
    if (turn == 0) turn_over(&views[1].keys, &views[0].keys);
    for (unsigned sweeps = 1, quiet = 0;; sweeps++, turn ^= 1) {
        quiet = sweep(kind, &views[turn], all((Key)rule->weights[turn]), diagonal) ? 0 : quiet + 1;
        if (sweeps >= 2 && (is_even || quiet >= quiet_needed)) return sweeps;
        turn_over(&views[turn].keys, &views[!turn].keys);
    }
}

ALWAYS_INLINE unsigned converge_paying(Pay pay, bool has_walls, const SweepRule *rule, View views[2],
                                       bool first) {
    if (!has_walls)
        return rule->stepping == FOUR_MOVES
                   ? converge((Kind){pay, FOUR_MOVES, false}, rule, views, first)
                   : converge((Kind){pay, CUT_ANY_CORNER, false}, rule, views, first);
    switch (rule->stepping) {
    case FOUR_MOVES: return converge((Kind){pay, FOUR_MOVES, true}, rule, views, first);
    case CUT_NO_CORNER: return converge((Kind){pay, CUT_NO_CORNER, true}, rule, views, first);
    case CUT_ONE_CORNER: return converge((Kind){pay, CUT_ONE_CORNER, true}, rule, views, first);
    default: return converge((Kind){pay, CUT_ANY_CORNER, true}, rule, views, first);
    }
}

static unsigned converge_by_rule(bool has_walls, const SweepRule *rule, View views[2], bool first) {
    switch (TAKES_COSTS ? rule->pay : PAY_NEITHER) {
    case PAY_ENTERED: return converge_paying(PAY_ENTERED, has_walls, rule, views, first);
    case PAY_LEFT: return converge_paying(PAY_LEFT, has_walls, rule, views, first);
    case PAY_BOTH: return converge_paying(PAY_BOTH, has_walls, rule, views, first);
    default: return converge_paying(PAY_NEITHER, has_walls, rule, views, first);
    }
}

static void lay_costs(const SweepRule *rule, size_t offset, View views[2]) {
    const size_t cols = rule->cols;
    if (cost_size_in(rule->costs.store) == sizeof(Key)) {
        turn_in((const Key *)rule->costs.items + offset, cols, &views[1].costs);
    } else {
        Square *plain = &views[0].costs;
        const CostStore store = rule->costs.store;
        for (size_t row = 0; row < SIDE; row++) {
            const size_t first = offset + row * cols;
            if (store == BYTE_COSTS)
                for (size_t col = 0; col < SIDE; col++)
                    plain->at[row][col] = ((const uint8_t *)rule->costs.items)[first + col];
            else if (store == FLOAT_COSTS)
                for (size_t col = 0; col < SIDE; col++)
                    plain->at[row][col] = (Key)((const float *)rule->costs.items)[first + col];
            else
                for (size_t col = 0; col < SIDE; col++)
                    plain->at[row][col] = (Key)cost_in(rule->costs, first + col);
        }
        turn_in(plain->at[0], SIDE, &views[1].costs);
    }
    turn_over(&views[1].costs, &views[0].costs);
}

/* Eight lines of a view, from the one or two tiles that they run through. */
ALWAYS_INLINE void lay_walls_of(Tile near, Tile far, size_t first, bool has_costs, View *view) {
#pragma GCC unroll 8
    for (size_t line = first; line < first + 8; line++, near >>= 8, far >>= 8) EACH_VECTOR(k) {
            const Lanes walls = walls_of(SIDE > 8 ? (uint8_t)near | (unsigned)far << 8 : (unsigned)near, k);
            store(&view->walls.at[line][k * LANES], walls);
            if (has_costs)
                store(&view->costs.at[line][k * LANES], barred(vector_at(&view->costs, line, k), walls));
        }
}

static void lay_walls(const SweptBlock *block, bool has_costs, View views[2]) {
    for (size_t half = 0; half < SIDE / 8; half++) {
        const size_t far = SIDE / 8 - 1;
        lay_walls_of(block->floor[half][0], block->floor[half][far], 8 * half, has_costs, &views[0]);
        lay_walls_of(transposed(block->floor[0][half]), transposed(block->floor[far][half]), 8 * half,
                     has_costs, &views[1]);
    }
}

#include "simd/sweep_sides.h"

static void settle(const SweepRule *rule, SweptBlock *block) {
    const size_t cols = rule->cols, offset = (size_t)block->top * cols + (size_t)block->left;
    Key *keys = (Key *)rule->keys + offset;
    const bool has_costs = TAKES_COSTS && rule->pay != PAY_NEITHER;
    Tile floor = UINT64_MAX;
    for (size_t i = 0; i < SIDE * SIDE / 64; i++) floor &= block->floor[i / 2][i % 2];

    View views[2];
    turn_in(keys, cols, &views[1].keys);
    const Sides before = sides_of(keys, cols, &views[1].keys);
    if (has_costs) lay_costs(rule, offset, views);
    if (floor != UINT64_MAX) lay_walls(block, has_costs, views);
    block->sweeps = converge_by_rule(floor != UINT64_MAX, rule, views, block->upright_first);
    turn_out(&views[1].keys, keys, cols);

    Marks reached = no_marks();
#pragma GCC unroll 16
    for (size_t line = 0; line < SIDE; line++)
        EACH_VECTOR(k) reached = count_reached(reached, vector_at(&views[1].keys, line, k));
    block->reached = total_counted(reached);
    const Sides after = sides_of(keys, cols, &views[1].keys);
    if (rule->beeline)
        compare_sides(&before, &after, rule->beeline, block);
    else
        compare_sides(&before, &after, NULL, block);
}
