/* The source of the sweeps also settles blocks in single precision. */
#include "support/random.h"

#include <math.h>

typedef float Key;

enum { SIDE = 16, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Key barred(Key key, Key wall) { return key + wall; }

#include "simd/one_lane.h"
#include "simd/sweeps.h"
#include "support/test.h"

typedef struct Patch {
    Key keys[SIDE][SIDE], costs[SIDE][SIDE];
    bool floor[SIDE][SIDE];
} Patch;

/* One pass over every step, with no corner cut. True on any gain. */
static bool relax(Patch *patch) {
    bool gained = false;
    for (int i = 0; i < SIDE * SIDE * 9; i++) {
        const int row = i / 9 / SIDE, col = i / 9 % SIDE, to_row = row + i % 9 / 3 - 1,
                  to_col = col + i % 3 - 1;
        if (to_row < 0 || to_row >= SIDE || to_col < 0 || to_col >= SIDE || !patch->floor[to_row][to_col] ||
            !patch->floor[row][to_col] || !patch->floor[to_row][col])
            continue;
        const Key length = row == to_row || col == to_col ? 1 : 1.5F,
                  key = patch->keys[row][col] + patch->costs[to_row][to_col] * length;
        gained |= key < patch->keys[to_row][to_col];
        patch->keys[to_row][to_col] = lesser(key, patch->keys[to_row][to_col]);
    }
    return gained;
}

TEST(a_block_of_floats_settles_to_the_same_bits_as_plain_relaxation) {
    Random random = {1};
    for (int round = 0; round < rounds(200); round++) {
        Patch patch;
        SweptBlock block = {.upright_first = round % 2};
        for (int row = 0; row < SIDE; row++)
            for (int col = 0; col < SIDE; col++) {
                patch.floor[row][col] = !random_percent(&random, round % 40);
                patch.costs[row][col] = (Key)random_between(&random, 1, 1000) / 7;
                patch.keys[row][col] =
                    patch.floor[row][col] && random_percent(&random, 1) ? (Key)-row : UNREACHED;
                block.floor[row / 8][col / 8] |= (Tile)patch.floor[row][col] << (row % 8 * 8 + col % 8);
            }
        Patch expected = patch;
        while (relax(&expected)) continue;
        settle(
            &(SweepRule){
                patch.keys, {FLOAT_COSTS, patch.costs}, SIDE, PAY_ENTERED, CUT_NO_CORNER, {1, 1, 1.5}, NULL},
            &block);
        assert_memory_equal(patch.keys, expected.keys, sizeof patch.keys);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_of_floats_settles_to_the_same_bits_as_plain_relaxation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
