#include "support/waypoints.h"

#include "support/geometry.h"

static bmz_cell waypoint(const bmz_route *route, uint64_t index) {
    const Spot spot = spot_at(route->polyline[index]);
    assert_true(spot.row % 2 == 1 && spot.col % 2 == 1);
    return (bmz_cell){spot.row / 2, spot.col / 2};
}

long double check_waypoints(const Terrain *terrain, const bmz_route *route) {
    assert_null(route->path);
    assert_non_null(route->polyline);
    assert_true(same_cell(waypoint(route, 0), route->start));
    assert_true(same_cell(waypoint(route, route->steps), route->target));
    assert_true(same_cell(waypoint(route, route->steps > 0), route->first_step));
    long double cost = 0;
    for (uint64_t i = 0; i < route->steps; i++) {
        const bmz_cell from = waypoint(route, i), to = waypoint(route, i + 1);
        assert_false(same_cell(from, to));
        assert_true(line_is_clear(&terrain->model, centre_of(from), centre_of(to),
                                  terrain->rule.corners == BMZ_CORNERS_ALWAYS));
        cost += line_cost(terrain, from, to);
    }
    return cost;
}

void try_waypoints(const Trial *trial) {
    Errand errand;
    const uint64_t closest = random_percent(trial->random, 30) ? BMZ_QUERY_CLOSEST : 0;
    make_errand(trial, BMZ_QUERY_PATH | closest, trial->terrain.rule.method == BMZ_METHOD_AUTO, &errand);
    bmz_query *query = &errand.query;
    bmz_route stepped, route;
    const bmz_status status = run_errand(trial, query, &stepped);
    query->flags |= BMZ_QUERY_WAYPOINTS;
    assert_int_equal(run_errand(trial, query, &route), status);
    if (status < 0) return;
    assert_int_equal(route.length < 0, stepped.length < 0);
    if (route.length < 0) return;
    assert_true(route.length <= stepped.length * (1 + 1e-12));
    Placed placed = place_query(&trial->terrain, trial->grid, query);
    long double length = check_waypoints(&placed.terrain, &route) +
                         value_of_end(route.start, placed.starts, query->start_values, query->start_count);
    if (status == BMZ_OK)
        length += value_of_end(route.target, placed.targets, query->target_values, query->target_count);
    assert_length(route.length, length);
    placed_free(&placed);
}
