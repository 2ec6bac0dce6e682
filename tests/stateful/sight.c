/* Any angle, waypoints, fewest turns and the layer. */
#include "stateful/actions.h"
#include "stateful/trouble.h"
#include "support/angles.h"
#include "support/layered.h"
#include "support/turns.h"
#include "support/waypoints.h"

/* The references for turns and for the layer are too slow for more. */
enum { MOST_CELLS = 60000 };

typedef struct Rehearsal {
    World *world;
    bmz_solver *solver;
} Rehearsal;

static void rehearse(void *context, const bmz_query *query) {
    const Rehearsal *rehearsal = context;
    if (query->start_count == 0 || query->target_count == 0) return;
    Trouble trouble;
    trouble_begin(rehearsal->world, &trouble);
    bmz_query given = *query;
    given.progress = &trouble.progress;
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(rehearsal->solver, &given, &route, &trouble.error);
    trouble_end(rehearsal->world, &trouble, status);
}

static Trial trial_for(World *world, const Searcher *searcher, Rehearsal *rehearsal) {
    *rehearsal = (Rehearsal){world, searcher->solver};
    return (Trial){&world->random, {world->map.model, world->costs, .rule = searcher->rule},
                   world->grid,    searcher->solver,
                   rehearse,       rehearsal};
}

static void replace(World *world, Searcher *searcher, bmz_solver_options rule) {
    bmz_solver_destroy(searcher->solver);
    searcher->rule = rule;
    searcher->solver = solver_with(world->grid, rule);
}

static bool is_small(const World *world) { return model_size(&world->map.model) <= MOST_CELLS; }

void ask_any_angle(World *world) {
    if (world->has_costs) return;
    Searcher *angler = &world->angler;
    if (!angler->solver || chance(world, 10))
        replace(world, angler, any_angle_options(&world->random, &world->map.model));
    Rehearsal rehearsal;
    const Trial trial = trial_for(world, angler, &rehearsal);
    if (is_small(world) && chance(world, 20))
        (chance(world, 50) ? try_any_angle_batch : try_any_angle_matrix)(&trial);
    try_any_angle(&trial);
    world->tally->methods_run |= bmz_solver_methods_run(angler->solver) & 1U << METHOD_ANGLES;
}

void ask_waypoints(World *world) {
    Rehearsal rehearsal;
    const Trial trial = trial_for(world, world->searcher, &rehearsal);
    if (suits_waypoints(&trial.terrain.rule)) try_waypoints(&trial);
}

void ask_fewest_turns(World *world) {
    Rehearsal rehearsal;
    const Trial trial = trial_for(world, world->searcher, &rehearsal);
    if (trial.terrain.rule.method == BMZ_METHOD_QUEUE) return;
    bool has_clear_ties = is_small(world);
    for (size_t i = 0; has_clear_ties && i < model_size(&world->map.model); i++)
        has_clear_ties = world->costs[i] < 256 && world->costs[i] == (int)world->costs[i];
    try_fewest_turns(&trial, has_clear_ties);
}

void ask_layer(World *world) {
    static void (*const kinds[])(const Trial *) = {try_route, try_route, try_field, try_batch};
    if (!is_small(world)) return;
    Searcher *robot = &world->robot;
    if (!robot->solver || chance(world, 10)) {
        bmz_solver_options rule = any_options(&world->random, &world->map.model);
        add_any_layer(&world->random, true, &rule);
        replace(world, robot, rule);
    }
    bmz_solver_force(robot->solver, world->searcher->forced);
    Rehearsal rehearsal;
    const Trial trial = trial_for(world, robot, &rehearsal);
    try_on_layer(&trial, kinds[random_below(&world->random, COUNT_OF(kinds))]);
}
