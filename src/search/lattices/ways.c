#include "search/lattices/ways.h"

/* The rows of a tile that are still in their level after so many more. */
static Tile rows_that_stay(const bmz_grid *grid, int32_t first_row, int32_t more) {
    if (first_row + more >= 0 && first_row + 7 + MAX(more, 0) < grid->level_rows) return UINT64_MAX;
    Tile rows = 0;
    for (int32_t i = 0, row = first_row; i < 8; i++, row = row + 1 < grid->level_rows ? row + 1 : 0)
        rows |= (Tile)((uint32_t)(row + more) < (uint32_t)grid->level_rows ? 0xff : 0) << 8 * i;
    return rows;
}

static Tile irregular_cells(const Lattice *lattice, const Table *table, bmz_cell corner, int32_t first_row) {
    const bmz_grid *grid = lattice->grid;
    const bmz_voxel reach = table->reach;
    Tile cells = table->linked ? table->linked[tile_of(grid, corner)] : 0;
    if (lattice->options.wrap & BMZ_WRAP_ROWS)
        cells |= ~(rows_that_stay(grid, first_row, reach.row) & rows_that_stay(grid, first_row, -reach.row));
    if (lattice->options.wrap & BMZ_WRAP_COLS &&
        (corner.col < reach.col || corner.col + 8 + reach.col > grid->cols))
        for (int32_t col = corner.col; col < corner.col + 8; col++)
            if (col < reach.col || col + reach.col >= grid->cols) cells |= FIRST_COL << col % 8;
    return cells;
}

static inline Tile cells_with_step(const Lattice *lattice, const Table *table, const Step *step,
                                   bmz_cell corner, const Tile *free) {
    Tile cells = step->places;
    for (int i = 0; i < step->need_count; i++) cells &= free[step->needs[i]];
    const Tile *closed = lattice->grid->closed_exits[step->exit];
    if (!closed) return cells;
    return cells &
           ~window_at(lattice->grid, closed, corner, table->is_backward ? step->offset : (bmz_voxel){0});
}

void bmz_find_step_tiles(const Problem *problem, const Table *table, bmz_cell corner, int heading,
                         Tile *tiles) {
    const bmz_grid *grid = problem->grid;
    const int32_t first_row = voxel_of(grid, corner).row;
    const bool is_near_rim =
        grid->levels && (first_row < table->reach.row || first_row + 8 + table->reach.row > grid->level_rows);
    Tile free[MOST_SPOTS];
    for (int i = 0; i < table->spot_count; i++) {
        free[i] = window_at(grid, problem->floor, corner, table->spots[i]);
        if (is_near_rim) free[i] &= rows_that_stay(grid, first_row, table->spots[i].row);
    }
    for (int i = 0; i < table->step_count; i++)
        tiles[i] = table->steps[i].heading == heading
                       ? cells_with_step(problem->lattice, table, &table->steps[i], corner, free)
                       : 0;
}

Tile bmz_find_steps(const Problem *problem, const Table *table, bmz_cell corner, int heading,
                    StepBytes *bytes) {
    Tile tiles[MOST_STEPS];
    bmz_find_step_tiles(problem, table, corner, heading, tiles);
    for (int i = table->step_count; i % 8; i++) tiles[i] = 0;
    for (size_t group = 0; group < (size_t)groups_of(table); group++)
        bmz_bytes_of_ways(tiles + 8 * group, bytes[group]);
    return irregular_cells(problem->lattice, table, corner, voxel_of(problem->grid, corner).row);
}

static int32_t wrapped(int32_t place, int32_t size) {
    return (uint32_t)place < (uint32_t)size ? place : (place % size + size) % size;
}

bmz_cell bmz_cell_beyond(const Lattice *lattice, bmz_cell from, bmz_voxel offset) {
    const bmz_grid *grid = lattice->grid;
    bmz_voxel voxel = voxel_moved(voxel_of(grid, from), offset);
    if (lattice->options.wrap & BMZ_WRAP_ROWS) voxel.row = wrapped(voxel.row, grid->level_rows);
    if (lattice->options.wrap & BMZ_WRAP_COLS) voxel.col = wrapped(voxel.col, grid->cols);
    return has_voxel(grid, voxel) ? cell_of_voxel(grid, voxel) : (bmz_cell){-1, -1};
}

static bool can_step(const Ways *ways, const Step *step, bmz_cell *to) {
    const Problem *problem = ways->problem;
    const Lattice *lattice = problem->lattice;
    if (step->heading != ways->heading || !(step->places & bit_of(ways->from))) return false;
    /* The first need is where it lands. */
    for (int i = step->need_count - 1; i >= 0; i--) {
        *to = bmz_cell_beyond(lattice, ways->from, ways->table->spots[step->needs[i]]);
        if (!plane_has(problem->grid, problem->floor, *to)) return false;
    }
    const Tile *closed = lattice->grid->closed_exits[step->exit];
    return !closed || !plane_has(lattice->grid, closed, ways->table->is_backward ? *to : ways->from);
}

static uint32_t first_link_from(const Table *table, bmz_cell cell) {
    size_t first = 0;
    for (size_t end = table->links.count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (reading_order(table->links.items[middle].from) < reading_order(cell))
            first = middle + 1;
        else
            end = middle;
    }
    return (uint32_t)first;
}

bool bmz_next_way(Ways *ways, Way *way) {
    const Table *table = ways->table;
    const bmz_grid *grid = ways->problem->grid;
    while (ways->next < (uint32_t)table->step_count) {
        const Step *step = &table->steps[ways->next];
        *way = (Way){ways->next++, .heading = step->next_heading};
        if (can_step(ways, step, &way->cell)) return true;
    }
    if (!table->linked || !plane_has(grid, table->linked, ways->from)) return false;
    if (ways->next == (uint32_t)table->step_count)
        ways->next = MOST_STEPS + first_link_from(table, ways->from);
    while (ways->next - MOST_STEPS < table->links.count) {
        const bmz_link *link = &table->links.items[ways->next - MOST_STEPS];
        if (!same_cell(link->from, ways->from)) break;
        *way = (Way){ways->next++, link->to, ways->heading};
        if (plane_has(grid, ways->problem->floor, link->to)) return true;
    }
    return false;
}
