#include "grid/sight.h"

/* Each cell's length of the border needs floor beside it, on a side that the last had too. */
static bool is_clear_along_border(const bmz_grid *grid, const Tile *floor, Halves from, Halves to) {
    const bool is_level = from.row == to.row;
    const Halves first = {MIN(from.row, to.row), MIN(from.col, to.col)},
                 last = {MAX(from.row, to.row), MAX(from.col, to.col)};
    const bmz_cell along = {!is_level, is_level}, aside = {is_level, !is_level};
    const bmz_cell end = moved(cell_toward(last, (bmz_cell){-along.row, -along.col}), along);
    unsigned before = 3;
    for (bmz_cell cell = cell_toward(first, along); !same_cell(cell, end); cell = moved(cell, along)) {
        const unsigned sides =
            2U * plane_has(grid, floor, cell) + plane_has(grid, floor, moved_back(cell, aside));
        if (!(sides & before)) return false;
        before = sides;
    }
    return true;
}

bool bmz_is_clear(const bmz_grid *grid, const Tile *floor, Halves from, Halves to) {
    if ((from.row == to.row && from.row % 2 == 0) || (from.col == to.col && from.col % 2 == 0))
        return is_clear_along_border(grid, floor, from, to);
    for (Trek trek = trek_of(from, to); plane_has(grid, floor, trek.cell);) {
        if (trek_leaves_at(&trek) >= trek.end) return true;
        if (!trek_on(&trek, grid, floor)) break;
    }
    return false;
}

bool bmz_grid_in_sight(const bmz_grid *grid, bmz_cell from, bmz_cell to) {
    return !grid->levels && on_grid(grid, from) && on_grid(grid, to) &&
           bmz_is_clear(grid, grid->tiles, halves_of_centre(from), halves_of_centre(to));
}
