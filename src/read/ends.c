/* The ends of a maze: its marks or, for want of those, the openings in its outer wall. */
#include "read/outside.h"

static const char *name_of_end(bmz_end end) { return end == BMZ_END_START ? "start" : "target"; }
static const char *flag_of_end(bmz_end end) { return end == BMZ_END_START ? "--from" : "--to"; }

static const char *how_to_mark(const bmz_maze *maze, bmz_end end) {
    const bool start = end == BMZ_END_START;
    if (maze->markless) return "";
    if (maze->of_numbers)
        return start ? "name its number with --start-mark, or " : "name its number with --target-mark, or ";
    if (maze->picture.format)
        return start ? "mark one with a green spot, or " : "mark one with a red spot, or ";
    return start ? "mark one with S, name its symbol with --start-mark, or "
                 : "mark one with T, name its symbol with --target-mark, or ";
}

static bmz_status fail_no_end(const bmz_maze *maze, bmz_end end, bmz_error *error) {
    const OuterWall *wall = &maze->outer_wall;
    const char *hint = bmz_maze_wall_hint(maze);
    if (wall->opening_count < 2)
        return FAIL_AT(error, maze->line, 0, "the maze has no %s%s: %sgive %s %s%s%s", name_of_end(end),
                       !wall->found               ? ""
                       : wall->opening_count == 0 ? ", and no opening in its outer wall"
                                                  : ", and its outer wall has 1 opening",
                       how_to_mark(maze, end), flag_of_end(end), form_of(maze->notation), *hint ? "; " : "",
                       hint);
    char list[LISTED_OPENINGS * 32];
    size_t used = 0;
    for (size_t i = 0; i < MIN(wall->opening_count, LISTED_OPENINGS); i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s %s", i ? ", " : "", flag_of_end(end),
                                 name_of(maze->notation, wall->openings[i]).text);
    return FAIL_AT(
        error, maze->line, 0,
        "the maze has no %s, and its outer wall has %zu openings: give --from and --to, such as %s",
        name_of_end(end), wall->opening_count, list);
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

static bool is_well_within(const bmz_maze *maze, bmz_cell cell) {
    const OuterWall *wall = &maze->outer_wall;
    if (!maze->is_thin) return bmz_is_well_within(wall, cell);
    return distance_to(cell, wall->openings, MIN(wall->opening_count, LISTED_OPENINGS)) > 0;
}

static bool any_within(const bmz_maze *maze, const bmz_cell *cells, size_t count) {
    for (size_t i = 0; cells && i < count; i++)
        if (is_well_within(maze, cells[i])) return true;
    return false;
}

/* A lone opening is the way out from the other end. Of two it is the one further from that end, but a mark
 * well within the maze does not say which. */
static const bmz_cell *choose_opening(const bmz_maze *maze, bmz_end end, const bmz_query *query) {
    const OuterWall *wall = &maze->outer_wall;
    const bool start = end == BMZ_END_START;
    const Cells *marks = start ? &maze->targets : &maze->starts;
    const size_t given = start ? query->target_count : query->start_count,
                 count = given ? given : marks->count;
    const bmz_cell *others = !given ? marks->items : start ? query->targets : query->starts;
    const bool is_within = any_within(maze, others, count);
    if (wall->opening_count == 1) return is_within ? wall->openings : NULL;
    if (wall->opening_count != 2 || (marks->count > 0 && is_within)) return NULL;
    const int64_t first = distance_to(wall->openings[0], others, count),
                  second = distance_to(wall->openings[1], others, count);
    return &wall->openings[first == second ? !start : second > first];
}

static void open_spot(bmz_maze *maze, Spot *spot) {
    for (size_t i = 0; i < spot->walls.count; i++)
        if (!maze->outer_wall.margin_closed || outline_has(&maze->outer_wall.outline, spot->walls.items[i]))
            bmz_grid_set_wall(maze->grid, spot->walls.items[i], false, NULL);
    spot->walls.count = 0;
}

static bmz_status take_opening(bmz_maze *maze, bmz_end end, bmz_query *query, bmz_error *error) {
    OuterWall *wall = &maze->outer_wall;
    const bool start = end == BMZ_END_START;
    const bmz_error *doubt = start ? &maze->start_doubt : &maze->target_doubt;
    if (doubt->line) return FAIL_AT(error, doubt->line, 0, "%s", doubt->message);
    if (may_have_outer_wall(maze) && !wall->sought && !bmz_find_outer_wall(maze->grid, false, wall))
        return FAIL_MEMORY(error);
    const bool has_no_end =
        !query->start_count && !query->target_count && !maze->starts.count && !maze->targets.count;
    if (has_no_end && maze->picture.format && !bmz_look_within_frame(maze->grid, wall, NULL, 0))
        return FAIL_MEMORY(error);
    const bmz_cell *opening = choose_opening(maze, end, query);
    if (!opening) return fail_no_end(maze, end, error);
    /* A dark spot was floor while the openings were sought, so it may lie in this one. */
    for (Spot *spot = maze->spots; spot < maze->spots + COUNT_OF(maze->spots); spot++)
        if (spot->walls.count && distance_to(*opening, spot->walls.items, spot->walls.count) == 0)
            open_spot(maze, spot);
    *(start ? &query->starts : &query->targets) = opening;
    *(start ? &query->start_count : &query->target_count) = 1;
    bmz_maze_note(maze, "the opening at %s is the %s", name_of(maze->notation, *opening).text,
                  name_of_end(end));
    return wall->opening_count == 2 ? bmz_close_outside(maze, error) : BMZ_OK;
}

static void uncover_spot(bmz_maze *maze, bmz_end end, bmz_cell centre) {
    Spot *spot = &maze->spots[end == BMZ_END_TARGET];
    if (!spot->colour) return;
    open_spot(maze, spot);
    bmz_maze_note(maze, "the %s spot at %s is the %s", spot->colour, name_of(maze->notation, centre).text,
                  name_of_end(end));
}

/* A maze in a frame has a margin too, if the ends are that maze's. */
static bmz_status close_margin_in_frame(bmz_maze *maze, const bmz_query *query, bmz_error *error) {
    OuterWall *wall = &maze->outer_wall;
    if (!maze->picture.format || wall->opening_count > 0 || query->start_count != 1 ||
        query->target_count != 1 || !query->starts || !query->targets)
        return BMZ_OK;
    if (!bmz_look_within_frame(maze->grid, wall, (bmz_cell[]){*query->starts, *query->targets}, 2))
        return FAIL_MEMORY(error);
    return wall->opening_count == 2 ? bmz_close_outside(maze, error) : BMZ_OK;
}

static bmz_status take_starts(bmz_maze *maze, bmz_query *query, bmz_error *error) {
    const Cells *marks = &maze->starts;
    if (marks->count == 0) return take_opening(maze, BMZ_END_START, query, error);
    uncover_spot(maze, BMZ_END_START, *marks->items);
    query->start_count = maze->all_starts ? marks->count : 1;
    query->starts = marks->items + marks->count - query->start_count;
    if (query->start_count < marks->count)
        bmz_maze_note(maze,
                      "there are %zu start marks, and the last, at %s, is the start (or give --all-starts)",
                      marks->count, name_of(maze->notation, *query->starts).text);
    return BMZ_OK;
}

static bmz_status take_targets(bmz_maze *maze, bmz_query *query, bmz_error *error) {
    if (maze->targets.count == 0) return take_opening(maze, BMZ_END_TARGET, query, error);
    uncover_spot(maze, BMZ_END_TARGET, *maze->targets.items);
    query->targets = maze->targets.items;
    query->target_count = maze->targets.count;
    return BMZ_OK;
}

bmz_status bmz_maze_ends(bmz_maze *maze, bmz_end needed, bmz_query *query, bmz_error *error) {
    if ((needed & BMZ_END_START) && query->start_count == 0) TRY(take_starts(maze, query, error));
    if ((needed & BMZ_END_TARGET) && query->target_count == 0) TRY(take_targets(maze, query, error));
    TRY(close_margin_in_frame(maze, query, error));
    if (!maze->outer_wall.margin_closed) return BMZ_OK;
    for (size_t i = 0; query->starts && i < query->start_count; i++)
        if (!bmz_open_approach(maze->grid, &maze->outer_wall, query->starts[i])) return FAIL_MEMORY(error);
    for (size_t i = 0; query->targets && i < query->target_count; i++)
        if (!bmz_open_approach(maze->grid, &maze->outer_wall, query->targets[i])) return FAIL_MEMORY(error);
    return BMZ_OK;
}
