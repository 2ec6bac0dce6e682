#include "grid/overlay.h"

#include "grid/changes.h"
#include "grid/edit.h"

/* A step that fails for want of memory is done again the next time, which does no harm. */
typedef struct Update {
    Overlay *overlay;
    const bmz_grid *original;
    int32_t unit_size;
    uint64_t changed_tiles;
    bool has_room;
} Update;

/* Works out the cells of the box again. The largest square of floor from a cell down and to the right is one
 * more than the least of those from the three cells beyond it. */
static void refresh(Update *update, Box box) {
    const bmz_grid *original = update->original;
    const Box covered = box_on_grid(original, (Box){box.top, box.left, box.bottom + update->unit_size - 1,
                                                    box.right + update->unit_size - 1});
    uint32_t *below = memset(update->overlay->squares.items, 0, (size_t)box_cols(covered) * sizeof *below);
    for (bmz_cell cell = {covered.bottom, 0}; cell.row >= covered.top; cell.row--) {
        uint32_t square = 0, across = 0;
        for (cell.col = covered.right; cell.col >= covered.left; cell.col--) {
            uint32_t *under = &below[cell.col - covered.left];
            square = is_floor(original, cell) * (1 + MIN(square, MIN(across, *under)));
            across = *under;
            *under = square;
            if (box_has(box, cell))
                update->has_room &=
                    bmz_grid_put_cell(update->overlay->grid, cell, square >= (uint32_t)update->unit_size,
                                      cost_at(original, offset_of(original, cell)));
        }
    }
}

static void count_tile(void *context, bmz_cell corner) {
    (void)corner;
    ((Update *)context)->changed_tiles++;
}

static void refresh_tile(void *context, bmz_cell corner) {
    Update *update = context;
    const int32_t reach = update->unit_size - 1;
    refresh(update, box_on_grid(update->original, (Box){corner.row - reach, corner.col - reach,
                                                        corner.row + 7, corner.col + 7}));
}

static bool follow_edits(Update *update) {
    Overlay *overlay = update->overlay;
    const bmz_grid *original = update->original;
    if (!LIST_RESERVE(&original->allocator, &overlay->squares, (size_t)original->cols)) return false;
    const uint64_t side = 6 + 2 * (uint64_t)update->unit_size;
    bmz_visit_changes(original, original->pyramid.top, (bmz_cell){0, 0}, overlay->edits, count_tile, update);
    if ((!overlay->is_whole && update->unit_size > 1) ||
        update->changed_tiles > cell_count(original) / (side * side))
        refresh(update, box_of_grid(original));
    else
        bmz_visit_changes(original, original->pyramid.top, (bmz_cell){0, 0}, overlay->edits, refresh_tile,
                          update);
    if (!update->has_room) return false;
    overlay->is_whole = true;
    overlay->edits = original->edits;
    return true;
}

static bool set_cost(bmz_grid *grid, bmz_cell cell, double cost) {
    return bmz_grid_put_cell(grid, cell, is_floor(grid, cell), cost);
}

static bool holds_extras(const Overlay *overlay, Extras extras) {
    return overlay->extra_cells.count == extras.count && overlay->extra_costs.count == extras.count &&
           (extras.count == 0 ||
            (memcmp(overlay->extra_cells.items, extras.cells, extras.count * sizeof *extras.cells) == 0 &&
             memcmp((const void *)overlay->extra_costs.items, (const void *)extras.costs,
                    extras.count * sizeof *extras.costs) == 0));
}

static bool take_extras_off(Overlay *overlay, const bmz_grid *original) {
    overlay->extra_costs.count = 0;
    for (Cells *cells = &overlay->extra_cells; cells->count > 0; cells->count--) {
        const bmz_cell cell = cells->items[cells->count - 1];
        if (!set_cost(overlay->grid, cell, cost_at(original, offset_of(original, cell)))) return false;
    }
    return true;
}

static bool add_extras(Overlay *overlay, Extras extras) {
    bmz_grid *grid = overlay->grid;
    for (size_t i = 0; i < extras.count; i++) {
        const double sum = cost_at(grid, offset_of(grid, extras.cells[i])) + extras.costs[i];
        if (!LIST_PUSH(&grid->allocator, &overlay->extra_cells, extras.cells[i]) ||
            !set_cost(grid, extras.cells[i], MIN(sum, BMZ_MAX_COST)) ||
            !LIST_PUSH(&grid->allocator, &overlay->extra_costs, extras.costs[i]))
            return false;
    }
    return true;
}

bool bmz_overlay_update(Overlay *overlay, const bmz_grid *original, int32_t unit_size, Extras extras) {
    if (!overlay->grid) {
        overlay->edits = original->edits;
        if (!(overlay->grid = bmz_grid_copy(original))) return false;
    }
    for (Cells *opened = &overlay->opened; opened->count > 0;)
        bmz_grid_set_wall(overlay->grid, opened->items[--opened->count], true, NULL);
    if (overlay->is_whole && overlay->edits == original->edits && holds_extras(overlay, extras)) return true;
    Update update = {overlay, original, unit_size, 0, true};
    return take_extras_off(overlay, original) && follow_edits(&update) && add_extras(overlay, extras);
}

bool bmz_overlay_open(Overlay *overlay, bmz_cell cell) {
    if (is_floor(overlay->grid, cell)) return true;
    return LIST_PUSH(&overlay->grid->allocator, &overlay->opened, cell) &&
           bmz_grid_set_wall(overlay->grid, cell, false, NULL) == BMZ_OK;
}

void bmz_overlay_release(const bmz_grid *original, Overlay *overlay) {
    bmz_grid_destroy(overlay->grid);
    RELEASE_ALL(&original->allocator, overlay->opened.items, overlay->extra_cells.items,
                overlay->extra_costs.items, overlay->squares.items);
}
