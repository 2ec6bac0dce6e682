/* Of the walls in one column, the one nearest to a row covers the widest span of that row, and its span
 * holds all the others. So a row loses the union of one span for each column, which a sweep each way finds.
 *
 * Each column remembers its last wall above and its next one below. The search for the next only moves
 * down, through rows that are still as they were: the time is linear, and no copy of the grid is needed. */

#include "grid/edit.h"

#include <float.h>
#include <math.h>

/* Further from every row than any radius reaches. */
enum { FAR = 4 * BMZ_MAX_SIDE };

typedef struct Column {
    int32_t above, below; /* rows of walls */
    int32_t reach;        /* how far to each side it closes the row in hand; -1 for not at all */
} Column;

/* The largest squared distance within the radius. The slack makes up for the rounding of a quotient. */
static int64_t squared_limit(double radius) {
    radius = MIN(radius, 2.0 * BMZ_MAX_SIDE);
    return (int64_t)(radius * radius * (1 + 8 * DBL_EPSILON));
}

/* Exact, since the value is under 2^52. */
static int32_t whole_root(int64_t value) { return (int32_t)sqrt((double)value); }

static int32_t next_wall(const bmz_grid *grid, bmz_cell cell) {
    const Tile column = UINT64_C(0x0101010101010101) << (cell.col & 7);
    for (; cell.row < grid->rows; cell.row = (cell.row | 7) + 1) {
        const Tile walls = (~grid->tiles[tile_of(grid, cell)] & column) >> (cell.row & 7) * 8;
        if (!walls) continue;
        const int32_t row = cell.row + (int32_t)lowest_bit(walls) / 8;
        return row < grid->rows ? row : FAR;
    }
    return FAR;
}

static void close_spans(bmz_grid *grid, int32_t row, const Column *columns, uint64_t *bits) {
    bmz_plane_get_row(grid, grid->tiles, row, bits);
    for (int32_t col = 0, reach = -1; col < grid->cols; col++) {
        reach = MAX(reach - 1, columns[col].reach);
        bits[col / 64] &= ~((uint64_t)(reach >= 0) << col % 64);
    }
    for (int32_t col = grid->cols - 1, reach = -1; col >= 0; col--) {
        reach = MAX(reach - 1, columns[col].reach);
        bits[col / 64] &= ~((uint64_t)(reach >= 0) << col % 64);
    }
    bmz_grid_put_row(grid, row, bits);
}

bmz_status bmz_grid_add_clearance(bmz_grid *grid, double radius, bmz_error *error) {
    if (!(radius >= 0)) return FAIL(error, BMZ_ERROR_ARGUMENT, "the radius must be 0 or more");
    const int64_t limit = squared_limit(radius);
    if (limit == 0) return BMZ_OK;
    const int32_t deepest = MIN(whole_root(limit), grid->rows - 1);
    const size_t cols = (size_t)grid->cols, words = row_words(cols);
    if (!expect_clearance(grid)) return FAIL_MEMORY(error);
    uint64_t *bits = allocate(&grid->allocator, words * sizeof *bits + cols * sizeof(Column) +
                                                    ((size_t)deepest + 1) * sizeof(int32_t));
    if (!bits) return FAIL_MEMORY(error);
    for (size_t i = 0; i < grid->tile_count; i++) grid->cleared[i] |= grid->tiles[i];
    Column *columns = (Column *)(bits + words);
    int32_t *reach_at_depth = (int32_t *)(columns + cols);
    for (int64_t depth = 0; depth <= deepest; depth++)
        reach_at_depth[depth] = whole_root(limit - depth * depth);
    for (int32_t col = 0; col < grid->cols; col++) columns[col] = (Column){-FAR, -FAR, -1};

    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t col = 0; col < grid->cols; col++) {
            Column *column = &columns[col];
            if (column->below < row) {
                column->above = column->below;
                column->below = next_wall(grid, (bmz_cell){row, col});
            }
            const int32_t depth = MIN(row - column->above, column->below - row);
            column->reach = depth <= deepest ? reach_at_depth[depth] : -1;
        }
        close_spans(grid, row, columns, bits);
    }
    bmz_release(&grid->allocator, bits);
    for (size_t i = 0; i < grid->tile_count; i++) grid->cleared[i] &= ~grid->tiles[i];
    bmz_grid_edited(grid, box_of_grid(grid));
    return BMZ_OK;
}
