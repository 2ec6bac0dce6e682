#include "grid/grid.h"

#include "base/system.h"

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
    *made = (bmz_grid){.allocator = *allocator, .pyramid = pyramid_over((int32_t)rows, (int32_t)cols)};
    made->rows = made->level_rows = (int32_t)rows;
    made->cols = (int32_t)cols;
    made->stride = (uint32_t)(cols + 7) / 8 + 1;
    made->tile_count = (size_t)((rows + 7) / 8 + 2) * made->stride + 1;
    *grid = made;
    return BMZ_OK;
}

bmz_status bmz_volume_begin(const bmz_allocator *allocator, int64_t levels, int64_t rows, int64_t cols,
                            bmz_grid **grid, bmz_error *error) {
    if (levels < 1 || rows < 1 || cols < 1)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a volume needs at least 1 level, 1 row and 1 column");
    if (!is_volume_size(levels, rows, cols))
        return FAIL(error, BMZ_ERROR_LIMIT,
                    "%" PRId64 " x %" PRId64 " x %" PRId64 " is past the limits of a volume: %" PRIu64
                    " voxels, and %d columns or rows of all levels together",
                    levels, rows, cols, BMZ_MAX_CELLS, BMZ_MAX_SIDE);
    TRY(bmz_grid_begin(allocator, levels * rows, cols, grid, error));
    (*grid)->levels = (int32_t)levels;
    (*grid)->level_rows = (int32_t)rows;
    return BMZ_OK;
}

static bool begin_changes(bmz_grid *grid) {
    const size_t nodes = node_count(&grid->pyramid), tiles = grid->pyramid.first[PATCH_LEVEL];
    if (!grid->changed_at) grid->changed_at = allocate(&grid->allocator, nodes * sizeof *grid->changed_at);
    return grid->changed_at &&
           memset(grid->changed_at + tiles, 0, (nodes - tiles) * sizeof *grid->changed_at);
}

static bool hold_tiles(bmz_grid *grid, size_t needed) {
    const size_t had = grid->tile_capacity;
    if (needed <= had) return true;
    const size_t capacity = MIN(grid->tile_count, MAX(2 * needed, FIRST_TILE_CAPACITY));
    if (capacity == grid->tile_count && !begin_changes(grid)) return false;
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

void *bmz_allocate_plane(const bmz_grid *grid, size_t item_size) {
    void *plane = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * item_size);
    if (plane) bmz_system_expect_dense_use(plane, grid->tile_count * item_size);
    return plane;
}

void bmz_plane_get_row(const bmz_grid *grid, const Tile *plane, int32_t row, uint64_t *bits) {
    const size_t across = grid->stride - 1;
    const uint8_t *restrict from = (const uint8_t *)(plane + tile_of(grid, (bmz_cell){row, 0})) + row % 8;
    bits[row_words((size_t)grid->cols) - 1] = 0;
    uint8_t *to = (uint8_t *)bits;
#pragma GCC unroll 8
    for (size_t i = 0; i < across; i++) to[i] = from[i * sizeof(Tile)];
}

void bmz_grid_destroy(bmz_grid *grid) {
    if (!grid) return;
    const bmz_allocator allocator = grid->allocator;
    for (int exit = 0; exit < EXITS; exit++) bmz_release(&allocator, grid->closed_exits[exit]);
    RELEASE_ALL(&allocator, grid->tiles, grid->cleared, grid->soft, grid->costs.items, grid->least_costs,
                grid->changed_at, grid);
}

int32_t bmz_grid_rows(const bmz_grid *grid) { return grid->rows; }
int32_t bmz_grid_cols(const bmz_grid *grid) { return grid->cols; }

bool bmz_grid_is_wall(const bmz_grid *grid, bmz_cell cell) {
    return !on_grid(grid, cell) || !is_floor(grid, cell);
}

bool bmz_grid_in_clearance(const bmz_grid *grid, bmz_cell cell) {
    return on_grid(grid, cell) && is_cleared(grid, cell);
}

bool bmz_grid_is_soft(const bmz_grid *grid, bmz_cell cell) {
    return on_grid(grid, cell) && is_soft(grid, cell);
}

void bmz_grid_walls(const bmz_grid *grid, uint8_t *walls) {
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) *walls++ = !is_floor(grid, cell);
}
