/* The grid: which cells are floor and which are walls, and what each costs to step onto.
 *
 * Any number of threads may read or search one grid. An edit needs it alone. */
#ifndef BITMAZE_GRID_H
#define BITMAZE_GRID_H

#include <bitmaze/core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bmz_grid bmz_grid;

/* At most one of the arrays may be given. Each holds rows x cols items, row by row, and is copied.
 * With none, every cell is floor. */
typedef struct bmz_grid_options {
    size_t size;
    const bmz_allocator *allocator; /* also serves every solver of this grid; NULL for malloc */
    const uint8_t *walls;           /* not zero is a wall */
    const uint8_t *floor;           /* not zero is floor */
    const double *costs;            /* of stepping onto each cell; 0 and infinity are walls */
    const float *float_costs;       /* the same; they are kept in single precision, at half the memory */
    uint64_t nan_is_wall;           /* non-zero: a cost that is NaN is a wall, and no error */
} bmz_grid_options;

BMZ_API bmz_status bmz_grid_create(int32_t rows, int32_t cols, const bmz_grid_options *options,
                                   bmz_grid **grid, bmz_error *error);

/* Destroy its solvers first. NULL is ignored, here and by every other destroy function. */
BMZ_API void bmz_grid_destroy(bmz_grid *grid);

BMZ_API int32_t bmz_grid_rows(const bmz_grid *grid);
BMZ_API int32_t bmz_grid_cols(const bmz_grid *grid);

/* Everything off the grid counts as a wall. */
BMZ_API bool bmz_grid_is_wall(const bmz_grid *grid, bmz_cell cell);

/* Writes rows x cols bytes: 1 for a wall, 0 for floor. */
BMZ_API void bmz_grid_walls(const bmz_grid *grid, uint8_t *walls);

/* Whether the straight line between the centres of two cells is clear. It may touch a wall, but not pass
 * between two that meet at a corner. False where either cell is a wall, and in a volume. Closed exits
 * hide nothing. */
BMZ_API bool bmz_grid_in_sight(const bmz_grid *grid, bmz_cell from, bmz_cell to);

/* Closes or opens one cell, in constant time. Solvers notice by themselves. */
BMZ_API bmz_status bmz_grid_set_wall(bmz_grid *grid, bmz_cell cell, bool wall, bmz_error *error);

/* Closes every cell whose centre is within `radius` cells of a wall's centre; the edge of the grid is no wall
 * here. A radius that rounding left just short, such as 0.15 / 0.05, counts in full. The time is linear in
 * the cells whatever the radius. It is an edit, and on failure the grid is as it was. What it closes
 * counts as wall from then on, so a second call closes more; for a clearance that follows edits, see
 * bmz_solver_options. Soft walls do not count, except on the grid of a maze whose margin is closed.
 * A volume, or a closed exit, is BMZ_ERROR_UNSUPPORTED. */
BMZ_API bmz_status bmz_grid_add_clearance(bmz_grid *grid, double radius, bmz_error *error);

/* Whether the cell is real floor that clearance has closed. Any edit of the cell ends that. */
BMZ_API bool bmz_grid_in_clearance(const bmz_grid *grid, bmz_cell cell);

/* Whether the cell is a soft wall: closed, but nothing to keep clear of, as is space that a robot has not
 * seen, or the margin round a maze. Any edit of the cell ends that. */
BMZ_API bool bmz_grid_is_soft(const bmz_grid *grid, bmz_cell cell);

/* Whether the grid was made with costs, or has been given one since. */
BMZ_API bool bmz_grid_has_costs(const bmz_grid *grid);

/* What it costs to step onto the cell while it is floor: 1 unless told otherwise, and off the grid. */
BMZ_API double bmz_grid_cost(const bmz_grid *grid, bmz_cell cell);

/* Opens the cell at that cost, or closes it for 0 and infinity. It takes constant time, but for one pass
 * over the grid at its first cost, at its first that is not a whole number up to 255, and at its first that
 * no float holds. */
BMZ_API bmz_status bmz_grid_set_cost(bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error);

/* A cell's exits are the moves by which it may be left: a bit for each. These are for the moves to the eight
 * cells around it, under any rule. BMZ_EXIT_OTHER is for the first other move of a solver's rule, the bit
 * above it for the next, and the top bit for all that are left. Links need no exit.
 *
 * A volume's moves go through the faces, then the edges, then the corners, each in the reading order of where
 * they land. So BMZ_EXIT_OTHER leads to the level before, and the bit above it to the level after. */
#define BMZ_EXIT_DOWN UINT32_C(1)
#define BMZ_EXIT_RIGHT UINT32_C(2)
#define BMZ_EXIT_UP UINT32_C(4)
#define BMZ_EXIT_LEFT UINT32_C(8)
#define BMZ_EXIT_DOWN_RIGHT UINT32_C(16)
#define BMZ_EXIT_UP_RIGHT UINT32_C(32)
#define BMZ_EXIT_UP_LEFT UINT32_C(64)
#define BMZ_EXIT_DOWN_LEFT UINT32_C(128)
#define BMZ_EXIT_OTHER UINT32_C(256)
#define BMZ_ALL_EXITS UINT32_MAX

/* Makes a one-way cell or, from both sides, a thin wall. Each exit stands alone, so with eight moves close
 * the diagonals that cross the wall too. It takes constant time, and no other edit changes a cell's exits.
 * While any is closed, solvers search the grid as a lattice; see bmz_solver_options. */
BMZ_API bmz_status bmz_grid_set_exits(bmz_grid *grid, bmz_cell cell, uint32_t exits, bmz_error *error);

/* BMZ_ALL_EXITS unless told otherwise, and off the grid. */
BMZ_API uint32_t bmz_grid_exits(const bmz_grid *grid, bmz_cell cell);
BMZ_API bool bmz_grid_has_closed_exits(const bmz_grid *grid);

/* Some listed cells, or a rectangle, and one of two arrays with an item for each cell, row by row. */
typedef struct bmz_edit {
    size_t size;
    /* NULL for the rectangle. For a cell that is listed twice, the later item counts. */
    const bmz_cell *cells;
    size_t count;
    bmz_cell corner; /* the rectangle's top left cell */
    int32_t rows, cols;
    const uint8_t *walls;  /* as for bmz_grid_set_wall */
    const double *costs;   /* as for bmz_grid_set_cost */
    uint32_t nan_is_wall;  /* non-zero: a cost that is NaN is a wall, and no error */
    uint32_t as_clearance; /* non-zero: floor that it closes is still real floor, as after clearance */
    uint64_t as_soft;      /* non-zero: the walls that it gives are soft */
} bmz_edit;

/* Edits many cells, in time for those alone, but for the passes of bmz_grid_set_cost. On failure the grid is
 * as it was. */
BMZ_API bmz_status bmz_grid_edit(bmz_grid *grid, const bmz_edit *edit, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
