/* The moves by which each cell may be left. */
#include "grid/changes.h"

uint32_t bmz_grid_exits(const bmz_grid *grid, bmz_cell cell) {
    uint32_t closed = 0;
    for (int exit = 0; exit < EXITS && grid->cells_with_closed_exits && on_grid(grid, cell); exit++)
        if (grid->closed_exits[exit])
            closed |= (uint32_t)plane_has(grid, grid->closed_exits[exit], cell) << exit;
    return ~closed;
}

bmz_status bmz_grid_set_exits(bmz_grid *grid, bmz_cell cell, uint32_t exits, bmz_error *error) {
    TRY(bmz_check_on_grid(grid, cell, "cell", error));
    const uint32_t before = bmz_grid_exits(grid, cell);
    if (exits == before) return BMZ_OK;
    for (uint32_t changed = exits ^ before; changed; changed &= changed - 1)
        if (!expect_plane(grid, &grid->closed_exits[lowest_bit(changed)])) return FAIL_MEMORY(error);
    for (uint32_t changed = exits ^ before; changed; changed &= changed - 1)
        grid->closed_exits[lowest_bit(changed)][tile_of(grid, cell)] ^= bit_of(cell);
    grid->cells_with_closed_exits += exits != BMZ_ALL_EXITS;
    grid->cells_with_closed_exits -= before != BMZ_ALL_EXITS;
    bmz_record_change(grid, box_of(cell));
    return BMZ_OK;
}

bool bmz_grid_has_closed_exits(const bmz_grid *grid) { return grid->cells_with_closed_exits > 0; }
