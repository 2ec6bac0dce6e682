#include "search/planner/lattices.h"

#include "search/lattices/bound.h"
#include "search/planner/overseer.h"

enum {
    FIRST_PAUSE = 32,
    MOST_VISITS_BETWEEN_PAUSES = 1 << 16,
    MOST_BRICKS_BETWEEN_PAUSES = 1 << 9,
    /* A route by cubes looks back from the targets each time that its work has doubled, for this share of
     * it. So where they are walled in, it does not fill the map. */
    FIRST_LOOK_BACK = 1 << 12,
    VISITS_PER_VISIT_BACK = 32,
    /* A visit of a cube takes about as long as the waves do for so many cells of a field. For a route they
     * need more cells than the cubes. */
    CELLS_PER_CUBE_VISIT = 56,
    ROUTE_CELLS_PER_CUBE_VISIT = 16,
    LEAST_CUBE_VISITS = 512,
    /* What loading a brick takes, and what a cell takes the search over states, in rows worked out. */
    ROWS_PER_BRICK_VISIT = 128,
    ROWS_PER_CELL = 12,
    LEAST_BRICK_VISITS = 64,
    /* The waves keep bytes for every voxel, which a short search must not need. */
    VOXELS_PER_VISIT = 1 << 13,
    /* The search over states costs ten times as much a cell as the waves, so it only pays where it dives. It
     * gets this share of the beeline's square, and its estimate may grow by this share. */
    SHARE_OF_SQUARE = 256,
    SHARE_OF_GROWTH = 16
};

typedef struct Steward {
    Watch watch;
    Planner *planner;
    const Problem *problem;
    const bmz_progress *progress;
    Method method;
    bool may_call_off;
    uint64_t beeline;
    uint64_t next_look_back;
} Steward;

static Outcome call_off(Watch *watch, const Tally *tally) {
    (void)watch, (void)tally;
    return CALLED_OFF;
}

/* It is only a short cut, so want of memory says no. */
static bool targets_are_walled_in(const Steward *steward, uint64_t visits) {
    const Problem *problem = steward->problem;
    LatticeScratch *scratch = steward->planner->scratch.lattice;
    Problem back = *problem;
    back.starts = problem->targets;
    back.probes = problem->starts;
    back.targets = (Ends){NULL, 0};
    back.start_values = NULL;
    back.toward_starts = true;
    back.within = INFINITY;
    if (back.starts.count > visits ||
        !LIST_RESERVE(&problem->grid->allocator, &scratch->lengths, back.probes.count) ||
        bmz_states_probe(&scratch->states, &back, &(Watch){.due = visits, .pause = call_off},
                         scratch->lengths.items) != SOLVED)
        return false;
    for (size_t i = 0; i < back.probes.count; i++)
        if (scratch->lengths.items[i] < INFINITY) return false;
    return true;
}

static bool waves_beat_states(const Steward *steward, const Tally *tally) {
    const double beeline = (double)steward->beeline,
                 depth =
                     steward->problem->grid->levels ? MIN(beeline / 4, steward->problem->grid->levels) : 1;
    return (double)tally->visits > 1.5 * beeline + beeline * beeline * MAX(depth, 1) / SHARE_OF_SQUARE ||
           tally->depth > steward->beeline + steward->beeline / SHARE_OF_GROWTH + 2;
}

static bool waves_beat_cubes(const Steward *steward, const Tally *tally) {
    const bool is_far_astray = tally->depth > steward->beeline / 2 + 2;
    return tally->visits >= LEAST_CUBE_VISITS && is_far_astray &&
           tally->cells < (is_field(steward->problem) ? CELLS_PER_CUBE_VISIT : ROUTE_CELLS_PER_CUBE_VISIT) *
                              tally->visits;
}

static bool states_beat_bricks(const Tally *tally) {
    const uint64_t rows = tally->branches + tally->visits * ROWS_PER_BRICK_VISIT;
    return tally->visits >= LEAST_BRICK_VISITS && rows > ROWS_PER_CELL * tally->cells;
}

static bool should_give_way(const Steward *steward, const Tally *tally) {
    if (steward->method == METHOD_BRICKS) return states_beat_bricks(tally);
    const bmz_grid *grid = steward->problem->grid;
    if (grid->levels && tally->visits < cell_count(grid) / VOXELS_PER_VISIT) return false;
    return steward->method == METHOD_CUBES ? waves_beat_cubes(steward, tally)
                                           : waves_beat_states(steward, tally);
}

static Outcome pause_method(Watch *watch, const Tally *tally) {
    Steward *steward = (Steward *)watch;
    const Problem *problem = steward->problem;
    const uint64_t states = cell_count(problem->grid) * (uint64_t)problem->lattice->headings,
                   done = MAX(tally->visits, tally->cells);
    if (!carry_on(steward->progress, done, MAX(done, states))) return CANCELLED;
    watch->due = tally->visits + MIN(MAX(FIRST_PAUSE, tally->visits / 4), steward->method == METHOD_BRICKS
                                                                              ? MOST_BRICKS_BETWEEN_PAUSES
                                                                              : MOST_VISITS_BETWEEN_PAUSES);
    if (steward->may_call_off && should_give_way(steward, tally)) return CALLED_OFF;
    if (is_field(problem) || steward->method != METHOD_CUBES || tally->visits < steward->next_look_back)
        return GOING_ON;
    steward->next_look_back = 2 * tally->visits;
    return targets_are_walled_in(steward, tally->visits / VISITS_PER_VISIT_BACK) ? NO_ROUTE : GOING_ON;
}

/* NULL for want of memory. */
static LatticeScratch *begin(Steward *steward, Planner *planner, const Problem *problem,
                             const bmz_progress *progress) {
    *steward = (Steward){.watch.pause = pause_method, planner, problem, progress};
    LatticeScratch **scratch = &planner->scratch.lattice;
    if (!*scratch) *scratch = bmz_allocate_zeroed(&problem->grid->allocator, sizeof **scratch);
    return *scratch;
}

static Watch *watch_for(Steward *steward, Method method, bool may_call_off) {
    steward->planner->methods_run |= 1U << method;
    steward->method = method;
    steward->may_call_off = may_call_off && steward->planner->forced != method;
    steward->next_look_back = FIRST_LOOK_BACK;
    steward->watch.due = FIRST_PAUSE;
    return &steward->watch;
}

static bool tries_waves(const Planner *planner, const Problem *problem) {
    return planner->forced != METHOD_STATES && waves_can_take(problem);
}

static bool tries_cubes(const Planner *planner, const Problem *problem) {
    return planner->forced != METHOD_WAVES && tries_waves(planner, problem) && cubes_can_take(problem);
}

Outcome bmz_plan_lattice_route(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               Answer *answer) {
    Steward steward;
    LatticeScratch *scratch = begin(&steward, planner, problem, progress);
    if (!scratch) return NO_MEMORY;
    Outcome outcome = CALLED_OFF;
    if (tries_waves(planner, problem)) {
        steward.beeline = (uint64_t)bmz_bound_begin(&(Bound){0}, problem);
        if (tries_cubes(planner, problem))
            outcome =
                bmz_cubes_route(&scratch->cubes, problem, watch_for(&steward, METHOD_CUBES, true), answer);
        else if (planner->forced != METHOD_WAVES)
            outcome =
                bmz_states_route(&scratch->states, problem, watch_for(&steward, METHOD_STATES, true), answer);
        if (is_undecided(outcome))
            outcome =
                bmz_waves_route(&scratch->waves, problem, watch_for(&steward, METHOD_WAVES, false), answer);
    }
    return is_undecided(outcome) ? bmz_states_route(&scratch->states, problem,
                                                    watch_for(&steward, METHOD_STATES, false), answer)
                                 : outcome;
}

Outcome bmz_plan_lattice_probes(Planner *planner, const Problem *problem, const bmz_progress *progress,
                                double *lengths) {
    Steward steward;
    LatticeScratch *scratch = begin(&steward, planner, problem, progress);
    if (!scratch) return NO_MEMORY;
    const Outcome outcome =
        tries_waves(planner, problem)
            ? bmz_waves_probe(&scratch->waves, problem, watch_for(&steward, METHOD_WAVES, false), lengths)
            : CALLED_OFF;
    return is_undecided(outcome) ? bmz_states_probe(&scratch->states, problem,
                                                    watch_for(&steward, METHOD_STATES, false), lengths)
                                 : outcome;
}

Outcome bmz_plan_lattice_steps(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               int32_t *steps) {
    Steward steward;
    LatticeScratch *scratch = begin(&steward, planner, problem, progress);
    if (!scratch || !tries_waves(planner, problem)) return CALLED_OFF;
    const Outcome outcome =
        tries_cubes(planner, problem)
            ? bmz_cubes_field(&scratch->cubes, problem, watch_for(&steward, METHOD_CUBES, true), steps)
            : CALLED_OFF;
    return is_undecided(outcome)
               ? bmz_waves_field(&scratch->waves, problem, watch_for(&steward, METHOD_WAVES, false), steps)
               : outcome;
}

static Outcome field_by_bricks(Steward *steward, bmz_field_type type, void *field) {
    const Problem *problem = steward->problem;
    const size_t count = cell_count(problem->grid);
    double *lengths =
        type == BMZ_FIELD_DOUBLE ? field : planner_room(steward->planner, problem->grid, sizeof *lengths);
    if (!lengths) return NO_MEMORY;
    const Outcome outcome =
        bmz_bricks_field(&steward->planner->scratch.lattice->bricks, steward->planner->kernels->doubles,
                         problem, watch_for(steward, METHOD_BRICKS, true), lengths);
    return outcome != SOLVED || lengths == field || put_distances(type, field, lengths, count) ? outcome
                                                                                               : OUT_OF_RANGE;
}

Outcome bmz_plan_lattice_field(Planner *planner, const Problem *problem, const bmz_progress *progress,
                               bmz_field_type type, void *field) {
    Steward steward;
    LatticeScratch *scratch = begin(&steward, planner, problem, progress);
    if (!scratch) return NO_MEMORY;
    const bool tries_bricks = planner->forced != METHOD_STATES && planner->kernels->doubles->settle_brick &&
                              bmz_bricks_can_take(problem);
    const Outcome outcome = tries_bricks ? field_by_bricks(&steward, type, field) : CALLED_OFF;
    if (outcome != CALLED_OFF && outcome != NO_MEMORY) return outcome;
    return bmz_states_field(&scratch->states, problem, watch_for(&steward, METHOD_STATES, false), type,
                            field);
}
