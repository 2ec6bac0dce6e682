#include "read/pictures/costs.h"

#include "grid/costs.h"
#include "read/pictures/pixels.h"

typedef struct Levels {
    bmz_reader *reader;
    bmz_maze *maze;
    double *costs;
} Levels;

static bmz_status put_levels(void *context, int32_t row, const void *pixels, bmz_error *error) {
    const Levels *levels = context;
    const Picture *picture = &levels->maze->picture;
    const uint16_t *rgba = pixels;
    for (int32_t col = 0; col < picture->cols; col++, rgba += 4) {
        const bool grey = rgba[0] == rgba[1] && rgba[0] == rgba[2];
        if (!grey || rgba[3] != picture->white)
            return FAIL_AT(error, 0, 0, "--costs needs a grey picture, and pixel %d,%d %s", row, col,
                           grey ? "is not opaque" : "has a colour");
        levels->costs[col] = rgba[0];
    }
    if (row % 256 == 255 &&
        !carry_on(levels->reader->options.progress, (uint64_t)row, (uint64_t)picture->rows))
        return FAIL_CANCELLED(error);
    return bmz_grid_put_costs(levels->maze->grid, row, levels->costs, levels->reader->row.items, error);
}

bmz_status bmz_read_picture_costs(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    if (reader->options.walls)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a picture of costs takes no --walls: level 0 is the wall");
    const Picture *picture = &maze->picture;
    Levels levels = {reader, maze, allocate(&maze->allocator, (size_t)picture->cols * sizeof(double))};
    if (!levels.costs) return FAIL_MEMORY(error);
    maze->markless = true;
    bmz_maze_note(maze, "grey levels from 1 to %" PRIu32 " are costs, and 0 is a wall", picture->white);
    const bmz_status status =
        bmz_picture_decode(picture, &maze->allocator, PIXELS_RGBA16, put_levels, &levels, error);
    bmz_release(&maze->allocator, levels.costs);
    return status;
}
