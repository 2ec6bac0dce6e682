/* The solver against a plain Dijkstra search. An input is a grid, a rule, and a run of edits and queries. */
#include "fuzz/fuzz.h"
#include "support/angles.h"
#include "support/fields.h"
#include "support/lattice_rules.h"
#include "support/lattice_trial.h"
#include "support/layered.h"
#include "support/turns.h"
#include "support/waypoints.h"

#include <math.h>

enum { MOST_CELLS = 3000, MOST_ENDS = 4, MOST_ACTIONS = 12, COST_KINDS = 10 };

typedef struct World {
    Tape tape;
    Terrain terrain;
    unsigned cost_kind;
    bmz_grid *grid;
    bmz_solver *solver;
    Trial angler, robot; /* at any angle, and with a layer; their solvers are made when first asked */
    bmz_index *index;    /* of the grid as it is, or NULL */
} World;

/* Half of the kinds have no costs. */
static double cost_of(unsigned kind, unsigned byte) {
    switch (kind) {
    case 5: return 1 + byte % 9;
    case 6: return byte % 10 ? 3 : 7000;
    case 7: return (1 + byte) / 100.0;
    case 8: return 1 + byte * 8e6;
    case 9: return ldexp(1, (int)(byte % 41) - 20);
    default: return 1;
    }
}

static bool has_costs(const World *world) { return cost_of(world->cost_kind, 1) != 1; }

static bmz_cell draw_cell(World *world) {
    const int32_t row = (int32_t)draw(&world->tape, (size_t)world->terrain.model.rows);
    return (bmz_cell){row, (int32_t)draw(&world->tape, (size_t)world->terrain.model.cols)};
}

/* Moves each cell on to the next floor. Returns how many there are: none if all is wall. */
static size_t draw_floors(World *world, bmz_cell *cells, size_t count) {
    const Model *model = &world->terrain.model;
    for (size_t i = 0; i < count; i++) {
        size_t at = model_index(model, draw_cell(world));
        for (size_t tries = 0; model->walls[at]; at = (at + 1) % model_size(model))
            if (++tries == model_size(model)) return 0;
        cells[i] = model_cell(model, at);
    }
    return count;
}

/* A generated map, whose first cells the input may then spell out bit by bit. */
static void make_world(World *world, bool uses_queue) {
    Tape *tape = &world->tape;
    const int32_t rows = 1 + (int32_t)draw(tape, 140);
    const int32_t cols = 1 + (int32_t)draw(tape, (size_t)(MOST_CELLS / rows));
    const MapKind kind = (MapKind)draw(tape, MAP_KIND_COUNT);
    Random random = {draw(tape, 256)};
    world->terrain = (Terrain){.model = model_generate(&random, kind, rows, cols), .rule = draw_rule(tape)};
    world->cost_kind = draw(tape, COST_KINDS);
    if (uses_queue && world->terrain.rule.moves == 4 && !has_costs(world))
        world->terrain.rule.method = BMZ_METHOD_QUEUE;
    const Model *model = &world->terrain.model;
    const size_t size = model_size(model);
    for (size_t at = 0, end = (size_t)8 * draw(tape, 64), bits = 0; at < end && at < size; at++, bits >>= 1) {
        if (at % 8 == 0) bits = draw(tape, 256);
        model->walls[at] = bits & 1;
    }
    double *given = zeroed(size, sizeof *given);
    world->terrain.costs = zeroed(size, sizeof *given);
    for (size_t i = 0; i < size; i++) {
        world->terrain.costs[i] =
            model->walls[i] ? 1 : cost_of(world->cost_kind, (unsigned)random_below(&random, 256));
        given[i] = model->walls[i] ? 0 : world->terrain.costs[i];
    }
    const bmz_grid_options options = {.size = sizeof options,
                                      .walls = has_costs(world) ? NULL : model->walls,
                                      .costs = has_costs(world) ? given : NULL};
    assert_ok(bmz_grid_create(rows, cols, &options, &world->grid, NULL));
    assert_ok(bmz_solver_create(world->grid, &world->terrain.rule, &world->solver, NULL));
    free(given);
}

static void edit(World *world) {
    const Model *model = &world->terrain.model;
    for (unsigned left = 1 + draw(&world->tape, 8); left > 0; left--) {
        const bmz_cell cell = draw_cell(world);
        const size_t at = model_index(model, cell);
        const unsigned byte = draw(&world->tape, 256);
        if (byte >= 250 && world->terrain.rule.method != BMZ_METHOD_QUEUE) world->cost_kind = 5 + byte % 5;
        if (has_costs(world) && byte % 2) {
            model->walls[at] = 0;
            world->terrain.costs[at] = cost_of(world->cost_kind, byte);
            assert_ok(bmz_grid_set_cost(world->grid, cell, world->terrain.costs[at], NULL));
        } else {
            model->walls[at] = !model->walls[at];
            assert_ok(bmz_grid_set_wall(world->grid, cell, model->walls[at], NULL));
            if (world->index) assert_true(bmz_index_is_stale(world->index));
        }
    }
    bmz_index_destroy(world->index);
    world->index = NULL;
}

/* Whether a distance is too near the limit for rounding to say on which side it lies. */
static bool on_the_limit(const bmz_query *query, long double distance) {
    return query->flags & BMZ_QUERY_WITHIN && fabsl(distance - query->within) < 1e-11L * distance &&
           !(distance == query->within && distance == floorl(distance));
}

static bool past_the_limit(const bmz_query *query, long double distance) {
    return query->flags & BMZ_QUERY_WITHIN && distance > query->within;
}

static bool is_among(bmz_cell cell, const bmz_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (same_cell(cell, cells[i])) return true;
    return false;
}

static int64_t squared_gap(bmz_cell cell, const bmz_query *query) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < query->target_count; i++) {
        const int64_t rows = cell.row - query->targets[i].row, cols = cell.col - query->targets[i].col;
        if (rows * rows + cols * cols < least) least = rows * rows + cols * cols;
    }
    return least;
}

static void check_route(const World *world, const bmz_query *query, const long double *distance) {
    const Model *model = &world->terrain.model;
    long double least = -1;
    for (size_t i = 0; i < query->target_count; i++) {
        const long double length = distance[model_index(model, query->targets[i])];
        if (length >= 0 && (least < 0 || length < least)) least = length;
    }
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(world->solver, query, &route, NULL);
    if (status == BMZ_BEYOND) {
        assert_true(query->flags & BMZ_QUERY_WITHIN);
        assert_true(least < 0 || past_the_limit(query, least) || on_the_limit(query, least));
        return;
    }
    assert_int_equal(status, least < 0 ? BMZ_NO_PATH : BMZ_OK);
    if (least >= 0) {
        assert_true(!past_the_limit(query, least) || on_the_limit(query, least));
        assert_length(route.length, least);
        assert_true(is_among(route.target, query->targets, query->target_count));
    } else if (!(query->flags & BMZ_QUERY_CLOSEST)) {
        assert_true(route.length == -1);
        return;
    } else {
        const int64_t gap = squared_gap(route.target, query);
        for (size_t i = 0; i < model_size(model); i++)
            if (distance[i] >= 0) assert_true(squared_gap(model_cell(model, i), query) >= gap);
    }
    assert_true(is_among(route.start, query->starts, query->start_count));
    assert_length(route.length, distance[model_index(model, route.target)]);
    if (query->flags & BMZ_QUERY_PATH) check_weighted_path(&world->terrain, &route);
    if (query->flags & BMZ_QUERY_FIRST_STEP && route.steps > 0)
        assert_length((double)step_cost(&world->terrain, route.start, route.first_step),
                      distance[model_index(model, route.first_step)]);
}

/* The query's starts are the sources, and its first target is where a route is read off. */
static void check_field_of(World *world, const bmz_query *query, bool toward, const long double *distance) {
    const Model *model = &world->terrain.model;
    const bmz_field_type type = (bmz_field_type)draw(&world->tape, FIELD_TYPES);
    bmz_query sources = field_query(query->starts, query->start_count, toward);
    bmz_query end = field_query(query->targets, 1, !toward);
    sources.flags = query->flags & BMZ_QUERY_WITHIN;
    sources.within = query->within;
    end.flags = BMZ_QUERY_PATH;
    sources.blocked = end.blocked = query->blocked;
    sources.blocked_count = end.blocked_count = query->blocked_count;
    void *field = field_room(model, type);
    const bmz_status status = bmz_field(world->solver, &sources, type, field, NULL);
    bool fits = true;
    for (size_t i = 0; i < model_size(model); i++) {
        const bool unsure = on_the_limit(query, distance[i]);
        const long double expected = past_the_limit(query, distance[i]) && !unsure ? -1 : distance[i];
        fits &= expected == floorl(expected) && expected <= (type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX);
        const double value = field_value(field, type, i);
        if (status != BMZ_OK || (unsure && value == -1)) continue;
        if (type == BMZ_FIELD_FLOW)
            assert_int_equal(value < 0, expected < 0);
        else
            assert_length(value, expected);
    }
    if (status == BMZ_OK) {
        const size_t at = model_index(model, query->targets[0]);
        const bool reached = field_value(field, type, at) >= 0;
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_field_route(world->solver, &end, type, field, &route, NULL),
                         reached ? BMZ_OK : BMZ_NO_PATH);
        if (reached) check_weighted_path(&world->terrain, &route);
        if (reached) assert_length(route.length, distance[at]);
    } else {
        assert_int_equal(status, BMZ_ERROR_LIMIT);
        /* Hundredths can add up to a whole number in one precision and not in another. */
        assert_true(type <= BMZ_FIELD_INT16 && (!fits || bmz_grid_has_costs(world->grid)));
    }
    free(field);
}

static void ask(World *world, bool for_field) {
    Tape *tape = &world->tape;
    const Model *model = &world->terrain.model;
    bmz_cell starts[MOST_ENDS], targets[MOST_ENDS], blocked[MOST_ENDS];
    const unsigned shape = draw(tape, 256);
    const bool toward = for_field && shape & 1;
    bmz_query query = pair_query(starts, targets, draw(tape, 16));
    query.index = shape & 2 ? NULL : world->index;
    query.blocked = blocked;
    query.blocked_count = shape & 4 ? draw_floors(world, blocked, 1 + draw(tape, MOST_ENDS)) : 0;
    for (size_t i = 0; i < query.blocked_count; i++) model->walls[model_index(model, blocked[i])] = 1;
    query.start_count = draw_floors(world, starts, shape & 8 ? MOST_ENDS : 1);
    if (query.start_count > 0) {
        long double *distance = dijkstra(&world->terrain, starts, query.start_count, toward);
        for (unsigned turns = for_field ? 1 : 1 + shape / 64; turns > 0; turns--) {
            query.target_count = draw_floors(world, targets, shape & 16 ? MOST_ENDS : 1);
            const bmz_cell edge = shape & 32 ? draw_cell(world) : targets[0];
            query.within = fabs((double)distance[model_index(model, edge)] - draw(tape, 4) / 2.0);
            if (for_field)
                check_field_of(world, &query, toward, distance);
            else
                check_route(world, &query, distance);
        }
        free(distance);
    }
    for (size_t i = 0; i < query.blocked_count; i++) model->walls[model_index(model, blocked[i])] = 0;
}

static void build_index(World *world) {
    const bmz_solver_options *rule = &world->terrain.rule;
    const bool has_plain_steps = rule->moves == 4 || (rule->moves == 8 && !rule->corners && !rule->diagonal);
    if (!world->index && has_plain_steps && rule->method == BMZ_METHOD_AUTO &&
        !bmz_grid_has_costs(world->grid))
        assert_ok(bmz_index_create(
            world->grid, &(bmz_index_options){.size = sizeof(bmz_index_options), .moves = rule->moves},
            &world->index, NULL));
}

static void hire(const World *world, Trial *trial, bmz_solver_options rule) {
    *trial =
        (Trial){.terrain = world->terrain, .grid = world->grid, .solver = solver_with(world->grid, rule)};
    trial->terrain.rule = rule;
}

/* These trials pick their own queries, from a seed in the input. */
static void run_trial(World *world) {
    const Model *model = &world->terrain.model;
    const unsigned kind = draw(&world->tape, 4);
    Random random = {draw(&world->tape, 256)};
    if (!memchr(model->walls, 0, model_size(model))) return;
    Trial trial = {.terrain = world->terrain, .grid = world->grid, .solver = world->solver};
    if (kind == 2 && !world->angler.solver) hire(world, &world->angler, any_angle_options(&random, model));
    if (kind == 3 && !world->robot.solver) {
        bmz_solver_options rule = any_options(&random, model);
        add_any_layer(&random, true, &rule);
        hire(world, &world->robot, rule);
    }
    if (kind >= 2) trial = kind == 2 ? world->angler : world->robot;
    trial.random = &random;
    const bmz_solver_options *rule = &trial.terrain.rule;
    const bool has_costs_now = bmz_grid_has_costs(world->grid);
    if (kind == 0 && suits_waypoints(rule)) try_waypoints(&trial);
    if (kind == 1 && rule->method == BMZ_METHOD_AUTO) try_fewest_turns(&trial, !has_costs_now);
    if (kind == 2 && !has_costs_now) try_any_angle(&trial);
    if (kind == 3) try_on_layer(&trial, try_route);
}

/* On a grid of its own with the same cells, which may be cut into levels and have exits closed. */
static void run_lattice_trial(World *world) {
    Tape *tape = &world->tape;
    Random random = {draw(tape, 256)};
    random.state = random.state << 8 | draw(tape, 256);
    Terrain terrain = world->terrain;
    const size_t size = model_size(&terrain.model);
    if (!memchr(terrain.model.walls, 0, size)) return;
    terrain.levels = (int32_t)draw(tape, 16);
    while (terrain.levels && terrain.model.rows % terrain.levels) terrain.levels--;
    if (draw(tape, 2)) terrain.levels = 0;
    terrain.exits = memset(zeroed(size, sizeof(uint32_t)), 0xff, size * sizeof(uint32_t));
    for (unsigned left = draw(tape, 4) ? 0 : draw(tape, 16); left > 0; left--)
        terrain.exits[model_index(&terrain.model, draw_cell(world))] = any_exits(&random);
    bmz_grid *grid = NULL;
    assert_ok(terrain_to_grid(&terrain, bmz_grid_has_costs(world->grid), NULL, &grid, NULL));
    RuleTables tables;
    terrain.rule = any_lattice_rule(&random, &terrain, bmz_grid_has_closed_exits(grid), &tables);
    const Trial trial = {&random, terrain, grid, .solver = solver_with(grid, terrain.rule)};
    try_on_lattice(&trial);
    bmz_solver_destroy(trial.solver);
    bmz_grid_destroy(grid);
    free(terrain.exits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    World world = {.tape = {data, size}};
    const unsigned switches = draw(&world.tape, 8);
    setenv("BITMAZE_SIMD", switches % 2 ? "portable" : "", 1);
    make_world(&world, switches >= 6);
    for (int left = MOST_ACTIONS; left > 0 && world.tape.size > 0; left--) {
        switch (draw(&world.tape, 13)) {
        case 0: edit(&world); break;
        case 1: build_index(&world); break;
        case 2: assert_ok(bmz_regions(world.solver, NULL, NULL, NULL)); break;
        case 3: ask(&world, true); break;
        case 8:
        case 9:
        case 10: run_trial(&world); break;
        case 11:
        case 12: run_lattice_trial(&world); break;
        default: ask(&world, false);
        }
    }
    bmz_index_destroy(world.index);
    bmz_solver_destroy(world.solver);
    bmz_solver_destroy(world.angler.solver);
    bmz_solver_destroy(world.robot.solver);
    bmz_grid_destroy(world.grid);
    model_free(&world.terrain.model);
    free(world.terrain.costs);
    return 0;
}
