#include "grid/changes.h"

static void begin_patch(bmz_grid *grid, bmz_cell cell) {
    const Box patch = box_of_node(grid, PATCH_LEVEL, cell);
    FOR_EACH_SQUARE(corner, patch, 8) grid->changed_at[node_over(&grid->pyramid, TILE_LEVEL, corner)] = 0;
}

void bmz_record_change(bmz_grid *grid, Box box) {
    box = box_on_grid(grid, box_grown(box, 1));
    grid->edits++;
    for (int level = grid->pyramid.top; level >= 0; level--)
        FOR_EACH_SQUARE(corner, box, side_at_level(level)) {
            uint64_t *changed_at = &grid->changed_at[node_over(&grid->pyramid, level, corner)];
            if (level == PATCH_LEVEL && *changed_at == 0) begin_patch(grid, corner);
            *changed_at = grid->edits;
        }
}

void bmz_visit_changes(const bmz_grid *grid, int level, bmz_cell cell, uint64_t since, TileVisitor *visit,
                       void *context) {
    if (grid->changed_at[node_over(&grid->pyramid, level, cell)] <= since) return;
    const Box box = box_of_node(grid, level, cell);
    FOR_EACH_SQUARE(corner, box, side_at_level(level - 1)) {
        if (grid->changed_at[node_over(&grid->pyramid, level - 1, corner)] <= since) continue;
        if (level - 1 == TILE_LEVEL)
            visit(context, corner);
        else
            bmz_visit_changes(grid, level - 1, corner, since, visit, context);
    }
}
