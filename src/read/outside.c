#include "read/outside.h"

bmz_status bmz_close_outside(bmz_maze *maze, bmz_error *error) {
    if (maze->is_thin || maze->outside == BMZ_OUTSIDE_OPEN || maze->outer_wall.margin_closed) return BMZ_OK;
    if (!expect_plane(maze->grid, &maze->grid->soft)) return FAIL_MEMORY(error);
    if (bmz_close_margin(maze->grid, &maze->outer_wall) && maze->outside == BMZ_OUTSIDE_DEFAULT)
        bmz_maze_note(maze, "the margin is closed (--outside open opens it)");
    return BMZ_OK;
}

bmz_status bmz_close_outside_if_asked(bmz_maze *maze, bmz_error *error) {
    OuterWall *wall = &maze->outer_wall;
    if (maze->outside != BMZ_OUTSIDE_CLOSED) return BMZ_OK;
    TRY(bmz_check_flat(maze->grid, "--outside closed", error));
    if (!may_have_outer_wall(maze))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--outside closed is for a maze, not for a map or for costs");
    if (!wall->sought && !bmz_find_outer_wall(maze->grid, false, wall)) return FAIL_MEMORY(error);
    if (maze->picture.format && !bmz_look_within_frame(maze->grid, wall, NULL, 0)) return FAIL_MEMORY(error);
    if (wall->found) return bmz_close_outside(maze, error);
    bmz_maze_note(maze, "there is no outer wall, so --outside closed closes nothing");
    return BMZ_OK;
}
