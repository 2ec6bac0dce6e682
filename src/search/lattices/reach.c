/* Any heading has all the ways, so the first stands for the rest. */
#include "search/lattices/reach.h"

#include "search/lattices/ways.h"

enum { VISITS_PER_REPORT = 1024 };

typedef struct Reach {
    const Problem *problem;
    Tile *reached, *waiting; /* the second has the cells whose ways are still to be followed */
    List32 tiles;            /* those with such cells */
    bool out_of_memory;
} Reach;

static inline void arrive(Reach *reach, bmz_cell cell) {
    const bmz_grid *grid = reach->problem->grid;
    const uint32_t tile = tile_of(grid, cell);
    if (reach->reached[tile] & bit_of(cell)) return;
    if (!reach->waiting[tile] && !LIST_PUSH(&grid->allocator, &reach->tiles, tile))
        reach->out_of_memory = true;
    reach->reached[tile] |= bit_of(cell);
    reach->waiting[tile] |= bit_of(cell);
}

static void leave_slowly(Reach *reach, bmz_cell cell) {
    Ways ways = {reach->problem, table_for(reach->problem, false), cell, 0, 0};
    for (Way way; bmz_next_way(&ways, &way);) arrive(reach, way.cell);
}

static void leave(Reach *reach, bmz_cell cell, StepBytes *bytes) {
    const Table *table = table_for(reach->problem, false);
    for (int first = 0; first < table->step_count; first += 8)
        for (unsigned steps = bytes[first / 8][place_in_tile(cell)]; steps; steps &= steps - 1)
            arrive(reach, moved(cell, cell_of_voxel(reach->problem->grid,
                                                    table->steps[first + lowest_bit(steps)].offset)));
}

/* A cell waits until its ways are followed, so that the tile is not listed again meanwhile. */
static void visit(Reach *reach, uint32_t tile) {
    const Problem *problem = reach->problem;
    StepBytes bytes[MOST_GROUPS];
    const Tile irregular =
        bmz_find_steps(problem, table_for(problem, false), cell_in_tile(problem->grid, tile, 0), 0, bytes);
    while (reach->waiting[tile]) {
        const bmz_cell cell = cell_in_tile(problem->grid, tile, lowest_bit(reach->waiting[tile]));
        if (irregular & bit_of(cell))
            leave_slowly(reach, cell);
        else
            leave(reach, cell, bytes);
        reach->waiting[tile] &= ~bit_of(cell);
    }
}

bmz_status bmz_reach_on_lattice(const Problem *problem, Ends from, const bmz_progress *progress,
                                Tile *reached, bmz_error *error) {
    Reach reach = {.problem = problem};
    reach.reached = reached;
    if (!expect_plane(problem->grid, &reach.waiting)) return FAIL_MEMORY(error);
    for (size_t i = 0; i < from.count; i++) arrive(&reach, from.cells[i]);
    for (uint64_t visits = 1; reach.tiles.count > 0 && !reach.out_of_memory; visits++) {
        if (visits % VISITS_PER_REPORT == 0 && !carry_on(progress, 0, 0)) break;
        visit(&reach, reach.tiles.items[--reach.tiles.count]);
    }
    RELEASE_ALL(&problem->grid->allocator, reach.waiting, reach.tiles.items);
    return reach.out_of_memory ? FAIL_MEMORY(error) : reach.tiles.count > 0 ? FAIL_CANCELLED(error) : BMZ_OK;
}
