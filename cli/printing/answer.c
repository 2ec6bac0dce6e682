#include "printing/answer.h"

#include "printing/messages.h"
#include "printing/notation.h"

#include <stdio.h>

/* The numbers and their punctuation. */
enum { CELL_WIDTH = VOLUME_AXES * (INTEGER_WIDTH + 2) };

static char *format_cell(char *at, bmz_cell cell, char separator) {
    const cli_numbers numbers = numbers_of(cell);
    for (int axis = 0; axis < numbers.count; axis++) {
        if (axis > 0) *at++ = separator;
        at = bmz_cli_format_integer(at, (uint64_t)numbers.at[axis]);
    }
    return at;
}

static bmz_position position_in(const bmz_route *route, uint64_t step) {
    return route->polyline ? route->polyline[step] : position_of(route->path[step]);
}

static void put_point(cli_output *out, bmz_point point, char separator) {
    bmz_cli_put_number(out, point.x);
    put_char(out, separator);
    bmz_cli_put_number(out, point.y);
}

static void put_length(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    bmz_cli_put_number(out, style->world ? settled(route->length * style->unit) : route->length);
}

static void put_place_line(cli_output *out, const cli_answer_style *style, const bmz_route *route,
                           uint64_t step) {
    if (style->world || route->polyline) {
        put_point(out, bmz_cli_written_point(style->world, position_in(route, step)), ' ');
        put_char(out, '\n');
        return;
    }
    char *at = format_cell(output_reserve(out, CELL_WIDTH), route->path[step], ' ');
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

static void put_json_position(cli_output *out, const cli_answer_style *style, bmz_position position) {
    put_char(out, '[');
    put_point(out, bmz_cli_written_point(style->world, position), ',');
    put_char(out, ']');
}

static void put_json_place(cli_output *out, const cli_answer_style *style, bmz_cell cell) {
    if (style->world)
        put_json_position(out, style, position_of(cell));
    else
        bmz_cli_put_json_cell(out, cell);
}

static void put_directions(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    for (uint64_t step = 0; step < route->steps; step++)
        put_char(out, symbol_of_step(&style->compass, route->path[step], route->path[step + 1]));
}

static void put_text_route(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    put_length(out, style, route);
    if (style->directions && (route->steps > 0 || !style->one_line)) {
        put_char(out, style->one_line ? ' ' : '\n');
        put_directions(out, style, route);
    }
    put_char(out, '\n');
    if (style->path)
        for (uint64_t step = 0; step <= route->steps; step++) put_place_line(out, style, route, step);
}

static void put_json_route(cli_output *out, const cli_answer_style *style, const bmz_route *route) {
    put_text(out, "\"length\":");
    put_length(out, style, route);
    put_text(out, ",\"steps\":");
    put_integer(out, route->steps);
    put_text(out, ",\"start\":");
    put_json_place(out, style, route->start);
    put_text(out, ",\"target\":");
    put_json_place(out, style, route->target);
    if (style->directions) {
        put_text(out, ",\"directions\":\"");
        put_directions(out, style, route);
        put_char(out, '"');
    }
    if (style->path) {
        put_text(out, ",\"path\":[");
        for (uint64_t step = 0; step <= route->steps; step++) {
            if (route->polyline)
                put_json_position(out, style, route->polyline[step]);
            else
                put_json_place(out, style, route->path[step]);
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
    snprintf(text, sizeof text, "no path; this is the route to %s, the closest cell that can be reached",
             bmz_cli_name_place(style->world, route->target).text);
    bmz_cli_note(file, line, text);
}
