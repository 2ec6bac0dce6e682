/* Settling a brick. A row of eight voxels takes the least offer of all its steps at once. Include this after
 * sweeps.h, for doubles. */
#include "simd/brick.h"

#define EACH_PART(k) _Pragma("GCC unroll 8") for (size_t k = 0; (k) < 8; (k) += LANES)

static inline void send_row(Brick *brick, int row) {
    const size_t place = place_of_row(row);
    for (int i = 0; brick->leaving > 0 && i < brick->sheaf_count; i++) {
        const Lanes length = all(brick->sheaves[i].length * brick->leaving);
        EACH_PART(k)
        store(brick->sent[i] + place + k,
              plus(load(brick->keys + place + k), times(length, load(brick->costs[row] + k))));
    }
}

/* True where a key fell. */
ALWAYS_INLINE bool lower_row(Brick *brick, int row, bool is_barred) {
    const size_t place = place_of_row(row);
    Lanes best[8 / LANES], offered[8 / LANES];
    EACH_PART(k) best[k / LANES] = load(brick->keys + place + k);
    for (const Sheaf *sheaf = brick->sheaves; sheaf != brick->sheaves + brick->sheaf_count; sheaf++) {
        EACH_PART(k) offered[k / LANES] = all(UNREACHED);
#pragma GCC unroll 2
        for (int i = 0; i < sheaf->count; i++) {
            const double *offers = sheaf->sources[i] + (place - FIRST_VOXEL);
            const double *bars =
                brick->bars[is_barred ? ((const uint8_t *)&brick->legal[row / 8][sheaf->steps[i]])[row % 8]
                                      : 0];
            EACH_PART(k)
            offered[k / LANES] = lesser(
                offered[k / LANES], is_barred ? barred(load(offers + k), load(bars + k)) : load(offers + k));
        }
        EACH_PART(k)
        best[k / LANES] =
            lesser(plus(offered[k / LANES], times(all(sheaf->length), load(brick->to_enter[row] + k))),
                   best[k / LANES]);
    }
    unsigned fallen = 0;
    EACH_PART(k) fallen |= bits_where_lower(best[k / LANES], load(brick->keys + place + k));
    if (!fallen) return false;
    EACH_PART(k) store(brick->keys + place + k, best[k / LANES]);
    return true;
}

static inline Tile rows_around(Tile rows) {
    rows |= step_left(rows) | step_right(rows);
    return rows | step_up(rows) | step_down(rows);
}

/* Goes through the rows that may gain, forward and backward by turns. */
ALWAYS_INLINE Tile lower_rows(Brick *brick, Tile waiting, Tile with_floor, bool is_barred) {
    Tile changed = 0;
    for (bool is_forward = true; waiting; is_forward = !is_forward)
        for (Tile ahead = waiting; ahead; brick->rows_worked_out++) {
            const int row = is_forward ? lowest_bit(ahead) : highest_bit(ahead);
            const Tile bit = (Tile)1 << row;
            waiting ^= bit;
            if (lower_row(brick, row, is_barred)) {
                send_row(brick, row);
                changed |= bit;
                waiting |= rows_around(bit) & with_floor;
            }
            ahead = waiting & (is_forward ? 0 - 2 * bit : bit - 1);
        }
    return changed;
}

static Tile settle_brick(Brick *brick, Tile changed) {
    Tile with_floor = 0;
    for (int row = 0; row < 64; row++) {
        const uint8_t floor = ((const uint8_t *)brick->floor)[row];
        with_floor |= (Tile)(floor != 0) << row;
        EACH_PART(k)
        store(brick->to_enter[row] + k, barred(times(all(1 - brick->leaving), load(brick->costs[row] + k)),
                                               load(brick->bars[floor] + k)));
        send_row(brick, row);
    }
    const Tile waiting = rows_around(changed) & with_floor;
    return brick->is_barred ? lower_rows(brick, waiting, with_floor, true)
                            : lower_rows(brick, waiting, with_floor, false);
}
