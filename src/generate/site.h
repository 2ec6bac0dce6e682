/* A maze under construction. Only integers are used, so a seed means the same on every platform. */
#ifndef BMZ_GENERATE_SITE_H
#define BMZ_GENERATE_SITE_H

#include <bitmaze/generate.h>

#include "grid/grid.h"

/* The part of the grid inside its outer wall. Cells count from the site's own top left, which is the start;
 * its bottom right is the target. */
typedef struct Site {
    bmz_grid *grid;
    int32_t border; /* the outer wall's thickness: 1, or 0 where there is no room for one */
    int32_t rows, cols;
    uint64_t random;
    const bmz_progress *progress;
} Site;

/* SplitMix64 (Steele, Lea and Flood, 2014). Never call it twice in one expression: C leaves the order open.
 */
static inline uint64_t random_bits(Site *site) {
    uint64_t bits = site->random += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int32_t random_below(Site *site, int32_t limit) {
    return (int32_t)((random_bits(site) >> 32) * (uint64_t)limit >> 32);
}

static inline bmz_cell on_site(const Site *site, bmz_cell cell) {
    return (bmz_cell){cell.row + site->border, cell.col + site->border};
}

static inline bmz_cell last_cell(const Site *site) { return (bmz_cell){site->rows - 1, site->cols - 1}; }

static inline bool site_is_floor(const Site *site, bmz_cell cell) {
    return is_floor(site->grid, on_site(site, cell));
}

static inline void site_put(Site *site, bmz_cell cell, bool floor) {
    plane_put(site->grid, site->grid->tiles, on_site(site, cell), floor);
}

/* Sets the rectangle that has these two corners. */
static inline void site_fill(Site *site, bmz_cell a, bmz_cell b, bool floor) {
    for (int32_t row = MIN(a.row, b.row); row <= MAX(a.row, b.row); row++)
        for (int32_t col = MIN(a.col, b.col); col <= MAX(a.col, b.col); col++)
            site_put(site, (bmz_cell){row, col}, floor);
}

/* Each takes a site of solid wall, and leaves a way from the start to the target. Statuses come bare. */
bmz_status bmz_dig_corridors(Site *site, bool braided);
bmz_status bmz_dig_rooms(Site *site);
bmz_status bmz_dig_scatter(Site *site, bool caves);

/* This takes a grid that has no rows yet, and a site with no border whose target is at the top right. */
enum { LEAST_TRICKY_SIDE = 5 };
bmz_status bmz_dig_tricky(Site *site, bmz_maze_kind kind, bool unsolvable);

#endif
