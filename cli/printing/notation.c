#include "printing/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cli_notation bmz_cli_notation;

cli_cell_name bmz_cli_name(bmz_cell cell) {
    cli_cell_name name;
    snprintf(name.text, sizeof name.text, "%d,%d", pair_of(cell).first, pair_of(cell).second);
    return name;
}

const char *bmz_cli_past_cell(const char *text, bmz_cell *cell) {
    char *comma, *end;
    if (!strchr("-0123456789", *text)) return NULL;
    cell->row = (int32_t)strtol(text, &comma, 10);
    if (comma == text || comma[0] != ',' || comma[1] == ' ') return NULL;
    cell->col = (int32_t)strtol(comma + 1, &end, 10);
    return end > comma + 1 ? end : NULL;
}

void bmz_cli_restate(bmz_error *error) {
    static const char plain_form[] = "ROW,COL, from 0";
    const bmz_error plain = *error;
    char *to = error->message, *const end = to + sizeof error->message - sizeof(cli_cell_name);
    for (const char *at = plain.message; *at && to < end;) {
        bmz_cell cell;
        const char *past = bmz_cli_past_cell(at, &cell);
        if (past) {
            to += snprintf(to, sizeof(cli_cell_name), "%s", bmz_cli_name(cell).text);
            at = past;
        } else if (strncmp(at, plain_form, strlen(plain_form)) == 0) {
            to += snprintf(to, sizeof(cli_cell_name), "%s, from %d", cell_form(), bmz_cli_notation.base);
            at += strlen(plain_form);
        } else {
            *to++ = *at++;
        }
    }
    *to = '\0';
}
