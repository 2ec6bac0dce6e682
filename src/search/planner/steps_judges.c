/* The judges of routes that count steps. */
#include "search/planner/judges.h"

#include "search/steps/layers.h"

enum {
    /* Jump points keep 1 byte a cell and layers 5, where detours and corridors keep 0.4. Past 8 million
     * cells, that and the time to lay them outweigh the two or three times that they would gain. */
    MOST_SMALL_TILES = 1 << 17,
    /* Each target costs the jump points 0.2 us to mark, and 256 are as much as a whole search. */
    MOST_MARKED_TARGETS = 256,
    /* The first visits from each start fill no tile, whatever the map. 1,000 starts in noise take 5 each. */
    VISITS_PER_START = 8,
    /* At more visits than this to each new tile, detour levels are thin. From 2 to 4 it matters little. */
    THIN_VISITS_PER_TILE = 3,
    /* With fewer cells than this to a visit, one cell at a time is quicker: a visit costs four. */
    LEAST_CELLS_PER_VISIT = 3,
    /* In mazes 1 or 2 wide and in dense noise, the detours reach 15 to 24 cells a tile and 2 to 4 a visit; in
     * mazes 4 wide, 31 and 5. Leaving at once gains a fifth in the first. A short route on a large map does
     * not pay for laying it out. */
    MOST_FINE_CELLS_PER_TILE = 26,
    MOST_FINE_CELLS_PER_VISIT = 5,
    FEWEST_FINE_LEVELS = 4,
    MAP_CELLS_PER_FINE_CELL = 1024,
    /* Where more than 1 tile in 8 has no wall, thin levels mean a large obstacle, and jump points are 2 to 5
     * times quicker at once. Among scattered walls they are 3 times slower, so there the detours must keep
     * coming: at 24 levels, rooms of 8 x 8 lose a fifth, and mazes gain a tenth. */
    TILES_PER_OPEN_TILE = 8,
    MOST_SMOOTH_LEVELS = 1,
    MOST_ROUGH_LEVELS = 48,
    /* Corridors one cell wide take no cell twice; those of two take a third twice. */
    VISITS_PER_REPEAT = 12,
    /* A maze one cell wide stays with the corridors for one visit to so many of the map's cells. By then the
     * search has cost about a hundredth of laying the map out for another method, and a short route has paid
     * nothing for that. */
    MAP_CELLS_PER_VISIT = 256,
    /* The ends of a lone corridor 8 wide have layers of 16 cells; open ground passes this in 30 steps. */
    MOST_LONE_WIDTH = 20,
    /* On a large map, tiles this full go back to the detours. A narrow maze has 32, and dense noise 45. */
    MOST_CELLS_PER_TILE = 42,
    FEWEST_VISITS_FOR_TILES = 2048
};

/* Runs from a corner end at 1.1 corners in a maze, 1.4 in dense noise and 1.9 or more among rooms and
 * obstacles. */
#define MOST_MAZE_BRANCHING 1.6
/* In a maze, runs are 3 steps long where corridors are 1 or 2 wide, and layers are 2 to 3 times quicker. They
 * are 4.7 long at 3 wide, where the two are level. */
#define LEAST_MAZE_RUN 3.7
/* Extra branches to each step of a run: 0.25 in rooms of 8 x 8, where detours are 3 times quicker, and under
 * 0.12 on the open maps. */
#define MOST_BRANCHES_PER_STEP 0.15

static bool is_small(const Problem *problem) {
    return problem->grid->tile_count <= MOST_SMALL_TILES && problem->targets.count <= MOST_MARKED_TARGETS;
}

static bool is_fine_maze(const Problem *problem, const Tally *tally) {
    return tally->cells < MOST_FINE_CELLS_PER_TILE * tally->tiles &&
           tally->cells < MOST_FINE_CELLS_PER_VISIT * tally->visits && tally->depth > FEWEST_FINE_LEVELS &&
           MAP_CELLS_PER_FINE_CELL * tally->cells > cell_count(problem->grid) && is_small(problem) &&
           layers_can_take(problem);
}

Method bmz_judge_detours(Hearing *hearing, const Tally *tally) {
    if (tally->visits < VISITS_PER_START * hearing->problem->starts.count) return METHOD_DETOURS;
    const bool has_survey = hearing->wants_survey,
               is_back = has_tried(hearing, METHOD_JUMPS) || has_tried(hearing, METHOD_CORRIDORS);
    hearing->wants_survey = tally->visits - hearing->before.visits >=
                            THIN_VISITS_PER_TILE * (tally->tiles - hearing->before.tiles);
    if (!hearing->wants_survey || !has_survey || (is_back && !is_small(hearing->problem)))
        return METHOD_DETOURS;
    if (is_fine_maze(hearing->problem, tally)) return is_back ? METHOD_LAYERS : METHOD_JUMPS;
    if (tally->cells < LEAST_CELLS_PER_VISIT * tally->visits)
        return is_back ? METHOD_LAYERS : METHOD_CORRIDORS;
    if (has_many_starts(hearing->problem)) return METHOD_DETOURS; /* they begin at as many levels */
    const uint64_t most_levels =
        TILES_PER_OPEN_TILE * tally->open_tiles > tally->tiles ? MOST_SMOOTH_LEVELS : MOST_ROUGH_LEVELS;
    return tally->depth > most_levels && !is_back && is_small(hearing->problem) ? METHOD_JUMPS
                                                                                : METHOD_DETOURS;
}

Method bmz_judge_corridors(Hearing *hearing, const Tally *tally) {
    const Problem *problem = hearing->problem;
    const bool is_wide = VISITS_PER_REPEAT * (tally->visits - tally->cells) > tally->visits;
    const bool is_long = MAP_CELLS_PER_VISIT * tally->visits > cell_count(problem->grid);
    if (is_small(problem)) return is_wide || is_long ? METHOD_JUMPS : METHOD_CORRIDORS;
    if (tally->cells <= MOST_LONE_WIDTH * tally->depth)
        return is_wide && is_long && problem->targets.count <= MOST_MARKED_TARGETS ? METHOD_JUMPS
                                                                                   : METHOD_CORRIDORS;
    return tally->visits > FEWEST_VISITS_FOR_TILES && tally->visits > MOST_CELLS_PER_TILE * tally->tiles
               ? METHOD_DETOURS
               : METHOD_CORRIDORS;
}

Method bmz_judge_jumps_by_steps(Hearing *hearing, const Tally *tally) {
    const double branching = ratio(tally->branches, tally->visits),
                 run = ratio(tally->cells, tally->branches);
    if (branching <= MOST_MAZE_BRANCHING)
        return run < LEAST_MAZE_RUN && layers_can_take(hearing->problem) ? METHOD_LAYERS : METHOD_JUMPS;
    return hearing->before.visits > 0 && branching - 1 > MOST_BRANCHES_PER_STEP * run ? METHOD_DETOURS
                                                                                      : METHOD_JUMPS;
}
