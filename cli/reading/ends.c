#include "reading/ends.h"

#include "reading/extent.h"
#include "reading/mazes.h"
#include "reading/world.h"

#include <stdio.h>
#include <stdlib.h>

/* Negative numbers count from the end of the maze. */
static bmz_status place_cell(const cli_input *input, const char *flag, cli_numbers typed, bmz_cell *cell,
                             bmz_error *error) {
    const bmz_grid *grid = bmz_maze_grid(input->maze);
    const cli_numbers last = numbers_of((bmz_cell){bmz_grid_rows(grid) - 1, bmz_grid_cols(grid) - 1});
    cli_numbers forward = typed;
    for (int axis = 0; axis < typed.count; axis++)
        if (typed.at[axis] < 0) forward.at[axis] += last.at[axis] + 1;
    *cell = bmz_cli_cell_of(forward);
    if (is_on_map(input, *cell)) return BMZ_OK;
    return bmz_cli_set_error(
        error, BMZ_ERROR_RANGE, "--%s %s is off the maze, which has %s; a cell is %s, counted from %d", flag,
        bmz_cli_name_numbers(typed).text, bmz_cli_name_size(input).text, cell_form(), bmz_cli_notation.base);
}

static bmz_status place_cells(cli_input *input, cli_flag_id flag, bmz_error *error) {
    const cli_value *value = &input->arguments->flags[flag];
    cli_placed *placed = &input->placed[flag];
    if (value->place_count == 0) return BMZ_OK;
    if (!placed->cells) placed->cells = malloc(value->place_count * sizeof *placed->cells);
    if (!placed->values && value->has_values)
        placed->values = malloc(value->place_count * sizeof *placed->values);
    if (!placed->cells || (value->has_values && !placed->values))
        return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    const char *name = bmz_cli_flags[flag].name;
    bmz_status status = BMZ_OK;
    for (size_t i = 0; i < value->place_count && status == BMZ_OK; i++) {
        const cli_place *place = &value->places[i];
        status = input->arguments->flags[FLAG_WORLD].given
                     ? bmz_cli_place_point(input, name, place->point, &placed->cells[i], error)
                     : place_cell(input, name, place->typed, &placed->cells[i], error);
        /* An end's value is a length, but a cost has no unit. */
        if (placed->values)
            placed->values[i] = flag == FLAG_EXTRA ? place->value : place->value / input->unit;
    }
    return status;
}

static const char *see_on_wall(const cli_input *input) {
    return command_takes(input->arguments->command, FLAG_ON_WALL)
               ? " (--on-wall open or nearest takes such an end)"
               : "";
}

static bmz_status refuse_wall(const cli_input *input, const char *flag, const cli_place *place, bmz_cell cell,
                              bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    const char *hint = bmz_maze_wall_hint(input->maze);
    if (flags[FLAG_WORLD].given)
        return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT, "--%s %.10g,%.10g is on a wall%s (cell %s)%s",
                                 flag, place->point.x, place->point.y,
                                 flags[FLAG_UNKNOWN].choice == UNKNOWN_FREE
                                     ? ""
                                     : ", or in unknown space, which --unknown free opens",
                                 bmz_cli_name(cell).text, see_on_wall(input));
    return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT,
                             "--%s %s is on a wall%s; a cell is %s, counted from %d%s%s", flag,
                             bmz_cli_name_numbers(place->typed).text, see_on_wall(input), cell_form(),
                             bmz_cli_notation.base, *hint ? "; " : "", hint);
}

/* Only after bmz_maze_ends, which opens the way to a cell in a picture's closed margin. */
static bmz_status refuse_walls(const cli_input *input, cli_flag_id flag, bmz_error *error) {
    const cli_value *value = &input->arguments->flags[flag];
    const bmz_cell *cells = input->placed[flag].cells;
    for (size_t i = 0; i < value->place_count; i++)
        if (bmz_grid_is_wall(bmz_maze_grid(input->maze), cells[i]))
            return refuse_wall(input, bmz_cli_flags[flag].name, &value->places[i], cells[i], error);
    return BMZ_OK;
}

static bmz_status refuse_cleared(const cli_input *input, const char *role, const bmz_cell *cells,
                                 size_t count, bmz_error *error) {
    for (size_t i = 0; i < count; i++)
        if (bmz_grid_is_wall(bmz_maze_grid(input->maze), cells[i]))
            return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT,
                                     "the %s %s is too near a wall: --clearance %g closes it%s", role,
                                     bmz_cli_name_place(input->world, cells[i]).text,
                                     input->arguments->flags[FLAG_CLEARANCE].length, see_on_wall(input));
    return BMZ_OK;
}

bmz_status bmz_cli_find_obstacles(cli_input *input, bmz_query *query, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    bmz_status status = place_cells(input, FLAG_BLOCKED, error);
    if (status == BMZ_OK) status = place_cells(input, FLAG_EXTRA, error);
    query->blocked = input->placed[FLAG_BLOCKED].cells;
    query->blocked_count = flags[FLAG_BLOCKED].place_count;
    query->extra_cells = input->placed[FLAG_EXTRA].cells;
    query->extra_costs = input->placed[FLAG_EXTRA].values;
    query->extra_count = flags[FLAG_EXTRA].place_count;
    if (status != BMZ_OK || !flags[FLAG_CLEARANCE].given || is_inflated(input)) return status;
    return bmz_maze_add_clearance(input->maze, flags[FLAG_CLEARANCE].length / input->unit, error);
}

bmz_status bmz_cli_find_ends(cli_input *input, bmz_end needed, bmz_query *query, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    bmz_status status = place_cells(input, FLAG_FROM, error);
    if (status == BMZ_OK) status = place_cells(input, FLAG_TO, error);
    if (status != BMZ_OK) return status;
    query->starts = input->placed[FLAG_FROM].cells;
    query->start_values = input->placed[FLAG_FROM].values;
    query->start_count = flags[FLAG_FROM].place_count;
    query->targets = input->placed[FLAG_TO].cells;
    query->target_values = input->placed[FLAG_TO].values;
    query->target_count = flags[FLAG_TO].place_count;
    bool lacks_start = (needed & BMZ_END_START) && !query->start_count;
    bool lacks_target = (needed & BMZ_END_TARGET) && !query->target_count;
    if (flags[FLAG_WORLD].given && (lacks_start || lacks_target))
        return bmz_cli_set_error(error, BMZ_ERROR_INPUT, "a ROS map has no marks: give --%s X,Y",
                                 lacks_start ? "from" : "to");
    const bool refuses =
        flags[FLAG_ON_WALL].choice == BMZ_ON_WALL_ERROR && input->arguments->command != COMMAND_SIGHT;
    status = bmz_maze_ends(input->maze, needed, query, error);
    if (status == BMZ_OK && refuses) status = refuse_walls(input, FLAG_FROM, error);
    if (status == BMZ_OK && refuses) status = refuse_walls(input, FLAG_TO, error);
    if (status == BMZ_OK) status = bmz_cli_find_obstacles(input, query, error);
    if (status != BMZ_OK || !refuses || !flags[FLAG_CLEARANCE].given) return status;
    status = refuse_cleared(input, "start", query->starts, query->start_count, error);
    return status == BMZ_OK ? refuse_cleared(input, "target", query->targets, query->target_count, error)
                            : status;
}

void bmz_cli_tell_move(const cli_input *input, const char *file, uint64_t line, const char *role,
                       bmz_cell from, bmz_cell to) {
    if ((from.row == to.row && from.col == to.col) || input->arguments->flags[FLAG_QUIET].given) return;
    char text[4 * sizeof(cli_cell_name)];
    snprintf(text, sizeof text, "the %s %s is moved to the nearest floor, %s", role,
             bmz_cli_name_place(input->world, from).text, bmz_cli_name_place(input->world, to).text);
    bmz_cli_note(file, line, text);
}

bmz_status bmz_cli_try_end(bmz_solver *solver, const bmz_query *query, bmz_cell *end, bmz_error *error) {
    bmz_query still = *query;
    still.starts = still.targets = end;
    still.flags &= ~(uint64_t)BMZ_QUERY_HEADINGS;
    still.start_count = still.target_count = 1;
    still.start_values = still.target_values = still.initial = NULL;
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(solver, &still, &route, error);
    if (status == BMZ_OK) *end = route.start;
    return status;
}

bmz_status bmz_cli_tell_moves(const cli_input *input, bmz_solver *solver, const bmz_query *query,
                              bmz_error *error) {
    if (input->arguments->flags[FLAG_ON_WALL].choice != BMZ_ON_WALL_NEAREST) return BMZ_OK;
    for (size_t i = 0; i < query->start_count + query->target_count; i++) {
        const bool is_start = i < query->start_count;
        const bmz_cell end = is_start ? query->starts[i] : query->targets[i - query->start_count];
        bmz_cell moved = end;
        const bmz_status status = bmz_cli_try_end(solver, query, &moved, error);
        if (status != BMZ_OK) return status;
        bmz_cli_tell_move(input, input->name, bmz_cli_maze_line(input), is_start ? "start" : "target", end,
                          moved);
    }
    return BMZ_OK;
}
