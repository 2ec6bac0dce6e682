/* Which steps of a table are legal: from all the cells of a tile at once, or from one.
 *
 * A cell is irregular if a link leaves it, or a step from it may cross edges that join. The steps from any
 * other cell add a constant to its number. */
#ifndef BMZ_SEARCH_WAYS_H
#define BMZ_SEARCH_WAYS_H

#include "search/lattices/lattice.h"

/* The 8 x 8 cells of a plane from that row and column, which may be anywhere. */
static inline Tile window_of(const bmz_grid *grid, const Tile *plane, int64_t row, int64_t col) {
    if (row <= -8 || row >= grid->rows || col <= -8 || col >= grid->cols) return 0;
    return plane_window(grid, plane, (bmz_cell){(int32_t)row, (int32_t)col});
}

static inline Tile window_at(const bmz_grid *grid, const Tile *plane, bmz_cell corner, bmz_voxel offset) {
    return window_of(grid, plane, corner.row + (int64_t)offset.level * grid->level_rows + offset.row,
                     corner.col + offset.col);
}

/* For each step, the regular cells of the 8 x 8 from that corner from which it is legal. Only on hexagons
 * must the corner be that of a tile. */
void bmz_find_step_tiles(const Problem *problem, const Table *table, bmz_cell corner, int heading,
                         Tile *tiles);

/* A bit for each legal step, for each cell of the tile with that corner: eight steps to a byte, and as many
 * bytes as the table needs. It is of no use for the irregular cells, which it returns. */
typedef uint8_t StepBytes[64];
Tile bmz_find_steps(const Problem *problem, const Table *table, bmz_cell corner, int heading,
                    StepBytes *bytes);

/* Notes the floor and the exits that the problem has, and says whether legal steps that were found for the
 * last one noted may be wrong. The problem's grid may be an overlay, which knows nothing of exits. */
static inline bool is_new_edition(uint64_t *edition, const Problem *problem) {
    const uint64_t last = *edition;
    *edition = problem->blocked.count > 0 ? 0 : 1 + problem->grid->edits + problem->lattice->grid->edits;
    return *edition == 0 || *edition != last;
}

/* Where the offset leads, over edges that join; off the grid if nowhere. */
bmz_cell bmz_cell_beyond(const Lattice *lattice, bmz_cell from, bmz_voxel offset);

/* A step or a link, and what it leads to. */
typedef struct Way {
    uint32_t number; /* of the step; or MOST_STEPS more than that of the link */
    bmz_cell cell;
    int heading;
} Way;

/* Runs over the legal ways from any state, slowly. Set `next` to zero. */
typedef struct Ways {
    const Problem *problem;
    const Table *table;
    bmz_cell from;
    int heading;
    uint32_t next;
} Ways;

bool bmz_next_way(Ways *ways, Way *way);

/* The cost that a step pays, between cells of those costs. */
static inline double cost_paid(const Problem *problem, const Table *table, double from, double to) {
    return problem->rule.mean_cost ? (from + to) / 2 : table->is_backward ? from : to;
}

static inline double weight_of_way(const Problem *problem, const Table *table, bmz_cell from, Way way) {
    if (way.number >= MOST_STEPS) return table->links.items[way.number - MOST_STEPS].cost;
    const Step *step = &table->steps[way.number];
    if (!is_priced(problem)) return weight_of_step(step);
    return step->length * cost_paid(problem, table, cost_in(problem->costs, offset_of(problem->grid, from)),
                                    cost_in(problem->costs, offset_of(problem->grid, way.cell))) +
           step->toll;
}

#endif
