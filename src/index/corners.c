/* Finding the corners, and which of them are in sight of each other. */
#include "index/sight.h"
#include "index/stages.h"

static Tile looking_left(const Tile *tile) { return step_right(*tile) | spill_right(tile[-1]); }
static Tile looking_right(const Tile *tile) { return step_left(*tile) | spill_left(tile[1]); }

Tile bmz_corners_in(const bmz_grid *grid, size_t tile) {
    const Tile *here = &grid->tiles[tile];
    if (!*here) return 0;
    const Tile *above = here - grid->stride, *below = here + grid->stride;
    const Tile up = step_down(*here) | spill_down(*above), down = step_up(*here) | spill_up(*below);
    Tile corners = 0;
    for (int side = 0; side < 2; side++) {
        Tile (*const look)(const Tile *) = side ? looking_right : looking_left;
        const Tile beside = look(here);
        corners |= beside & up & ~(step_down(beside) | spill_down(look(above)));
        corners |= beside & down & ~(step_up(beside) | spill_up(look(below)));
    }
    return corners & *here;
}

bool bmz_find_corners(Build *build, size_t tile) {
    const bmz_grid *grid = build->grid;
    Tile corners = bmz_corners_in(grid, tile);
    build->plain[tile] = build->uncut[tile] = grid->tiles[tile] & ~corners;
    for (; corners; corners &= corners - 1) {
        const bmz_cell cell = cell_in_tile(grid, (uint32_t)tile, lowest_bit(corners));
        build->index->patch_of[offset_of(grid, cell)] = (uint32_t)build->corners.count;
        if (!LIST_PUSH(build->allocator, &build->corners, cell)) return false;
    }
    return true;
}

/* What ends a run of plain floor is a wall or a corner. */
static bool note_if_corner(Build *build, bmz_cell cell) {
    return !is_floor(build->grid, cell) ||
           LIST_PUSH(build->allocator, &build->seen, build->index->patch_of[offset_of(build->grid, cell)]);
}

static bool look_along(Build *build, bmz_cell cell, int move) {
    return note_if_corner(
        build, moved_by(cell, move, run_length(build->grid, build->plain, cell, move, BMZ_MAX_SIDE) + 1));
}

/* The view narrows row by row, and whatever narrows it is in sight. */
static bool look_across(Build *build, bmz_cell cell, int vertical, int horizontal) {
    int32_t width = run_length(build->grid, build->plain, cell, horizontal, BMZ_MAX_SIDE);
    while (width > 0 && plane_has(build->grid, build->plain, cell = moved(cell, MOVES[vertical]))) {
        const int32_t length = run_length(build->grid, build->plain, cell, horizontal, width);
        if (length < width && !note_if_corner(build, moved_by(cell, horizontal, length + 1))) return false;
        width = length;
        build->work += 4 + (uint64_t)width / 8;
    }
    return true;
}

bool bmz_look_around(Build *build, bmz_cell first, bmz_cell last) {
    build->seen.count = 0;
    for (int32_t row = first.row; row <= last.row; row++)
        if (!look_along(build, (bmz_cell){row, last.col}, 1) ||
            !look_along(build, (bmz_cell){row, first.col}, 3))
            return false;
    for (int32_t col = first.col; col <= last.col; col++)
        if (!look_along(build, (bmz_cell){last.row, col}, 0) ||
            !look_along(build, (bmz_cell){first.row, col}, 2))
            return false;
    return look_across(build, last, 0, 1) && look_across(build, (bmz_cell){last.row, first.col}, 0, 3) &&
           look_across(build, (bmz_cell){first.row, last.col}, 2, 1) && look_across(build, first, 2, 3);
}

bool bmz_add_edge(Build *build, uint32_t from, Edge edge) {
    Edges *edges = &build->edges[from];
    if (edges->count == edges->capacity) {
        const uint32_t capacity = edges->capacity + edges->capacity / 2 + 4;
        Edge *items = bmz_resize(build->allocator, edges->items, capacity * sizeof *items);
        if (!items) return false;
        *edges = (Edges){items, edges->count, capacity};
    }
    edges->items[edges->count++] = edge;
    return true;
}

bool bmz_join_corner(Build *build, size_t corner) {
    const bmz_cell *corners = build->corners.items;
    if (!bmz_look_around(build, corners[corner], corners[corner])) return false;
    for (size_t i = 0; i < build->seen.count; i++) {
        const uint32_t to = build->seen.items[i];
        if (!bmz_add_edge(build, (uint32_t)corner,
                          (Edge){to, (uint32_t)manhattan(corners[corner], corners[to])}))
            return false;
    }
    return true;
}
