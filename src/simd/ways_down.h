/* Which steps lead down a finished field, a tile at a time. Include this after what sweeps.h needs for
 * doubles, and:
 *
 *   bits_where_lower(a, b)    a bit for each lane, set where a is below b */
#include "base/memory.h"
#include "simd/sweep_kernels.h"

ALWAYS_INLINE void find_ways_of_kind(const Relief *relief, size_t first, int moves, bool has_costs,
                                     Tile down[8]) {
    static const int rows[8] = {1, 0, -1, 0, 1, -1, -1, 1}, cols[8] = {0, 1, 0, -1, 1, 1, -1, -1};
    Tile uphill[8] = {0}, reached = 0;
    for (size_t place = 0; place < 64; place += LANES) {
        const double *height = &relief->heights[1 + place / 8][1 + first + place % 8],
                     *cost = &relief->costs[1 + place / 8][1 + first + place % 8];
        const Lanes here = load(height);
        const Lanes slack =
            plus(times(greater(here, minus(all(0), here)), all(relief->rounding)), all(relief->least_slack));
        reached |= (Tile)bits_where_lower(here, all(UNREACHED)) << place;
#pragma GCC unroll 8
        for (int move = 0; move < moves; move++) {
            const ptrdiff_t by = (ptrdiff_t)rows[move] * RELIEF_PITCH + cols[move];
            const int axis = move < 4 ? move % 2 : 2;
            const Lanes there = load(height + by), entering = all(relief->entering[axis]);
            const Lanes back = has_costs
                                   ? plus(plus(there, times(load(cost + by), all(relief->leaving[axis]))),
                                          times(load(cost), entering))
                                   : plus(there, entering);
            uphill[move] |= (Tile)bits_where_lower(here, greater(minus(back, slack), there)) << place;
        }
    }
    for (int move = 0; move < moves; move++) down[move] &= reached & ~uphill[move];
}

static void find_ways_down(const Relief *relief, size_t first, Tile down[8]) {
    if (relief->moves == 4)
        relief->has_costs ? find_ways_of_kind(relief, first, 4, true, down)
                          : find_ways_of_kind(relief, first, 4, false, down);
    else
        relief->has_costs ? find_ways_of_kind(relief, first, 8, true, down)
                          : find_ways_of_kind(relief, first, 8, false, down);
}
