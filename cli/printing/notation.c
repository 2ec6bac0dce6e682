#include "printing/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cli_notation bmz_cli_notation;

static bmz_voxel in_order(cli_numbers numbers, bool xy) {
    const int32_t *at = numbers.at;
    if (numbers.count == FLAT_AXES) return (bmz_voxel){0, at[xy], at[!xy]};
    return xy ? (bmz_voxel){at[2], at[1], at[0]} : (bmz_voxel){at[0], at[1], at[2]};
}

bmz_voxel bmz_cli_offset_of(cli_numbers numbers) { return in_order(numbers, bmz_cli_notation.xy); }

bmz_cell bmz_cli_cell_of(cli_numbers numbers) {
    for (int axis = 0; axis < numbers.count; axis++) numbers.at[axis] -= bmz_cli_notation.base;
    const bmz_voxel voxel = bmz_cli_offset_of(numbers);
    return bmz_cli_notation.volume ? bmz_volume_cell(bmz_cli_notation.volume, voxel)
                                   : (bmz_cell){voxel.row, voxel.col};
}

cli_cell_name bmz_cli_name_numbers(cli_numbers numbers) {
    cli_cell_name name;
    const int32_t *at = numbers.at;
    if (numbers.count == FLAT_AXES)
        snprintf(name.text, sizeof name.text, "%d,%d", at[0], at[1]);
    else
        snprintf(name.text, sizeof name.text, "%d,%d,%d", at[0], at[1], at[2]);
    return name;
}

bmz_point bmz_cli_written_point(const bmz_maze *world, bmz_position position) {
    const double row = position.row + bmz_cli_notation.base, col = position.col + bmz_cli_notation.base;
    bmz_point point = bmz_cli_notation.xy ? (bmz_point){col, row} : (bmz_point){row, col};
    if (world) bmz_maze_points_at(world, NULL, &position, 1, &point, NULL);
    return (bmz_point){settled(point.x), settled(point.y)};
}

cli_cell_name bmz_cli_name_position(const bmz_maze *world, bmz_position position) {
    const bmz_point point = bmz_cli_written_point(world, position);
    cli_cell_name name;
    snprintf(name.text, sizeof name.text, "%.10g,%.10g", point.x, point.y);
    return name;
}

/* The end of the cell that the text starts with, as a search writes one, or NULL. */
static const char *past_cell(const char *text, bmz_voxel *cell) {
    cli_numbers numbers = {.count = axis_count()};
    for (int axis = 0; axis < numbers.count; axis++) {
        if ((axis > 0 && *text++ != ',') || !strchr("-0123456789", *text)) return NULL;
        char *end;
        numbers.at[axis] = (int32_t)strtol(text, &end, 10);
        if (end == text) return NULL;
        text = end;
    }
    *cell = in_order(numbers, false);
    return text;
}

void bmz_cli_restate(const bmz_maze *world, bmz_error *error) {
    const char *plain_form = bmz_cli_notation.volume ? "LEVEL,ROW,COL, from 0" : "ROW,COL, from 0";
    const bmz_error plain = *error;
    char *to = error->message, *const end = to + sizeof error->message - sizeof(cli_cell_name);
    for (const char *at = plain.message; *at && to < end;) {
        bmz_voxel cell;
        const char *past = past_cell(at, &cell);
        if (past) {
            const cli_cell_name name = world ? bmz_cli_name_place(world, (bmz_cell){cell.row, cell.col})
                                             : bmz_cli_name_numbers(numbers_of_voxel(cell));
            to += snprintf(to, sizeof name, "%s", name.text);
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
