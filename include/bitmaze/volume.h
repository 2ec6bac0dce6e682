/* Volumes: levels of rows of cells, at one bit a voxel.
 *
 * A volume keeps its levels in one grid, each below the last. Make solvers on that grid: they know the
 * levels, and take 6, 18 or 26 moves. Every array of its cells, such as a field, is levels x rows x cols.
 * Routes and fields have calls here that take voxels. For batches, matrices, links and the rest, turn voxels
 * into cells of the grid, and back. */
#ifndef BITMAZE_VOLUME_H
#define BITMAZE_VOLUME_H

#include <bitmaze/field.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bmz_volume bmz_volume;

/* The options' arrays hold levels x rows x cols items. The limits are those of its grid: levels x rows and
 * cols may each be up to BMZ_MAX_SIDE, with up to BMZ_MAX_CELLS voxels in all. */
BMZ_API bmz_status bmz_volume_create(int32_t levels, int32_t rows, int32_t cols,
                                     const bmz_grid_options *options, bmz_volume **volume, bmz_error *error);

/* Destroy its solvers first. */
BMZ_API void bmz_volume_destroy(bmz_volume *volume);

BMZ_API int32_t bmz_volume_levels(const bmz_volume *volume);
BMZ_API int32_t bmz_volume_rows(const bmz_volume *volume);
BMZ_API int32_t bmz_volume_cols(const bmz_volume *volume);

/* The grid belongs to the volume. An edit of either is one of both. */
BMZ_API bmz_grid *bmz_volume_grid(bmz_volume *volume);

/* The volume that a grid belongs to, such as the grid of a maze in levels; NULL for a flat one. */
BMZ_API bmz_volume *bmz_grid_volume(bmz_grid *grid);

/* A voxel's cell is {level * rows + row, col}; for one that is off the volume, it is {-1, -1}. */
BMZ_API bmz_cell bmz_volume_cell(const bmz_volume *volume, bmz_voxel voxel);
BMZ_API bmz_voxel bmz_volume_voxel(const bmz_volume *volume, bmz_cell cell);

/* As the calls of a grid. */
BMZ_API bool bmz_volume_is_wall(const bmz_volume *volume, bmz_voxel voxel);
BMZ_API double bmz_volume_cost(const bmz_volume *volume, bmz_voxel voxel);
BMZ_API bmz_status bmz_volume_set_wall(bmz_volume *volume, bmz_voxel voxel, bool wall, bmz_error *error);
BMZ_API bmz_status bmz_volume_set_cost(bmz_volume *volume, bmz_voxel voxel, double cost, bmz_error *error);

/* The members mean what they do in a bmz_query. */
typedef struct bmz_volume_query {
    size_t size;
    const bmz_progress *progress;
    uint64_t flags;
    const bmz_voxel *starts;
    size_t start_count;
    const bmz_voxel *targets;
    size_t target_count;
    const bmz_voxel *blocked;
    size_t blocked_count;
    const double *start_values, *target_values;
    double within;
} bmz_volume_query;

/* And these what they do in a bmz_route. */
typedef struct bmz_volume_route {
    size_t size;
    const bmz_voxel *path;
    double length;
    uint64_t steps;
    bmz_voxel start, target;
} bmz_volume_route;

/* As bmz_solve and bmz_field, for a solver of a volume's grid. */
BMZ_API bmz_status bmz_volume_solve(bmz_solver *solver, const bmz_volume_query *query,
                                    bmz_volume_route *route, bmz_error *error);
BMZ_API bmz_status bmz_volume_field(bmz_solver *solver, const bmz_volume_query *query, bmz_field_type type,
                                    void *field, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
