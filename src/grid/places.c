/* Naming cells in messages, and refusing those that are off the map. */
#include "grid/grid.h"

#include <stdio.h>

static CellName name_voxel(const bmz_grid *grid, bmz_voxel voxel) {
    CellName name;
    if (grid->levels)
        snprintf(name.text, sizeof name.text, "%d,%d,%d", voxel.level, voxel.row, voxel.col);
    else
        snprintf(name.text, sizeof name.text, "%d,%d", voxel.row, voxel.col);
    return name;
}

CellName bmz_name_cell(const bmz_grid *grid, bmz_cell cell) { return name_voxel(grid, voxel_of(grid, cell)); }

bmz_status bmz_check_flat(const bmz_grid *grid, const char *what, bmz_error *error) {
    if (is_open_plane(grid)) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s cannot be used with %s", what,
                grid->levels ? "a volume" : "thin walls or one-way cells");
}

bmz_status bmz_check_in_volume(const bmz_grid *grid, bmz_voxel voxel, const char *role, bmz_error *error) {
    if (has_voxel(grid, voxel)) return BMZ_OK;
    return FAIL(
        error, BMZ_ERROR_RANGE,
        "the %s %s is off the map of %d levels, %d rows and %d columns (cells are LEVEL,ROW,COL, from 0)",
        role, name_voxel(grid, voxel).text, grid->levels, grid->level_rows, grid->cols);
}

bmz_status bmz_check_on_grid(const bmz_grid *grid, bmz_cell cell, const char *role, bmz_error *error) {
    if (on_grid(grid, cell)) return BMZ_OK;
    /* A voxel that is off its volume has lost its numbers by now. */
    if (grid->levels)
        return FAIL(error, BMZ_ERROR_RANGE, "the %s is off the map of %d levels, %d rows and %d columns",
                    role, grid->levels, grid->level_rows, grid->cols);
    return FAIL(error, BMZ_ERROR_RANGE,
                "the %s %d,%d is off the map of %d rows and %d columns (cells are ROW,COL, from 0)", role,
                cell.row, cell.col, grid->rows, grid->cols);
}
