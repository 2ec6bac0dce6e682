#include "reading/lattice.h"

#include "parsing/rules.h"

#include <stdlib.h>

bmz_wrap bmz_cli_wrap(const cli_input *input) {
    const cli_value *wrap = &input->arguments->flags[FLAG_WRAP];
    return wrap->given ? (bmz_wrap)(BMZ_WRAP_ROWS + wrap->choice) : BMZ_WRAP_NONE;
}

static bool is_too_short(int32_t period) { return period > 0 && period < SHORTEST_PERIOD; }

cli_compass bmz_cli_compass(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    const bmz_grid *grid = bmz_maze_grid(input->maze);
    cli_compass compass = {.keypad = bmz_cli_moves(flags) == 8 || has_hexagons(flags),
                           .digits_only = has_hexagons(flags),
                           .period = {bmz_cli_wrap(input) & BMZ_WRAP_ROWS ? bmz_grid_rows(grid) : 0,
                                      bmz_cli_wrap(input) & BMZ_WRAP_COLS ? bmz_grid_cols(grid) : 0}};
    for (size_t i = 0; i < flags[FLAG_MOVE].place_count; i++) {
        const bmz_voxel offset = bmz_cli_offset_of(flags[FLAG_MOVE].places[i].typed);
        compass.keypad |= offset.row && offset.col;
        if (abs(offset.row) > 1 || abs(offset.col) > 1) compass.spoiler = "a --move past the next cell";
    }
    if (is_too_short(compass.period.row) || is_too_short(compass.period.col))
        compass.spoiler = "--wrap on a side of one or two cells";
    if (bmz_cli_moves(flags) == BMZ_MOVES_KNIGHT) compass.spoiler = "--moves knight";
    if (flags[FLAG_LINKS].given) compass.spoiler = "--links";
    if (bmz_cli_notation.volume) compass.spoiler = "the levels of a volume";
    compass.keypad &= !compass.spoiler;
    return compass;
}

bool bmz_cli_has_other_lengths(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    const uint32_t moves = bmz_cli_moves(flags);
    return moves == 18 || moves == 26 || moves == BMZ_MOVES_ANY ||
           (moves == 8 && flags[FLAG_DIAGONAL].length != 1) || flags[FLAG_MOVE].has_values ||
           flags[FLAG_LINKS].given || flags[FLAG_TURN_COST].given;
}

static bmz_status refuse_count(cli_flag_id id, const char *text, const char *form, bmz_error *error) {
    return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT, "the map is %s, so --%s takes %s, not '%s'",
                             bmz_cli_notation.volume ? "a volume" : "flat", bmz_cli_flags[id].name, form,
                             text);
}

static bmz_status check_counts(const cli_value *flags, bmz_error *error) {
    const bool is_flat = !bmz_cli_notation.volume;
    const cli_value *sizes = &flags[FLAG_CELL_SIZE];
    if (sizes->count > 1 && sizes->count != (size_t)axis_count())
        return refuse_count(FLAG_CELL_SIZE, sizes->text, is_flat ? "H,W" : "D,H,W", error);
    for (cli_flag_id id = 0; id < FLAG_COUNT && !flags[FLAG_WORLD].given; id++) {
        const char *form = id != FLAG_MOVE ? cell_form() : is_flat ? "two offsets" : "three offsets";
        for (size_t i = 0; i < flags[id].place_count; i++)
            if (flags[id].places[i].typed.count != axis_count())
                return refuse_count(id, flags[id].places[i].text, form, error);
    }
    return BMZ_OK;
}

/* What is asked for that knows only the squares of an open plane, or NULL. */
static const char *needs_open_plane(const cli_arguments *arguments) {
    if (arguments->command == COMMAND_SIGHT || arguments->command == COMMAND_EXPLAIN)
        return bmz_cli_commands[arguments->command].name;
    if (arguments->flags[FLAG_TO_WALLS].given) return "--to-walls";
    return arguments->flags[FLAG_CLEARANCE].length > 0 ? "--clearance" : NULL;
}

/* What makes the map another thing than that, or NULL. */
static const char *spoils_open_plane(const cli_input *input) {
    if (bmz_cli_notation.volume) return "a volume";
    if (has_hexagons(input->arguments->flags)) return "hexagons";
    if (bmz_cli_wrap(input)) return "--wrap";
    return bmz_grid_has_closed_exits(bmz_maze_grid(input->maze)) ? "thin walls or one-way cells" : NULL;
}

bool bmz_cli_is_lattice(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    return spoils_open_plane(input) || bmz_cli_moves(flags) == BMZ_MOVES_KNIGHT || flags[FLAG_MOVE].given ||
           flags[FLAG_LINKS].given || flags[FLAG_TURN_COST].given;
}

static bmz_status refuse_pair(const char *wish, const char *spoiler, bmz_error *error) {
    if (!wish || !spoiler) return BMZ_OK;
    return bmz_cli_set_error(error, BMZ_ERROR_UNSUPPORTED, "%s cannot be used with %s", wish, spoiler);
}

bmz_status bmz_cli_check_lattice(const cli_input *input, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    bmz_status status = check_counts(flags, error);
    if (status == BMZ_OK)
        status = refuse_pair(needs_open_plane(input->arguments), spoils_open_plane(input), error);
    if (status != BMZ_OK || !flags[FLAG_DIRECTIONS].given) return status;
    return refuse_pair("--directions", bmz_cli_compass(input).spoiler, error);
}
