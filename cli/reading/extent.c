#include "reading/extent.h"

#include <stdio.h>

cli_extent bmz_cli_extent(const cli_input *input) {
    bmz_grid *grid = bmz_maze_grid(input->maze);
    const bmz_volume *volume = bmz_grid_volume(grid);
    return (cli_extent){volume ? bmz_volume_levels(volume) : 0,
                        volume ? bmz_volume_rows(volume) : bmz_grid_rows(grid), bmz_grid_cols(grid)};
}

static const char *plural(int32_t count) { return count == 1 ? "" : "s"; }

cli_size_name bmz_cli_name_size(const cli_input *input) {
    const cli_extent size = bmz_cli_extent(input);
    char levels[24] = "";
    if (size.levels) snprintf(levels, sizeof levels, "%d level%s, ", size.levels, plural(size.levels));
    cli_size_name name;
    snprintf(name.text, sizeof name.text, "%s%d row%s and %d column%s", levels, size.rows, plural(size.rows),
             size.cols, plural(size.cols));
    return name;
}
