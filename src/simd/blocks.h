/* The block kernels of a field, for any instruction set. Include this after defining `Lanes`, sixteen
 * unsigned 16-bit numbers, and these, which work lane by lane where that makes sense:
 *
 *   load, store, all (one value in every lane), greater, less_by (stopping at zero), negated,
 *   either, both, without (bitwise), where_zero (all ones there), is_zero, greatest,
 *   SHIFTED_UP and SHIFTED_DOWN (by a constant number of lanes, bringing in zeros),
 *   store_less_one (as int32_t), transpose */
#include "base/memory.h"
#include "base/tile.h"

#include <string.h>

enum { LAST = BLOCK_SIDE - 1 };

static const uint16_t LANE_BITS[BLOCK_SIDE] = {1,   2,   4,    8,    16,   32,   64,    128,
                                               256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
static const uint16_t RISING[BLOCK_SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const uint16_t FALLING[BLOCK_SIDE] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};

/* The multiplication gathers the lowest bit of each byte into the top byte. */
static inline unsigned column_of(Tile tile, int col) {
    return (unsigned)((tile >> col & FIRST_COL) * UINT64_C(0x0102040810204080) >> 56);
}

static void begin_block(Block *block, const Tile *top, const Tile *bottom) {
    for (int side = 0; side < 4; side++) store(block->sides[side], all(0));
    block->costs = NULL;
    block->cells = block->fresh_sides = block->reached = 0;
    block->open = (top[0] & top[1] & bottom[0] & bottom[1]) == UINT64_MAX;
    uint8_t tiles[4][8], rows[2][16];
    memcpy(&tiles[0], top, 2 * sizeof *top);
    memcpy(&tiles[2], bottom, 2 * sizeof *bottom);
    for (size_t half = 0; half < 2; half++)
        for (size_t i = 0; i < 16; i++) rows[half][i] = tiles[2 * half + i % 2][i / 2];
    memcpy(block->floor, rows, sizeof rows);
    block->side_floor[TOP_SIDE] = block->floor[0];
    block->side_floor[BOTTOM_SIDE] = block->floor[BLOCK_SIDE - 1];
    block->side_floor[LEFT_SIDE] = (uint16_t)(column_of(top[0], 0) | column_of(bottom[0], 0) << 8);
    block->side_floor[RIGHT_SIDE] = (uint16_t)(column_of(top[1], 7) | column_of(bottom[1], 7) << 8);
}

static inline Lanes walls_of(uint16_t floor) { return where_zero(both(all(floor), load(LANE_BITS))); }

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

/* Sweeps the columns and the rows in turn, until a sweep gains nothing. */
static inline void settle_walled(Block *block, BlockCells *cells) {
    _Alignas(32) BlockCells turned;
    _Alignas(32) BlockCosts ones;
    const BlockCosts *costs = block->costs ? block->costs : &ones;
    if (!block->costs) {
        const Lanes floor = load(block->floor);
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK_SIDE; i++) {
            store(ones.by_row.rows[i], either(walls_of(block->floor[i]), all(1)));
            store(ones.by_col.rows[i], either(where_zero(both(floor, all(LANE_BITS[i]))), all(1)));
        }
    }
    if (block->reached || (block->fresh_sides & (1 << TOP_SIDE | 1 << BOTTOM_SIDE))) {
        if (!block->reached) clear(cells);
        raise_to(cells->rows[0], block->sides[TOP_SIDE]);
        raise_to(cells->rows[LAST], block->sides[BOTTOM_SIDE]);
        sweep(cells, &costs->by_row);
        transpose(cells, &turned);
    } else {
        clear(&turned);
    }
    raise_to(turned.rows[0], block->sides[LEFT_SIDE]);
    raise_to(turned.rows[LAST], block->sides[RIGHT_SIDE]);
    sweep(&turned, &costs->by_col);
    do {
        transpose(&turned, cells);
        if (!sweep(cells, &costs->by_row)) break;
        transpose(cells, &turned);
    } while (sweep(&turned, &costs->by_col));
    store(block->sides[TOP_SIDE], load(cells->rows[0]));
    store(block->sides[BOTTOM_SIDE], load(cells->rows[LAST]));
    store(block->sides[LEFT_SIDE], load(turned.rows[0]));
    store(block->sides[RIGHT_SIDE], load(turned.rows[LAST]));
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

static inline void settle_open(Block *block) {
    uint16_t(*sides)[BLOCK_SIDE] = block->sides;
    for (unsigned fresh = block->fresh_sides; fresh; fresh &= fresh - 1)
        store(sides[__builtin_ctz(fresh)], spread_along(load(sides[__builtin_ctz(fresh)])));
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

static void price_block(Block *block, BlockCosts *costs) {
    for (int i = 0; i < BLOCK_SIDE; i++)
        store(costs->by_row.rows[i], either(load(costs->by_row.rows[i]), walls_of(block->floor[i])));
    transpose(&costs->by_row, &costs->by_col);
    block->costs = costs;
    block->open = false;
}

static inline Lanes costs_of_side(const Block *block, int side) {
    if (!block->costs) return either(walls_of(block->side_floor[side]), all(1));
    const BlockCells *lines =
        side == TOP_SIDE || side == BOTTOM_SIDE ? &block->costs->by_row : &block->costs->by_col;
    return load(lines->rows[side == TOP_SIDE || side == LEFT_SIDE ? 0 : LAST]);
}

static void settle_block(Block *block, BlockCells *cells) {
    if (block->open)
        settle_open(block);
    else
        settle_walled(block, cells);
    block->fresh_sides = 0;
    block->reached = true;
}

static void offer_sides(const Block *block, Block *const neighbours[4], uint16_t nearest[4]) {
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Block *neighbour = neighbours[side];
        const Lanes offered = less_by(load(block->sides[side]), costs_of_side(neighbour, side ^ 2));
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
