/* An answer, as text or as one line of JSON. */
#ifndef BITMAZE_CLI_PRINTING_ANSWER_H
#define BITMAZE_CLI_PRINTING_ANSWER_H

#include "printing/compass.h"
#include "printing/output.h"

#include <bitmaze/read.h>

/* `path` and `directions` need a route that was asked for with BMZ_QUERY_PATH. */
typedef struct cli_answer_style {
    bool json, path, directions;
    cli_compass compass;
    bool one_line;         /* as text, directions follow the length on its line */
    const bmz_maze *world; /* where set, cells are given as positions in its frame */
    double unit;           /* the length of a step */
} cli_answer_style;

/* `status` and `route` are as bmz_solve gave them, short of an error. */
void bmz_cli_put_answer(cli_output *out, const cli_answer_style *style, bmz_status status,
                        const bmz_route *route);

/* Whether the answer is a route to the closest cell, in place of one to the target. */
static inline bool is_closest(bmz_status status, const bmz_route *route) {
    return status == BMZ_NO_PATH && route->length >= 0;
}

/* As text such a route looks like any other, so this says what it is, even with --quiet. Call it after
 * bmz_cli_put_answer. It says nothing of other answers, or with JSON. */
void bmz_cli_tell_closest(const char *file, uint64_t line, const cli_answer_style *style, bmz_status status,
                          const bmz_route *route);

void bmz_cli_put_json_cell(cli_output *out, bmz_cell cell);

#endif
