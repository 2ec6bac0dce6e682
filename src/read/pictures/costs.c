#include "read/pictures/costs.h"

#include "read/costs.h"
#include "read/pictures/pixels.h"

typedef struct Levels {
    bmz_reader *reader;
    bmz_maze *maze;
} Levels;

static bmz_status put_levels(void *context, int32_t row, const void *pixels, bmz_error *error) {
    const Levels *levels = context;
    const Picture *picture = &levels->maze->picture;
    if (row % 256 == 255 &&
        !carry_on(levels->reader->options.progress, (uint64_t)row, (uint64_t)picture->rows))
        return FAIL_CANCELLED(error);
    return bmz_maze_put_costs(levels->maze, row, pixels, levels->reader->row.items, error);
}

bmz_status bmz_read_picture_costs(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    if (reader->options.walls)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a picture of costs takes no --walls: level 0 is the wall");
    const Picture *picture = &maze->picture;
    maze->markless = true;
    maze->wall_hint = ZERO_IS_A_WALL;
    bmz_maze_note(maze, "grey levels from 1 to %" PRIu32 " are costs, and 0 is a wall", picture->white);
    return bmz_decode_maze_picture(maze, PIXELS_LEVELS, put_levels, &(Levels){reader, maze}, error);
}
