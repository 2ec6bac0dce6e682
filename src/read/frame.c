/* Between cells and positions in the world. */
#include "read/maze.h"

#include <math.h>

/* In cells. It keeps a position on a border, such as 0.15 at 0.05 m a cell, from rounding to the cell before.
 */
static const double BORDER_SLACK = 1e-6;

static bmz_status check_frame(const bmz_maze *maze, bmz_error *error) {
    if (maze->frame.resolution > 0) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_ARGUMENT, "only a ROS map has positions in metres, and this was read as %s",
                maze->format);
}

bmz_status bmz_maze_frame(const bmz_maze *maze, bmz_frame *frame, bmz_error *error) {
    TRY(check_result_size(frame, error));
    TRY(check_frame(maze, error));
    hand_over(frame, &maze->frame, sizeof maze->frame);
    return BMZ_OK;
}

bmz_status bmz_maze_cell_at(const bmz_maze *maze, bmz_point point, bmz_cell *cell, bmz_error *error) {
    TRY(check_frame(maze, error));
    const bmz_frame *frame = &maze->frame;
    const bmz_grid *grid = maze->grid;
    const double x = point.x - frame->origin.x, y = point.y - frame->origin.y;
    const double cosine = cos(frame->yaw), sine = sin(frame->yaw);
    const double across = (x * cosine + y * sine) / frame->resolution + BORDER_SLACK;
    const double up = (y * cosine - x * sine) / frame->resolution + BORDER_SLACK;
    if (!(across >= 0 && across < grid->cols && up >= 0 && up < grid->rows))
        return FAIL(
            error, BMZ_ERROR_RANGE,
            "the position X,Y = %.10g,%.10g is off the map, which is %g m wide and %g m high, with its "
            "origin at %.10g,%.10g and a yaw of %g",
            point.x, point.y, grid->cols * frame->resolution, grid->rows * frame->resolution, frame->origin.x,
            frame->origin.y, frame->yaw);
    *cell = (bmz_cell){grid->rows - 1 - (int32_t)up, (int32_t)across};
    return BMZ_OK;
}

bmz_status bmz_maze_points_at(const bmz_maze *maze, const bmz_cell *cells, const bmz_position *positions,
                              size_t count, bmz_point *points, bmz_error *error) {
    TRY(check_frame(maze, error));
    if (count > 0 && !cells == !positions)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of cells and positions");
    const bmz_frame *frame = &maze->frame;
    const bmz_grid *grid = maze->grid;
    const double cosine = cos(frame->yaw), sine = sin(frame->yaw);
    for (size_t i = 0; i < count; i++) {
        if (cells) TRY(bmz_check_on_grid(grid, cells[i], "cell", error));
        const bmz_position place = cells ? (bmz_position){cells[i].row, cells[i].col} : positions[i];
        if (!(place.row >= -0.5 && place.row <= grid->rows - 0.5 && place.col >= -0.5 &&
              place.col <= grid->cols - 0.5))
            return FAIL(error, BMZ_ERROR_RANGE, "position %zu is off the map of %d rows and %d columns", i,
                        grid->rows, grid->cols);
        const double across = (place.col + 0.5) * frame->resolution,
                     up = (grid->rows - place.row - 0.5) * frame->resolution;
        points[i] = (bmz_point){frame->origin.x + across * cosine - up * sine,
                                frame->origin.y + across * sine + up * cosine};
    }
    return BMZ_OK;
}

bmz_status bmz_maze_point_at(const bmz_maze *maze, bmz_cell cell, bmz_point *point, bmz_error *error) {
    return bmz_maze_points_at(maze, &cell, NULL, 1, point, error);
}
