#include "write/blocks.h"

static uint8_t shade_of(const bmz_grid *grid, const Tile *floor, bmz_cell corner, bmz_cell end) {
    const int64_t cells = (int64_t)(end.row - corner.row) * (end.col - corner.col);
    int64_t walls = 0;
    for (int32_t row = corner.row; row < end.row; row++)
        for (int32_t col = corner.col; col < end.col; col++)
            walls += !plane_has(grid, floor, (bmz_cell){row, col});
    return (uint8_t)(walls == cells ? WALL_SHADE : walls == 0 ? 0 : walls * WALL_SHADE / cells);
}

bool bmz_blocks_make(Blocks *blocks, const bmz_grid *grid, const Tile *floor, int32_t level, int32_t down,
                     int32_t across) {
    *blocks = (Blocks){down,
                       across,
                       parts_of(grid->level_rows, down),
                       parts_of(grid->cols, across),
                       level * grid->level_rows,
                       NULL};
    blocks->shades = allocate(&grid->allocator, (size_t)blocks->rows * (size_t)blocks->cols);
    if (!blocks->shades) return false;
    for (int32_t row = 0; row < blocks->rows; row++)
        for (int32_t col = 0; col < blocks->cols; col++) {
            const bmz_cell corner = {blocks->top + row * down, col * across};
            const bmz_cell end = {MIN(corner.row + down, blocks->top + grid->level_rows),
                                  MIN(corner.col + across, grid->cols)};
            *block_at(blocks, row, col) = shade_of(grid, floor, corner, end);
        }
    return true;
}
