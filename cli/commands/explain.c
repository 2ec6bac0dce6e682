/* bitmaze explain: the classic search, told in words, played on a terminal or recorded as a GIF. */
#include "commands/drawing.h"
#include "commands/run.h"
#include "printing/progress.h"
#include "printing/story/story.h"
#include "printing/terminal.h"
#include "reading/ends.h"
#include "reading/mazes.h"
#include "system/system.h"

typedef enum Telling { TELL_TEXT, TELL_ANIMATED, TELL_GIF } Telling;

static cli_exit choose_telling(const cli_arguments *arguments, Telling *telling) {
    const char *path = arguments->flags[FLAG_OUTPUT].text;
    const bool to_file = path && strcmp(path, "-") != 0;
    if (arguments->flags[FLAG_ANIMATE].given) {
        *telling = TELL_ANIMATED;
        if (to_file || arguments->flags[FLAG_AS].given)
            return bmz_cli_complain(EXIT_BAD_INPUT,
                                    "--animate writes no file; drop it, and -o FILE.gif records the search");
        if (bmz_cli_has_screen(STANDARD_OUTPUT)) return EXIT_ANSWERED;
        return bmz_cli_complain(
            EXIT_BAD_INPUT,
            "--animate needs a terminal to play on; in its place, -o FILE.gif records the search");
    }
    static const cli_format formats[] = {{"txt", false, BMZ_DRAW_TEXT}, {"gif", true, BMZ_DRAW_GIF}};
    const cli_format *format;
    const cli_exit outcome =
        bmz_cli_choose_format(arguments, formats, sizeof formats / sizeof *formats, &format);
    *telling = format->drawn_as == BMZ_DRAW_GIF ? TELL_GIF : TELL_TEXT;
    return outcome;
}

static bmz_status tell(const cli_story *story, Telling telling, bmz_error *error) {
    if (telling == TELL_GIF) {
        bmz_canvas canvas = bmz_cli_canvas(BMZ_DRAW_GIF);
        canvas.progress = bmz_cli_progress();
        return drawn(
            bmz_draw_search(story->grid, &story->query, &story->trace, &story->route, &canvas, error));
    }
    bmz_cli_wipe_progress();
    const bool told = telling == TELL_ANIMATED ? bmz_cli_play_story(story) : bmz_cli_tell_story(story);
    return told ? BMZ_OK : bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
}

static bmz_status explain_maze(cli_input *input, Telling telling, bmz_error *error) {
    cli_story story = {.grid = bmz_maze_grid(input->maze),
                       .query = {.size = sizeof story.query, .progress = bmz_cli_progress()},
                       .trace = {.size = sizeof story.trace},
                       .route = {.size = sizeof story.route}};
    bmz_status status = bmz_cli_find_ends(input, BMZ_END_BOTH, &story.query, error);
    if (status != BMZ_OK) return status;
    bmz_cli_tell_notes(input);

    const bmz_solver_options options = {.size = sizeof options, .method = BMZ_METHOD_QUEUE};
    bmz_solver *solver;
    status = bmz_solver_create(story.grid, &options, &solver, error);
    if (status != BMZ_OK) return status;
    status = bmz_explain(solver, &story.query, &story.route, &story.trace, error);
    if (status >= 0) {
        story.found = status == BMZ_OK;
        story.last_layer = (int64_t)(story.found ? story.route.steps : story.trace.layer_count - 1);
        status = tell(&story, telling, error);
    }
    bmz_solver_destroy(solver);
    return status;
}

cli_exit bmz_cli_explain(const cli_arguments *arguments) {
    Telling telling;
    cli_exit outcome = choose_telling(arguments, &telling);
    if (outcome != EXIT_ANSWERED) return outcome;
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = explain_maze(&input, telling, &error);
    if (status != BMZ_OK) outcome = bmz_cli_report_input(&input, &error);
    bmz_cli_close_input(&input);
    return outcome;
}
