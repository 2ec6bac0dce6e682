/* A set of cells, as a plane of bits. It lists the tiles in use, so that emptying it costs what filling it
 * did. All zero is an empty set. */
#ifndef BMZ_GRID_CELL_SET_H
#define BMZ_GRID_CELL_SET_H

#include "grid/grid.h"

typedef struct CellSet {
    Tile *bits;
    List32 tiles; /* in the order that they got their first cell */
} CellSet;

/* Makes room for cells in that many more tiles. Call it before any other use. */
static inline bool cell_set_reserve(const bmz_grid *grid, CellSet *set, size_t tiles) {
    return expect_plane(grid, &set->bits) &&
           LIST_RESERVE(&grid->allocator, &set->tiles, set->tiles.count + tiles + 1);
}

/* `cells` must not be zero. */
static inline void cell_set_add_tile(CellSet *set, uint32_t tile, Tile cells) {
    set->tiles.items[set->tiles.count] = tile;
    set->tiles.count += set->bits[tile] == 0;
    set->bits[tile] |= cells;
}

/* False for want of memory. */
static inline bool cell_set_add(const bmz_grid *grid, CellSet *set, bmz_cell cell) {
    if (!cell_set_reserve(grid, set, 1)) return false;
    cell_set_add_tile(set, tile_of(grid, cell), bit_of(cell));
    return true;
}

static inline void cell_set_clear(CellSet *set) {
    for (size_t i = 0; i < set->tiles.count; i++) set->bits[set->tiles.items[i]] = 0;
    set->tiles.count = 0;
}

static inline bool cell_set_is_clean(const bmz_grid *grid, const CellSet *set) {
    return set->tiles.count == 0 && bmz_is_zeroed(set->bits, grid->tile_count * sizeof(Tile));
}

static inline void cell_set_release(const bmz_grid *grid, CellSet *set) {
    RELEASE_ALL(&grid->allocator, set->bits, set->tiles.items);
}

#endif
