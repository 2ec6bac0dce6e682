/* bitmaze solve: an answer for each maze of a file, and perhaps a drawing. */
#include "commands/drawing.h"
#include "commands/run.h"
#include "commands/search.h"
#include "printing/progress.h"
#include "printing/terminal.h"
#include "reading/ends.h"
#include "reading/mazes.h"
#include "reading/queries.h"
#include "system/system.h"

/* The lines that --show leaves for the answer and the prompt. */
enum { SPARE_LINES = 2 };

static const cli_format formats[] = {
    {"txt", false, BMZ_DRAW_TEXT}, {"png", true, BMZ_DRAW_PNG}, {"svg", false, BMZ_DRAW_SVG}};

static bmz_canvas screen_canvas(cli_output *out) {
    bmz_canvas canvas =
        bmz_cli_canvas(bmz_cli_has_colour(out->descriptor) ? BMZ_DRAW_TERMINAL : BMZ_DRAW_TEXT);
    canvas.context = out;
    if (bmz_cli_is_terminal(out->descriptor)) {
        const cli_screen screen = bmz_cli_window_size(out->descriptor);
        canvas.width = (uint32_t)screen.cols;
        canvas.height = (uint32_t)(screen.rows > 2 * SPARE_LINES ? screen.rows - SPARE_LINES : screen.rows);
    }
    return canvas;
}

/* `format` is that of the drawing to write, or NULL. */
static bmz_status solve_and_tell(const cli_input *input, bmz_solver *solver, const bmz_query *query,
                                 const cli_format *format, bmz_error *error) {
    bmz_route route = {.size = sizeof route};
    bmz_status found = bmz_solve(solver, query, &route, error);
    if (found < 0) return found;
    cli_answer_style style = bmz_cli_answer_style(input);
    cli_output *out = format ? bmz_cli_displaced_stdout() : bmz_cli_stdout();
    if (out) bmz_cli_put_answer(out, &style, found, &route);
    if (out && format) bmz_cli_flush(out);
    bmz_cli_tell_closest(input->name, bmz_cli_maze_line(input), &style, found, &route);
    if (found == BMZ_NO_PATH) bmz_cli_hint_at_walls(input);

    bmz_status status = BMZ_OK;
    if (format) {
        bmz_canvas canvas = bmz_cli_canvas(format->drawn_as);
        canvas.maze = input->maze;
        canvas.progress = bmz_cli_is_terminal(STANDARD_OUTPUT) ? NULL : query->progress;
        status = drawn(bmz_draw_route(solver, query, &route, &canvas, error));
    }
    if (status < 0 || !out || !input->arguments->flags[FLAG_SHOW].given) return status;
    /* The route's cells last only until the solver's next call, which the first drawing was. */
    if (format) status = bmz_solve(solver, query, &route, error);
    if (status < 0) return status;
    bmz_canvas screen = screen_canvas(out);
    return drawn(bmz_draw_route(solver, query, &route, &screen, error));
}

static bmz_status answer_and_draw(cli_input *input, const cli_format *format, bmz_error *error) {
    bmz_query query = bmz_cli_query(input);
    if (format || input->arguments->flags[FLAG_SHOW].given) query.flags |= BMZ_QUERY_PATH;
    query.progress = bmz_cli_progress();
    bmz_status status = bmz_cli_find_ends(input, BMZ_END_BOTH, &query, error);
    if (status != BMZ_OK) return status;
    bmz_cli_tell_notes(input);

    bmz_solver *solver;
    status = bmz_cli_create_solver(input, &solver, error);
    if (status != BMZ_OK) return status;
    status = bmz_cli_tell_moves(input, solver, &query, error);
    if (status == BMZ_OK) status = solve_and_tell(input, solver, &query, format, error);
    if (status < 0) *error = bmz_cli_listed_fault(input, error);
    bmz_solver_destroy(solver);
    return status < 0 ? status : BMZ_OK;
}

static bmz_status answer_maze(cli_input *input, bmz_error *error) {
    return answer_and_draw(input, NULL, error);
}

static cli_exit answer_only_maze(const cli_arguments *arguments, const cli_format *format) {
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = answer_and_draw(&input, format, &error);
    cli_exit outcome = status == BMZ_OK ? EXIT_ANSWERED : bmz_cli_report_input(&input, &error);
    bmz_cli_close_input(&input);
    return outcome;
}

static cli_exit draw_only_maze(const cli_arguments *arguments) {
    const cli_format *format;
    if (bmz_cli_choose_format(arguments, formats, sizeof formats / sizeof *formats, &format) != EXIT_ANSWERED)
        return EXIT_BAD_INPUT;
    static const cli_flag_id printing[] = {FLAG_PATH, FLAG_DIRECTIONS, FLAG_JSON, FLAG_SHOW};
    for (size_t i = 0; i < sizeof printing / sizeof *printing; i++)
        if (arguments->flags[printing[i]].given && !bmz_cli_displaced_stdout())
            return bmz_cli_complain(EXIT_BAD_INPUT,
                                    "--%s and the drawing cannot share standard output; give -o FILE",
                                    bmz_cli_flags[printing[i]].name);
    return answer_only_maze(arguments, format);
}

cli_exit bmz_cli_solve(const cli_arguments *arguments) {
    if (arguments->flags[FLAG_OUTPUT].given || arguments->flags[FLAG_AS].given)
        return draw_only_maze(arguments);
    if (arguments->flags[FLAG_LINKS].given) return answer_only_maze(arguments, NULL);
    return bmz_cli_each_maze(arguments, answer_maze);
}
