#include "support/errand.h"

#include "support/asked.h"

#include <math.h>

static bmz_cell any_end(const Trial *trial) {
    const Model *model = &trial->terrain.model;
    const bool is_anywhere = random_percent(trial->random, trial->terrain.rule.on_wall ? 30 : 1);
    return is_anywhere || !memchr(model->walls, 0, model_size(model)) ? model_any_cell(model, trial->random)
                                                                      : model_any_floor(model, trial->random);
}

static size_t one_or_few(Random *random) {
    return random_percent(random, 70) ? 1 : (size_t)random_between(random, 2, 5);
}

void make_errand(const Trial *trial, uint64_t flags, bool may_weigh, Errand *errand) {
    Random *random = trial->random;
    for (size_t i = 0; i < ERRAND_ENDS; i++) {
        errand->starts[i] = any_end(trial);
        errand->targets[i] = any_end(trial);
        errand->start_values[i] = random_below(random, 40) / 2.0;
        errand->target_values[i] = random_below(random, 20);
    }
    for (size_t i = 0; i < ERRAND_OBSTACLES; i++) {
        errand->blocked[i] = model_any_cell(&trial->terrain.model, random);
        errand->extra[i] = model_any_cell(&trial->terrain.model, random);
        errand->extra_costs[i] = random_below(random, 9);
    }
    bmz_query *query = &errand->query;
    *query = (bmz_query){.size = sizeof *query,
                         .flags = flags,
                         .starts = errand->starts,
                         .targets = errand->targets,
                         .blocked = errand->blocked,
                         .extra_cells = errand->extra,
                         .extra_costs = errand->extra_costs};
    query->start_count = one_or_few(random);
    query->target_count = one_or_few(random);
    if (random_percent(random, 30)) query->blocked_count = random_percent(random, 50) ? ERRAND_OBSTACLES : 1;
    if (!may_weigh) return;
    if (random_percent(random, 20)) query->start_values = errand->start_values;
    if (random_percent(random, 20)) query->target_values = errand->target_values;
    if (random_percent(random, 10)) query->extra_count = ERRAND_OBSTACLES;
}

bmz_status run_errand(const Trial *trial, const bmz_query *query, bmz_route *route) {
    if (trial->rehearse) trial->rehearse(trial->context, query);
    *route = (bmz_route){.size = sizeof *route};
    return bmz_solve(trial->solver, query, route, NULL);
}

double value_of_end(bmz_cell cell, const bmz_cell *ends, const double *values, size_t count) {
    const double least = least_value_at(cell, ends, values, count);
    assert_true(least < INFINITY);
    return least;
}

void check_same_route(const bmz_route *route, const bmz_route *expected) {
    assert_true(route->length == expected->length);
    assert_int_equal(route->steps, expected->steps);
    assert_int_equal(!route->polyline, !expected->polyline);
    assert_int_equal(!route->path, !expected->path);
    if (route->polyline)
        assert_memory_equal(route->polyline, expected->polyline, (route->steps + 1) * sizeof(bmz_position));
    if (route->path) assert_memory_equal(route->path, expected->path, (route->steps + 1) * sizeof(bmz_cell));
}

typedef struct Checker {
    const Errand *errand;
    bmz_solver *fresh;
    size_t delivered;
} Checker;

static bool check_answer(void *context, const bmz_answer *answer) {
    Checker *checker = context;
    assert_int_equal(answer->index, checker->delivered++);
    bmz_query pair = checker->errand->query;
    pair.starts += answer->index;
    pair.targets += answer->index;
    pair.start_count = pair.target_count = 1;
    pair.start_values = pair.target_values = NULL;
    bmz_route expected = {.size = sizeof expected};
    const bmz_status status = bmz_solve(checker->fresh, &pair, &expected, NULL);
    assert_int_equal(answer->status, status);
    if (status >= 0) check_same_route(answer->route, &expected);
    return true;
}

void check_batch_of_errand(const Trial *trial, const Errand *errand) {
    Checker checker = {errand, solver_with(trial->grid, trial->terrain.rule), 0};
    bmz_batch batch = batch_of_query(trial, &errand->query, ERRAND_ENDS);
    batch.deliver = check_answer;
    batch.context = &checker;
    assert_ok(bmz_solve_batch(trial->solver, &batch, NULL));
    assert_int_equal(checker.delivered, ERRAND_ENDS);
    bmz_solver_destroy(checker.fresh);
}
