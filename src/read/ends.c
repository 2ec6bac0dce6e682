/* The ends of a maze: its marks or, where it has none, the two openings in its outer wall. */
#include "read/maze.h"

#include <stdio.h>

static bmz_status fail_no_end(const bmz_maze *maze, bmz_end end, bmz_error *error) {
    const bool start = end == BMZ_END_START;
    const char *name = start ? "start" : "target", *flag = start ? "--from" : "--to";
    const OuterWall *wall = &maze->outer_wall;
    const bool drawn = maze->picture.format && !maze->markless;
    if (wall->opening_count == 0 || wall->opening_count == 2) {
        const char *how = drawn
                              ? (start ? "mark one with a green spot, or " : "mark one with a red spot, or ")
                              : (start ? "mark one with S, or " : "mark one with T, or ");
        const bool shut = wall->found && wall->opening_count == 0;
        return FAIL_AT(error, maze->line, 0, "the maze has no %s%s: %sgive %s ROW,COL%s", name,
                       shut ? ", and no opening in its outer wall" : "", maze->markless ? "" : how, flag,
                       drawn && start ? "; for light walls, give --walls light" : "");
    }
    char list[LISTED_OPENINGS * 32];
    size_t used = 0;
    for (size_t i = 0; i < MIN(wall->opening_count, LISTED_OPENINGS); i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s %d,%d", i ? ", " : "", flag,
                                 wall->openings[i].row, wall->openings[i].col);
    return FAIL_AT(
        error, maze->line, 0,
        "the maze has no %s, and its outer wall has %zu opening%s, not 2: give --from and --to, such as %s",
        name, wall->opening_count, wall->opening_count == 1 ? "" : "s", list);
}

static int64_t distance_to(bmz_cell opening, const bmz_cell *cells, size_t count) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; cells && i < count; i++) {
        const int64_t down = (int64_t)cells[i].row - opening.row,
                      across = (int64_t)cells[i].col - opening.col;
        least = MIN(least, MAX(down, -down) + MAX(across, -across));
    }
    return least;
}

/* The opening that is further from the other end, if that is known. */
static bmz_status take_opening(bmz_maze *maze, bmz_end end, bmz_query *query, bmz_error *error) {
    OuterWall *wall = &maze->outer_wall;
    const bool unmarked = maze->start_marks == 0 && maze->targets.count == 0 && !maze->markless;
    const bmz_error *doubt = end == BMZ_END_START ? &maze->start_doubt : &maze->target_doubt;
    if (doubt->line) return FAIL_AT(error, doubt->line, 0, "%s", doubt->message);
    if (unmarked && !wall->sought && !has_costs(maze->grid)) bmz_find_outer_wall(maze->grid, false, wall);
    if (wall->opening_count != 2) return fail_no_end(maze, end, error);
    const bool start = end == BMZ_END_START;
    const bmz_cell *others = start ? query->targets : query->starts;
    const size_t count = start ? query->target_count : query->start_count;
    const int64_t first = distance_to(wall->openings[0], others, count),
                  second = distance_to(wall->openings[1], others, count);
    const bmz_cell *opening = &wall->openings[first == second ? !start : second > first];
    *(start ? &query->starts : &query->targets) = opening;
    *(start ? &query->start_count : &query->target_count) = 1;
    bmz_maze_note(maze, "the opening at %d,%d is the %s", opening->row, opening->col,
                  start ? "start" : "target");
    if (!wall->margin_closed) bmz_close_margin(maze->grid, wall);
    return BMZ_OK;
}

static bmz_status take_start(bmz_maze *maze, bmz_query *query, bmz_error *error) {
    if (maze->start_marks == 0) return take_opening(maze, BMZ_END_START, query, error);
    if (maze->start_marks > 1)
        bmz_maze_note(maze, "there are %" PRIu64 " start marks, and the last, at %d,%d, is the start",
                      maze->start_marks, maze->start.row, maze->start.col);
    query->starts = &maze->start;
    query->start_count = 1;
    return BMZ_OK;
}

static bmz_status take_targets(bmz_maze *maze, bmz_query *query, bmz_error *error) {
    if (maze->targets.count == 0) return take_opening(maze, BMZ_END_TARGET, query, error);
    query->targets = maze->targets.items;
    query->target_count = maze->targets.count;
    return BMZ_OK;
}

bmz_status bmz_maze_ends(bmz_maze *maze, bmz_end needed, bmz_query *query, bmz_error *error) {
    if ((needed & BMZ_END_START) && query->start_count == 0) TRY(take_start(maze, query, error));
    if ((needed & BMZ_END_TARGET) && query->target_count == 0) TRY(take_targets(maze, query, error));
    if (!maze->outer_wall.margin_closed) return BMZ_OK;
    for (size_t i = 0; query->starts && i < query->start_count; i++)
        bmz_open_approach(maze->grid, &maze->outer_wall, query->starts[i]);
    for (size_t i = 0; query->targets && i < query->target_count; i++)
        bmz_open_approach(maze->grid, &maze->outer_wall, query->targets[i]);
    return BMZ_OK;
}
