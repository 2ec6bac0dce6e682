/* Queries on a lattice. Before its trial checks one, it meets trouble, or is put to a fresh solver too. */
#include "stateful/actions.h"
#include "stateful/answers.h"
#include "stateful/trouble.h"
#include "support/asked.h"
#include "support/lattice_trial.h"

typedef enum Call { ROUTE, FIELD, MATRIX, BATCH } Call;

/* A route, or else lengths. */
typedef struct Reply {
    Answer answer;
    double *lengths;
    size_t count;
} Reply;

static bool keep_length(void *context, const bmz_answer *answer) {
    ((double *)context)[answer->index] = answer->status == BMZ_OK ? answer->route->length : -1;
    return true;
}

static Reply make_call(World *world, bmz_solver *solver, Call call, const bmz_query *query,
                       bmz_error *error) {
    const size_t counts[] = {[FIELD] = field_items(&world->map.model, query),
                             [MATRIX] = query->start_count * query->target_count,
                             [BATCH] = query->start_count < query->target_count ? query->start_count
                                                                                : query->target_count};
    Reply reply = {{.route.size = sizeof(bmz_route)}, zeroed(counts[call], sizeof(double)), counts[call]};
    bmz_batch batch = batch_of_query(&(Trial){.random = &world->random}, query, reply.count);
    batch.deliver = keep_length;
    batch.context = reply.lengths;
    batch.progress = query->progress;
    reply.answer.status = call == ROUTE    ? bmz_solve(solver, query, &reply.answer.route, error)
                          : call == FIELD  ? bmz_field(solver, query, BMZ_FIELD_DOUBLE, reply.lengths, error)
                          : call == MATRIX ? bmz_matrix(solver, query, BMZ_FIELD_DOUBLE, reply.lengths, error)
                                           : bmz_solve_batch(solver, &batch, error);
    return reply;
}

static Call call_for(World *world, const bmz_query *query) {
    if (query->start_count == 0 || query->target_count == 0) return FIELD;
    if (!(query->flags & BMZ_QUERY_PATH)) return MATRIX;
    const bool suits_batch = !query->start_values && !query->target_values && query->start_count <= MOST_ENDS;
    return suits_batch && chance(world, 15) ? BATCH : ROUTE;
}

/* Where memory ran short, another method may have found another route. */
static void check_same_reply(const Reply *reply, const Reply *expected, Call call, bool was_refused) {
    assert_int_equal(reply->answer.status, expected->answer.status);
    if (reply->answer.status < 0) return;
    if (call == ROUTE && !was_refused) check_same_answer(&reply->answer, &expected->answer);
    assert_near(reply->answer.route.length, expected->answer.route.length, 1e-12);
    for (size_t i = 0; i < reply->count; i++)
        assert_near(reply->lengths[i], expected->lengths[i], was_refused ? 1e-12 : 0);
}

static void rehearse(void *context, const bmz_query *query) {
    World *world = context;
    if (world->searcher->has_been_called && chance(world, 60)) return;
    bmz_solver *solver = world->searcher->solver;
    const Call call = call_for(world, query);
    const bool afresh = chance(world, 20);
    Trouble trouble;
    trouble_begin(world, &trouble);
    bmz_query given = *query;
    given.progress = &trouble.progress;
    const Reply reply = make_call(world, solver, call, &given, &trouble.error);
    const bool failed = trouble_end(world, &trouble, reply.answer.status);
    world->tally->methods_run |= bmz_solver_methods_run(solver);
    if (!failed && (afresh || trouble.was_refused)) {
        bmz_solver *fresh = world_fresh_solver(world);
        const Reply expected = make_call(world, fresh, call, query, NULL);
        check_same_reply(&reply, &expected, call, trouble.was_refused);
        free(expected.lengths);
        bmz_solver_destroy(fresh);
    }
    free(reply.lengths);
    if (failed || call != ROUTE || !reply.answer.route.path) return;
    free(world->last_route.items);
    world->last_route = copy_cells(reply.answer.route.path, reply.answer.route.steps + 1);
}

void ask_on_lattice(World *world) {
    try_on_lattice(&(Trial){&world->random, world_terrain(world), world->grid, world->searcher->solver,
                            rehearse, world});
}
