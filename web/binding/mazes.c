/* Reading and making mazes, which only the playground's module has. */
#include "binding.h"

/* `base` is -1 where it is not given. */
EXPORT(bmz_status, reader_create)
(const void *data, size_t size, const char *walls, const char *start_mark, const char *target_mark,
 bool costs, int32_t base, bool xy, bool all_starts, uint32_t outside) {
    const bmz_source source = {.size = sizeof source, .data = data, .data_size = size};
    const bmz_read_options options = {.size = sizeof options,
                                      .walls = walls,
                                      .start_mark = start_mark,
                                      .target_mark = target_mark,
                                      .costs = costs,
                                      .base = base == 1,
                                      .has_base = base >= 0,
                                      .xy = xy,
                                      .all_starts = all_starts,
                                      .outside = outside};
    bmz_reader *reader;
    const bmz_status status = bmz_reader_create(&source, &options, &reader, &error);
    return give(status, reader);
}

EXPORT(void, reader_destroy)(bmz_reader *reader) { bmz_reader_destroy(reader); }

EXPORT(bmz_status, reader_next)(bmz_reader *reader) {
    bmz_maze *maze = NULL;
    const bmz_status status = bmz_reader_next(reader, &maze, &error);
    return give(status, maze);
}

EXPORT(bmz_status, generate)(bmz_maze_kind kind, int32_t rows, int32_t cols, uint64_t seed) {
    const bmz_generate_options options = {.size = sizeof options, .seed = seed};
    bmz_maze *maze;
    const bmz_status status = bmz_generate(kind, rows, cols, &options, &maze, &error);
    return give(status, maze);
}

EXPORT(void, maze_destroy)(bmz_maze *maze) { bmz_maze_destroy(maze); }
EXPORT(bmz_grid *, maze_grid)(bmz_maze *maze) { return bmz_maze_grid(maze); }
EXPORT(bool, grid_is_volume)(bmz_grid *grid) { return bmz_grid_volume(grid) != NULL; }
EXPORT(bool, grid_has_closed_exits)(const bmz_grid *grid) { return bmz_grid_has_closed_exits(grid); }
EXPORT(const char *, maze_notes)(const bmz_maze *maze) { return bmz_maze_notes(maze); }

EXPORT(bmz_status, maze_ends)(bmz_maze *maze, bmz_end needed) {
    const bmz_status status = bmz_maze_ends(maze, needed, &query, &error);
    results[0] = address_of(query.starts);
    results[1] = (double)query.start_count;
    results[2] = address_of(query.targets);
    results[3] = (double)query.target_count;
    return status;
}
