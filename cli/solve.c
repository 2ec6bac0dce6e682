/* bitmaze solve: an answer for each maze of a file. */
#include "progress.h"
#include "search.h"

static bmz_status answer_maze(cli_input *input, bmz_error *error) {
    cli_answer_style style = bmz_cli_answer_style(input);
    bmz_query query = bmz_cli_query(input);
    bmz_status status = bmz_cli_find_ends(input, BMZ_END_BOTH, &query, error);
    if (status != BMZ_OK) return status;
    bmz_cli_tell_notes(input);

    bmz_solver *solver;
    status = bmz_cli_create_solver(input, &solver, error);
    if (status != BMZ_OK) return status;
    bmz_route route = {.size = sizeof route};
    query.progress = bmz_cli_progress();
    status = bmz_solve(solver, &query, &route, error);
    if (status >= 0) {
        bmz_cli_put_answer(bmz_cli_stdout(), &style, status, &route);
        bmz_cli_tell_closest(input->name, bmz_cli_maze_line(input), &style, status, &route);
    }
    bmz_solver_destroy(solver);
    return status < 0 ? status : BMZ_OK;
}

cli_exit bmz_cli_solve(const cli_arguments *arguments) { return bmz_cli_each_maze(arguments, answer_maze); }
