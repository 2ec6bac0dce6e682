#include "read/costs.h"

const char *bmz_cost_fault(const bmz_maze *maze, double cost) {
    if (maze->values.items) return isnan(cost) ? "is NaN; for a cell with no value, write inf" : NULL;
    if (is_allowed_cost(cost)) return NULL;
    return isnan(cost) ? "is NaN; if that is a wall, give --walls nan"
           : cost < 0  ? "is negative; if it is a wall, name it with --walls"
                       : "is past the limits of 1e-100 and 1e100";
}

static CellName shape_of(const bmz_grid *grid) {
    CellName shape;
    const int used = grid->levels ? snprintf(shape.text, sizeof shape.text, "%d x ", grid->levels) : 0;
    snprintf(shape.text + used, sizeof shape.text - (size_t)used, "%d x %d", grid->level_rows, grid->cols);
    return shape;
}

/* A flat table may hold the levels of a volume, one below the other. */
static bool fits(const bmz_grid *table, const bmz_grid *map) {
    return table->rows == map->rows && table->cols == map->cols &&
           (!table->levels || table->level_rows == map->level_rows);
}

bmz_status bmz_maze_put_costs(bmz_maze *maze, int32_t row, const double *costs, uint64_t *bits,
                              bmz_error *error) {
    const Values values = maze->values;
    const int32_t cols = maze->grid->cols;
    if (!values.items) return bmz_grid_put_costs(maze->grid, row, costs, bits, error);
    if (!fits(maze->grid, values.grid))
        return FAIL_AT(error, 0, 0, "these values have the shape %s, and the map %s",
                       shape_of(maze->grid).text, shape_of(values.grid).text);
    for (int32_t col = 0; col < cols; col++)
        if (isnan(costs[col])) return FAIL(error, BMZ_ERROR_ARGUMENT, "a value is NaN");
    memcpy(values.items + (size_t)row * (size_t)cols, costs, (size_t)cols * sizeof *costs);
    memset(bits, 0xff, row_words((size_t)cols) * sizeof *bits);
    return bmz_grid_put_row(maze->grid, row, bits) ? BMZ_OK : FAIL_MEMORY(error);
}
