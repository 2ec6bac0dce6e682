#include "grid/grid.h"

#include "base/system.h"
#include "simd/kernels.h"

enum { FIRST_TILE_CAPACITY = 1 << 21 };

bmz_status bmz_check_size(int64_t rows, int64_t cols, bmz_error *error) {
    if (rows < 1 || cols < 1)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a grid needs at least 1 row and 1 column, not %" PRId64 " x %" PRId64, rows, cols);
    if (rows > BMZ_MAX_SIDE || cols > BMZ_MAX_SIDE)
        return FAIL(error, BMZ_ERROR_LIMIT, "the size is past the limit of %d cells a side", BMZ_MAX_SIDE);
    if ((uint64_t)(rows * cols) > BMZ_MAX_CELLS)
        return FAIL(error, BMZ_ERROR_LIMIT,
                    "%" PRId64 " x %" PRId64 " is past the limit of %" PRIu64 " cells", rows, cols,
                    BMZ_MAX_CELLS);
    return BMZ_OK;
}

bmz_status bmz_grid_begin(const bmz_allocator *allocator, int64_t rows, int64_t cols, bmz_grid **grid,
                          bmz_error *error) {
    TRY(bmz_check_size(rows, cols, error));
    bmz_grid *made = allocate(allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    memset(made, 0, offsetof(bmz_grid, journal));
    made->allocator = *allocator;
    made->costs.least = 1;
    made->rows = (int32_t)rows;
    made->cols = (int32_t)cols;
    made->stride = (uint32_t)(cols + 7) / 8 + 1;
    made->tile_count = (size_t)((rows + 7) / 8 + 2) * made->stride + 1;
    *grid = made;
    return BMZ_OK;
}

static bool hold_tiles(bmz_grid *grid, size_t needed) {
    const size_t had = grid->tile_capacity;
    if (needed <= had) return true;
    const size_t capacity = MIN(grid->tile_count, MAX(2 * needed, FIRST_TILE_CAPACITY));
    Tile *tiles = had ? bmz_resize(&grid->allocator, grid->tiles, capacity * sizeof *tiles)
                      : bmz_allocate_zeroed(&grid->allocator, capacity * sizeof *tiles);
    if (!tiles) return false;
    if (had) memset(tiles + had, 0, (capacity - had) * sizeof *tiles);
    /* Advice splits a mapping, which a later realloc would then have to copy. */
    if (capacity == grid->tile_count) bmz_system_expect_dense_use(tiles, capacity * sizeof *tiles);
    grid->tiles = tiles;
    grid->tile_capacity = capacity;
    return true;
}

bool bmz_grid_put_row(bmz_grid *grid, int32_t row, const uint64_t *floor) {
    const size_t first = tile_of(grid, (bmz_cell){row, 0}), across = grid->stride - 1;
    if (!hold_tiles(grid, first + 2 * (size_t)grid->stride)) return false;
    uint8_t *restrict to = (uint8_t *)(grid->tiles + first) + row % 8;
    const uint8_t *restrict from = (const uint8_t *)floor;
#pragma GCC unroll 8
    for (size_t i = 0; i < across; i++) to[i * sizeof(Tile)] = from[i];
    to[(across - 1) * sizeof(Tile)] &= (uint8_t)(0xff >> (-grid->cols & 7));
    return true;
}

void bmz_plane_get_row(const bmz_grid *grid, const Tile *plane, int32_t row, uint64_t *bits) {
    const size_t across = grid->stride - 1;
    const uint8_t *restrict from = (const uint8_t *)(plane + tile_of(grid, (bmz_cell){row, 0})) + row % 8;
    bits[row_words((size_t)grid->cols) - 1] = 0;
    uint8_t *to = (uint8_t *)bits;
#pragma GCC unroll 8
    for (size_t i = 0; i < across; i++) to[i] = from[i * sizeof(Tile)];
}

static bmz_status fill(bmz_grid *grid, const bmz_grid_options *options, uint64_t *bits, bmz_error *error) {
    const size_t cols = (size_t)grid->cols, words = row_words(cols);
    const uint8_t *bytes = options->walls ? options->walls : options->floor;
    const Kernels *kernels = bmz_kernels();
    for (int32_t row = 0; row < grid->rows; row++) {
        if (options->costs) {
            TRY(bmz_grid_put_costs(grid, row, options->costs + (size_t)row * cols, bits, error));
            continue;
        }
        if (bytes) kernels->pack_at_least(bytes + (size_t)row * cols, cols, 1, bits);
        if (!options->floor)
            for (size_t i = 0; i < words; i++) bits[i] = bytes ? ~bits[i] : UINT64_MAX;
        if (!bmz_grid_put_row(grid, row, bits)) return FAIL_MEMORY(error);
    }
    return BMZ_OK;
}

bmz_status bmz_grid_create(int32_t rows, int32_t cols, const bmz_grid_options *options, bmz_grid **grid,
                           bmz_error *error) {
    *grid = NULL;
    bmz_grid_options given;
    TRY(adopt(&given, sizeof given, options, error));
    if (!!given.walls + !!given.floor + !!given.costs > 1)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of walls, floor and costs");
    const bmz_allocator allocator = allocator_or_default(given.allocator);
    bmz_grid *made;
    TRY(bmz_grid_begin(&allocator, rows, cols, &made, error));
    uint64_t *bits = bmz_allocate_zeroed(&allocator, row_words((size_t)cols) * sizeof *bits);
    const bmz_status status = bits ? fill(made, &given, bits, error) : FAIL_MEMORY(error);
    bmz_release(&allocator, bits);
    if (status == BMZ_OK)
        *grid = made;
    else
        bmz_grid_destroy(made);
    return status;
}

void bmz_grid_destroy(bmz_grid *grid) {
    if (!grid) return;
    const bmz_allocator allocator = grid->allocator;
    bmz_release(&allocator, grid->tiles);
    bmz_release(&allocator, grid->costs.small);
    bmz_release(&allocator, grid->costs.any);
    bmz_release(&allocator, grid);
}

int32_t bmz_grid_rows(const bmz_grid *grid) { return grid->rows; }
int32_t bmz_grid_cols(const bmz_grid *grid) { return grid->cols; }

bool bmz_grid_is_wall(const bmz_grid *grid, bmz_cell cell) {
    return !on_grid(grid, cell) || !is_floor(grid, cell);
}

void bmz_grid_walls(const bmz_grid *grid, uint8_t *walls) {
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) *walls++ = !is_floor(grid, cell);
}

bmz_status bmz_check_on_grid(const bmz_grid *grid, bmz_cell cell, const char *role, bmz_error *error) {
    if (on_grid(grid, cell)) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_RANGE,
                "the %s %d,%d is off the map of %d rows and %d columns (cells are ROW,COL, from 0)", role,
                cell.row, cell.col, grid->rows, grid->cols);
}

void bmz_grid_edit(bmz_grid *grid, bmz_cell cell, bool floor) {
    plane_put(grid, grid->tiles, cell, floor);
    if (floor) grid->costs.least = MIN(grid->costs.least, cost_at(grid, offset_of(grid, cell)));
    grid->journal[grid->edits++ % JOURNAL_LENGTH] = cell;
}

bmz_status bmz_grid_set_wall(bmz_grid *grid, bmz_cell cell, bool wall, bmz_error *error) {
    TRY(bmz_check_on_grid(grid, cell, "cell", error));
    if (is_floor(grid, cell) == wall) bmz_grid_edit(grid, cell, !wall);
    return BMZ_OK;
}
