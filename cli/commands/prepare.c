/* bitmaze prepare: builds an index, and writes its file. */
#include "commands/drawing.h"
#include "commands/run.h"
#include "commands/search.h"
#include "parsing/rules.h"
#include "printing/progress.h"
#include "reading/ends.h"
#include "reading/mazes.h"
#include "system/system.h"

#include <bitmaze/index.h>

static bmz_status build_and_write(cli_input *input, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    bmz_query query = bmz_cli_query(input);
    const bmz_index_options options = {.size = sizeof options,
                                       .budget = (uint64_t)flags[FLAG_BUDGET].count << 20,
                                       .progress = bmz_cli_progress(),
                                       .moves = bmz_cli_moves(flags),
                                       .threads = query.threads};
    bmz_index *index = NULL;
    bmz_status status = bmz_cli_find_obstacles(input, &query, error);
    if (status == BMZ_OK) bmz_cli_tell_notes(input);
    if (status == BMZ_OK) status = bmz_index_create(bmz_maze_grid(input->maze), &options, &index, error);
    if (status == BMZ_OK) status = drawn(bmz_index_save(index, bmz_cli_write_bytes, bmz_cli_stdout(), error));
    bmz_index_destroy(index);
    return status;
}

cli_exit bmz_cli_prepare(const cli_arguments *arguments) {
    if (!arguments->flags[FLAG_OUTPUT].given || bmz_cli_is_terminal(STANDARD_OUTPUT))
        return bmz_cli_complain(EXIT_BAD_INPUT, "an index is a binary file; give -o FILE");
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = build_and_write(&input, &error);
    const cli_exit outcome = status == BMZ_OK ? EXIT_ANSWERED : bmz_cli_report_input(&input, &error);
    bmz_cli_close_input(&input);
    return outcome;
}
