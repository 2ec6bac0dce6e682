/* Fields, and the routes read off them. */
#include "stateful/actions.h"
#include "stateful/answers.h"
#include "stateful/trouble.h"

static void read_route_off(World *world, const Survey *survey, bmz_field_type type, const void *field) {
    const Cells end = survey_any_ends(survey, &world->random, 1);
    bmz_query whole = survey_query(survey, end);
    whole.flags = chance(world, 75) ? BMZ_QUERY_PATH : BMZ_QUERY_FIRST_STEP;
    bmz_query query = whole;
    *(survey->toward_sources ? &query.target_count : &query.start_count) = 0;
    Answer answer = {.route = {.size = sizeof answer.route}};
    Trouble trouble;
    trouble_begin(world, &trouble);
    query.progress = &trouble.progress;
    answer.status =
        bmz_field_route(world->searcher->solver, &query, type, field, &answer.route, &trouble.error);
    if (!trouble_end(world, &trouble, answer.status)) {
        if (answer.status < 0) fail_msg("%s", trouble.error.message);
        if (field_value(field, type, model_index(&survey->terrain.model, end.items[0])) == -1)
            assert_int_equal(answer.status, BMZ_NO_PATH);
        else
            check_route_answer(survey, &whole, &answer);
    }
    free(end.items);
}

static void check_field_afresh(World *world, const bmz_query *query, bmz_field_type type, bmz_status status,
                               const void *field) {
    const Model *model = &world->map.model;
    bmz_solver *fresh = world_fresh_solver(world);
    void *expected = field_room(model, type);
    assert_int_equal(status, bmz_field(fresh, query, type, expected, NULL));
    if (status == BMZ_OK) assert_true(memcmp(field, expected, field_bytes(model, type)) == 0);
    free(expected);
    bmz_solver_destroy(fresh);
}

/* `given` is the survey's query, but may point into the solver's own memory. */
static void ask_field_as(World *world, const Survey *survey, bmz_query given) {
    const bmz_field_type type = (bmz_field_type)random_below(&world->random, FIELD_TYPES);
    bmz_query query = survey_query(survey, (Cells){0});
    if (chance(world, 35)) {
        const Cells brink = survey_any_ends(survey, &world->random, 1);
        const long double distance = survey_distance(survey, brink.items[0]);
        query.flags = given.flags = BMZ_QUERY_WITHIN;
        query.within = given.within = distance < 0 ? 32767 : (double)distance;
        free(brink.items);
    }
    void *field = field_room(&world->map.model, type);
    Trouble trouble;
    trouble_begin(world, &trouble);
    given.progress = &trouble.progress;
    const bmz_status status = bmz_field(world->searcher->solver, &given, type, field, &trouble.error);
    if (!trouble_end(world, &trouble, status)) {
        world->tally->methods_run |= bmz_solver_methods_run(world->searcher->solver);
        check_field_answer(survey, &query, type, status, field);
        if (chance(world, 20)) check_field_afresh(world, &query, type, status, field);
        for (int left = 3; status == BMZ_OK && left > 0; left--) read_route_off(world, survey, type, field);
    }
    free(field);
}

void ask_field(World *world) {
    const Survey *survey = world_survey(world, chance(world, 25));
    ask_field_as(world, survey, survey_query(survey, (Cells){0}));
}

/* The first half of a path is the sources, and the rest is blocked. */
void ask_field_with_last_route(World *world) {
    const Terrain terrain = world_terrain(world);
    const bmz_cell start = model_any_floor(&terrain.model, &world->random);
    const bmz_cell target = floor_near(&terrain.model, &world->random, start, 50);
    const bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH | BMZ_QUERY_CLOSEST);
    bmz_route route = {.size = sizeof route};
    assert_in_range(bmz_solve(world->searcher->solver, &query, &route, NULL), BMZ_OK, BMZ_NO_PATH);
    check_weighted_path(&terrain, &route);
    const size_t half = route.steps / 2 + 1;
    Survey survey = survey_make(&terrain, copy_cells(route.path, half),
                                copy_cells(route.path + half, route.steps + 1 - half), chance(world, 50));
    bmz_query given = field_query(route.path, half, survey.toward_sources);
    given.blocked = route.path + half;
    given.blocked_count = survey.blocked.count;
    ask_field_as(world, &survey, given);
    survey_free(&survey);
}
