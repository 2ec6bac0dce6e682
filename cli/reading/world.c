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
    if (!world) return BMZ_OK;
    input->world = input->maze;
    input->unit = frame.resolution;
    return BMZ_OK;
}

bmz_status bmz_cli_place_point(const cli_input *input, const char *flag, bmz_point point, bmz_cell *cell,
                               bmz_error *error) {
    bmz_error cause;
    bmz_status status = bmz_maze_cell_at(input->maze, point, cell, &cause);
    return status == BMZ_OK ? BMZ_OK : bmz_cli_set_error(error, status, "--%s: %s", flag, cause.message);
}
