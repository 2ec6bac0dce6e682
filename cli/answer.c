#include "answer.h"

#include "messages.h"

#include <stdio.h>

/* Two numbers and their punctuation. */
enum { CELL_WIDTH = 2 * INTEGER_WIDTH + 4 };

static char *format_cell(char *at, bmz_cell cell, char separator) {
    at = bmz_cli_format_integer(at, (uint64_t)cell.row);
    *at++ = separator;
    return bmz_cli_format_integer(at, (uint64_t)cell.col);
}

static void put_cell_line(cli_output *out, bmz_cell cell) {
    char *at = format_cell(output_reserve(out, CELL_WIDTH), cell, ' ');
    *at++ = '\n';
    output_commit(out, at);
}

void bmz_cli_put_json_cell(cli_output *out, bmz_cell cell) {
    char *at = output_reserve(out, CELL_WIDTH);
    *at++ = '[';
    at = format_cell(at, cell, ',');
    *at++ = ']';
    output_commit(out, at);
}

static void put_directions(cli_output *out, const bmz_route *route) {
    /* By the change of row, then of column. */
    static const char symbols[3][4] = {" U ", "L R", " D "};
    for (uint64_t step = 0; step < route->steps; step++) {
        bmz_cell from = route->path[step], to = route->path[step + 1];
        put_char(out, symbols[to.row - from.row + 1][to.col - from.col + 1]);
    }
}

static void put_text_route(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    bmz_cli_put_number(out, route->length);
    put_char(out, '\n');
    if (style->directions) {
        put_directions(out, route);
        put_char(out, '\n');
    }
    if (style->path)
        for (uint64_t step = 0; step <= route->steps; step++) put_cell_line(out, route->path[step]);
}

static void put_json_route(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    put_text(out, "\"length\":");
    bmz_cli_put_number(out, route->length);
    put_text(out, ",\"steps\":");
    put_integer(out, route->steps);
    put_text(out, ",\"start\":");
    bmz_cli_put_json_cell(out, route->start);
    put_text(out, ",\"target\":");
    bmz_cli_put_json_cell(out, route->target);
    if (style->directions) {
        put_text(out, ",\"directions\":\"");
        put_directions(out, route);
        put_char(out, '"');
    }
    if (style->path) {
        put_text(out, ",\"path\":[");
        for (uint64_t step = 0; step <= route->steps; step++) {
            bmz_cli_put_json_cell(out, route->path[step]);
            put_char(out, step < route->steps ? ',' : ']');
        }
    }
}

static void put_json_answer(cli_output *out, const cli_answer_style *style, bmz_status status,
                            const bmz_route *route) {
    if (status == BMZ_OK) {
        put_text(out, "{\"status\":\"found\",");
        put_json_route(out, style, route);
    } else if (is_closest(status, route)) {
        put_text(out, "{\"status\":\"no_path\",\"closest\":{");
        put_json_route(out, style, route);
        put_char(out, '}');
    } else {
        put_text(out, status == BMZ_BEYOND ? "{\"status\":\"beyond\"" : "{\"status\":\"no_path\"");
    }
    put_text(out, "}\n");
}

void bmz_cli_put_answer(cli_output *out, const cli_answer_style *style, bmz_status status,
                        const bmz_route *route) {
    if (style->json)
        put_json_answer(out, style, status, route);
    else if (status == BMZ_OK || is_closest(status, route))
        put_text_route(out, style, route);
    else
        put_text(out, "-1\n");
}

void bmz_cli_tell_closest(const char *file, uint64_t line, const cli_answer_style *style, bmz_status status,
                          const bmz_route *route) {
    if (style->json || !is_closest(status, route)) return;
    char text[128];
    snprintf(text, sizeof text, "no path; this is the route to %d,%d, the closest cell that can be reached",
             route->target.row, route->target.col);
    bmz_cli_note(file, line, text);
}

void bmz_cli_put_json_error(cli_output *out, const char *message) {
    put_text(out, "{\"status\":\"error\",\"message\":");
    bmz_cli_put_json_string(out, message);
    put_text(out, "}\n");
}
