/* Single routes. */
#include "stateful/actions.h"
#include "stateful/answers.h"
#include "stateful/trouble.h"

#include <math.h>

static const uint64_t FORMS[] = {0, BMZ_QUERY_PATH, BMZ_QUERY_FIRST_STEP,
                                 BMZ_QUERY_PATH | BMZ_QUERY_FIRST_STEP};

static uint64_t any_form(World *world) { return FORMS[random_below(&world->random, COUNT_OF(FORMS))]; }

static Answer solve(bmz_solver *solver, const bmz_query *query, bmz_error *error) {
    Answer answer = {.route = {.size = sizeof answer.route}};
    answer.status = bmz_solve(solver, query, &answer.route, error);
    return answer;
}

/* Gives the solver `given`, which equals `query` but may point into the solver's own memory. Returns a
 * negative status if trouble stopped the call. */
static Answer ask_as(World *world, const Survey *survey, const bmz_query *query, bmz_query given) {
    bmz_solver *solver = world->searcher->solver;
    const bool afresh = chance(world, 12) && !query->index;
    Trouble trouble;
    trouble_begin(world, &trouble);
    given.progress = &trouble.progress;
    const Answer answer = solve(solver, &given, &trouble.error);
    if (trouble_end(world, &trouble, answer.status)) return answer;
    world->tally->methods_run |= bmz_solver_methods_run(solver);
    check_route_answer(survey, query, &answer);
    if (afresh && !trouble.was_refused) {
        bmz_solver *fresh = world_fresh_solver(world);
        const Answer expected = solve(fresh, query, NULL);
        check_same_answer(&answer, &expected);
        bmz_solver_destroy(fresh);
    }
    return answer;
}

static Answer ask(World *world, const Survey *survey, const bmz_query *query) {
    return ask_as(world, survey, query, *query);
}

static Answer ask_until_answered(World *world, const Survey *survey, const bmz_query *query) {
    for (;;) {
        const Answer answer = ask(world, survey, query);
        if (answer.status >= 0) return answer;
    }
}

/* A query of any form, and the cells at its other end. */
typedef struct Question {
    const Survey *survey;
    Cells ends;
    bmz_query query;
} Question;

static Question any_question(World *world) {
    Question question = {.survey = world_survey(world, chance(world, 25))};
    question.ends = survey_any_ends(question.survey, &world->random, any_count(&world->random));
    question.query = survey_query(question.survey, question.ends);
    question.query.flags = any_form(world);
    if (!question.survey->toward_sources && chance(world, 40)) question.query.flags |= BMZ_QUERY_CLOSEST;
    return question;
}

static void sometimes_limit(World *world, Question *question) {
    if (!chance(world, 30)) return;
    const Survey *survey = question->survey;
    question->query.flags |= BMZ_QUERY_WITHIN;
    question->query.within =
        ldexp((double)survey_distance(survey, survey->farthest), random_between(&world->random, -6, 1));
}

/* A route with its path, from the solver's own memory. There may be none. */
static bmz_route find_path(World *world, Question *question) {
    question->query.flags |= BMZ_QUERY_PATH;
    const bmz_route route = ask_until_answered(world, question->survey, &question->query).route;
    if (route.path) {
        free(world->last_route.items);
        world->last_route = copy_cells(route.path, route.steps + 1);
    }
    return route;
}

void ask_route(World *world) {
    for (int left = random_between(&world->random, 1, 6); left > 0; left--) {
        Question question = any_question(world);
        sometimes_limit(world, &question);
        ask(world, question.survey, &question.query);
        free(question.ends.items);
    }
}

/* A first step is on a shortest route if a legal path from it makes up the rest. */
static void check_first_step(World *world, const Question *question, const bmz_route *route) {
    const Terrain *terrain = &question->survey->terrain;
    bmz_query onward = pair_query(&route->first_step, &route->target, BMZ_QUERY_PATH);
    onward.blocked = question->query.blocked;
    onward.blocked_count = question->query.blocked_count;
    const Answer rest = solve(world->searcher->solver, &onward, NULL);
    assert_ok(rest.status);
    check_weighted_path(terrain, &rest.route);
    assert_length(route->length, step_cost(terrain, route->start, route->first_step) + rest.route.length);
}

void ask_route_in_every_form(World *world) {
    Question question = any_question(world);
    const double length = find_path(world, &question).length;
    const uint64_t closest = question.query.flags & BMZ_QUERY_CLOSEST;
    question.query.flags = closest;
    const bmz_route bare = ask_until_answered(world, question.survey, &question.query).route;
    question.query.flags = closest | BMZ_QUERY_FIRST_STEP;
    const bmz_route begun = ask_until_answered(world, question.survey, &question.query).route;
    if (bare.length != length || begun.length != length)
        fail_msg("%.17g with a path, %.17g with a first step, %.17g alone", length, begun.length,
                 bare.length);
    if (length > 0) check_first_step(world, &question, &begun);
    free(question.ends.items);
}

void ask_route_near_its_limit(World *world) {
    Question question = any_question(world);
    const Answer unlimited = ask_until_answered(world, question.survey, &question.query);
    const double length = unlimited.route.length;
    const double limits[] = {length, nextafter(length, 0), nextafter(length, INFINITY), length + 1, 0};
    question.query.flags |= BMZ_QUERY_WITHIN;
    for (size_t i = 0; unlimited.status == BMZ_OK && i < COUNT_OF(limits); i++) {
        question.query.within = limits[i];
        const Answer answer = ask_until_answered(world, question.survey, &question.query);
        if (answer.route.length != (limits[i] >= length ? length : -1))
            fail_msg("%.17g with a limit of %.17g, and %.17g with none", answer.route.length, limits[i],
                     length);
    }
    free(question.ends.items);
}

/* Around the inside of the path, from one of its ends to the other. */
static void block_last_route(World *world, const bmz_route *route) {
    const Terrain terrain = world_terrain(world);
    Survey survey = survey_make(&terrain, copy_cells(route->path, 1),
                                copy_cells(route->path + 1, route->steps - 1), false);
    bmz_cell target = route->target;
    bmz_query query = survey_query(&survey, (Cells){&target, 1});
    query.flags = any_form(world) | (chance(world, 50) ? BMZ_QUERY_CLOSEST : 0);
    bmz_query given = query;
    given.starts = route->path;
    given.blocked = route->path + 1;
    given.targets = route->path + route->steps;
    ask_as(world, &survey, &query, given);
    survey_free(&survey);
}

/* With some of the path as the other end. */
static void aim_at_last_route(World *world, const Question *question, const bmz_route *route) {
    const size_t first = random_next(&world->random) % route->steps;
    const size_t count = chance(world, 50) ? 1 : route->steps + 1 - first;
    bmz_query query = survey_query(question->survey, (Cells){world->last_route.items + first, count});
    query.flags = any_form(world);
    bmz_query given = query;
    *(question->survey->toward_sources ? &given.starts : &given.targets) = route->path + first;
    ask_as(world, question->survey, &query, given);
}

void ask_with_last_route(World *world) {
    Question question = any_question(world);
    const bmz_route route = find_path(world, &question);
    if (route.path && route.steps > 1) {
        if (chance(world, 40))
            block_last_route(world, &route);
        else
            aim_at_last_route(world, &question, &route);
        ask(world, question.survey, &question.query);
    }
    free(question.ends.items);
}

/* Its last end is blocked, a wall or off the grid. It must leave nothing behind. */
void ask_bad_route(World *world) {
    Question question = any_question(world);
    const Survey *survey = question.survey;
    const Model *model = &survey->terrain.model;
    bmz_cell cell = survey->blocked.count ? survey->blocked.items[0] : model_any_cell(model, &world->random);
    if (model_is_floor(model, cell)) cell.row = model->rows;
    question.ends.items[question.ends.count - 1] = cell;
    assert_int_equal(solve(world->searcher->solver, &question.query, NULL).status,
                     model_has(model, cell) ? BMZ_ERROR_ARGUMENT : BMZ_ERROR_RANGE);
    free(question.ends.items);
}

static void build_index(World *world) {
    bmz_index_destroy(world->index);
    world->index = NULL;
    world->index_is_stale = false;
    Trouble trouble;
    trouble_begin(world, &trouble);
    const bmz_index_options options = {
        .size = sizeof options, .progress = &trouble.progress, .moves = world->searcher->rule.moves};
    const bmz_status status = bmz_index_create(world->grid, &options, &world->index, &trouble.error);
    if (!trouble_end(world, &trouble, status)) assert_ok(status);
}

void ask_index(World *world) {
    if (!world_suits_index(world)) return;
    if (!world_has_index_for_its_moves(world) || (world->index_is_stale && chance(world, 50)))
        build_index(world);
    if (!world->index) return;
    assert_int_equal(bmz_index_is_stale(world->index), world->index_is_stale);
    for (int left = 8; left > 0; left--) {
        Question question = any_question(world);
        sometimes_limit(world, &question);
        question.query.index = world->index;
        if (world->index_is_stale) {
            assert_int_equal(solve(world->searcher->solver, &question.query, NULL).status, BMZ_ERROR_STALE);
        } else {
            const bmz_route route = ask(world, question.survey, &question.query).route;
            if (route.length > 0 && question.query.flags & BMZ_QUERY_FIRST_STEP)
                check_first_step(world, &question, &route);
        }
        free(question.ends.items);
    }
}

/* The last route may be from before an edit or from another rule, and so legal only in part. */
void verify_route(World *world) {
    const Terrain terrain = world_terrain(world);
    const Cells cells = world->last_route;
    if (cells.count == 0) return;
    size_t legal = 0;
    while (legal + 1 < cells.count && step_cost(&terrain, cells.items[legal], cells.items[legal + 1]) > 0)
        legal++;
    bmz_route route = {.size = sizeof route};
    Trouble trouble;
    trouble_begin(world, &trouble);
    const bmz_status status =
        bmz_verify(world->searcher->solver, cells.items, cells.count, &route, &trouble.error);
    if (trouble_end(world, &trouble, status)) return;
    if (!model_is_floor(&terrain.model, cells.items[0])) {
        assert_int_equal(status, BMZ_ERROR_ARGUMENT);
        return;
    }
    assert_int_equal(status, legal + 1 == cells.count ? BMZ_OK : BMZ_NO_PATH);
    assert_int_equal(route.steps, legal);
    check_weighted_path(&terrain, &route);
}
