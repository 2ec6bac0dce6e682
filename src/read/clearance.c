/* Clearance on a maze, whose closed margin was never a wall. */
#include "grid/clearance.h"
#include "read/maze.h"

bmz_status bmz_maze_add_clearance(bmz_maze *maze, double radius, bmz_error *error) {
    if (!maze->outer_wall.margin_closed) return bmz_grid_add_clearance(maze->grid, radius, error);
    const Box box = maze->outer_wall.box;
    return bmz_grid_add_clearance_box(maze->grid, (bmz_cell){box.top, box.left},
                                      (bmz_cell){box.bottom, box.right}, radius, error);
}
