#include "stateful/answers.h"

#include <math.h>

static double limit_of(const bmz_query *query) {
    return query->flags & BMZ_QUERY_WITHIN ? query->within : INFINITY;
}

typedef enum Side { UNREACHED, INSIDE, ON_THE_BRINK, OUTSIDE } Side;

/* On the brink, rounding may put a distance on either side of the limit. */
static Side side_of_limit(const Survey *survey, long double distance, double limit) {
    if (distance < 0) return UNREACHED;
    if (limit == INFINITY) return INSIDE;
    if (distance > 0 && !survey_is_exact(survey) && is_about(limit, distance)) return ON_THE_BRINK;
    return distance <= limit ? INSIDE : OUTSIDE;
}

static long double least_distance(const Survey *survey, const bmz_query *query) {
    const bmz_cell *ends = survey->toward_sources ? query->starts : query->targets;
    long double least = -1;
    for (size_t i = 0; i < (survey->toward_sources ? query->start_count : query->target_count); i++) {
        const long double distance = survey_distance(survey, ends[i]);
        if (distance >= 0 && (least < 0 || distance < least)) least = distance;
    }
    return least;
}

/* Whether all that the starts reach is within that many steps, as well as within that length. */
static bool is_all_near(const Survey *survey, double limit) {
    double least = 1;
    for (size_t i = 0; i < model_size(&survey->terrain.model); i++)
        least = fmin(least, survey->terrain.costs[i]);
    return !survey->toward_sources &&
           side_of_limit(survey, survey_distance(survey, survey->farthest) / least, limit) == INSIDE;
}

static void check_status(const Survey *survey, long double least, double limit, bmz_status status) {
    switch (side_of_limit(survey, least, limit)) {
    case INSIDE: assert_int_equal(status, BMZ_OK); break;
    case OUTSIDE: assert_int_equal(status, BMZ_BEYOND); break;
    case ON_THE_BRINK: assert_true(status == BMZ_OK || status == BMZ_BEYOND); break;
    case UNREACHED:
        if (limit == INFINITY || is_all_near(survey, limit))
            assert_int_equal(status, BMZ_NO_PATH);
        else
            assert_true(status == BMZ_NO_PATH || status == BMZ_BEYOND);
    }
}

static int64_t squared_gap_to_targets(bmz_cell cell, const bmz_query *query) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < query->target_count; i++) {
        const int64_t down = cell.row - query->targets[i].row, right = cell.col - query->targets[i].col;
        if (down * down + right * right < least) least = down * down + right * right;
    }
    return least;
}

/* Such a cell has a neighbour that is nearer to any target. */
static bool is_inland(const Survey *survey, bmz_cell cell) {
    for (int move = 0; move < 4; move++) {
        const bmz_cell next = model_step(cell, move);
        if (model_has(&survey->terrain.model, next) && survey_distance(survey, next) < 0) return false;
    }
    return true;
}

static void check_closest(const Survey *survey, const bmz_query *query, bmz_cell found) {
    const Model *model = &survey->terrain.model;
    const int64_t gap = squared_gap_to_targets(found, query);
    for (bmz_cell cell = {0}; cell.row < model->rows; cell.row++)
        for (cell.col = 0; cell.col < model->cols; cell.col++)
            if (survey_distance(survey, cell) >= 0 && !is_inland(survey, cell) &&
                squared_gap_to_targets(cell, query) < gap)
                fail_msg("%d,%d is closer than %d,%d", cell.row, cell.col, found.row, found.col);
}

static void check_steps(const Survey *survey, uint64_t flags, const bmz_route *route) {
    assert_int_equal(route->steps == 0, same_cell(route->start, route->target));
    if (flags & BMZ_QUERY_PATH) {
        check_weighted_path(&survey->terrain, route);
        return;
    }
    assert_null(route->path);
    if (!(flags & BMZ_QUERY_FIRST_STEP)) return;
    if (route->steps == 0)
        assert_cell_equal(route->first_step, route->start);
    else
        assert_true(step_cost(&survey->terrain, route->start, route->first_step) > 0);
}

void check_route_answer(const Survey *survey, const bmz_query *query, const Answer *answer) {
    const bmz_route *route = &answer->route;
    const long double least = least_distance(survey, query);
    check_status(survey, least, limit_of(query), answer->status);
    if (answer->status == BMZ_OK) {
        survey_check_length(survey, route->length, least);
        assert_true(route->length <= limit_of(query));
        assert_true(is_among(route->target, query->targets, query->target_count));
    } else if (answer->status == BMZ_NO_PATH && query->flags & BMZ_QUERY_CLOSEST) {
        assert_true(model_is_floor(&survey->terrain.model, route->target));
        check_closest(survey, query, route->target);
    } else {
        assert_true(route->length == -1);
        assert_null(route->path);
        return;
    }
    assert_true(is_among(route->start, query->starts, query->start_count));
    survey_check_length(survey, route->length,
                        survey_distance(survey, survey->toward_sources ? route->start : route->target));
    check_steps(survey, query->flags, route);
}

void check_same_answer(const Answer *answer, const Answer *expected) {
    const bmz_route *route = &answer->route, *other = &expected->route;
    assert_int_equal(answer->status, expected->status);
    if (route->length != other->length)
        fail_msg("length %.17g differs from %.17g", route->length, other->length);
    if (route->length < 0) return;
    assert_int_equal(route->steps, other->steps);
    assert_cell_equal(route->start, other->start);
    assert_cell_equal(route->target, other->target);
    assert_cell_equal(route->first_step, other->first_step);
    assert_int_equal(!route->path, !other->path);
    for (uint64_t i = 0; route->path && other->path && i <= route->steps; i++)
        if (!same_cell(route->path[i], other->path[i])) fail_msg("the routes part at step %zu", (size_t)i);
}

static bmz_cell flow_step(bmz_cell cell, int digit) {
    return (bmz_cell){cell.row + 1 - (digit - 1) / 3, cell.col + (digit - 1) % 3 - 1};
}

static void check_flow_step(const Survey *survey, bmz_cell cell, int digit) {
    assert_in_range(digit, 1, 9);
    assert_int_equal(digit == 5, survey_distance(survey, cell) == 0);
    if (digit == 5) return;
    const bmz_cell next = flow_step(cell, digit);
    const long double step = survey->toward_sources ? step_cost(&survey->terrain, cell, next)
                                                    : step_cost(&survey->terrain, next, cell);
    if (step < 0 || !is_about(survey_distance(survey, next) + step, survey_distance(survey, cell)))
        fail_msg("the flow at %d,%d is %d, which is on no shortest route", cell.row, cell.col, digit);
}

/* On a plateau, steps that are each as good as any may still go in a circle. Each step is known to be legal.
 */
static void check_flow_reaches_sources(const Model *model, const int8_t *flow) {
    size_t *walked_from = zeroed(model_size(model), sizeof *walked_from);
    for (size_t walk = 1; walk <= model_size(model); walk++) {
        size_t at = walk - 1;
        if (flow[at] < 0) continue;
        while (flow[at] > 0 && flow[at] != 5 && !walked_from[at]) {
            walked_from[at] = walk;
            at = model_index(model, flow_step(model_cell(model, at), flow[at]));
        }
        if (flow[at] < 0 || walked_from[at] == walk)
            fail_msg("the flow from item %zu finds no source", walk - 1);
    }
    free(walked_from);
}

/* Whether a distance that may be in the field can be too large for the type, or not whole. */
static bool may_not_fit(const Survey *survey, double limit, bmz_field_type type) {
    if (type != BMZ_FIELD_INT16 && type != BMZ_FIELD_INT32) return false;
    for (size_t i = 0; i < model_size(&survey->terrain.model); i++) {
        const long double distance = survey->distance[i];
        if (distance <= 0 || side_of_limit(survey, distance, limit) == OUTSIDE) continue;
        if (distance > (type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX)) return true;
        if (!survey_is_exact(survey) && (!survey->has_whole_costs || distance != floorl(distance)))
            return true;
    }
    return false;
}

void check_field_answer(const Survey *survey, const bmz_query *query, bmz_field_type type, bmz_status status,
                        const void *field) {
    const Model *model = &survey->terrain.model;
    const double limit = limit_of(query);
    if (status == BMZ_ERROR_LIMIT && may_not_fit(survey, limit, type)) return;
    assert_ok(status);
    for (size_t i = 0; i < model_size(model); i++) {
        const double value = field_value(field, type, i);
        const Side side = side_of_limit(survey, survey->distance[i], limit);
        if (side != ON_THE_BRINK && (value != -1) != (side == INSIDE))
            fail_msg("item %zu of type %d is %.17g at distance %.17Lg, with limit %.17g", i, type, value,
                     survey->distance[i], limit);
        if (value == -1) continue;
        if (type == BMZ_FIELD_FLOW)
            check_flow_step(survey, model_cell(model, i), (int)value);
        else
            survey_check_length(survey, value, survey->distance[i]);
    }
    if (type == BMZ_FIELD_FLOW) check_flow_reaches_sources(model, field);
}
