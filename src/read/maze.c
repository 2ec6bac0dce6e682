#include "read/maze.h"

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
    bmz_release(&maze->allocator, maze->targets.items);
    *maze = (bmz_maze){.allocator = maze->allocator};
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

bmz_status bmz_maze_ends(bmz_maze *maze, bmz_end needed, bmz_query *query, bmz_error *error) {
    if ((needed & BMZ_END_START) && query->start_count == 0) {
        if (maze->start_marks == 0)
            return FAIL_AT(error, maze->line, 0, "the maze has no start: %sgive --from ROW,COL",
                           maze->markless ? "" : "mark one with S, or ");
        if (maze->start_marks > 1)
            bmz_maze_note(maze, "there are %" PRIu64 " start marks, and the last, at %d,%d, is the start",
                          maze->start_marks, maze->start.row, maze->start.col);
        query->starts = &maze->start;
        query->start_count = 1;
    }
    if ((needed & BMZ_END_TARGET) && query->target_count == 0) {
        if (maze->targets.count == 0)
            return FAIL_AT(error, maze->line, 0, "the maze has no target: %sgive --to ROW,COL",
                           maze->markless ? "" : "mark one with T, or ");
        query->targets = maze->targets.items;
        query->target_count = maze->targets.count;
    }
    return BMZ_OK;
}
