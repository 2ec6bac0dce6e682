/* bitmaze sight: is the straight line between two cells clear? */
#include "commands/run.h"
#include "printing/output.h"
#include "reading/ends.h"
#include "reading/extent.h"
#include "reading/mazes.h"
#include "reading/queries.h"

static void put_verdict(const cli_input *input, const bmz_query *query) {
    bool sees = false;
    for (size_t i = 0; i < query->start_count; i++)
        for (size_t k = 0; k < query->target_count && !sees; k++)
            sees = bmz_grid_in_sight(bmz_maze_grid(input->maze), query->starts[i], query->targets[k]);
    put_text(bmz_cli_stdout(), sees ? "yes\n" : "no\n");
}

static bmz_status look_between_ends(cli_input *input, bmz_error *error) {
    bmz_query query = {.size = sizeof query};
    const bmz_status status = bmz_cli_find_ends(input, BMZ_END_BOTH, &query, error);
    if (status != BMZ_OK) return status;
    if (query.start_values || query.target_values)
        return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT, "sight takes no end with a value");
    bmz_cli_tell_notes(input);
    put_verdict(input, &query);
    return BMZ_OK;
}

static bmz_status check_on_map(const cli_input *input, bmz_cell cell, uint64_t line, bmz_error *error) {
    if (is_on_map(input, cell)) return BMZ_OK;
    bmz_cli_set_error(error, BMZ_ERROR_INPUT, "%s is off the map of %s", bmz_cli_name(cell).text,
                      bmz_cli_name_size(input).text);
    error->line = line;
    return BMZ_ERROR_INPUT;
}

static cli_exit look_along_each(const cli_input *input) {
    cli_queries queries;
    bmz_error error;
    cli_exit outcome = EXIT_ANSWERED;
    bmz_status status = bmz_cli_open_queries(input->arguments->operands[1], input, &queries, &error);
    while (status == BMZ_OK && !bmz_cli_stdout()->failure) {
        if (!bmz_cli_query_ready(&queries)) bmz_cli_flush_streams();
        bmz_listed_query query;
        status = bmz_cli_next_query(&queries, &query, &error);
        if (status == BMZ_OK) status = check_on_map(input, query.start, query.line, &error);
        if (status == BMZ_OK) status = check_on_map(input, query.target, query.line, &error);
        if (status == BMZ_OK)
            put_verdict(input, &(bmz_query){.starts = &query.start,
                                            .start_count = 1,
                                            .targets = &query.target,
                                            .target_count = 1});
        if (status != BMZ_ERROR_INPUT) continue;
        put_text(bmz_cli_stdout(), "error\n");
        outcome = bmz_cli_report_query(&queries, 0, &error);
        status = BMZ_OK;
    }
    if (status < 0) outcome = bmz_cli_report_query(&queries, 0, &error);
    bmz_cli_close_queries(&queries);
    return outcome;
}

cli_exit bmz_cli_sight(const cli_arguments *arguments) {
    if (arguments->operand_count == 1) return bmz_cli_each_maze(arguments, look_between_ends);
    if (arguments->flags[FLAG_FROM].given || arguments->flags[FLAG_TO].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "sight takes either QUERIES, or --from and --to");
    cli_input input;
    bmz_error error;
    bmz_status status = bmz_cli_only_maze(arguments, &input, &error);
    if (status == BMZ_OK) status = bmz_cli_find_obstacles(&input, &(bmz_query){0}, &error);
    if (status == BMZ_OK) bmz_cli_tell_notes(&input);
    const cli_exit outcome =
        status == BMZ_OK ? look_along_each(&input) : bmz_cli_report_input(&input, &error);
    bmz_cli_close_input(&input);
    return outcome;
}
