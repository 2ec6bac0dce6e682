#include "read/costs.h"

const char *bmz_cost_fault(const bmz_maze *maze, double cost) {
    if (maze->values.items) return isnan(cost) ? "is NaN; for a cell with no value, write inf" : NULL;
    if (is_allowed_cost(cost)) return NULL;
    return isnan(cost) ? "is NaN; if that is a wall, give --walls nan"
           : cost < 0  ? "is negative; if it is a wall, name it with --walls"
                       : "is past the limits of 1e-100 and 1e100";
}

bmz_status bmz_maze_put_costs(bmz_maze *maze, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error) {
    const Values values = maze->values;
    const int32_t rows = maze->grid->rows, cols = maze->grid->cols;
    if (!values.items) return bmz_grid_put_costs(maze->grid, row, costs, bits, error);
    if (rows != values.rows || cols != values.cols)
        return FAIL_AT(error, 0, 0, "these values have the shape %d x %d, and the map %d x %d", rows, cols,
                       values.rows, values.cols);
    for (int32_t col = 0; col < cols; col++)
        if (isnan(costs[col])) return FAIL(error, BMZ_ERROR_ARGUMENT, "a value is NaN");
    memcpy(values.items + (size_t)row * (size_t)cols, costs, (size_t)cols * sizeof *costs);
    memset(bits, 0xff, row_words((size_t)cols) * sizeof *bits);
    return bmz_grid_put_row(maze->grid, row, bits) ? BMZ_OK : FAIL_MEMORY(error);
}
