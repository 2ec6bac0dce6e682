#include "read/maze.h"

#include "grid/edit.h"

#include <stdarg.h>
#include <stdio.h>

void bmz_maze_note(bmz_maze *maze, const char *format, ...) {
    char clause[sizeof maze->notes];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    bmz_make_printable(clause);
    const size_t used = strlen(maze->notes), gap = used ? 2 : 0, length = strlen(clause);
    if (strstr(maze->notes, clause) || used + gap + length >= sizeof maze->notes) return;
    memcpy(maze->notes + used, "; ", gap);
    memcpy(maze->notes + used + gap, clause, length + 1);
}

void bmz_maze_clear(bmz_maze *maze) {
    bmz_grid_destroy(maze->grid);
    RELEASE_ALL(&maze->allocator, maze->starts.items, maze->targets.items, maze->spots[0].walls.items,
                maze->spots[1].walls.items, maze->unknown.items, maze->picture.encoded.items);
    bmz_release_outer_wall(&maze->allocator, &maze->outer_wall);
    *maze = (bmz_maze){.allocator = maze->allocator,
                       .notation = maze->notation,
                       .all_starts = maze->all_starts,
                       .values = maze->values,
                       .outside = maze->outside};
}

void bmz_maze_destroy(bmz_maze *maze) {
    if (!maze) return;
    const bmz_allocator allocator = maze->allocator;
    bmz_maze_clear(maze);
    bmz_release(&allocator, maze);
}

bmz_grid *bmz_maze_grid(bmz_maze *maze) { return maze->grid; }
const char *bmz_maze_format(const bmz_maze *maze) { return maze->format; }
uint64_t bmz_maze_line(const bmz_maze *maze) { return maze->line; }
const char *bmz_maze_notes(const bmz_maze *maze) { return maze->notes; }
const char *bmz_maze_wall_hint(const bmz_maze *maze) { return maze->wall_hint ? maze->wall_hint : ""; }

bmz_status bmz_maze_add_clearance(bmz_maze *maze, double radius, bmz_error *error) {
    return bmz_clear_round_walls(maze->grid, maze->grid->soft, radius, error);
}

bmz_status bmz_maze_unknown(const bmz_maze *maze, uint8_t *mask, bmz_error *error) {
    if (maze->unknown.count == 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "only a ROS map has unknown cells, and this was read as %s",
                    maze->format);
    const Box all = box_of_grid(maze->grid);
    FOR_EACH_SQUARE(cell, all, 1) *mask++ = is_unknown(maze, cell);
    return BMZ_OK;
}
