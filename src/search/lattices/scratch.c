#include "search/lattices/scratch.h"

bool bmz_lattice_scratch_is_clean(const Lattice *lattice, const LatticeScratch *scratch) {
    return !scratch || (bmz_states_are_clean(lattice, &scratch->states) &&
                        bmz_cubes_are_clean(lattice->grid, &scratch->cubes));
}

void bmz_lattice_scratch_destroy(const bmz_grid *grid, LatticeScratch *scratch) {
    if (!scratch) return;
    bmz_states_release(grid, &scratch->states);
    bmz_waves_release(grid, &scratch->waves);
    bmz_cubes_release(grid, &scratch->cubes);
    RELEASE_ALL(&grid->allocator, scratch->lengths.items, scratch->bricks.alarms.items,
                scratch->bricks.heap.items, scratch);
}
