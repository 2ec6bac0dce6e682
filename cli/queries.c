#include "queries.h"

#include "system.h"

#include <string.h>

bmz_status bmz_cli_open_queries(const char *path, const bmz_grid *grid, cli_queries *queries,
                                bmz_error *error) {
    if (strcmp(path, "-") == 0) path = NULL;
    *queries = (cli_queries){.name = path ? path : "<stdin>"};
    bmz_source source = {.size = sizeof source, .path = path, .descriptor = STANDARD_INPUT};
    return bmz_query_reader_create(&source, grid, &queries->reader, error);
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
