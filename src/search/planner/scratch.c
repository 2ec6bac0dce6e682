#include "search/planner/scratch.h"

bool bmz_scratch_is_clean(const bmz_grid *grid, const Scratch *scratch) {
    return bmz_queue_is_clean(grid, &scratch->queue) && bmz_indexed_is_clean(&scratch->indexed) &&
           bmz_detours_are_clean(grid, &scratch->detours) &&
           bmz_corridors_are_clean(grid, &scratch->corridors) && bmz_blocks_are_clean(&scratch->blocks) &&
           bmz_jumps_are_clean(&scratch->jumps) && cells_are_clean(&scratch->cells) &&
           bmz_sweeps_are_clean(&scratch->sweeps) && downhill_is_clean(grid, &scratch->downhill) &&
           bmz_fewest_turns_are_clean(grid, &scratch->fewest_turns) &&
           bmz_angles_are_clean(&scratch->angles) && flood_is_clean(grid, &scratch->flood) &&
           flood_is_clean(grid, &scratch->flood_of_starts);
}

void bmz_scratch_release(const bmz_grid *grid, Scratch *scratch) {
    bmz_queue_release(grid, &scratch->queue);
    bmz_indexed_release(grid, &scratch->indexed);
    bmz_detours_release(grid, &scratch->detours);
    bmz_corridors_release(grid, &scratch->corridors);
    bmz_blocks_release(grid, &scratch->blocks);
    bmz_layers_release(grid, &scratch->layers);
    bmz_jumps_release(grid, &scratch->jumps);
    bmz_chart_release(grid, &scratch->chart);
    bmz_cells_release(grid, &scratch->cells);
    bmz_sweeps_release(grid, &scratch->sweeps);
    bmz_downhill_release(grid, &scratch->downhill);
    bmz_fewest_turns_release(grid, &scratch->fewest_turns);
    bmz_angles_release(grid, &scratch->angles);
    bmz_release(&grid->allocator, scratch->waypoints.stretches.items);
    bmz_flood_release(grid, &scratch->flood);
    bmz_flood_release(grid, &scratch->flood_of_starts);
    bmz_labelling_release(grid, &scratch->labelling);
    bmz_closest_release(grid, &scratch->closest);
    bmz_lattice_scratch_destroy(grid, scratch->lattice);
}
