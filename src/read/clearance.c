/* Clearance on a maze, whose closed margin was never a wall. */
#include "grid/edit.h"
#include "read/maze.h"

bmz_status bmz_maze_add_clearance(bmz_maze *maze, double radius, bmz_error *error) {
    bmz_grid *grid = maze->grid;
    const OuterWall *wall = &maze->outer_wall;
    if (!wall->margin_closed) return bmz_grid_add_clearance(grid, radius, error);
    Tile *before =
        expect_clearance(grid) ? allocate(&maze->allocator, 2 * grid->tile_count * sizeof *before) : NULL;
    if (!before) return FAIL_MEMORY(error);
    Tile *real = before + grid->tile_count;
    for (size_t i = 0; i < grid->tile_count; i++) {
        before[i] = grid->tiles[i];
        real[i] = grid->tiles[i] | grid->cleared[i];
    }
    bmz_fill_outside(grid, &wall->outline, box_of_grid(grid), true);
    const bmz_status status = bmz_grid_add_clearance(grid, radius, error);
    for (size_t i = 0; i < grid->tile_count; i++) {
        grid->tiles[i] &= before[i];
        grid->cleared[i] = real[i] & ~grid->tiles[i];
    }
    bmz_grid_edited(grid, box_of_grid(grid));
    bmz_release(&maze->allocator, before);
    return status;
}
