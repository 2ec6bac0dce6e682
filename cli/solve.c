/* bitmaze solve: an answer for each maze of a file. */
#include "answer.h"
#include "input.h"

static bmz_status answer_maze(cli_input *input, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    cli_answer_style style = {
        .json = flags[FLAG_JSON].given,
        .path = flags[FLAG_PATH].given,
        .directions = flags[FLAG_DIRECTIONS].given,
    };
    bmz_query query = {.size = sizeof query, .flags = style.path || style.directions ? BMZ_QUERY_PATH : 0};
    bmz_status status = bmz_cli_find_ends(input, BMZ_END_BOTH, &query, error);
    if (status != BMZ_OK) return status;
    bmz_cli_tell_notes(input);

    bmz_solver_options options = {.size = sizeof options, .method = flags[FLAG_METHOD].choice};
    bmz_solver *solver;
    status = bmz_solver_create(bmz_maze_grid(input->maze), &options, &solver, error);
    if (status != BMZ_OK) return status;
    bmz_route route = {.size = sizeof route};
    status = bmz_solve(solver, &query, &route, error);
    if (status >= 0) bmz_cli_put_answer(bmz_cli_stdout(), &style, status, &route);
    bmz_solver_destroy(solver);
    return status < 0 ? status : BMZ_OK;
}

cli_exit bmz_cli_solve(const cli_arguments *arguments) {
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_open_input(arguments, arguments->operands[0], &input, &error);
    while (status == BMZ_OK && !bmz_cli_stdout()->failure) {
        status = bmz_cli_next_maze(&input, &error);
        if (status == BMZ_OK) status = answer_maze(&input, &error);
    }
    cli_exit outcome = status < 0 ? bmz_cli_report_input(&input, &error) : EXIT_ANSWERED;
    bmz_cli_close_input(&input);
    return outcome;
}
