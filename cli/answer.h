/* An answer, as text or as one line of JSON. */
#ifndef BITMAZE_CLI_ANSWER_H
#define BITMAZE_CLI_ANSWER_H

#include "output.h"

#include <bitmaze/solver.h>

/* `path` and `directions` need a route that was asked for with BMZ_QUERY_PATH. */
typedef struct cli_answer_style {
    bool json, path, directions;
} cli_answer_style;

/* `status` and `route` are as bmz_solve gave them, short of an error. */
void bmz_cli_put_answer(cli_output *out, const cli_answer_style *style, bmz_status status,
                        const bmz_route *route);

void bmz_cli_put_json_error(cli_output *out, const char *message);

#endif
