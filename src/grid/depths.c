#include "grid/depths.h"

static int32_t next_wall(const Depths *depths, bmz_cell cell) {
    const bmz_grid *grid = depths->grid;
    const Tile column = FIRST_COL << (cell.col & 7);
    for (; cell.row <= depths->box.bottom; cell.row = (cell.row | 7) + 1) {
        const uint32_t tile = tile_of(grid, cell);
        const Tile harmless = grid->tiles[tile] | (depths->soft ? depths->soft[tile] : 0);
        const Tile walls = (~harmless & column) >> (cell.row & 7) * 8;
        if (!walls) continue;
        const int32_t row = cell.row + (int32_t)lowest_bit(walls) / 8;
        return row <= depths->box.bottom ? row : FAR_AWAY;
    }
    return FAR_AWAY;
}

bool bmz_depths_begin(Depths *depths, const bmz_grid *grid, const Tile *soft, Box box) {
    const size_t cols = (size_t)box_cols(box);
    WallsInColumn *columns = allocate(&grid->allocator, cols * (sizeof *columns + sizeof(int32_t)));
    if (!columns) return false;
    *depths = (Depths){grid, soft, box, columns, (int32_t *)(columns + cols)};
    for (int32_t col = box.left; col <= box.right; col++)
        *columns++ = (WallsInColumn){-FAR_AWAY, next_wall(depths, (bmz_cell){box.top, col})};
    return true;
}

void bmz_depths_move_to(Depths *depths, int32_t row) {
    for (int32_t i = 0, cols = box_cols(depths->box); i < cols; i++) {
        WallsInColumn *column = &depths->columns[i];
        while (column->below < row) {
            column->above = column->below;
            column->below = next_wall(depths, (bmz_cell){column->above + 1, depths->box.left + i});
        }
        depths->of_row[i] = MIN(row - column->above, column->below - row);
    }
}
