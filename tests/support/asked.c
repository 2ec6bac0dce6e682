#include "support/asked.h"

#include "support/fields.h"

#include <math.h>

bmz_cell any_cell_near(const Trial *trial, bmz_cell centre, int32_t reach) {
    const Terrain *terrain = &trial->terrain;
    if (terrain->levels) reach = 1 + reach / 8;
    bmz_cell cell = {centre.row + random_between(trial->random, -reach, reach),
                     centre.col + random_between(trial->random, -reach, reach)};
    if (terrain->levels) cell.row += level_rows(terrain) * random_between(trial->random, -reach, reach);
    return model_has(&terrain->model, cell) ? cell : centre;
}

bmz_cell any_end_near(const Trial *trial, bmz_cell centre, int32_t reach) {
    const Model *model = &trial->terrain.model;
    const bool may_be_wall = random_percent(trial->random, trial->terrain.rule.on_wall ? 50 : 2);
    const bmz_cell cell = any_cell_near(trial, centre, reach);
    return may_be_wall || model_is_floor(model, cell) ? cell : model_any_floor(model, trial->random);
}

void make_query(const Trial *trial, size_t starts, size_t targets, Asked *asked) {
    Random *random = trial->random;
    const bmz_cell centre = model_any_floor(&trial->terrain.model, random);
    const int32_t reach = 2 << random_below(random, 8);
    const double grain = random_percent(random, 70) ? 1 : 0.1;
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < (side ? targets : starts); i++) {
            asked->ends[side][i] = any_end_near(trial, centre, reach);
            asked->values[side][i] =
                grain * random_below(random, 1 + (reach < MOST_VALUE ? reach : MOST_VALUE));
        }
    for (size_t i = 0; i < MOST_OBSTACLES; i++) {
        asked->blocked[i] = any_cell_near(trial, centre, reach);
        asked->extra_cells[i] = any_cell_near(trial, centre, reach);
        asked->extra_costs[i] = grain * random_below(random, 300);
    }
    if (trial->terrain.rule.on_wall) asked->blocked[0] = asked->ends[starts == 0][0];
    asked->query = (bmz_query){.size = sizeof(bmz_query),
                               .starts = asked->ends[0],
                               .start_count = starts,
                               .targets = asked->ends[1],
                               .target_count = targets,
                               .blocked = asked->blocked,
                               .extra_cells = asked->extra_cells,
                               .extra_costs = asked->extra_costs};
    if (random_percent(random, 35))
        asked->query.blocked_count = (size_t)random_between(random, 1, reach < 8 ? 3 : MOST_OBSTACLES);
    if (random_percent(random, 35))
        asked->query.extra_count = (size_t)random_between(random, 1, MOST_OBSTACLES);
    if (random_percent(random, 25)) {
        asked->query.flags = BMZ_QUERY_WITHIN;
        asked->query.within = 0.0137 + random_below(random, 4 * reach); /* so that no length is on the line */
    }
    if (trial->terrain.rule.turn_cost > 0)
        asked->query.facing = (size_t)random_below(random, BMZ_FACING_LEFT + 1);
}

size_t any_end_count(const Trial *trial) {
    return (size_t)(random_percent(trial->random, 40) ? 1 : random_between(trial->random, 2, MOST_ENDS));
}

void sometimes_give_values(const Trial *trial, Asked *asked) {
    bmz_query *query = &asked->query;
    if (random_percent(trial->random, 50) && query->start_count) query->start_values = asked->values[0];
    if (random_percent(trial->random, 50) && query->target_count) query->target_values = asked->values[1];
}

Placed begin_trial(const Trial *trial, const bmz_query *query) {
    if (trial->rehearse) trial->rehearse(trial->context, query);
    return place_query(&trial->terrain, trial->grid, query);
}

bool is_answered(const Placed *placed, bmz_status status, const bmz_error *error) {
    if (!placed->is_refused && status < 0) fail_msg("%s", error->message);
    if (placed->is_refused) assert_int_equal(status, BMZ_ERROR_ARGUMENT);
    return !placed->is_refused;
}

long double limited(const bmz_query *query, long double distance) {
    return query->flags & BMZ_QUERY_WITHIN && distance > query->within ? INFINITY : distance;
}

void assert_near(long double found, long double expected, double share) {
    if (found != expected &&
        !(fabsl(found - expected) <= (fabsl(expected) + 2 * MOST_VALUE) * share && expected < INFINITY))
        fail_msg("%.17Lg is not %.17Lg", found, expected);
}

double least_value_at(bmz_cell cell, const bmz_cell *ends, const double *values, size_t count) {
    double least = INFINITY;
    for (size_t i = 0; i < count; i++)
        if (same_cell(ends[i], cell)) least = fmin(least, values ? values[i] : 0);
    return least;
}

double distance_in(const bmz_query *query, bmz_field_type type, const void *array, size_t index) {
    const double distance =
        type == BMZ_FIELD_FLOAT ? ((const float *)array)[index] : field_value(array, type, index);
    if (query->flags & BMZ_QUERY_UNREACHED_INF) return distance;
    assert_true(distance < INFINITY);
    return distance == -1 ? INFINITY : distance;
}

double rounding_of(bmz_field_type type, const Model *model) {
    return fmax((type == BMZ_FIELD_FLOAT ? 0x1p-24 : 0x1p-53) * (double)(model_size(model) + 8), 1e-12);
}

double *any_initial(const Trial *trial, double least) {
    const Model *model = &trial->terrain.model;
    const int percent = random_percent(trial->random, 50) ? 100 : random_between(trial->random, 0, 3);
    double *initial = zeroed(model_size(model), sizeof *initial);
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        const double slope = MOST_VALUE / 2.0 * (1 + sin(cell.row / 40.0) * cos(cell.col / 31.0));
        initial[i] = model->walls[i] && !trial->terrain.rule.on_wall ? -INFINITY
                     : random_percent(trial->random, percent)        ? least + slope
                                                                     : INFINITY;
    }
    return initial;
}

void check_distances(const Placed *placed, const bmz_query *query, bmz_field_type type, const void *field,
                     const long double *distance) {
    const Model *model = &placed->terrain.model;
    const double rounding = rounding_of(type, model);
    for (size_t i = 0; i < field_items(model, query); i++) {
        const bool is_on_the_line =
            query->flags & BMZ_QUERY_WITHIN &&
            fabsl(distance[i] - query->within) <= (query->within + 2 * MOST_VALUE) * rounding;
        if (!is_on_the_line)
            assert_near(distance_in(query, type, field, i), limited(query, distance[i]), rounding);
    }
}
