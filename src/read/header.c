#include "read/header.h"

bool bmz_more_follows(Input *input, size_t *ahead) {
    for (; bmz_input_arrives(input, *ahead, EXTRA_ROW_MILLISECONDS); ++*ahead)
        if (!is_space(input_peek(input, *ahead))) return input_peek(input, *ahead) != END_OF_INPUT;
    return false;
}

size_t bmz_past_integer(Input *input, size_t ahead, uint64_t *line, int64_t *value) {
    ahead = bmz_input_past_space(input, ahead, line);
    const int sign = input_peek(input, ahead);
    ahead += sign == '-' || sign == '+';
    if (!is_digit(input_peek(input, ahead))) return 0;
    *value = 0;
    const size_t limit = ahead + BMZ_MAX_SIDE;
    for (int byte; ahead < limit && is_digit(byte = input_peek(input, ahead)); ahead++)
        *value = MIN(*value * 10 + (byte - '0'), INT64_MAX / 16);
    if (sign == '-') *value = -*value;
    return input_peek(input, ahead) == END_OF_INPUT || is_space(input_peek(input, ahead)) ? ahead : 0;
}

bmz_status bmz_begin_grid(bmz_maze *maze, int64_t levels, int64_t rows, int64_t cols, bmz_error *error) {
    if (!levels) return bmz_grid_begin(&maze->allocator, rows, cols, &maze->grid, error);
    TRY(bmz_volume_begin(&maze->allocator, levels, rows, cols, &maze->grid, error));
    maze->notation.level_rows = maze->grid->level_rows;
    return BMZ_OK;
}

bmz_status bmz_begin_maze(bmz_maze *maze, Header header, bmz_error *error) {
    maze->line = header.line;
    bmz_status status = bmz_begin_grid(maze, header.levels, header.rows, header.cols, error);
    if (status == BMZ_ERROR_ARGUMENT) status = BMZ_ERROR_INPUT;
    if (error && status != BMZ_OK) {
        error->status = status;
        error->line = header.line;
    }
    return status;
}

bmz_status bmz_fail_row_length(Header header, int64_t row, uint64_t cells, uint64_t line, bmz_error *error) {
    if (header.levels)
        return FAIL_AT(error, line, MIN(cells, (uint64_t)header.cols) + 1,
                       "row %" PRId64 " of level %" PRId64 " has %" PRIu64
                       " cells, but the header on line %" PRIu64 " says %" PRId64 "; it is LEVELS ROWS COLS",
                       row % header.rows, row / header.rows, cells, header.line, header.cols);
    return FAIL_AT(error, line, MIN(cells, (uint64_t)header.cols) + 1,
                   "row %" PRId64 " has %" PRIu64 " cells, but the header on line %" PRIu64 " says %" PRId64,
                   row, cells, header.line, header.cols);
}

bmz_status bmz_fail_missing_rows(Header header, int64_t rows, uint64_t line, bmz_error *error) {
    return FAIL_AT(error, line, 0,
                   "too few rows: the header on line %" PRIu64 " says %" PRId64 ", and there are %" PRId64,
                   header.line, header.rows, rows);
}

bmz_status bmz_fail_extra_row(Header header, uint64_t line, bmz_error *error) {
    return FAIL_AT(error, line, 0, "too many rows: the header on line %" PRIu64 " says %" PRId64, header.line,
                   header.rows);
}
