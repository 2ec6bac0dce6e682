/* The options beyond the move rule, on a solver of their own. */
#include "stateful/actions.h"
#include "stateful/trouble.h"
#include "support/trial.h"

/* A call that meets trouble must leave the solver sound for the one that is checked. */
static void rehearse(void *context, const bmz_query *query) {
    World *world = context;
    const size_t cells = model_size(&world->map.model);
    const bool is_field = query->start_count == 0 || query->target_count == 0;
    double *room = zeroed(cells + (size_t)MOST_PLACED * MOST_PLACED, sizeof *room);
    int32_t *nearest = zeroed(cells, sizeof *nearest);
    Trouble trouble;
    trouble_begin(world, &trouble);
    bmz_query given = *query;
    given.progress = &trouble.progress;
    bmz_solver *solver = world->specialist.solver;
    bmz_route route = {.size = sizeof route};
    const bmz_status status =
        query->initial ? bmz_field(solver, &given, BMZ_FIELD_FLOAT, room, &trouble.error)
        : is_field     ? bmz_field_nearest(solver, &given, BMZ_FIELD_DOUBLE, room, nearest, &trouble.error)
        : query->flags & BMZ_QUERY_PATH ? bmz_solve(solver, &given, &route, &trouble.error)
                                        : bmz_matrix(solver, &given, BMZ_FIELD_DOUBLE, room, &trouble.error);
    trouble_end(world, &trouble, status);
    free(room), free(nearest);
}

void ask_specialist(World *world) {
    static void (*const kinds[])(const Trial *) = {try_route,   try_route,  try_field, try_field,
                                                   try_nearest, try_matrix, try_batch};
    Searcher *specialist = &world->specialist;
    if (!specialist->solver || chance(world, 10)) {
        bmz_solver_destroy(specialist->solver);
        specialist->rule = any_options(&world->random, &world->map.model);
        assert_ok(bmz_solver_create(world->grid, &specialist->rule, &specialist->solver, NULL));
    }
    bmz_solver_force(specialist->solver, world->searcher->forced);
    const Trial trial = {&world->random, {world->map.model, world->costs, .rule = specialist->rule},
                         world->grid,    specialist->solver,
                         rehearse,       world};
    kinds[random_below(&world->random, COUNT_OF(kinds))](&trial);
}
