#include "read/maps/voxels.h"

#include "read/header.h"

static size_t past_blanks(Input *input, size_t ahead) {
    while (ahead < LONGEST_TEXT_LINE && (input_peek(input, ahead) == ' ' || input_peek(input, ahead) == '\t'))
        ahead++;
    return ahead;
}

static bool ends_line(int byte) { return byte == '\n' || byte == '\r' || byte == END_OF_INPUT; }

/* Looks past three numbers that end their line. Returns 0 where they are not there. */
static size_t past_triple(Input *input, size_t ahead, int64_t xyz[3]) {
    uint64_t lines = 0;
    for (int i = 0; i < 3; i++) {
        ahead = bmz_past_integer(input, ahead, &lines, &xyz[i]);
        if (!ahead || lines) return 0;
    }
    ahead = past_blanks(input, ahead);
    return ends_line(input_peek(input, ahead)) ? ahead : 0;
}

static bmz_status open_all(bmz_reader *reader, bmz_grid *grid, bmz_error *error) {
    const size_t words = row_words((size_t)grid->cols);
    if (!LIST_RESERVE(&grid->allocator, &reader->row, words)) return FAIL_MEMORY(error);
    memset(reader->row.items, 0xff, words * sizeof *reader->row.items);
    for (int32_t row = 0; row < grid->rows; row++)
        if (!bmz_grid_put_row(grid, row, reader->row.items)) return FAIL_MEMORY(error);
    return BMZ_OK;
}

static bmz_status close_listed(Input *input, bmz_grid *grid, bmz_error *error) {
    for (;;) {
        const size_t gap = bmz_input_past_space(input, 0, &input->line);
        input->consumed += gap;
        if (input_peek(input, 0) == END_OF_INPUT) return BMZ_OK;
        int64_t xyz[3];
        const size_t length = past_triple(input, 0, xyz);
        if (!length)
            return FAIL_AT(error, input->line, 0, "a line of a .3dmap is three whole numbers, X Y Z");
        if ((uint64_t)xyz[0] >= (uint64_t)grid->cols || (uint64_t)xyz[1] >= (uint64_t)grid->level_rows ||
            (uint64_t)xyz[2] >= (uint64_t)grid->levels)
            return FAIL_AT(error, input->line, 0,
                           "the voxel %" PRId64 " %" PRId64 " %" PRId64
                           " is off the map, whose header says %d %d %d",
                           xyz[0], xyz[1], xyz[2], grid->cols, grid->level_rows, grid->levels);
        const bmz_voxel voxel = {(int32_t)xyz[2], (int32_t)xyz[1], (int32_t)xyz[0]};
        plane_put(grid, grid->tiles, cell_of_voxel(grid, voxel), false);
        input->consumed += length;
    }
}

bmz_status bmz_read_voxels(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    static const char keyword[] = "voxel";
    Input *input = &reader->input;
    uint64_t line = input->line;
    size_t ahead = bmz_input_past_space(input, 0, &line);
    int64_t size[3];
    if (!input_has(input, ahead, keyword)) return NOT_MINE;
    ahead = past_triple(input, ahead + strlen(keyword), size);
    if (!ahead) return NOT_MINE;
    /* Above rows of symbols, it is a title. */
    const int next = input_peek(input, bmz_input_past_space(input, ahead, &(uint64_t){0}));
    if (next != END_OF_INPUT && next != '-' && !is_digit(next)) return NOT_MINE;
    if (reader->options.costs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a .3dmap has no costs: leave out --costs");
    if (reader->options.walls || reader->options.start_mark || reader->options.target_mark)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a .3dmap takes no --walls and no marks: it lists what blocks");
    if (size[2] < 1) return FAIL_AT(error, line, 0, "a volume needs at least 1 level");
    TRY(bmz_begin_maze(maze, (Header){.levels = size[2], .rows = size[1], .cols = size[0], .line = line},
                       error));
    maze->format = "3dmap";
    maze->markless = true;
    input->consumed += ahead;
    input->line = line;
    TRY(open_all(reader, maze->grid, error));
    return close_listed(input, maze->grid, error);
}
