#include "support/trial.h"

#include "support/asked.h"
#include "support/fields.h"

#include <math.h>

bmz_solver_options any_options(Random *random, const Model *model) {
    static const double diagonals[] = {1.5, 2, 1.1}, sizes[] = {1, 3, 0.25, 29.7};
    bmz_solver_options options =
        rule_number(random_percent(random, 40) ? 0 : random_below(random, RULE_COUNT));
    options.cost_rule = random_percent(random, 35);
    options.on_wall = (uint32_t)random_below(random, 3);
    if (random_percent(random, 30) && model->rows > 3 && model->cols > 3)
        options.unit_size = (uint64_t)random_between(random, 2, 3);
    if (options.diagonal) return options;
    if (random_percent(random, 30)) {
        options.cell_height = sizes[random_below(random, COUNT_OF(sizes))];
        options.cell_width = sizes[random_below(random, COUNT_OF(sizes))];
    }
    if (options.moves == 8 && options.cell_height == options.cell_width && random_percent(random, 40))
        options.diagonal_length = diagonals[random_below(random, COUNT_OF(diagonals))];
    return options;
}

static long double walked_length(const Terrain *terrain, const bmz_route *route) {
    long double total = 0;
    for (uint64_t i = 0; i < route->steps; i++) {
        const long double step = step_cost(terrain, route->path[i], route->path[i + 1]);
        assert_true(step > 0);
        total += step;
    }
    assert_cell_equal(route->path[0], route->start);
    assert_cell_equal(route->path[route->steps], route->target);
    return total;
}

static void check_verified(const Trial *trial, const bmz_route *route, long double walked) {
    bmz_cell *cells =
        memcpy(zeroed(route->steps + 1, sizeof *cells), route->path, (route->steps + 1) * sizeof *cells);
    bmz_route verified = {.size = sizeof verified};
    assert_ok(bmz_verify(trial->solver, cells, route->steps + 1, &verified, NULL));
    assert_near(verified.length, walked, 1e-12);
    free(cells);
}

void try_route(const Trial *trial) {
    Asked asked;
    bmz_query *query = &asked.query;
    make_query(trial, any_end_count(trial), any_end_count(trial), &asked);
    sometimes_give_values(trial, &asked);
    query->flags |= BMZ_QUERY_PATH;
    Placed placed = begin_trial(trial, query);
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    const bmz_status status = bmz_solve(trial->solver, query, &route, &error);
    if (is_answered(&placed, status, &error)) {
        long double *distance = placed_distances(&placed, query, false, SIZE_MAX), best = INFINITY;
        for (size_t i = 0; i < query->target_count; i++)
            best = fminl(best, distance[model_index(&placed.terrain.model, placed.targets[i])] +
                                   (query->target_values ? query->target_values[i] : 0));
        free(distance);
        assert_near(status == BMZ_OK ? route.length : INFINITY, limited(query, best), 1e-12);
    }
    if (status == BMZ_OK) {
        const long double walked = walked_length(&placed.terrain, &route);
        assert_near(
            route.length,
            walked + least_value_at(route.start, placed.starts, query->start_values, query->start_count) +
                least_value_at(route.target, placed.targets, query->target_values, query->target_count),
            1e-12);
        if (query->extra_count == 0 && query->start_count + query->target_count == 2)
            check_verified(trial, &route, walked);
    }
    placed_free(&placed);
}

/* Sources, or the cells of `initial`, are where a way down may end. */
static long double own_value(const Placed *placed, const bmz_query *query, bool to_targets, bmz_cell cell) {
    return fminl(query->initial ? query->initial[model_index(&placed->terrain.model, cell)] : INFINITY,
                 to_targets ? least_value_at(cell, placed->targets, query->target_values, query->target_count)
                            : least_value_at(cell, placed->starts, query->start_values, query->start_count));
}

/* Each cell is the least of what its neighbours offer, to the rounding of one step. */
static void check_is_least(const Placed *placed, const bmz_query *query, bool to_targets,
                           const float *field) {
    const Model *model = &placed->terrain.model;
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        if (distance_in(query, BMZ_FIELD_FLOAT, field, i) == INFINITY) continue;
        long double least = own_value(placed, query, to_targets, cell);
        for (int around = 0; around < 9; around++) {
            const bmz_cell next = {cell.row + around / 3 - 1, cell.col + around % 3 - 1};
            const long double step = to_targets ? step_cost(&placed->terrain, cell, next)
                                                : step_cost(&placed->terrain, next, cell);
            if (step > 0)
                least =
                    fminl(least, distance_in(query, BMZ_FIELD_FLOAT, field, model_index(model, next)) + step);
        }
        assert_near(field[i], least, 0x1p-21);
    }
}

static void check_flow(const Placed *placed, const bmz_query *query, bool to_targets,
                       const long double *distance, const int8_t *flow) {
    const Model *model = &placed->terrain.model;
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i),
                       next = {cell.row + 1 - (flow[i] - 1) / 3, cell.col + (flow[i] - 1) % 3 - 1};
        assert_int_equal(flow[i] == -1, limited(query, distance[i]) == INFINITY);
        if (flow[i] == 5) assert_near(distance[i], own_value(placed, query, to_targets, cell), 1e-12);
        if (flow[i] == -1 || flow[i] == 5) continue;
        const long double step =
            to_targets ? step_cost(&placed->terrain, cell, next) : step_cost(&placed->terrain, next, cell);
        assert_true(step > 0);
        assert_near(distance[i], distance[model_index(model, next)] + step, 1e-12);
    }
}

static void read_route_off(const Trial *trial, const Placed *placed, const bmz_query *query, bool to_targets,
                           bmz_field_type type, const void *field, const long double *distance) {
    const Model *model = &placed->terrain.model;
    const bmz_cell cell = model_any_cell(model, trial->random);
    if (!model_is_floor(model, cell)) return;
    bmz_query asked = *query;
    asked.flags = BMZ_QUERY_PATH | (query->flags & (BMZ_QUERY_UNREACHED_INF | BMZ_QUERY_TO_SOURCES));
    *(to_targets ? &asked.starts : &asked.targets) = &cell;
    *(to_targets ? &asked.start_count : &asked.target_count) = 1;
    *(to_targets ? &asked.start_values : &asked.target_values) = NULL;
    bmz_route route = {.size = sizeof route};
    const bool is_reached = distance_in(query, type, field, model_index(model, cell)) < INFINITY;
    assert_int_equal(bmz_field_route(trial->solver, &asked, type, field, &route, NULL),
                     is_reached ? BMZ_OK : BMZ_NO_PATH);
    if (!is_reached) return;
    assert_cell_equal(to_targets ? route.start : route.target, cell);
    assert_near(route.length, walked_length(&placed->terrain, &route), 1e-12);
    const long double own = own_value(placed, query, to_targets, to_targets ? route.target : route.start);
    assert_near(own + route.length, distance[model_index(model, cell)], 8 * rounding_of(type, model));
}

/* Past 1e38, a distance is rightly refused as a float. */
static bool is_too_large(bmz_status status, const Model *model, const bmz_query *query,
                         const long double *distance) {
    for (size_t i = 0; status == BMZ_ERROR_LIMIT && i < model_size(model); i++)
        if (distance[i] > 3e38L && limited(query, distance[i]) < INFINITY) return true;
    return false;
}

void try_field(const Trial *trial) {
    static const bmz_field_type types[] = {BMZ_FIELD_DOUBLE, BMZ_FIELD_FLOAT, BMZ_FIELD_FLOW};
    const bmz_field_type type = types[random_below(trial->random, COUNT_OF(types))];
    const Model *model = &trial->terrain.model;
    const bool to_targets = random_percent(trial->random, 50),
               has_initial = random_percent(trial->random, 40), is_signed = random_percent(trial->random, 50);
    const size_t count = any_end_count(trial);
    Asked asked;
    bmz_query *query = &asked.query;
    make_query(trial, to_targets ? 0 : count, to_targets ? count : 0, &asked);
    sometimes_give_values(trial, &asked);
    for (size_t i = 0; is_signed && i < count; i++) asked.values[to_targets][i] -= 20;
    double *initial = has_initial ? any_initial(trial, is_signed ? -MOST_VALUE / 2.0 : 0) : NULL;
    if (has_initial && random_percent(trial->random, 70)) query->start_count = query->target_count = 0;
    query->initial = initial;
    query->threads = (size_t)random_below(trial->random, 3);
    query->flags |= (is_signed && type != BMZ_FIELD_FLOW ? BMZ_QUERY_UNREACHED_INF : 0) |
                    (to_targets ? BMZ_QUERY_TO_SOURCES : 0);
    Placed placed = begin_trial(trial, query);
    void *field = zeroed(model_size(model), type == BMZ_FIELD_DOUBLE  ? sizeof(double)
                                            : type == BMZ_FIELD_FLOAT ? sizeof(float)
                                                                      : 1);
    bmz_error error;
    const bmz_status status = bmz_field(trial->solver, query, type, field, &error);
    long double *distance = placed.is_refused ? NULL : placed_distances(&placed, query, to_targets, SIZE_MAX);
    const bool is_past_floats = distance && is_too_large(status, model, query, distance);
    if (!is_past_floats && is_answered(&placed, status, &error) && distance) {
        if (type == BMZ_FIELD_FLOW)
            check_flow(&placed, query, to_targets, distance, field);
        else
            check_distances(&placed, query, type, field, distance);
        if (type == BMZ_FIELD_FLOAT) check_is_least(&placed, query, to_targets, field);
        for (int left = 3; left > 0; left--)
            read_route_off(trial, &placed, query, to_targets, type, field, distance);
    }
    free(distance), free(field), free(initial);
    placed_free(&placed);
}

/* Whether equal lengths are found equal. */
static bool has_exact_ties(const Terrain *terrain, const bmz_query *query, const double *values,
                           size_t count) {
    const bmz_solver_options *rule = &terrain->rule;
    bool is_exact = rule->diagonal_length != 1.1 && rule->cell_height != 29.7 && rule->cell_width != 29.7;
    for (size_t i = 0; i < model_size(&terrain->model); i++)
        is_exact &= terrain->costs[i] == floor(terrain->costs[i]) && terrain->costs[i] < 300;
    for (size_t i = 0; values && i < count; i++) is_exact &= values[i] == floor(values[i]);
    const bool has_roots = rule->moves == 8 && !rule->diagonal && rule->diagonal_length == 0;
    return is_exact &&
           !(has_roots && (values || rule->cost_rule || rule->cell_height > 0 || query->extra_count));
}

/* Whole numbers give the same labels, and floats label the same cells. */
static void check_other_types(const Trial *trial, const bmz_query *query, const int32_t *expected) {
    static const bmz_field_type types[] = {BMZ_FIELD_INT32, BMZ_FIELD_INT16, BMZ_FIELD_FLOAT};
    const bmz_field_type type = types[random_below(trial->random, COUNT_OF(types))];
    const size_t cells = model_size(&trial->terrain.model);
    int32_t *field = zeroed(cells, sizeof *field), *nearest = zeroed(cells, sizeof *nearest);
    const bmz_status status = bmz_field_nearest(trial->solver, query, type, field, nearest, NULL);
    if (status != BMZ_ERROR_LIMIT) assert_ok(status);
    for (size_t i = 0; status == BMZ_OK && i < cells; i++) {
        assert_int_equal(nearest[i] >= 0, distance_in(query, type, field, i) < INFINITY);
        if (type != BMZ_FIELD_FLOAT) assert_int_equal(nearest[i], expected[i]);
    }
    free(field), free(nearest);
}

void try_nearest(const Trial *trial) {
    const Model *model = &trial->terrain.model;
    const bool to_targets = random_percent(trial->random, 50);
    const size_t count = (size_t)random_between(trial->random, 1, model_size(model) < 20000 ? 20 : 3),
                 cells = model_size(model);
    Asked asked;
    bmz_query *query = &asked.query;
    make_query(trial, to_targets ? 0 : count, to_targets ? count : 0, &asked);
    sometimes_give_values(trial, &asked);
    Placed placed = begin_trial(trial, query);
    double *field = zeroed(cells, sizeof *field);
    int32_t *nearest = zeroed(cells, sizeof *nearest);
    bmz_error error;
    if (is_answered(&placed,
                    bmz_field_nearest(trial->solver, query, BMZ_FIELD_DOUBLE, field, nearest, &error),
                    &error)) {
        long double *least = placed_distances(&placed, query, to_targets, SIZE_MAX);
        const bool is_exact = has_exact_ties(&placed.terrain, query,
                                             to_targets ? query->target_values : query->start_values, count);
        check_distances(&placed, query, BMZ_FIELD_DOUBLE, field, least);
        for (size_t i = 0; i < cells; i++)
            assert_true(field[i] == -1 ? nearest[i] == -1 : (size_t)nearest[i] < count);
        for (int32_t source = 0; source < (int32_t)count; source++) {
            long double *distance = placed_distances(&placed, query, to_targets, (size_t)source);
            for (size_t i = 0; i < cells; i++) {
                if (nearest[i] == source) assert_near(distance[i], least[i], 1e-12);
                if (is_exact && nearest[i] > source) assert_true(distance[i] > least[i] * (1 + 1e-15L));
            }
            free(distance);
        }
        check_other_types(trial, query, nearest);
        free(least);
    }
    free(field), free(nearest);
    placed_free(&placed);
}

/* What a pair alone gives: infinity for no route, and NaN for an error. */
static double length_alone(const Trial *trial, bmz_query query, bmz_cell start, bmz_cell target,
                           bmz_route *route) {
    query.starts = &start, query.targets = &target;
    query.start_count = query.target_count = 1;
    *route = (bmz_route){.size = sizeof *route};
    const bmz_status status = bmz_solve(trial->solver, &query, route, NULL);
    return status < 0 ? NAN : status == BMZ_OK ? route->length : INFINITY;
}

void try_matrix(const Trial *trial) {
    Asked asked;
    bmz_query *query = &asked.query;
    make_query(trial, any_end_count(trial), any_end_count(trial), &asked);
    query->threads = (size_t)random_below(trial->random, 4);
    if (random_percent(trial->random, 50)) query->flags |= BMZ_QUERY_UNREACHED_INF;
    Placed placed = begin_trial(trial, query);
    double matrix[MOST_ENDS * MOST_ENDS];
    bmz_error error;
    bmz_route route;
    if (is_answered(&placed, bmz_matrix(trial->solver, query, BMZ_FIELD_DOUBLE, matrix, &error), &error))
        for (size_t i = 0; i < query->start_count * query->target_count; i++)
            assert_near(distance_in(query, BMZ_FIELD_DOUBLE, matrix, i),
                        length_alone(trial, *query, query->starts[i / query->target_count],
                                     query->targets[i % query->target_count], &route),
                        1e-12);
    placed_free(&placed);
}

typedef struct Delivered {
    bmz_status statuses[PAIRS];
    bmz_route routes[PAIRS];
} Delivered;

static bool keep_answer(void *context, const bmz_answer *answer) {
    Delivered *delivered = context;
    delivered->statuses[answer->index] = (bmz_status)answer->status;
    delivered->routes[answer->index] = *answer->route;
    return true;
}

bmz_batch batch_of_query(const Trial *trial, const bmz_query *query, size_t count) {
    return (bmz_batch){.size = sizeof(bmz_batch),
                       .flags = query->flags,
                       .starts = query->starts,
                       .targets = query->targets,
                       .count = count,
                       .within = query->within,
                       .threads = (size_t)random_between(trial->random, 1, 3),
                       .blocked = query->blocked,
                       .blocked_count = query->blocked_count,
                       .extra_cells = query->extra_cells,
                       .extra_costs = query->extra_costs,
                       .extra_count = query->extra_count,
                       .facing = query->facing};
}

/* Most pairs have one of two cells at one end, so that they share searches. */
void try_batch(const Trial *trial) {
    Asked asked;
    const bmz_query *query = &asked.query;
    make_query(trial, PAIRS, PAIRS, &asked);
    for (size_t i = 2; i < PAIRS; i++)
        if (random_percent(trial->random, 90)) asked.ends[i % 2][i] = asked.ends[i % 2][i % 2];
    const bool wants_steps = random_percent(trial->random, 30);
    Delivered delivered;
    bmz_batch batch = batch_of_query(trial, query, PAIRS);
    batch.flags |= wants_steps ? 0 : BMZ_QUERY_NO_STEPS;
    batch.deliver = keep_answer;
    batch.context = &delivered;
    batch.prepare = BMZ_PREPARE_NO;
    assert_ok(bmz_solve_batch(trial->solver, &batch, NULL));
    for (size_t i = 0; i < PAIRS; i++) {
        bmz_route alone;
        const bmz_route *route = &delivered.routes[i];
        const double expected = length_alone(trial, *query, query->starts[i], query->targets[i], &alone);
        assert_int_equal(delivered.statuses[i] < 0, isnan(expected) != 0);
        if (delivered.statuses[i] >= 0)
            assert_near(delivered.statuses[i] == BMZ_OK ? route->length : INFINITY, expected, 1e-12);
        if (delivered.statuses[i] != BMZ_OK) continue;
        assert_cell_equal(route->start, alone.start);
        assert_cell_equal(route->target, alone.target);
        if (wants_steps) assert_int_equal(route->steps, alone.steps);
    }
}
