#include "parsing/rules.h"

uint32_t bmz_cli_moves(const cli_value *flags) {
    static const uint32_t choices[] = {4,
                                       8,
                                       BMZ_MOVES_ANY,
                                       BMZ_MOVES_KNIGHT,
                                       BMZ_MOVES_HEX_ODD_R,
                                       BMZ_MOVES_HEX_EVEN_R,
                                       BMZ_MOVES_HEX_ODD_Q,
                                       BMZ_MOVES_HEX_EVEN_Q,
                                       6,
                                       18,
                                       26};
    return flags[FLAG_MOVES].given ? choices[flags[FLAG_MOVES].choice] : 0;
}

static cli_exit check_polylines(const cli_value *flags) {
    static const cli_flag_id of_steps[] = {FLAG_DIRECTIONS, FLAG_FEWEST_TURNS, FLAG_CORNERS, FLAG_DIAGONAL},
                             of_costs[] = {FLAG_COSTS, FLAG_EXTRA, FLAG_INFLATE};
    const bool any_angle = bmz_cli_moves(flags) == BMZ_MOVES_ANY;
    for (size_t i = 0; any_angle && i < sizeof of_steps / sizeof *of_steps; i++)
        if (flags[of_steps[i]].given)
            return bmz_cli_complain(EXIT_BAD_INPUT, "--moves any makes no steps, which --%s needs",
                                    bmz_cli_flags[of_steps[i]].name);
    for (size_t i = 0; any_angle && i < sizeof of_costs / sizeof *of_costs; i++)
        if (flags[of_costs[i]].given)
            return bmz_cli_complain(EXIT_BAD_INPUT,
                                    "--moves any takes no costs; with --%s, give --moves 8 and --waypoints",
                                    bmz_cli_flags[of_costs[i]].name);
    if (flags[FLAG_WAYPOINTS].given && flags[FLAG_TURNING_POINTS].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "give just one of --waypoints and --turning-points");
    const cli_flag_id of_lines = flags[FLAG_WAYPOINTS].given ? FLAG_WAYPOINTS : FLAG_TURNING_POINTS;
    if (flags[of_lines].given && flags[FLAG_DIRECTIONS].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s leaves no steps, which --directions needs",
                                bmz_cli_flags[of_lines].name);
    return EXIT_ANSWERED;
}

static cli_exit check_world(const cli_value *flags) {
    if (!flags[FLAG_WORLD].given) return EXIT_ANSWERED;
    if (flags[FLAG_CELL_SIZE].given)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "--world takes the size of a cell from the map; drop --cell-size");
    if (flags[FLAG_MOVE].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--world gives metres, and --move counts cells; drop one");
    if (has_hexagons(flags))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--world is for square cells, not for hexagons");
    return EXIT_ANSWERED;
}

static cli_exit check_diagonals(const cli_value *flags) {
    const uint32_t moves = bmz_cli_moves(flags);
    if (flags[FLAG_DIAGONAL].given && flags[FLAG_CELL_SIZE].height != flags[FLAG_CELL_SIZE].width)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "the diagonal of an oblong --cell-size is its hypotenuse; drop --diagonal");
    if (flags[FLAG_CORNERS].given && moves != 8 && moves != 18 && moves != 26)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "--corners is for diagonal steps; give --moves 8, or in a volume 18 or 26");
    if (flags[FLAG_DIAGONAL].given && moves != 8)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "--diagonal is for diagonal steps on a flat map; give --moves 8");
    return EXIT_ANSWERED;
}

static cli_exit check_headings(const cli_value *flags) {
    const cli_flag_id id = flags[FLAG_FACING].given ? FLAG_FACING : FLAG_HEADINGS;
    if (!flags[id].given || flags[FLAG_TURN_COST].given) return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "--%s is for a unit that pays to turn; give --turn-cost",
                            bmz_cli_flags[id].name);
}

cli_exit bmz_cli_check_rules(cli_command_id command, const cli_value *flags) {
    if (command == COMMAND_EXPLAIN && (flags[FLAG_FROM].has_values || flags[FLAG_TO].has_values))
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "the classic search starts at 0, so explain takes no end with a value");
    cli_exit status = check_polylines(flags);
    if (status == EXIT_ANSWERED) status = check_world(flags);
    if (status == EXIT_ANSWERED) status = check_diagonals(flags);
    return status == EXIT_ANSWERED ? check_headings(flags) : status;
}
