/* The size of the maze in hand. */
#ifndef BITMAZE_CLI_READING_EXTENT_H
#define BITMAZE_CLI_READING_EXTENT_H

#include "reading/input.h"

typedef struct cli_extent {
    int32_t levels; /* 0 for a flat map */
    int32_t rows, cols;
} cli_extent;

cli_extent bmz_cli_extent(const cli_input *input);

static inline bool is_on_map(const cli_input *input, bmz_cell cell) {
    const bmz_grid *grid = bmz_maze_grid(input->maze);
    return cell.row >= 0 && cell.row < bmz_grid_rows(grid) && cell.col >= 0 && cell.col < bmz_grid_cols(grid);
}

typedef struct cli_size_name {
    char text[80];
} cli_size_name;

/* Such as "3 rows and 1 column". */
cli_size_name bmz_cli_name_size(const cli_input *input);

#endif
