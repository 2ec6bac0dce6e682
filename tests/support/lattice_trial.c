#include "support/lattice_trial.h"

#include "support/asked.h"
#include "support/lattice.h"
#include "support/lattice_rules.h"
#include "support/layered.h"
#include "support/reference.h"

#include <math.h>

enum { ROUTES_PER_SEARCH = 8, FIELDS_PER_BATCH = 3, LONGEST_WALK = 40 };

static const bmz_field_type TYPES[] = {BMZ_FIELD_DOUBLE, BMZ_FIELD_FLOAT, BMZ_FIELD_INT32, BMZ_FIELD_INT16};
static const size_t ITEM_SIZES[] = {[BMZ_FIELD_DOUBLE] = sizeof(double),
                                    [BMZ_FIELD_FLOAT] = sizeof(float),
                                    [BMZ_FIELD_INT32] = sizeof(int32_t),
                                    [BMZ_FIELD_INT16] = sizeof(int16_t)};

static size_t any_lattice_end_count(const Trial *trial) {
    const int roll = random_below(trial->random, 100);
    return roll < 45 ? 1 : roll < 90 ? any_end_count(trial) : (size_t)random_between(trial->random, 7, PAIRS);
}

/* Values and extra costs rule out the bit-parallel methods, so most queries have neither. */
static void make_lattice_query(const Trial *trial, size_t starts, size_t targets, Asked *asked) {
    make_query(trial, starts, targets, asked);
    if (random_percent(trial->random, 35))
        sometimes_give_values(trial, asked);
    else
        asked->query.extra_count = 0;
}

typedef struct AskedInVoxels {
    bmz_volume_query query;
    bmz_voxel starts[PAIRS], targets[PAIRS], blocked[MOST_OBSTACLES];
} AskedInVoxels;

/* False where the volume's own calls cannot ask that. */
static bool ask_in_voxels(const Terrain *terrain, const bmz_query *query, AskedInVoxels *asked) {
    if (!terrain->levels || query->extra_count || query->initial) return false;
    for (size_t i = 0; i < query->start_count; i++) asked->starts[i] = voxel_at(terrain, query->starts[i]);
    for (size_t i = 0; i < query->target_count; i++) asked->targets[i] = voxel_at(terrain, query->targets[i]);
    for (size_t i = 0; i < query->blocked_count; i++)
        asked->blocked[i] = voxel_at(terrain, query->blocked[i]);
    asked->query = (bmz_volume_query){.size = sizeof asked->query,
                                      .flags = query->flags,
                                      .starts = asked->starts,
                                      .start_count = query->start_count,
                                      .targets = asked->targets,
                                      .target_count = query->target_count,
                                      .blocked = asked->blocked,
                                      .blocked_count = query->blocked_count,
                                      .start_values = query->start_values,
                                      .target_values = query->target_values,
                                      .within = query->within};
    return true;
}

static void assert_voxel_is_cell(const Terrain *terrain, bmz_voxel voxel, bmz_cell cell) {
    const bmz_voxel expected = voxel_at(terrain, cell);
    assert_memory_equal(&voxel, &expected, sizeof voxel);
}

static void check_route_in_voxels(const Trial *trial, const bmz_query *query, const bmz_route *route,
                                  const bmz_cell *path) {
    AskedInVoxels asked;
    if (!ask_in_voxels(&trial->terrain, query, &asked)) return;
    bmz_volume_route found = {.size = sizeof found};
    assert_ok(bmz_volume_solve(trial->solver, &asked.query, &found, NULL));
    assert_true(found.length == route->length);
    assert_int_equal(found.steps, route->steps);
    assert_voxel_is_cell(&trial->terrain, found.start, route->start);
    assert_voxel_is_cell(&trial->terrain, found.target, route->target);
    for (size_t i = 0; i <= route->steps; i++) assert_voxel_is_cell(&trial->terrain, found.path[i], path[i]);
}

static void check_steps(const Placed *placed, const bmz_query *query, const bmz_route *route) {
    assert_non_null(route->path);
    assert_cell_equal(route->path[0], route->start);
    assert_cell_equal(route->path[route->steps], route->target);
    assert_cell_equal(route->path[route->steps > 0], route->first_step);
    const Walked walked = lattice_walk(&placed->terrain, route->path, route->steps + 1, query->facing);
    if (walked.steps < route->steps)
        fail_msg("step %zu, from %d,%d, is not legal", walked.steps + 1, route->path[walked.steps].row,
                 route->path[walked.steps].col);
    assert_near(route->length,
                walked.length +
                    least_value_at(route->start, placed->starts, query->start_values, query->start_count) +
                    least_value_at(route->target, placed->targets, query->target_values, query->target_count),
                1e-12);
}

/* The length is the same to the last bit with no path, and with a limit that it just meets. */
static void check_other_form(const Trial *trial, const Placed *placed, bmz_query query,
                             const bmz_route *route) {
    const int form = random_below(trial->random, 4);
    const bool has_values = query.start_values || query.target_values;
    query.flags = form == 0 ? BMZ_QUERY_FIRST_STEP : form == 1 || has_values ? 0 : BMZ_QUERY_WITHIN;
    query.within = form == 2 ? route->length : route->length * (1 - 1e-12);
    const bool is_beyond = query.flags & BMZ_QUERY_WITHIN && query.within < route->length;
    bmz_route other = {.size = sizeof other};
    const bmz_status status = bmz_solve(trial->solver, &query, &other, NULL);
    assert_int_equal(status, is_beyond ? BMZ_BEYOND : BMZ_OK);
    if (other.length != (is_beyond ? -1 : route->length))
        fail_msg("%.17g with flags %d, and %.17g with a path", other.length, (int)query.flags, route->length);
    if (form != 0 || other.steps == 0) return;
    const bmz_cell first[] = {other.start, other.first_step};
    assert_int_equal(lattice_walk(&placed->terrain, first, 2, query.facing).steps, 1);
}

static void check_route(const Trial *trial, const Placed *placed, const bmz_query *query, long double best) {
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    const bmz_status status = bmz_solve(trial->solver, query, &route, &error);
    if (!is_answered(placed, status, &error)) return;
    assert_near(status == BMZ_OK ? route.length : INFINITY, limited(query, best), 1e-12);
    if (status != BMZ_OK) {
        assert_true(route.length == -1);
        assert_true(status == BMZ_BEYOND ? query->flags & BMZ_QUERY_WITHIN : best == INFINITY);
        return;
    }
    check_steps(placed, query, &route);
    const size_t bytes = (route.steps + 1) * sizeof(bmz_cell);
    bmz_cell *path = memcpy(zeroed(bytes, 1), route.path, bytes);
    if (random_percent(trial->random, 25)) check_route_in_voxels(trial, query, &route, path);
    if (random_percent(trial->random, 40)) check_other_form(trial, placed, *query, &route);
    free(path);
}

/* Mostly near or anywhere; otherwise the farthest cell, or one that is cut off. */
static bmz_cell any_other_end(const Trial *trial, const Placed *placed, const long double *distance,
                              bmz_cell source) {
    const Model *model = &placed->terrain.model;
    const int roll = random_below(trial->random, 100);
    if (roll < 25) return any_end_near(trial, source, 2 << random_below(trial->random, 6));
    size_t chosen = model_index(model, model_any_floor(model, trial->random));
    for (size_t i = 0; roll < 40 && i < model_size(model); i++)
        if (distance[i] < INFINITY && (distance[i] > distance[chosen] || distance[chosen] == INFINITY))
            chosen = i;
    for (size_t i = 0, first = chosen; roll >= 88 && i < model_size(model) && distance[chosen] < INFINITY;
         i++)
        if (!model->walls[(first + i) % model_size(model)]) chosen = (first + i) % model_size(model);
    return model_cell(model, chosen);
}

static long double best_length(const Placed *placed, const bmz_query *query, bool to_targets,
                               const long double *distance) {
    const double *values = to_targets ? query->start_values : query->target_values;
    long double best = INFINITY;
    for (size_t i = 0; i < (to_targets ? query->start_count : query->target_count); i++)
        best = fminl(best, distance[model_index(&placed->terrain.model,
                                                to_targets ? placed->starts[i] : placed->targets[i])] +
                               (values ? values[i] : 0));
    return best;
}

static void ask_other_ends(const Trial *trial, const Placed *searched, const long double *distance,
                           bool to_targets, Asked *asked) {
    const Model *model = &searched->terrain.model;
    bmz_query *query = &asked->query;
    const size_t count = any_lattice_end_count(trial);
    *(to_targets ? &query->start_count : &query->target_count) = count;
    for (size_t i = 0; i < count; i++)
        asked->ends[!to_targets][i] =
            i < 3 ? any_other_end(trial, searched, distance, asked->ends[to_targets][0])
                  : model_any_floor(model, trial->random);
    query->flags = BMZ_QUERY_PATH | (random_percent(trial->random, 20) ? BMZ_QUERY_WITHIN : 0);
    const long double first = distance[model_index(model, asked->ends[!to_targets][0])];
    query->within =
        0.0137 + ldexp(first < INFINITY ? (double)first : 50, random_between(trial->random, -2, 1)) * 1.01;
    Placed placed = begin_trial(trial, query);
    /* An end that is opened changes the map. */
    const bool is_other_map = memcmp(placed.terrain.model.walls, model->walls, model_size(model)) != 0;
    long double *afresh =
        is_other_map && !placed.is_refused ? lattice_distances(&placed, query, to_targets) : NULL;
    check_route(trial, &placed, query, best_length(&placed, query, to_targets, afresh ? afresh : distance));
    free(afresh);
    placed_free(&placed);
}

/* The plain search is slow, so one serves several routes. */
static void try_lattice_routes(const Trial *trial) {
    const bool to_targets = random_percent(trial->random, 40);
    Asked asked;
    bmz_query *query = &asked.query;
    make_lattice_query(trial, PAIRS, PAIRS, &asked);
    query->start_count = query->target_count = 0;
    *(to_targets ? &query->target_count : &query->start_count) = any_lattice_end_count(trial);
    Placed placed = place_query(&trial->terrain, trial->grid, query);
    if (!placed.is_refused) {
        long double *distance = lattice_distances(&placed, query, to_targets);
        for (int left = ROUTES_PER_SEARCH; left > 0; left--)
            ask_other_ends(trial, &placed, distance, to_targets, &asked);
        free(distance);
    }
    placed_free(&placed);
}

static bool fits_type(const Model *model, const bmz_query *query, bmz_field_type type,
                      const long double *distance) {
    const long double most = type == BMZ_FIELD_INT16   ? INT16_MAX
                             : type == BMZ_FIELD_INT32 ? INT32_MAX
                                                       : 3e38L;
    for (size_t i = 0; type != BMZ_FIELD_DOUBLE && i < field_items(model, query); i++)
        if (limited(query, distance[i]) < INFINITY &&
            (distance[i] > most || (type != BMZ_FIELD_FLOAT && distance[i] != floorl(distance[i]))))
            return false;
    return true;
}

static void check_field_of_type(const Trial *trial, const Placed *placed, const bmz_query *query,
                                bmz_field_type type, const long double *distance) {
    const Model *model = &placed->terrain.model;
    const size_t bytes = field_items(model, query) * ITEM_SIZES[type];
    void *field = memset(zeroed(bytes, 1), 0xa5, bytes);
    AskedInVoxels asked;
    bmz_error error;
    const bmz_status status =
        random_percent(trial->random, 50) && ask_in_voxels(&trial->terrain, query, &asked)
            ? bmz_volume_field(trial->solver, &asked.query, type, field, &error)
            : bmz_field(trial->solver, query, type, field, &error);
    if (status == BMZ_ERROR_LIMIT && distance)
        assert_false(fits_type(model, query, type, distance));
    else if (is_answered(placed, status, &error) && distance)
        check_distances(placed, query, type, field, distance);
    free(field);
}

static uint64_t any_headings(const Trial *trial) {
    return trial->terrain.rule.turn_cost > 0 && random_percent(trial->random, 50) ? BMZ_QUERY_HEADINGS : 0;
}

static void try_lattice_fields(const Trial *trial) {
    Random *random = trial->random;
    const bool to_targets = random_percent(random, 50), is_signed = random_percent(random, 20);
    const size_t count = any_lattice_end_count(trial);
    Asked asked;
    bmz_query *query = &asked.query;
    make_lattice_query(trial, to_targets ? 0 : count, to_targets ? count : 0, &asked);
    for (size_t i = 0; is_signed && i < count; i++) asked.values[to_targets][i] -= 20;
    double *initial =
        random_percent(random, 15) ? any_initial(trial, is_signed ? -MOST_VALUE / 2.0 : 0) : NULL;
    if (initial && random_percent(random, 70)) query->start_count = query->target_count = 0;
    query->initial = initial;
    query->threads = (size_t)random_below(random, 3);
    query->flags |= (is_signed ? BMZ_QUERY_UNREACHED_INF : 0) | (to_targets ? BMZ_QUERY_TO_SOURCES : 0) |
                    any_headings(trial);
    Placed placed = begin_trial(trial, query);
    long double *distance = placed.is_refused ? NULL : lattice_distances(&placed, query, to_targets);
    for (int left = 2; left > 0; left--)
        check_field_of_type(trial, &placed, query,
                            TYPES[random_below(random, is_signed ? 2 : COUNT_OF(TYPES))], distance);
    free(distance), free(initial);
    placed_free(&placed);
}

typedef struct KeptFields {
    size_t bytes, count;
    bmz_status statuses[FIELDS_PER_BATCH];
    void *fields[FIELDS_PER_BATCH];
} KeptFields;

static bool keep_field(void *context, const bmz_answer *answer) {
    KeptFields *kept = context;
    kept->statuses[answer->index] = (bmz_status)answer->status;
    kept->fields[answer->index] = memcpy(zeroed(kept->bytes, 1), answer->field, kept->bytes);
    return answer->index == kept->count++;
}

static void try_lattice_field_batch(const Trial *trial) {
    const bool to_targets = random_percent(trial->random, 50);
    bmz_field_type type = TYPES[random_below(trial->random, 2)];
    for (size_t i = 0; i < model_size(&trial->terrain.model); i++)
        if (trial->terrain.costs[i] > 1e20) type = BMZ_FIELD_DOUBLE;
    Asked asked;
    bmz_query *query = &asked.query;
    make_query(trial, FIELDS_PER_BATCH, FIELDS_PER_BATCH, &asked);
    query->flags |= any_headings(trial);
    const size_t items = field_items(&trial->terrain.model, query);
    KeptFields kept = {.bytes = items * ITEM_SIZES[type]};
    bmz_batch batch = batch_of_query(trial, query, FIELDS_PER_BATCH);
    *(to_targets ? &batch.starts : &batch.targets) = NULL;
    batch.deliver = keep_field;
    batch.context = &kept;
    assert_ok(bmz_field_batch(trial->solver, &batch, type, NULL));
    assert_int_equal(kept.count, FIELDS_PER_BATCH);
    void *alone = zeroed(kept.bytes, 1);
    query->start_count = !to_targets, query->target_count = to_targets;
    for (size_t i = 0; i < FIELDS_PER_BATCH; i++, query->starts++, query->targets++) {
        assert_int_equal(bmz_field(trial->solver, query, type, alone, NULL), kept.statuses[i]);
        if (kept.statuses[i] == BMZ_OK) assert_true(memcmp(alone, kept.fields[i], kept.bytes) == 0);
        for (size_t k = 0; kept.statuses[i] != BMZ_OK && k < items; k++)
            assert_true(distance_in(query, type, kept.fields[i], k) == INFINITY);
        free(kept.fields[i]);
    }
    free(alone);
}

/* Its steps are legal on the bare map, but for a few that are taken whatever they meet. */
static size_t any_walk(const Trial *trial, bmz_cell *cells) {
    const Terrain *terrain = &trial->terrain;
    size_t count = 1;
    cells[0] = terrain->rule.link_count && random_percent(trial->random, 50)
                   ? terrain->rule.links[0].from
                   : model_any_floor(&terrain->model, trial->random);
    for (int left = random_below(trial->random, LONGEST_WALK);
         left > 0 && model_has(&terrain->model, cells[count - 1]); left--) {
        cells[count] = random_percent(trial->random, 3)
                           ? any_cell_near(trial, cells[count - 1], 2)
                           : lattice_any_step(terrain, trial->random, cells[count - 1]);
        count += lattice_walk(terrain, cells + count - 1, 2, BMZ_FACING_ANY).steps ||
                 random_percent(trial->random, 15);
    }
    return count;
}

static void try_lattice_verify(const Trial *trial) {
    bmz_cell cells[LONGEST_WALK + 1];
    const size_t count = any_walk(trial, cells);
    bmz_query ends = pair_query(cells, cells + count - 1, 0);
    ends.target_count =
        trial->terrain.rule.on_wall == BMZ_ON_WALL_OPEN && model_has(&trial->terrain.model, cells[count - 1]);
    Placed placed = place_query(&trial->terrain, trial->grid, &ends);
    placed.is_refused |= !same_cell(placed.starts[0], cells[0]);
    bmz_route route = {.size = sizeof route};
    bmz_error error;
    const bmz_status status = bmz_verify(trial->solver, cells, count, &route, &error);
    if (is_answered(&placed, status, &error)) {
        const Walked walked = lattice_walk(&placed.terrain, cells, count, BMZ_FACING_ANY);
        assert_int_equal(route.steps, walked.steps);
        assert_int_equal(status, walked.steps + 1 == count ? BMZ_OK : BMZ_NO_PATH);
        assert_length(route.length, walked.length);
        if (status != BMZ_OK) check_error(&error, status);
    }
    placed_free(&placed);
}

static void try_any(const Trial *trial) {
    /* A batch is a hundred searches, and a matrix up to forty. */
    const size_t cells = model_size(&trial->terrain.model);
    const int roll = random_below(trial->random, 100);
    if (roll < 40)
        try_lattice_routes(trial);
    else if (roll < 72)
        try_lattice_fields(trial);
    else if (roll < 82)
        for (int left = 4; left > 0; left--) try_lattice_verify(trial);
    else if (roll < 88)
        try_lattice_field_batch(trial);
    else if (roll < 96 || cells > 20000)
        try_matrix(trial);
    else
        try_batch(trial);
}

void try_on_lattice(const Trial *trial) {
    const bmz_solver_options *rule = &trial->terrain.rule;
    if (needs_open_exits(rule) && bmz_grid_has_closed_exits(trial->grid)) {
        const bmz_cell cell = model_any_floor(&trial->terrain.model, trial->random);
        const bmz_query query = pair_query(&cell, &cell, 0);
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_solve(trial->solver, &query, &route, NULL), BMZ_ERROR_UNSUPPORTED);
    } else if (rule->clearance > 0 || rule->inflate > 0) {
        try_on_layer(trial, try_any);
    } else {
        try_any(trial);
    }
}
