/* Where every reader puts the costs that it finds, and what it says of them. A table of start values is read
 * as one of costs is, and kept apart from the grid. */
#ifndef BMZ_READ_COSTS_H
#define BMZ_READ_COSTS_H

#include "grid/costs.h"
#include "read/maze.h"

/* For a maze's wall hint. */
#define ZERO_IS_A_WALL "a cost of 0 is a wall; for a step that is all but free, write a small cost"

/* What is wrong with a cell that holds that number, or NULL. */
const char *bmz_cost_fault(const bmz_maze *maze, double cost);

/* As bmz_grid_put_costs. */
bmz_status bmz_maze_put_costs(bmz_maze *maze, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error);

#endif
