#include "generate/dig.h"

bool bmz_make_solid(bmz_grid *grid) {
    uint64_t *walls = bmz_allocate_zeroed(&grid->allocator, row_words((size_t)grid->cols) * sizeof *walls);
    bool made = walls != NULL;
    for (int32_t row = 0; made && row < grid->rows; row++) made = bmz_grid_put_row(grid, row, walls);
    bmz_release(&grid->allocator, walls);
    return made;
}

bmz_status bmz_dig(Site *site, bmz_maze_kind kind) {
    if (!bmz_make_solid(site->grid)) return BMZ_ERROR_MEMORY;
    if (kind == BMZ_MAZE_ROOMS) return bmz_dig_rooms(site);
    if (kind == BMZ_MAZE_CAVES || kind == BMZ_MAZE_NOISE)
        return bmz_dig_scatter(site, kind == BMZ_MAZE_CAVES);
    return bmz_dig_corridors(site, kind == BMZ_MAZE_BRAIDED);
}
