/* bitmaze generate: a new maze, as text or as a picture. */
#include "commands/drawing.h"
#include "commands/run.h"
#include "printing/progress.h"
#include "system/system.h"

#include <bitmaze/generate.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The choices are in the order of bmz_maze_kind. */
static const char *const kinds[] = {"perfect", "braided", "rooms", "caves", "noise"};

static const cli_format formats[] = {{"txt", false, BMZ_DRAW_TEXT}, {"png", true, BMZ_DRAW_PNG}};

static cli_exit read_kind(const char *text, bmz_maze_kind *kind) {
    for (*kind = BMZ_MAZE_PERFECT; *kind <= BMZ_MAZE_NOISE; ++*kind)
        if (strcmp(text, kinds[*kind]) == 0) return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "KIND is perfect, braided, rooms, caves or noise, not '%s'",
                            text);
}

static cli_exit read_whole(const char *name, const char *text, uint64_t least, uint64_t most,
                           uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (end != text && !end[strspn(end, " \t\r")] && !errno && !strchr(text, '-') && *number >= least &&
        *number <= most)
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "%s is a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                            name, least, most, text);
}

static void tell_seed(uint64_t seed) {
    char text[64];
    snprintf(text, sizeof text, "--seed %" PRIu64 " makes this maze again", seed);
    bmz_cli_note(NULL, 0, text);
}

cli_exit bmz_cli_generate(const cli_arguments *arguments) {
    const cli_value *flags = arguments->flags, *seed = &flags[FLAG_SEED];
    bmz_generate_options options = {.size = sizeof options,
                                    .progress = bmz_cli_progress(),
                                    .seed = bmz_cli_fresh_seed(),
                                    .unsolvable = flags[FLAG_UNSOLVABLE].given,
                                    .tricky = flags[FLAG_TRICKY].given};
    bmz_maze_kind kind;
    uint64_t rows, cols;
    const cli_format *format;
    if (read_kind(arguments->operands[0], &kind) != EXIT_ANSWERED ||
        read_whole("ROWS", arguments->operands[1], 1, BMZ_MAX_SIDE, &rows) != EXIT_ANSWERED ||
        read_whole("COLS", arguments->operands[2], 1, BMZ_MAX_SIDE, &cols) != EXIT_ANSWERED ||
        (seed->given && read_whole("--seed", seed->text, 0, UINT64_MAX, &options.seed) != EXIT_ANSWERED) ||
        bmz_cli_choose_format(arguments, formats, sizeof formats / sizeof *formats, &format) != EXIT_ANSWERED)
        return EXIT_BAD_INPUT;

    bmz_error error;
    bmz_maze *maze;
    bmz_query ends = {.size = sizeof ends};
    bmz_status status = bmz_generate(kind, (int32_t)rows, (int32_t)cols, &options, &maze, &error);
    if (status == BMZ_OK) status = bmz_maze_ends(maze, BMZ_END_BOTH, &ends, &error);
    bmz_canvas canvas = bmz_cli_canvas(format->drawn_as);
    canvas.progress = options.progress;
    canvas.cell_pixels = (uint32_t)flags[FLAG_CELL_PIXELS].count;
    if (status == BMZ_OK) status = drawn(bmz_draw_maze(bmz_maze_grid(maze), &ends, &canvas, &error));
    if (status == BMZ_OK && !flags[FLAG_QUIET].given) {
        if (!seed->given) tell_seed(options.seed);
        if (canvas.cell_pixels > 1)
            bmz_cli_note(
                NULL, 0,
                "a length in this picture counts pixels; for the steps, solve the same maze as text");
    }
    bmz_maze_destroy(maze);
    return status == BMZ_OK ? EXIT_ANSWERED : bmz_cli_report(NULL, &error, false);
}
