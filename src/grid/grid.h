/* How a grid is stored: one bit a cell, set for floor, in tiles that lie row by row.
 *
 * Closed tiles surround the map, so no search checks its bounds. One column of them serves as both the
 * right border and the next row's left border. Bits past the last row or column are closed too. */
#ifndef BMZ_GRID_GRID_H
#define BMZ_GRID_GRID_H

#include <bitmaze/grid.h>

#include "base/cost_store.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/tile.h"
#include "grid/pyramid.h"

enum { EXITS = 32 };

struct bmz_grid {
    bmz_allocator allocator;
    int32_t rows, cols;
    int32_t levels;     /* of a volume, which lie one below the other; 0 for a flat grid */
    int32_t level_rows; /* all the rows of a flat grid */
    uint32_t stride;    /* tiles from one row of tiles to the next */
    size_t tile_count;
    Tile *tiles;
    size_t tile_capacity;      /* less than tile_count only while a reader fills the grid */
    Tile *cleared;             /* a plane of the real floor that clearance has closed; NULL before any */
    Tile *soft;                /* a plane of the cells that, while closed, are soft walls; or NULL */
    bool has_soft_margin;      /* some of those are the margin round a maze */
    Tile *closed_exits[EXITS]; /* for each exit, a plane of the cells that lack it; or NULL */
    uint64_t cells_with_closed_exits;
    Costs costs;
    CostCounts cost_counts;
    Pyramid pyramid;
    double *least_costs;  /* with costs, of the floor under each node of the pyramid */
    uint64_t *changed_at; /* for each node; see changes.h */
    uint64_t edits;
    uint64_t soft_edits; /* those of them that only changed what kind of wall a cell is */
};

static inline size_t cell_count(const bmz_grid *grid) { return (size_t)grid->rows * (size_t)grid->cols; }

/* The place of a cell in an array of rows x cols items. */
static inline size_t offset_of(const bmz_grid *grid, bmz_cell cell) {
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
}

static inline bmz_cell cell_at_offset(const bmz_grid *grid, size_t offset) {
    return (bmz_cell){(int32_t)(offset / (size_t)grid->cols), (int32_t)(offset % (size_t)grid->cols)};
}

static inline bool on_grid(const bmz_grid *grid, bmz_cell cell) {
    return (uint32_t)cell.row < (uint32_t)grid->rows && (uint32_t)cell.col < (uint32_t)grid->cols;
}

static inline bmz_voxel voxel_of(const bmz_grid *grid, bmz_cell cell) {
    if (cell.row < grid->level_rows) return (bmz_voxel){0, cell.row, cell.col};
    return (bmz_voxel){cell.row / grid->level_rows, cell.row % grid->level_rows, cell.col};
}

static inline bool has_voxel(const bmz_grid *grid, bmz_voxel voxel) {
    return (uint32_t)voxel.level < (uint32_t)MAX(grid->levels, 1) &&
           (uint32_t)voxel.row < (uint32_t)grid->level_rows && (uint32_t)voxel.col < (uint32_t)grid->cols;
}

/* The grid must have it. */
static inline bmz_cell cell_of_voxel(const bmz_grid *grid, bmz_voxel voxel) {
    return (bmz_cell){voxel.level * grid->level_rows + voxel.row, voxel.col};
}

/* Whether it is flat, with no exit closed: all that the methods for squares can search. */
static inline bool is_open_plane(const bmz_grid *grid) {
    return !grid->levels && !grid->cells_with_closed_exits;
}

/* The cell may lie up to 8 cells off the grid. */
static inline uint32_t tile_of(const bmz_grid *grid, bmz_cell cell) {
    return ((uint32_t)(cell.row + 8) >> 3) * grid->stride + ((uint32_t)(cell.col + 8) >> 3);
}

static inline int place_in_tile(bmz_cell cell) { return (cell.row & 7) * 8 + (cell.col & 7); }
static inline Tile bit_of(bmz_cell cell) { return (Tile)1 << place_in_tile(cell); }

/* The first of some cells, in the tile with that corner. */
static inline bmz_cell first_cell_in(Tile cells, bmz_cell corner) {
    return (bmz_cell){corner.row + lowest_bit(cells) / 8, corner.col + lowest_bit(cells) % 8};
}

/* The place of a cell in an array with 64 items for each tile. */
static inline size_t offset_by_tiles(const bmz_grid *grid, bmz_cell cell) {
    return (size_t)tile_of(grid, cell) * 64 + (size_t)place_in_tile(cell);
}

static inline bmz_cell cell_in_tile(const bmz_grid *grid, uint32_t tile, int place) {
    return (bmz_cell){(int32_t)(tile / grid->stride) * 8 - 8 + place / 8,
                      (int32_t)(tile % grid->stride) * 8 - 8 + place % 8};
}

/* A plane is any array laid out as the grid's tiles are. */
static inline bool plane_has(const bmz_grid *grid, const Tile *plane, bmz_cell cell) {
    return plane[tile_of(grid, cell)] >> place_in_tile(cell) & 1;
}

static inline void plane_put(const bmz_grid *grid, Tile *plane, bmz_cell cell, bool value) {
    Tile *tile = &plane[tile_of(grid, cell)];
    *tile = value ? *tile | bit_of(cell) : *tile & ~bit_of(cell);
}

/* The 8 x 8 cells of a plane from any corner on. Some of them must lie on the grid. */
static inline Tile plane_window(const bmz_grid *grid, const Tile *plane, bmz_cell corner) {
    const Tile *above = plane + tile_of(grid, corner), *below = above + grid->stride;
    const int up = 8 * (corner.row & 7), left = corner.col & 7;
    const Tile first = above[0] >> up | below[0] << 1 << (63 - up),
               second = above[1] >> up | below[1] << 1 << (63 - up);
    const Tile from_first = FIRST_COL * (0xffU >> left);
    return (first >> left & from_first) | (second << (8 - left) & ~from_first);
}

static inline bool is_floor(const bmz_grid *grid, bmz_cell cell) {
    return plane_has(grid, grid->tiles, cell);
}

static inline bool is_cleared(const bmz_grid *grid, bmz_cell cell) {
    return grid->cleared && plane_has(grid, grid->cleared, cell) && !is_floor(grid, cell);
}

static inline bool is_soft(const bmz_grid *grid, bmz_cell cell) {
    return grid->soft && plane_has(grid, grid->soft, cell) && !is_floor(grid, cell);
}

static inline bool has_costs(const bmz_grid *grid) { return grid->costs.store != NO_COSTS; }

/* Costs that are all 1 count as none. */
static inline bool costs_matter(const bmz_grid *grid) { return grid->cost_counts.not_one > 0; }

static inline double cost_at(const bmz_grid *grid, size_t offset) { return cost_in(grid->costs, offset); }

static inline bool same_cell(bmz_cell a, bmz_cell b) { return a.row == b.row && a.col == b.col; }
static inline bmz_cell moved(bmz_cell cell, bmz_cell by) {
    return (bmz_cell){cell.row + by.row, cell.col + by.col};
}
static inline bmz_cell moved_back(bmz_cell cell, bmz_cell by) {
    return (bmz_cell){cell.row - by.row, cell.col - by.col};
}
static inline int32_t apart(int32_t a, int32_t b) { return a < b ? b - a : a - b; }
static inline int32_t manhattan(bmz_cell a, bmz_cell b) { return apart(a.row, b.row) + apart(a.col, b.col); }

/* -1, 0 or 1 along each axis. */
static inline bmz_cell heading_to(bmz_cell from, bmz_cell to) {
    return (bmz_cell){(to.row > from.row) - (to.row < from.row), (to.col > from.col) - (to.col < from.col)};
}

/* Down, right, up, left, as the textbook search tries them; then the diagonals. */
static const bmz_cell MOVES[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* Row bits hold one row of a plane, column c at bit c % 64 of word c / 64. This many words hold a row. */
static inline size_t row_words(size_t cols) { return (cols + 63) / 64; }
static inline bool row_has(const uint64_t *bits, size_t col) { return bits[col / 64] >> col % 64 & 1; }
static inline void row_set(uint64_t *bits, size_t col) { bits[col / 64] |= UINT64_C(1) << col % 64; }

/* The first column from `col` on whose bit is `value`, or `cols`. Bits past `cols` must be clear. */
static inline size_t row_find(const uint64_t *bits, size_t cols, size_t col, bool value) {
    for (; col < cols; col = (col | 63) + 1) {
        const uint64_t rest = (value ? bits[col / 64] : ~bits[col / 64]) >> col % 64;
        if (rest) return col + (size_t)lowest_bit(rest);
    }
    return cols;
}

/* A zeroed array with an item for each tile, which a search is likely to use much of; or NULL. */
void *bmz_allocate_plane(const bmz_grid *grid, size_t item_size);

/* Makes a plane of no cells, unless it is there. False for want of memory. */
static inline bool expect_plane(const bmz_grid *grid, Tile **plane) {
    if (!*plane) *plane = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * sizeof(Tile));
    return *plane != NULL;
}

void bmz_plane_get_row(const bmz_grid *grid, const Tile *plane, int32_t row, uint64_t *bits);

bmz_status bmz_check_size(int64_t rows, int64_t cols, bmz_error *error);

/* Whether a volume may have that size. */
static inline bool is_volume_size(int64_t levels, int64_t rows, int64_t cols) {
    return levels > 0 && rows <= BMZ_MAX_SIDE / levels && bmz_check_size(levels * rows, cols, NULL) == BMZ_OK;
}

/* Makes a grid whose rows are still to come, in order, through bmz_grid_put_row. Its memory grows with
 * them, so a size that is only claimed costs nothing. */
bmz_status bmz_grid_begin(const bmz_allocator *allocator, int64_t rows, int64_t cols, bmz_grid **grid,
                          bmz_error *error);

/* Sets a row from its floor bits. Bits past the last column are ignored. Fails only for want of memory,
 * and never on a grid that already has all its rows. */
bool bmz_grid_put_row(bmz_grid *grid, int32_t row, const uint64_t *floor);

/* As bmz_grid_begin. The rows of each level come in turn. */
bmz_status bmz_volume_begin(const bmz_allocator *allocator, int64_t levels, int64_t rows, int64_t cols,
                            bmz_grid **grid, bmz_error *error);

/* A cell as a message writes it: ROW,COL, or LEVEL,ROW,COL in a volume. */
typedef struct CellName {
    char text[36];
} CellName;

CellName bmz_name_cell(const bmz_grid *grid, bmz_cell cell);

/* Fails for any but an open plane. `what` is the flag that needs one. */
bmz_status bmz_check_flat(const bmz_grid *grid, const char *what, bmz_error *error);

/* Fails where the cell is off the grid. `role` names it in the message: "start", "target" and so on. */
bmz_status bmz_check_on_grid(const bmz_grid *grid, bmz_cell cell, const char *role, bmz_error *error);
bmz_status bmz_check_in_volume(const bmz_grid *grid, bmz_voxel voxel, const char *role, bmz_error *error);

#endif
