#include "reading/mazes.h"

#include "printing/output.h"
#include "reading/lattice.h"
#include "reading/links.h"
#include "reading/world.h"
#include "system/system.h"

#include <stdlib.h>

/* Close the input even if this fails. */
static bmz_status open_input(const cli_arguments *arguments, cli_input *input, bmz_error *error) {
    const char *path = arguments->operands[0];
    const cli_value *flags = arguments->flags;
    if (!path && !flags[FLAG_QUIET].given && bmz_cli_is_terminal(STANDARD_INPUT)) {
        bmz_cli_note(NULL, 0,
                     "waiting for a maze: type ROWS COLS, then the rows; " END_OF_INPUT_KEY
                     " ends (see --help)");
        bmz_cli_flush_streams();
    }
    *input = (cli_input){.arguments = arguments, .name = name_in_messages(path)};
    const bmz_source source = source_of(path);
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
        .thin = flags[FLAG_THIN].given,
        .one_way = flags[FLAG_ONE_WAY].given,
    };
    if (flags[FLAG_UNKNOWN].given) options.unknown = BMZ_UNKNOWN_WALL + flags[FLAG_UNKNOWN].choice;
    if (flags[FLAG_OUTSIDE].given)
        options.outside = flags[FLAG_OUTSIDE].choice == OUTSIDE_OPEN ? BMZ_OUTSIDE_OPEN : BMZ_OUTSIDE_CLOSED;
    return bmz_reader_create(&source, &options, &input->reader, error);
}

static void drop_maze(cli_input *input) {
    bmz_maze_destroy(input->maze);
    input->world = input->maze = NULL;
    bmz_cli_notation.volume = NULL;
}

void bmz_cli_close_input(cli_input *input) {
    drop_maze(input);
    free(input->links);
    bmz_reader_destroy(input->reader);
    for (cli_flag_id flag = 0; flag < FLAG_COUNT; flag++) {
        free(input->placed[flag].cells);
        free(input->placed[flag].values);
    }
}

/* Replaces `input->maze` with the next, or returns BMZ_END. Flushes the output if it may have to wait. */
static bmz_status next_maze(cli_input *input, bmz_error *error) {
    if (!bmz_reader_ready(input->reader)) bmz_cli_flush_streams();
    drop_maze(input);
    bmz_status status = bmz_reader_next(input->reader, &input->maze, error);
    if (status != BMZ_OK) return status;
    input->mazes_read++;
    bmz_cli_notation.volume = bmz_grid_volume(bmz_maze_grid(input->maze));
    status = bmz_cli_find_unit(input, error);
    if (status != BMZ_OK) return status;
    status = bmz_cli_check_lattice(input, error);
    /* The notes may say why a map was read as flat. */
    if (status != BMZ_OK) bmz_cli_tell_notes(input);
    return status;
}

bmz_status bmz_cli_only_maze(const cli_arguments *arguments, cli_input *input, bmz_error *error) {
    bmz_status status = open_input(arguments, input, error);
    if (status == BMZ_OK) status = next_maze(input, error);
    if (status != BMZ_OK) return status;
    bmz_maze *second;
    status = bmz_reader_next(input->reader, &second, error);
    if (status != BMZ_OK) return status == BMZ_END ? bmz_cli_read_links(input, error) : status;
    const cli_command_id command = arguments->command;
    const char *of_solve = arguments->flags[FLAG_LINKS].given ? "--links" : "a drawing";
    bmz_cli_set_error(error, BMZ_ERROR_INPUT, "a second maze starts here, and %s takes a file with one maze",
                      command == COMMAND_SOLVE ? of_solve : bmz_cli_commands[command].name);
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
    return bmz_cli_report(input->at_fault ? input->at_fault : input->name, &located,
                          input->arguments->flags[FLAG_JSON].given);
}

cli_exit bmz_cli_each_maze(const cli_arguments *arguments, bmz_status (*visit)(cli_input *, bmz_error *)) {
    cli_input input;
    bmz_error error;
    bmz_status status = open_input(arguments, &input, &error);
    while (status == BMZ_OK && !bmz_cli_stdout()->failure) {
        status = next_maze(&input, &error);
        if (status == BMZ_OK) status = visit(&input, &error);
    }
    cli_exit outcome = status < 0 ? bmz_cli_report_input(&input, &error) : EXIT_ANSWERED;
    bmz_cli_close_input(&input);
    return outcome;
}
