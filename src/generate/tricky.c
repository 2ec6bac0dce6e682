/* A maze that catches wrong programs: four smaller ones, in a chain of doors, with no outer wall.
 *
 *     S . . # . . T      Each part has a way between the two corners that the chain uses, so every route
 *     . . . # D # #      goes down, right, up and left. Off the map the ends are neighbours: T is column
 *     . . . # . . .      -1 of the start's row, it comes just before the cell under S in a flat array, and
 *     . . . # # # D      the way along the top of a padded array is shorter than any inside.
 *     . . . D . . .
 *
 * One door joins two parts, so a chain of trees is a tree. */
#include "generate/dig.h"

enum { PART_COUNT = 4 };

/* Its own start and target go to these opposite corners. */
typedef struct Part {
    bmz_cell entry, exit;
} Part;

static bmz_status copy_part(Site *site, const Site *own, Part part) {
    const int32_t down = part.exit.row < part.entry.row ? -1 : 1;
    const int32_t across = part.exit.col < part.entry.col ? -1 : 1;
    for (bmz_cell cell = {0, 0}; cell.row < own->rows; cell.row++) {
        if (!carry_on(site->progress, (uint64_t)cell.row, (uint64_t)own->rows)) return BMZ_ERROR_CANCELLED;
        for (cell.col = 0; cell.col < own->cols; cell.col++)
            site_put(site, moved(part.entry, (bmz_cell){down * cell.row, across * cell.col}),
                     site_is_floor(own, cell));
    }
    return BMZ_OK;
}

static bmz_status dig_part(Site *site, bmz_maze_kind kind, Part part) {
    Site own = {.rows = apart(part.entry.row, part.exit.row) + 1,
                .cols = apart(part.entry.col, part.exit.col) + 1,
                .random = random_bits(site),
                .progress = site->progress};
    TRY(bmz_grid_begin(&site->grid->allocator, own.rows, own.cols, &own.grid, NULL));
    bmz_status status = bmz_dig(&own, kind);
    if (status == BMZ_OK) status = copy_part(site, &own, part);
    bmz_grid_destroy(own.grid);
    return status;
}

/* About one of `shares` of the length, give or take a quarter. It is odd, as corridors need. */
static int32_t odd_share(Site *site, int32_t length, int32_t shares) {
    const int32_t even = length / shares;
    return (even - 1 - even / 4 + random_below(site, even / 2 + 1)) | 1;
}

/* In a tree the start is then a leaf, which can move to the next branch. */
static void open_below_start(Site *site, bmz_maze_kind kind) {
    if (site_is_floor(site, (bmz_cell){1, 0})) return;
    site_put(site, (bmz_cell){1, 0}, true);
    if (kind == BMZ_MAZE_PERFECT) site_put(site, (bmz_cell){0, 1}, false);
}

bmz_status bmz_dig_tricky(Site *site, bmz_maze_kind kind, bool unsolvable) {
    if (!bmz_make_solid(site->grid)) return BMZ_ERROR_MEMORY;
    const int32_t bottom = site->rows - 1, right = site->cols - 1;
    const int32_t upright = odd_share(site, site->cols - 2, 2);
    const int32_t upper = odd_share(site, site->rows - 2, 3);
    const int32_t lower = upper + 1 + odd_share(site, bottom - upper - 1, 2);
    const Part parts[PART_COUNT] = {{{0, 0}, {bottom, upright - 1}},
                                    {{bottom, upright + 1}, {lower + 1, right}},
                                    {{lower - 1, right}, {upper + 1, upright + 1}},
                                    {{upper - 1, upright + 1}, {0, right}}};
    for (int i = 0; i < PART_COUNT; i++) TRY(dig_part(site, kind, parts[i]));
    const int shut = unsolvable ? random_below(site, PART_COUNT - 1) : -1;
    for (int i = 0; i + 1 < PART_COUNT; i++)
        if (i != shut) site_fill(site, parts[i].exit, parts[i + 1].entry, true);
    open_below_start(site, kind);
    return BMZ_OK;
}
