/* The queries of the QUERIES file that a command was given. */
#ifndef BITMAZE_CLI_READING_QUERIES_H
#define BITMAZE_CLI_READING_QUERIES_H

#include "printing/messages.h"
#include "reading/input.h"

#include <bitmaze/read.h>

typedef struct cli_queries {
    const char *name; /* as messages show it */
    bool json;        /* an error is an answer too */
    bmz_query_reader *reader;
} cli_queries;

/* A path of "-" is standard input. Close the queries even if this fails. Report any error of these calls
 * with bmz_cli_report_query. */
bmz_status bmz_cli_open_queries(const char *path, const cli_input *input, cli_queries *queries,
                                bmz_error *error);
void bmz_cli_close_queries(cli_queries *queries);

/* Gives `query->start`, `query->target` and `query->line`, or returns BMZ_END. After BMZ_ERROR_INPUT, which
 * is a bad line, more queries may follow; any other error ends the reading. The cells are not yet checked
 * against the grid. */
bmz_status bmz_cli_next_query(cli_queries *queries, bmz_listed_query *query, bmz_error *error);

/* Whether the next query can be had without waiting. */
bool bmz_cli_query_ready(cli_queries *queries);

/* The error of a query's search, in the user's notation and with what may have closed its end. */
bmz_error bmz_cli_listed_fault(const cli_input *input, const bmz_error *error);

/* `line` is the query's, for an error that has none of its own. */
cli_exit bmz_cli_report_query(const cli_queries *queries, uint64_t line, const bmz_error *error);

#endif
