/* The block kernels of a field, for any instruction set. Include this after defining `Lanes`, sixteen
 * unsigned 16-bit numbers, and these, which work lane by lane where that makes sense:
 *
 *   load, store, all (one value in every lane), greater, plus, less_by (stopping at zero), negated,
 *   either, both, without (bitwise), where_zero (all ones there), is_zero, greatest,
 *   total (of lanes below 256), store_less_one (as int32_t), transpose,
 *   SHIFTED_UP and SHIFTED_DOWN (by a constant number of lanes, bringing in zeros) */
#include "base/memory.h"
#include "base/tile.h"

#include <string.h>

enum { LAST = BLOCK_SIDE - 1 };

static const uint16_t LANE_BITS[BLOCK_SIDE] = {1,   2,   4,    8,    16,   32,   64,    128,
                                               256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
static const uint16_t RISING[BLOCK_SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const uint16_t FALLING[BLOCK_SIDE] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};

static inline Lanes walls_of(uint16_t floor) { return where_zero(both(all(floor), load(LANE_BITS))); }

static bool lay_block(Block *block, BlockCosts *costs, const Tile *top, const Tile *bottom) {
    Lanes bits = all(0);
#pragma GCC unroll 16
    for (int row = 0; row < BLOCK_SIDE; row++) {
        const uint8_t *floor = (const uint8_t *)(row < 8 ? top : bottom) + row % 8;
        const Lanes line =
            either(load(costs->by_row.rows[row]), walls_of((uint16_t)(floor[0] | floor[sizeof(Tile)] << 8)));
        store(costs->by_row.rows[row], line);
        bits = either(bits, line);
    }
    transpose(&costs->by_row, &costs->by_col);
    store(block->side_costs[TOP_SIDE], load(costs->by_row.rows[0]));
    store(block->side_costs[BOTTOM_SIDE], load(costs->by_row.rows[LAST]));
    store(block->side_costs[LEFT_SIDE], load(costs->by_col.rows[0]));
    store(block->side_costs[RIGHT_SIDE], load(costs->by_col.rows[LAST]));
    return is_zero(without(bits, all(1)));
}

/* Carries nearness down and up through all sixteen columns at once. A step onto a wall costs everything.
 * The two sweeps run side by side, since each is a chain that waits on its last step. True on any gain. */
ALWAYS_INLINE bool sweep(BlockCells *cells, const BlockCells *costs) {
    Lanes down = all(0), up = all(0), gain = all(0), halfway[BLOCK_SIDE];
#pragma GCC unroll 8
    for (int i = 0, k = LAST; i < k; i++, k--) {
        halfway[i] = down = greater(load(cells->rows[i]), less_by(down, load(costs->rows[i])));
        halfway[k] = up = greater(load(cells->rows[k]), less_by(up, load(costs->rows[k])));
    }
#pragma GCC unroll 8
    for (int i = BLOCK_SIDE / 2, k = i - 1; k >= 0; i++, k--) {
        down = greater(halfway[i], less_by(down, load(costs->rows[i])));
        up = greater(halfway[k], less_by(up, load(costs->rows[k])));
        gain = either(gain, either(without(down, load(cells->rows[i])), without(up, load(cells->rows[k]))));
        store(cells->rows[i], down);
        store(cells->rows[k], up);
    }
    return !is_zero(gain);
}

static inline void raise_to(uint16_t *cells, const uint16_t *offered) {
    store(cells, greater(load(cells), load(offered)));
}

static inline void clear(BlockCells *cells) {
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_SIDE; i++) store(cells->rows[i], all(0));
}

static inline uint32_t count_reached(const BlockCells *cells) {
    Lanes reached = all(BLOCK_SIDE);
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_SIDE; i++) reached = plus(reached, where_zero(load(cells->rows[i])));
    return total(reached);
}

/* Sweeps the columns and the rows in turn, until a sweep gains nothing. */
static Settled settle_block(Block *block, const BlockCosts *costs, BlockCells *cells, unsigned fresh,
                            bool is_new) {
    _Alignas(32) BlockCells turned;
    uint32_t sweeps = 1;
    if (!is_new || (fresh & (1 << TOP_SIDE | 1 << BOTTOM_SIDE))) {
        if (is_new) clear(cells);
        raise_to(cells->rows[0], block->sides[TOP_SIDE]);
        raise_to(cells->rows[LAST], block->sides[BOTTOM_SIDE]);
        sweep(cells, &costs->by_row);
        transpose(cells, &turned);
        sweeps++;
    } else {
        clear(&turned);
    }
    raise_to(turned.rows[0], block->sides[LEFT_SIDE]);
    raise_to(turned.rows[LAST], block->sides[RIGHT_SIDE]);
    sweep(&turned, &costs->by_col);
    do {
        transpose(&turned, cells);
        sweeps++;
        if (!sweep(cells, &costs->by_row)) break;
        transpose(cells, &turned);
        sweeps++;
    } while (sweep(&turned, &costs->by_col));
    store(block->sides[TOP_SIDE], load(cells->rows[0]));
    store(block->sides[BOTTOM_SIDE], load(cells->rows[LAST]));
    store(block->sides[LEFT_SIDE], load(turned.rows[0]));
    store(block->sides[RIGHT_SIDE], load(turned.rows[LAST]));
    return (Settled){sweeps, count_reached(cells)};
}

#define SPREAD(a, count) \
    greater(a, less_by(greater(SHIFTED_UP(a, count), SHIFTED_DOWN(a, count)), all(count)))

static inline Lanes spread_along(Lanes side) {
    side = SPREAD(side, 1);
    side = SPREAD(side, 2);
    side = SPREAD(side, 4);
    return SPREAD(side, 8);
}

/* With no walls, a line of cells is reached straight from the two sides that it runs between... */
static inline Lanes from_ends(uint16_t first, uint16_t last) {
    return greater(less_by(all(first), load(RISING)), less_by(all(last), load(FALLING)));
}

/* ...or straight from the two that it runs beside, once nearness has spread along each side. */
static inline Lanes from_beside(Lanes first, Lanes last, int line) {
    return greater(less_by(first, all((uint16_t)line)), less_by(last, all((uint16_t)(LAST - line))));
}

static void settle_open_block(Block *block, unsigned fresh) {
    uint16_t(*sides)[BLOCK_SIDE] = block->sides;
    for (; fresh; fresh &= fresh - 1)
        store(sides[lowest_bit(fresh)], spread_along(load(sides[lowest_bit(fresh)])));
    const uint16_t *top = sides[TOP_SIDE], *bottom = sides[BOTTOM_SIDE], *left = sides[LEFT_SIDE],
                   *right = sides[RIGHT_SIDE];
    const Lanes settled[4] = {
        [TOP_SIDE] = greater(from_beside(load(top), load(bottom), 0), from_ends(left[0], right[0])),
        [BOTTOM_SIDE] =
            greater(from_beside(load(top), load(bottom), LAST), from_ends(left[LAST], right[LAST])),
        [LEFT_SIDE] = greater(from_beside(load(left), load(right), 0), from_ends(top[0], bottom[0])),
        [RIGHT_SIDE] =
            greater(from_beside(load(left), load(right), LAST), from_ends(top[LAST], bottom[LAST])),
    };
    for (int side = 0; side < 4; side++) store(sides[side], settled[side]);
}

static void offer_sides(const Block *block, Block *const neighbours[4], uint16_t nearest[4]) {
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Block *neighbour = neighbours[side];
        const Lanes offered = less_by(load(block->sides[side]), load(neighbour->side_costs[side ^ 2]));
        const Lanes held = load(neighbour->sides[side ^ 2]);
        store(neighbour->sides[side ^ 2], greater(held, offered));
        nearest[side] = greatest(without(offered, where_zero(less_by(offered, held))));
    }
}

static void fill_open_block(const Block *block, BlockCells *cells) {
    const Lanes top = load(block->sides[TOP_SIDE]), bottom = load(block->sides[BOTTOM_SIDE]);
#pragma GCC unroll 16
    for (int row = 0; row < BLOCK_SIDE; row++)
        store(cells->rows[row],
              greater(from_beside(top, bottom, row),
                      from_ends(block->sides[LEFT_SIDE][row], block->sides[RIGHT_SIDE][row])));
}

static uint16_t write_band(const Placed *band, size_t count, size_t rows, size_t cols, int32_t *field) {
    const bool cut_short = count > 0 && band[count - 1].col + BLOCK_SIDE > cols;
    const Placed *const last = band + count - cut_short;
    Lanes most = all(0);
    for (size_t row = 0; row < rows; row++, field += cols) {
        for (const Placed *placed = band; placed != last; placed++) {
            /* Negating a nearness gives the distance plus one, and leaves zero as it is. */
            const Lanes lanes = negated(load(placed->cells->rows[row]));
            store_less_one(field + placed->col, lanes);
            most = greater(most, lanes);
        }
        for (size_t i = 0; cut_short && i < cols % BLOCK_SIDE; i++)
            field[last->col + i] = (uint16_t)-last->cells->rows[row][i] - 1;
        if (cut_short) most = greater(most, negated(load(last->cells->rows[row])));
    }
    return greatest(most);
}
