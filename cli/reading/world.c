#include "reading/world.h"

bmz_status bmz_cli_find_unit(cli_input *input, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    const bool world = flags[FLAG_WORLD].given;
    input->unit = 1;
    if (!world && !flags[FLAG_UNKNOWN].given) return BMZ_OK;
    bmz_frame frame = {.size = sizeof frame};
    if (bmz_maze_frame(input->maze, &frame, error) != BMZ_OK)
        return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT,
                                 "--%s is for a ROS map, given as its YAML file; this was read as %s",
                                 world ? "world" : "unknown", bmz_maze_format(input->maze));
    if (world) input->unit = frame.resolution;
    return BMZ_OK;
}

bmz_status bmz_cli_place_point(const cli_input *input, const char *flag, bmz_point point, bmz_cell *cell,
                               bmz_error *error) {
    bmz_error cause;
    bmz_status status = bmz_maze_cell_at(input->maze, point, cell, &cause);
    if (status != BMZ_OK) return bmz_cli_set_error(error, status, "--%s: %s", flag, cause.message);
    if (!bmz_grid_is_wall(bmz_maze_grid(input->maze), *cell)) return BMZ_OK;
    return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT, "--%s %.10g,%.10g is on a wall%s (cell %s)", flag,
                             point.x, point.y,
                             input->arguments->flags[FLAG_UNKNOWN].choice == UNKNOWN_FREE
                                 ? ""
                                 : ", or in unknown space, which --unknown free opens",
                             bmz_cli_name(*cell).text);
}

static bmz_status check_clear(const cli_input *input, const char *role, const bmz_cell *cells, size_t count,
                              bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    for (size_t i = 0; i < count; i++) {
        if (!bmz_grid_is_wall(bmz_maze_grid(input->maze), cells[i])) continue;
        bmz_point place = {pair_of(cells[i]).first, pair_of(cells[i]).second};
        if (flags[FLAG_WORLD].given) bmz_maze_point_at(input->maze, cells[i], &place, error);
        return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT,
                                 "the %s %.10g,%.10g is too near a wall: --clearance %g closes it", role,
                                 place.x, place.y, flags[FLAG_CLEARANCE].length);
    }
    return BMZ_OK;
}

bmz_status bmz_cli_apply_clearance(const cli_input *input, const bmz_query *query, bmz_error *error) {
    const cli_value *clearance = &input->arguments->flags[FLAG_CLEARANCE];
    if (!clearance->given) return BMZ_OK;
    bmz_status status = bmz_maze_add_clearance(input->maze, clearance->length / input->unit, error);
    if (status != BMZ_OK || !query) return status;
    status = check_clear(input, "start", query->starts, query->start_count, error);
    return status == BMZ_OK ? check_clear(input, "target", query->targets, query->target_count, error)
                            : status;
}
