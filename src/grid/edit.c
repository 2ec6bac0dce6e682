#include "grid/edit.h"

#include "grid/changes.h"
#include "grid/costs.h"

/* Short of recording it; the cost must fit the store. True where anything changed. */
static bool change_cell(bmz_grid *grid, bmz_cell cell, bool floor, double cost) {
    const bool was_floor = is_floor(grid, cell);
    const double was = cost_at(grid, offset_of(grid, cell));
    if (grid->cleared) plane_put(grid, grid->cleared, cell, false);
    if (floor == was_floor && cost == was) return false;
    plane_put(grid, grid->tiles, cell, floor);
    if (!has_costs(grid)) return true;
    bmz_costs_put(grid, cell, cost);
    bmz_costs_follow(grid, cell, was_floor ? was : INFINITY, floor ? cost : INFINITY);
    return true;
}

bool bmz_grid_put_cell(bmz_grid *grid, bmz_cell cell, bool floor, double cost) {
    if (cost != 1 && !bmz_costs_widen(grid, bmz_store_for(cost))) return false;
    if (change_cell(grid, cell, floor, cost)) bmz_record_change(grid, box_of(cell));
    return true;
}

void bmz_grid_edited(bmz_grid *grid, Box box) {
    if (has_costs(grid)) bmz_costs_recount(grid);
    bmz_record_change(grid, box);
}

bmz_grid *bmz_grid_copy(const bmz_grid *original) {
    bmz_grid *grid = NULL;
    uint64_t *bits = allocate(&original->allocator, row_words((size_t)original->cols) * sizeof *bits);
    bool has_room =
        bits && bmz_grid_begin(&original->allocator, original->rows, original->cols, &grid, NULL) == BMZ_OK;
    if (has_room) grid->levels = original->levels, grid->level_rows = original->level_rows;
    for (int32_t row = 0; has_room && row < original->rows; row++) {
        bmz_plane_get_row(original, original->tiles, row, bits);
        has_room = bmz_grid_put_row(grid, row, bits);
    }
    bmz_release(&original->allocator, bits);
    if (has_room && bmz_costs_copy(grid, original)) return grid;
    bmz_grid_destroy(grid);
    return NULL;
}

static inline size_t count_of(const bmz_edit *edit) {
    return edit->cells ? edit->count : (size_t)edit->rows * (size_t)edit->cols;
}

static inline bmz_cell cell_of(const bmz_edit *edit, size_t index) {
    if (edit->cells) return edit->cells[index];
    return moved(edit->corner,
                 (bmz_cell){(int32_t)(index / (size_t)edit->cols), (int32_t)(index % (size_t)edit->cols)});
}

static inline bool closes(const bmz_edit *edit, size_t index) {
    if (edit->walls) return edit->walls[index];
    return means_wall(edit->costs[index]) || (edit->nan_is_wall && isnan(edit->costs[index]));
}

static bmz_status check_cells(const bmz_grid *grid, const bmz_edit *edit, bmz_error *error) {
    if (!edit->cells && edit->count > 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the edit counts cells that it does not point to");
    for (size_t i = 0; i < edit->count; i++) TRY(bmz_check_on_grid(grid, edit->cells[i], "cell", error));
    if (edit->cells) return BMZ_OK;
    if (edit->rows < 0 || edit->cols < 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a side of the rectangle is negative");
    if (count_of(edit) == 0) return BMZ_OK;
    TRY(bmz_check_on_grid(grid, edit->corner, "corner", error));
    if (edit->rows <= grid->rows - edit->corner.row && edit->cols <= grid->cols - edit->corner.col)
        return BMZ_OK;
    return FAIL(error, BMZ_ERROR_RANGE, "%d x %d cells from %d,%d run off the map of %d rows and %d columns",
                edit->rows, edit->cols, edit->corner.row, edit->corner.col, grid->rows, grid->cols);
}

/* Does all that can fail. */
static bmz_status prepare(bmz_grid *grid, const bmz_edit *edit, bmz_error *error) {
    TRY(check_cells(grid, edit, error));
    if (count_of(edit) > 0 && !edit->walls == !edit->costs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of walls and costs");
    CostStore store = NO_COSTS;
    for (size_t i = 0; edit->costs && i < count_of(edit); i++) {
        if (closes(edit, i)) continue;
        if (!is_allowed_cost(edit->costs[i]))
            return bmz_check_cost(grid, cell_of(edit, i), edit->costs[i], error);
        store = MAX(store, bmz_store_for(edit->costs[i]));
    }
    if (edit->as_clearance && edit->as_soft)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of as_clearance and as_soft");
    return (!edit->as_clearance || expect_plane(grid, &grid->cleared)) &&
                   (!edit->as_soft || expect_plane(grid, &grid->soft)) && bmz_costs_widen(grid, store)
               ? BMZ_OK
               : FAIL_MEMORY(error);
}

static bmz_status apply(bmz_grid *grid, const bmz_edit *edit, bmz_error *error) {
    TRY(prepare(grid, edit, error));
    const uint64_t edits = grid->edits;
    bool has_changed = false, has_changed_routes = false;
    for (size_t i = 0; i < count_of(edit); i++) {
        const bmz_cell cell = cell_of(edit, i);
        const bool floor = !closes(edit, i);
        const double cost = floor && edit->costs ? edit->costs[i] : cost_at(grid, offset_of(grid, cell));
        const bool was_cleared = is_cleared(grid, cell);
        const bool stays_real = edit->as_clearance && !floor && (is_floor(grid, cell) || was_cleared);
        const bool was_soft = is_soft(grid, cell), changes_routes = change_cell(grid, cell, floor, cost);
        if (grid->soft) plane_put(grid, grid->soft, cell, edit->as_soft && !floor);
        const bool changes = changes_routes || was_soft != is_soft(grid, cell) || was_cleared != stays_real;
        if (stays_real) plane_put(grid, grid->cleared, cell, true);
        if (changes && edit->cells) bmz_record_change(grid, box_of(cell));
        has_changed |= changes;
        has_changed_routes |= changes_routes;
    }
    if (has_changed && !edit->cells)
        bmz_record_change(grid, box_around(box_of(edit->corner), box_of(cell_of(edit, count_of(edit) - 1))));
    if (!has_changed_routes) grid->soft_edits += grid->edits - edits;
    return BMZ_OK;
}

bmz_status bmz_grid_edit(bmz_grid *grid, const bmz_edit *edit, bmz_error *error) {
    bmz_edit given;
    TRY(adopt(&given, sizeof given, edit, error));
    return apply(grid, &given, error);
}

bmz_status bmz_grid_set_wall(bmz_grid *grid, bmz_cell cell, bool wall, bmz_error *error) {
    return apply(grid, &(bmz_edit){.cells = &cell, .count = 1, .walls = &(uint8_t){wall}}, error);
}

bmz_status bmz_grid_set_cost(bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error) {
    return apply(grid, &(bmz_edit){.cells = &cell, .count = 1, .costs = &cost}, error);
}
