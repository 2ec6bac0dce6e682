#include "reading/queries.h"

#include "system/system.h"

#include <string.h>

bmz_status bmz_cli_open_queries(const char *path, const cli_input *input, cli_queries *queries,
                                bmz_error *error) {
    if (strcmp(path, "-") == 0) path = NULL;
    *queries = (cli_queries){.name = path ? path : "<stdin>"};
    bmz_source source = {.size = sizeof source, .path = path, .descriptor = STANDARD_INPUT};
    bmz_status status = bmz_query_reader_create(&source, bmz_maze_grid(input->maze), &queries->reader, error);
    if (status != BMZ_OK || !input->arguments->flags[FLAG_WORLD].given) return status;
    return bmz_query_reader_use_frame(queries->reader, input->maze, error);
}

void bmz_cli_close_queries(cli_queries *queries) { bmz_query_reader_destroy(queries->reader); }

bmz_status bmz_cli_next_query(cli_queries *queries, bmz_listed_query *query, bmz_error *error) {
    query->size = sizeof *query;
    return bmz_query_reader_next(queries->reader, query, error);
}

bool bmz_cli_query_ready(cli_queries *queries) { return bmz_query_reader_ready(queries->reader); }

cli_exit bmz_cli_report_query(const cli_queries *queries, uint64_t line, const bmz_error *error) {
    bmz_error located = *error;
    if (located.line == 0) located.line = line;
    return bmz_cli_report(queries->name, &located, false);
}
