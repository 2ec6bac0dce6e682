#include "search/problem/rule.h"

/* Swaps the bits under `mask` in `high` with those `shift` places above them in `low`. */
static inline void exchange(Tile *low, Tile *high, int shift, Tile mask) {
    const Tile differing = (*low >> shift ^ *high) & mask;
    *high ^= differing;
    *low ^= differing << shift;
}

void bmz_find_ways(const Rule *rule, const Tile *tile, size_t stride, Tile ways[NO_MOVE]) {
    look_around(tile, stride, ways);
    for (int side = 0; side < 4; side++) {
        /* Each diagonal lies between two straight moves in turn. */
        const Tile one = ways[side], other = ways[(side + 1) % 4];
        ways[FIRST_DIAGONAL + side] &= rule->moves == 4                     ? 0
                                       : rule->corners == BMZ_CORNERS_NEVER ? one & other
                                       : rule->corners == BMZ_CORNERS_ONE   ? one | other
                                                                            : UINT64_MAX;
    }
    for (int move = 0; move < NO_MOVE; move++) ways[move] &= *tile;
}

void bmz_bytes_of_ways(Tile ways[NO_MOVE], uint8_t bytes[64]) {
    /* From a word for each move to a word for each row, and then from a byte for each move to one for each
     * column. */
    for (int i = 0; i < 4; i++) exchange(&ways[i], &ways[i + 4], 32, UINT64_C(0x00000000ffffffff));
    for (int i = 0; i < 4; i++)
        exchange(&ways[i + (i & 2)], &ways[i + (i & 2) + 2], 16, UINT64_C(0x0000ffff0000ffff));
    for (int i = 0; i < 8; i += 2) exchange(&ways[i], &ways[i + 1], 8, UINT64_C(0x00ff00ff00ff00ff));
    for (int row = 0; row < 8; row++) ways[row] = transposed(ways[row]);
    memcpy(bytes, ways, NO_MOVE * sizeof *ways);
}

void bmz_find_exits(const Rule *rule, const Tile *tile, size_t stride, uint8_t exits[64]) {
    Tile ways[NO_MOVE];
    bmz_find_ways(rule, tile, stride, ways);
    bmz_bytes_of_ways(ways, exits);
}
