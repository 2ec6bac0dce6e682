/* batch --check: the lengths that were found, against those that a .scen publishes. */
#ifndef BITMAZE_CLI_COMMANDS_CHECK_H
#define BITMAZE_CLI_COMMANDS_CHECK_H

#include "reading/queries.h"

typedef struct cli_check {
    uint64_t compared, differing, unanswered;
} cli_check;

/* Refuses the flags under which a published length says nothing of the answer. */
cli_exit bmz_cli_require_published_rules(const cli_arguments *arguments);

/* Returns BMZ_ERROR_ARGUMENT, for a list that gives nothing to compare with. */
bmz_status bmz_cli_refuse_unpublished(bmz_error *error);

/* Counts one answer, and names its line if it differs. `length` is -1 where there is no path. */
void bmz_cli_check_length(cli_check *check, const cli_queries *queries, const bmz_listed_query *query,
                          double length);

/* Gives the closing count, which `quiet` drops if all is well, and returns the verdict. */
cli_exit bmz_cli_finish_check(const cli_check *check, const cli_queries *queries, bool quiet);

#endif
