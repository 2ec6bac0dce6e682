#include "reading/queries.h"

#include <stdio.h>
#include <string.h>

bmz_status bmz_cli_open_queries(const char *path, const cli_input *input, cli_queries *queries,
                                bmz_error *error) {
    *queries =
        (cli_queries){.name = name_in_messages(path), .json = input->arguments->flags[FLAG_JSON].given};
    const bmz_source source = source_of(path);
    bmz_status status = bmz_query_reader_create(&source, bmz_maze_grid(input->maze), &queries->reader, error);
    if (status != BMZ_OK) return status;
    if (input->world) return bmz_query_reader_use_frame(queries->reader, input->world, error);
    return bmz_query_reader_use_notation(queries->reader, bmz_cli_notation.base, bmz_cli_notation.xy, error);
}

void bmz_cli_close_queries(cli_queries *queries) { bmz_query_reader_destroy(queries->reader); }

bmz_status bmz_cli_next_query(cli_queries *queries, bmz_listed_query *query, bmz_error *error) {
    query->size = sizeof *query;
    return bmz_query_reader_next(queries->reader, query, error);
}

bool bmz_cli_query_ready(cli_queries *queries) { return bmz_query_reader_ready(queries->reader); }

bmz_error bmz_cli_listed_fault(const cli_input *input, const bmz_error *error) {
    bmz_error told = *error;
    bmz_cli_restate(input->world, &told);
    if (!strstr(told.message, "on a wall")) return told;
    const char *hint = bmz_maze_wall_hint(input->maze);
    const size_t used = strlen(told.message);
    snprintf(told.message + used, sizeof told.message - used, "%s%s", *hint ? "; " : "", hint);
    return told;
}

cli_exit bmz_cli_report_query(const cli_queries *queries, uint64_t line, const bmz_error *error) {
    bmz_error located = *error;
    if (located.line == 0) located.line = line;
    return bmz_cli_report(queries->name, &located, queries->json);
}
