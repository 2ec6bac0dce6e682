#include "reading/queries.h"

#include "reading/world.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

bmz_status bmz_cli_open_queries(const char *path, const cli_input *input, cli_queries *queries,
                                bmz_error *error) {
    if (strcmp(path, "-") == 0) path = NULL;
    *queries = (cli_queries){.name = path ? path : "<stdin>"};
    bmz_source source = {.size = sizeof source, .path = path, .descriptor = STANDARD_INPUT};
    bmz_status status = bmz_query_reader_create(&source, bmz_maze_grid(input->maze), &queries->reader, error);
    if (status != BMZ_OK) return status;
    if (input->arguments->flags[FLAG_WORLD].given)
        return bmz_query_reader_use_frame(queries->reader, input->maze, error);
    return bmz_query_reader_use_notation(queries->reader, bmz_cli_notation.base, bmz_cli_notation.xy, error);
}

void bmz_cli_close_queries(cli_queries *queries) { bmz_query_reader_destroy(queries->reader); }

bmz_status bmz_cli_next_query(cli_queries *queries, bmz_listed_query *query, bmz_error *error) {
    query->size = sizeof *query;
    return bmz_query_reader_next(queries->reader, query, error);
}

bool bmz_cli_query_ready(cli_queries *queries) { return bmz_query_reader_ready(queries->reader); }

/* Where the message opens with an end, names that as it was given: in metres. */
static bool restate_in_metres(const cli_input *input, const char *plain, bmz_error *told) {
    static const char *const roles[] = {"the start ", "the target "};
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++) {
        bmz_cell end;
        const size_t size = strlen(roles[i]);
        const char *rest = strncmp(plain, roles[i], size) == 0 ? bmz_cli_past_cell(plain + size, &end) : NULL;
        if (rest)
            return snprintf(told->message, sizeof told->message, "%s%s%s", roles[i],
                            bmz_cli_name_place(input, end).text, rest) > 0;
    }
    return false;
}

bmz_error bmz_cli_listed_fault(const cli_input *input, const bmz_error *error) {
    bmz_error told = *error;
    if (!input->arguments->flags[FLAG_WORLD].given || !restate_in_metres(input, error->message, &told))
        bmz_cli_restate(&told);
    if (!strstr(told.message, "on a wall")) return told;
    const char *hint = bmz_maze_wall_hint(input->maze);
    const size_t used = strlen(told.message);
    snprintf(told.message + used, sizeof told.message - used, "%s%s", *hint ? "; " : "", hint);
    return told;
}

cli_exit bmz_cli_report_query(const cli_queries *queries, uint64_t line, const bmz_error *error) {
    bmz_error located = *error;
    if (located.line == 0) located.line = line;
    return bmz_cli_report(queries->name, &located, false);
}
