/* Noise, and caves, which are noise smoothed by letting each cell follow the majority of the nine around it.
 * A winding trail from the start to the target keeps both solvable. */
#include "generate/site.h"

/* The share of floor at first, in 256ths. */
enum { NOISE_FLOOR = 172, CAVE_FLOOR = 129, SMOOTHINGS = 5, LONGEST_STRIDE = 3 };

/* Each bit is set with a chance of `share` in 256: a binary digit of it averages the chance with 0 or 1. */
static uint64_t biased_bits(Site *site, unsigned share) {
    uint64_t bits = 0;
    for (int digit = 0; digit < 8; digit++)
        bits = share >> digit & 1 ? bits | random_bits(site) : bits & random_bits(site);
    return bits;
}

/* Sets a row of the grid, but for the outer wall. */
static void put_inner_row(Site *site, int32_t row, uint64_t *bits) {
    const int32_t last = site->grid->cols - 1;
    if (site->border) {
        bits[0] &= ~UINT64_C(1);
        bits[last / 64] &= ~(UINT64_C(1) << last % 64);
    }
    bmz_grid_put_row(site->grid, row, bits);
}

/* 64 numbers from 0 to 3. */
typedef struct Sum {
    uint64_t ones, twos;
} Sum;

static Sum sum_of(uint64_t a, uint64_t b, uint64_t c) { return (Sum){a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/* The floor among each cell and its two neighbours in the row. */
static Sum sum_across(const uint64_t *bits, size_t at, size_t words) {
    const uint64_t before = at > 0 ? bits[at - 1] >> 63 : 0, after = at + 1 < words ? bits[at + 1] << 63 : 0;
    return sum_of(bits[at] << 1 | before, bits[at], bits[at] >> 1 | after);
}

static uint64_t five_or_more(Sum a, Sum b, Sum c) {
    const Sum low = sum_of(a.ones, b.ones, c.ones), high = sum_of(a.twos, b.twos, c.twos);
    /* The total is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos. */
    return (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
}

/* `room` holds four rows. */
static void smooth(Site *site, uint64_t *room, size_t words) {
    uint64_t *above = room, *here = room + words, *below = room + 2 * words, *result = room + 3 * words;
    memset(above, 0, words * sizeof *above);
    bmz_plane_get_row(site->grid, site->grid->tiles, site->border, here);
    for (int32_t row = site->border; row < site->border + site->rows; row++) {
        bmz_plane_get_row(site->grid, site->grid->tiles, row + 1, below);
        for (size_t at = 0; at < words; at++)
            result[at] = five_or_more(sum_across(above, at, words), sum_across(here, at, words),
                                      sum_across(below, at, words));
        put_inner_row(site, row, result);
        uint64_t *spare = above;
        above = here;
        here = below;
        below = spare;
    }
}

static bmz_cell kept_on_site(const Site *site, int32_t row, int32_t col) {
    return (bmz_cell){MAX(0, MIN(row, site->rows - 1)), MAX(0, MIN(col, site->cols - 1))};
}

/* Opens every cell within `reach` of a walk. Two strides in three lead toward the target, down or right in
 * proportion to what is left of each, so the walk takes time in proportion to the sides. */
static void dig_trail(Site *site, int32_t reach) {
    const bmz_cell target = last_cell(site);
    for (bmz_cell at = {0, 0}; !same_cell(at, target);) {
        int move = random_below(site, manhattan(at, target)) < target.row - at.row ? 0 : 1;
        if (random_below(site, 3) == 0) move = random_below(site, 4);
        const int32_t stride = 1 + random_below(site, LONGEST_STRIDE);
        const bmz_cell to =
            kept_on_site(site, at.row + stride * MOVES[move].row, at.col + stride * MOVES[move].col);
        site_fill(site, kept_on_site(site, MIN(at.row, to.row) - reach, MIN(at.col, to.col) - reach),
                  kept_on_site(site, MAX(at.row, to.row) + reach, MAX(at.col, to.col) + reach), true);
        at = to;
    }
}

bmz_status bmz_dig_scatter(Site *site, bool caves) {
    const size_t words = row_words((size_t)site->grid->cols);
    uint64_t *room = allocate(&site->grid->allocator, 4 * words * sizeof *room);
    if (!room) return BMZ_ERROR_MEMORY;
    for (int32_t row = 0; row < site->rows; row++) {
        for (size_t at = 0; at < words; at++) room[at] = biased_bits(site, caves ? CAVE_FLOOR : NOISE_FLOOR);
        put_inner_row(site, site->border + row, room);
    }
    /* The trail is dug wide, to be smoothed with the rest, and then again in case that closed it. */
    const uint64_t trail = site->random;
    if (caves) dig_trail(site, 1);
    bool going = carry_on(site->progress, 1, SMOOTHINGS + 1);
    for (uint64_t pass = 0; caves && going && pass < SMOOTHINGS; pass++) {
        smooth(site, room, words);
        going = carry_on(site->progress, pass + 2, SMOOTHINGS + 1);
    }
    bmz_release(&site->grid->allocator, room);
    site->random = trail;
    dig_trail(site, 0);
    return going ? BMZ_OK : BMZ_ERROR_CANCELLED;
}
