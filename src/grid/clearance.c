/* Of the walls in one column, the one nearest to a row covers the widest span of that row, and its span
 * holds all the others. So a row loses the union of one span for each column, which a sweep each way finds.
 */

#include "grid/depths.h"
#include "grid/edit.h"

/* Each column closes the row so far to each side; -1 for not at all. */
static void close_spans(bmz_grid *grid, int32_t row, const int32_t *reaches, uint64_t *bits) {
    bmz_plane_get_row(grid, grid->tiles, row, bits);
    for (int32_t col = 0, reach = -1; col < grid->cols; col++) {
        reach = MAX(reach - 1, reaches[col]);
        bits[col / 64] &= ~((uint64_t)(reach >= 0) << col % 64);
    }
    for (int32_t col = grid->cols - 1, reach = -1; col >= 0; col--) {
        reach = MAX(reach - 1, reaches[col]);
        bits[col / 64] &= ~((uint64_t)(reach >= 0) << col % 64);
    }
    bmz_grid_put_row(grid, row, bits);
}

bmz_status bmz_clear_round_walls(bmz_grid *grid, const Tile *soft, double radius, bmz_error *error) {
    TRY(bmz_check_flat(grid, "--clearance", error));
    if (!(radius >= 0)) return FAIL(error, BMZ_ERROR_ARGUMENT, "the radius must be 0 or more");
    const int64_t limit = squared_limit(radius);
    if (limit == 0) return BMZ_OK;
    const int32_t deepest = MIN(whole_root(limit), grid->rows - 1);
    const size_t words = row_words((size_t)grid->cols);
    uint64_t *bits =
        allocate(&grid->allocator, words * sizeof *bits + ((size_t)deepest + 1) * sizeof(int32_t));
    Depths depths;
    if (!bits || !expect_plane(grid, &grid->cleared) ||
        !bmz_depths_begin(&depths, grid, soft, box_of_grid(grid))) {
        bmz_release(&grid->allocator, bits);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < grid->tile_count; i++) grid->cleared[i] |= grid->tiles[i];
    int32_t *reach_at_depth = (int32_t *)(bits + words), *of_row = depths.of_row;
    for (int64_t depth = 0; depth <= deepest; depth++)
        reach_at_depth[depth] = whole_root(limit - depth * depth);

    for (int32_t row = 0; row < grid->rows; row++) {
        bmz_depths_move_to(&depths, row);
        for (int32_t col = 0; col < grid->cols; col++)
            of_row[col] = of_row[col] <= deepest ? reach_at_depth[of_row[col]] : -1;
        close_spans(grid, row, of_row, bits);
    }
    depths_end(&depths);
    bmz_release(&grid->allocator, bits);
    for (size_t i = 0; i < grid->tile_count; i++) grid->cleared[i] &= ~grid->tiles[i];
    bmz_grid_edited(grid, box_of_grid(grid));
    return BMZ_OK;
}

bmz_status bmz_grid_add_clearance(bmz_grid *grid, double radius, bmz_error *error) {
    /* Release 1.0 promised that this call keeps off a maze's margin. */
    return bmz_clear_round_walls(grid, grid->has_soft_margin ? NULL : grid->soft, radius, error);
}
