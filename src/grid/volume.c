/* A volume is its grid under another name. */
#include <bitmaze/volume.h>

#include "grid/grid.h"

static const bmz_grid *grid_of(const bmz_volume *volume) { return (const bmz_grid *)volume; }

bmz_grid *bmz_volume_grid(bmz_volume *volume) { return (bmz_grid *)volume; }
bmz_volume *bmz_grid_volume(bmz_grid *grid) { return grid->levels ? (bmz_volume *)grid : NULL; }
void bmz_volume_destroy(bmz_volume *volume) { bmz_grid_destroy(bmz_volume_grid(volume)); }

int32_t bmz_volume_levels(const bmz_volume *volume) { return grid_of(volume)->levels; }
int32_t bmz_volume_rows(const bmz_volume *volume) { return grid_of(volume)->level_rows; }
int32_t bmz_volume_cols(const bmz_volume *volume) { return grid_of(volume)->cols; }

bmz_cell bmz_volume_cell(const bmz_volume *volume, bmz_voxel voxel) {
    return has_voxel(grid_of(volume), voxel) ? cell_of_voxel(grid_of(volume), voxel) : (bmz_cell){-1, -1};
}

bmz_voxel bmz_volume_voxel(const bmz_volume *volume, bmz_cell cell) {
    return voxel_of(grid_of(volume), cell);
}

bool bmz_volume_is_wall(const bmz_volume *volume, bmz_voxel voxel) {
    return bmz_grid_is_wall(grid_of(volume), bmz_volume_cell(volume, voxel));
}

double bmz_volume_cost(const bmz_volume *volume, bmz_voxel voxel) {
    return bmz_grid_cost(grid_of(volume), bmz_volume_cell(volume, voxel));
}

bmz_status bmz_volume_set_wall(bmz_volume *volume, bmz_voxel voxel, bool wall, bmz_error *error) {
    TRY(bmz_check_in_volume(grid_of(volume), voxel, "cell", error));
    return bmz_grid_set_wall(bmz_volume_grid(volume), bmz_volume_cell(volume, voxel), wall, error);
}

bmz_status bmz_volume_set_cost(bmz_volume *volume, bmz_voxel voxel, double cost, bmz_error *error) {
    TRY(bmz_check_in_volume(grid_of(volume), voxel, "cell", error));
    return bmz_grid_set_cost(bmz_volume_grid(volume), bmz_volume_cell(volume, voxel), cost, error);
}
