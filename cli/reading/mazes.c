#include "reading/mazes.h"

#include "printing/output.h"
#include "reading/world.h"
#include "system/system.h"

#include <stdlib.h>

bmz_status bmz_cli_open_input(const cli_arguments *arguments, const char *path, cli_input *input,
                              bmz_error *error) {
    const cli_value *flags = arguments->flags;
    if (!path && !flags[FLAG_QUIET].given && bmz_cli_is_terminal(STANDARD_INPUT)) {
        bmz_cli_note(NULL, 0,
                     "waiting for a maze: type ROWS COLS, then the rows; " END_OF_INPUT_KEY
                     " ends (see --help)");
        bmz_cli_flush_streams();
    }
    if (path && strcmp(path, "-") == 0) path = NULL;
    *input = (cli_input){.arguments = arguments, .name = path ? path : "<stdin>"};
    bmz_source source = {.size = sizeof source, .path = path, .descriptor = STANDARD_INPUT};
    bmz_read_options options = {
        .size = sizeof options,
        .walls = flags[FLAG_WALLS].text,
        .start_mark = flags[FLAG_START_MARK].text,
        .target_mark = flags[FLAG_TARGET_MARK].text,
        .costs = flags[FLAG_COSTS].given,
        .base = flags[FLAG_BASE].choice,
        .has_base = flags[FLAG_BASE].given,
        .xy = flags[FLAG_XY].given,
        .all_starts = flags[FLAG_ALL_STARTS].given,
    };
    if (flags[FLAG_UNKNOWN].given) options.unknown = BMZ_UNKNOWN_WALL + flags[FLAG_UNKNOWN].choice;
    if (flags[FLAG_OUTSIDE].given)
        options.outside = flags[FLAG_OUTSIDE].choice == OUTSIDE_OPEN ? BMZ_OUTSIDE_OPEN : BMZ_OUTSIDE_CLOSED;
    return bmz_reader_create(&source, &options, &input->reader, error);
}

void bmz_cli_close_input(cli_input *input) {
    bmz_maze_destroy(input->maze);
    bmz_reader_destroy(input->reader);
    for (cli_flag_id flag = 0; flag < FLAG_COUNT; flag++) {
        free(input->placed[flag].cells);
        free(input->placed[flag].values);
    }
}

bmz_status bmz_cli_next_maze(cli_input *input, bmz_error *error) {
    if (!bmz_reader_ready(input->reader)) bmz_cli_flush_streams();
    bmz_maze_destroy(input->maze);
    input->maze = NULL;
    bmz_status status = bmz_reader_next(input->reader, &input->maze, error);
    if (status != BMZ_OK) return status;
    input->mazes_read++;
    return bmz_cli_find_unit(input, error);
}

bmz_status bmz_cli_only_maze(cli_input *input, bmz_error *error) {
    bmz_status status = bmz_cli_next_maze(input, error);
    if (status != BMZ_OK) return status;
    bmz_maze *second;
    status = bmz_reader_next(input->reader, &second, error);
    if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
    cli_command_id command = input->arguments->command;
    bmz_cli_set_error(error, BMZ_ERROR_INPUT, "a second maze starts here, and %s takes a file with one maze",
                      command == COMMAND_SOLVE ? "a drawing" : bmz_cli_commands[command].name);
    error->line = bmz_maze_line(second);
    bmz_maze_destroy(second);
    return BMZ_ERROR_INPUT;
}

uint64_t bmz_cli_maze_line(const cli_input *input) {
    return input->maze && input->mazes_read > 1 ? bmz_maze_line(input->maze) : 0;
}

void bmz_cli_tell_notes(const cli_input *input) {
    const char *notes = bmz_maze_notes(input->maze);
    if (*notes && !input->arguments->flags[FLAG_QUIET].given)
        bmz_cli_note(input->name, bmz_cli_maze_line(input), notes);
}

void bmz_cli_hint_at_walls(const cli_input *input) {
    const char *hint = bmz_maze_wall_hint(input->maze);
    if (!strstr(bmz_maze_notes(input->maze), hint) && !input->arguments->flags[FLAG_QUIET].given)
        bmz_cli_note(input->name, bmz_cli_maze_line(input), hint);
}

cli_exit bmz_cli_report_input(const cli_input *input, const bmz_error *error) {
    bmz_error located = *error;
    if (located.line == 0) located.line = bmz_cli_maze_line(input);
    return bmz_cli_report(input->name, &located, input->arguments->flags[FLAG_JSON].given);
}

cli_exit bmz_cli_each_maze(const cli_arguments *arguments, bmz_status (*visit)(cli_input *, bmz_error *)) {
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_open_input(arguments, arguments->operands[0], &input, &error);
    while (status == BMZ_OK && !bmz_cli_stdout()->failure) {
        status = bmz_cli_next_maze(&input, &error);
        if (status == BMZ_OK) status = visit(&input, &error);
    }
    cli_exit outcome = status < 0 ? bmz_cli_report_input(&input, &error) : EXIT_ANSWERED;
    bmz_cli_close_input(&input);
    return outcome;
}
