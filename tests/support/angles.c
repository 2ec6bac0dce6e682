#include "support/angles.h"

#include "support/geometry.h"
#include "support/reference.h"

#include <math.h>

/* With more, the visibility graph takes too long, and a route need only be legal, taut and reproducible. */
enum { MOST_CORNERS = 900 };

bmz_solver_options any_angle_options(Random *random, const Model *model) {
    bmz_solver_options options = {.size = sizeof options, .moves = BMZ_MOVES_ANY};
    if (random_percent(random, 40)) options.on_wall = (uint32_t)random_between(random, 1, 2);
    if (random_percent(random, 20) && model->rows > 3 && model->cols > 3)
        options.unit_size = (uint64_t)random_between(random, 2, 3);
    if (random_percent(random, 20)) options.cell_height = options.cell_width = 0.05;
    return options;
}

static long double side_of(const Terrain *terrain) {
    return terrain->rule.cell_width > 0 ? terrain->rule.cell_width : 1;
}

static void check_bend(const Model *model, Spot before, Spot at, Spot after) {
    Spot to_wall = {0, 0};
    assert_true(is_outer_corner(model, at, &to_wall));
    const Spot in = way_between(before, at), out = way_between(at, after);
    const int64_t turn = cross(in, out);
    assert_true(turn * cross(in, to_wall) > 0 && turn * cross(out, to_wall) > 0);
}

static void check_polyline(const Terrain *terrain, const bmz_route *route) {
    const bmz_position *line = route->polyline;
    assert_null(route->path);
    assert_non_null(line);
    assert_true(same_cell(spot_at(line[0]), centre_of(route->start)));
    assert_true(same_cell(spot_at(line[route->steps]), centre_of(route->target)));
    assert_cell_equal(route->first_step, route->start);
    long double length = 0;
    for (size_t i = 0; i < route->steps; i++) {
        const Spot from = spot_at(line[i]), to = spot_at(line[i + 1]);
        assert_false(same_cell(from, to));
        assert_true(line_is_clear(&terrain->model, from, to, false));
        if (i > 0) check_bend(&terrain->model, spot_at(line[i - 1]), from, to);
        length += span(from, to);
    }
    assert_length(route->length, length * side_of(terrain));
}

static long double gap_to_targets(const Placed *placed, size_t count, bmz_cell cell) {
    long double least = INFINITY;
    for (size_t i = 0; i < count; i++)
        least = fminl(least, span(centre_of(cell), centre_of(placed->targets[i])));
    return least;
}

/* Whether a target is reached. If not, and the route has a length, it must end as near to one as can be. */
static bool check_reach(const Placed *placed, const bmz_query *query, const bmz_route *route) {
    const Model *model = &placed->terrain.model;
    Field field = reference_field(model, placed->starts, query->start_count);
    long double least = INFINITY;
    for (size_t i = 0; i < model_size(model); i++)
        if (field.distance[i] >= 0)
            least = fminl(least, gap_to_targets(placed, query->target_count, model_cell(model, i)));
    field_free(&field);
    if (route->length >= 0) assert_true(gap_to_targets(placed, query->target_count, route->target) == least);
    return least == 0;
}

static void check_limits(const Trial *trial, const bmz_query *query, const bmz_route *expected) {
    bmz_query limited = *query;
    limited.flags = BMZ_QUERY_WITHIN;
    limited.within = expected->length;
    bmz_route route;
    assert_ok(run_errand(trial, &limited, &route));
    assert_length(route.length, expected->length);
    assert_null(route.polyline);
    limited.within *= random_percent(trial->random, 50) ? 1 - 1e-9 : 0.5;
    if (expected->length > 0) assert_int_equal(run_errand(trial, &limited, &route), BMZ_BEYOND);
}

static void check_placed(const Trial *trial, const Placed *placed, const bmz_query *query, bmz_status status,
                         const bmz_route *route) {
    const Model *model = &placed->terrain.model;
    const bool is_reached = check_reach(placed, query, route);
    assert_int_equal(status, is_reached ? BMZ_OK : BMZ_NO_PATH);
    if (!is_reached && !(query->flags & BMZ_QUERY_CLOSEST)) {
        assert_true(route->length == -1 && !route->polyline);
        return;
    }
    assert_true(value_of_end(route->start, placed->starts, NULL, query->start_count) == 0);
    check_polyline(&placed->terrain, route);
    if (count_outer_corners(model) <= MOST_CORNERS)
        assert_length(route->length,
                      side_of(&placed->terrain) * taut_length(model, placed->starts, query->start_count,
                                                              is_reached ? placed->targets : &route->target,
                                                              is_reached ? query->target_count : 1));
    if (is_reached && random_percent(trial->random, 30)) check_limits(trial, query, route);
}

void check_any_angle(const Trial *trial, const bmz_query *query) {
    bmz_route route, afresh = {.size = sizeof afresh};
    const bmz_status status = run_errand(trial, query, &route);
    Placed placed = place_query(&trial->terrain, trial->grid, query);
    if (placed.is_refused) {
        assert_int_equal(status, BMZ_ERROR_ARGUMENT);
    } else {
        bmz_solver *fresh = solver_with(trial->grid, trial->terrain.rule);
        assert_int_equal(bmz_solve(fresh, query, &afresh, NULL), status);
        check_same_route(&route, &afresh);
        check_placed(trial, &placed, query, status, &afresh);
        bmz_solver_destroy(fresh);
    }
    placed_free(&placed);
}

static uint64_t any_flags(Random *random) {
    const uint64_t closest = random_percent(random, 40) ? BMZ_QUERY_CLOSEST : 0;
    return BMZ_QUERY_PATH | closest | (random_percent(random, 10) ? BMZ_QUERY_WAYPOINTS : 0);
}

void try_any_angle(const Trial *trial) {
    Errand errand;
    make_errand(trial, any_flags(trial->random), false, &errand);
    check_any_angle(trial, &errand.query);
}

void try_any_angle_batch(const Trial *trial) {
    Errand errand;
    make_errand(trial, any_flags(trial->random), false, &errand);
    if (random_percent(trial->random, 30)) errand.query.flags |= BMZ_QUERY_WITHIN;
    errand.query.within = random_below(trial->random, 40);
    check_batch_of_errand(trial, &errand);
}

void try_any_angle_matrix(const Trial *trial) {
    enum { STARTS = 3, TARGETS = 4 };
    Errand errand;
    make_errand(trial, 0, false, &errand);
    bmz_query *query = &errand.query;
    query->start_count = STARTS;
    query->target_count = TARGETS;
    query->threads = (size_t)random_between(trial->random, 1, 3);
    double matrix[STARTS][TARGETS];
    const bmz_status status = bmz_matrix(trial->solver, query, BMZ_FIELD_DOUBLE, matrix, NULL);
    bmz_solver *fresh = solver_with(trial->grid, trial->terrain.rule);
    bool has_bad_end = false;
    for (size_t i = 0; i < STARTS; i++)
        for (size_t k = 0; k < TARGETS; k++) {
            bmz_query pair = pair_query(&errand.starts[i], &errand.targets[k], 0);
            pair.blocked = query->blocked;
            pair.blocked_count = query->blocked_count;
            bmz_route route = {.size = sizeof route};
            has_bad_end |= bmz_solve(fresh, &pair, &route, NULL) < 0;
            if (status == BMZ_OK) assert_length(matrix[i][k], route.length);
        }
    assert_int_equal(status, has_bad_end ? BMZ_ERROR_ARGUMENT : BMZ_OK);
    bmz_solver_destroy(fresh);
}
