#include "stateful/world.h"

#include "stateful/lattice_maps.h"

/* Its length shares no factor with the number of shapes, so that seeds in a row meet every pair. Most
 * methods are for grids with no costs. */
static const CostKind COST_TURNS[] = {NO_COSTS,  DIGITS,       PLATEAUS,  NO_COSTS, FORTY_TO_EIGHTY,
                                      SMOOTH,    BYTES,        NO_COSTS,  ONE_TINY, ONES,
                                      NO_COSTS,  SIXTEEN_BITS, UNROUND,   NO_COSTS, ONE_TO_A_BILLION,
                                      DIGITS,    NO_COSTS,     FRACTIONS, MUD,      NO_COSTS,
                                      WIDE_RANGE};

/* Likewise for lattices, where half have no costs. */
static CostKind lattice_cost_kind(uint64_t seed) {
    return seed / 2 % 2 ? NO_COSTS : (CostKind)(1 + (seed / 4 + seed % 2 * 7) % (COST_KIND_COUNT - 1));
}

static void drop_surveys(Searcher *searcher) {
    for (size_t i = 0; i < COUNT_OF(searcher->surveys); i++) survey_free(&searcher->surveys[i]);
}

static void dismiss(Searcher *searcher) {
    drop_surveys(searcher);
    bmz_solver_destroy(searcher->solver);
}

static void hire(World *world, Searcher *searcher, bmz_solver_options rule) {
    dismiss(searcher);
    *searcher = (Searcher){.rule = rule};
    assert_ok(bmz_solver_create(world->grid, &rule, &searcher->solver, NULL));
}

static void hire_for_lattice(World *world, int place) {
    const Terrain terrain = world_terrain(world);
    hire(world, &world->searchers[place],
         any_lattice_rule(&world->random, &terrain, bmz_grid_has_closed_exits(world->grid),
                          &world->tables[place]));
}

static void hire_newcomer(World *world) {
    bmz_solver_options rule = rule_number(chance(world, 50) ? 0 : random_below(&world->random, RULE_COUNT));
    if (rule.moves == 4 && !world->has_costs && chance(world, 25)) rule.method = BMZ_METHOD_QUEUE;
    hire(world, &world->searchers[NEWCOMER], rule);
}

Terrain world_terrain(const World *world) {
    return (Terrain){world->map.model, world->costs, world->searcher->rule, world->map.levels, world->exits};
}

World *world_create(uint64_t seed, bool is_for_lattices, Tally *tally) {
    World *world = zeroed(1, sizeof *world);
    world->random = (Random){seed};
    world->is_for_lattices = is_for_lattices;
    world->tally = tally;
    world->searcher = world->searchers;
    world->map = (is_for_lattices ? make_lattice_map : make_map)(&world->random, seed);
    world->cost_kind = is_for_lattices ? lattice_cost_kind(seed) : COST_TURNS[seed % COUNT_OF(COST_TURNS)];
    world->costs = any_costs(&world->random, world->cost_kind, &world->map.model);
    world->has_costs = world->cost_kind != NO_COSTS;

    const Terrain terrain = world_terrain(world);
    const bmz_allocator allocator = ledger_allocator(&world->ledger);
    const bool set_later = world->cost_kind == ONES;
    assert_ok(terrain_to_grid(&terrain, world->has_costs && !set_later, &allocator, &world->grid, NULL));
    if (set_later)
        assert_ok(bmz_grid_set_cost(world->grid, model_any_floor(&terrain.model, &world->random), 1, NULL));

    for (int i = 0; is_for_lattices && i < SEARCHERS; i++) hire_for_lattice(world, i);
    if (is_for_lattices) return world;
    const int first_rule = random_below(&world->random, RULE_COUNT - 1);
    for (int i = 0; i < NEWCOMER; i++)
        hire(world, &world->searchers[i], rule_number(i == 0 ? 0 : 1 + (first_rule + i) % (RULE_COUNT - 1)));
    hire_newcomer(world);
    return world;
}

void world_destroy(World *world) {
    for (int i = 0; i < SEARCHERS; i++) dismiss(&world->searchers[i]);
    dismiss(&world->specialist);
    dismiss(&world->angler);
    dismiss(&world->robot);
    bmz_index_destroy(world->index);
    bmz_grid_destroy(world->grid);
    bmz_grid_destroy(world->equal_grid);
    assert_int_equal(world->ledger.blocks, 0);
    model_free(&world->map.model);
    free(world->costs);
    free(world->exits);
    free(world->last_route.items);
    free(world);
}

/* There are far more lattices than rules, so solvers take shorter turns. */
static void pass_turn_on_lattice(World *world) {
    static const Method methods[] = {METHOD_ANY,   METHOD_ANY,   METHOD_STATES,
                                     METHOD_WAVES, METHOD_CUBES, METHOD_BRICKS};
    if (chance(world, 50)) {
        const int turn = random_below(&world->random, SEARCHERS);
        world->searcher = &world->searchers[turn];
        if (turn == NEWCOMER) hire_for_lattice(world, turn);
    }
    if (chance(world, 50)) return;
    world->searcher->forced = methods[random_below(&world->random, COUNT_OF(methods))];
    bmz_solver_force(world->searcher->solver, world->searcher->forced);
}

void world_pass_turn(World *world) {
    if (world->is_for_lattices) {
        pass_turn_on_lattice(world);
        return;
    }
    if (chance(world, 10)) {
        const int turn = chance(world, 30) ? 0 : random_below(&world->random, SEARCHERS);
        world->searcher = &world->searchers[turn];
        if (turn == NEWCOMER) hire_newcomer(world);
    }
    Searcher *searcher = world->searcher;
    if (searcher->rule.method != BMZ_METHOD_AUTO || !chance(world, 30)) return;
    searcher->forced = chance(world, 25) ? METHOD_ANY : (Method)random_below(&world->random, METHOD_COUNT);
    bmz_solver_force(searcher->solver, searcher->forced);
}

void world_note_edit(World *world) {
    for (int i = 0; i < SEARCHERS; i++) drop_surveys(&world->searchers[i]);
    bmz_grid_destroy(world->equal_grid);
    world->equal_grid = NULL;
    if (world->has_costs && world->searchers[NEWCOMER].rule.method == BMZ_METHOD_QUEUE) hire_newcomer(world);
}

bmz_solver *world_fresh_solver(World *world) {
    const Terrain terrain = world_terrain(world);
    if (!world->equal_grid)
        assert_ok(terrain_to_grid(&terrain, world->has_costs, NULL, &world->equal_grid, NULL));
    bmz_solver *solver;
    assert_ok(bmz_solver_create(world->equal_grid, &terrain.rule, &solver, NULL));
    if (world->searcher->forced != METHOD_ANY) bmz_solver_force(solver, world->searcher->forced);
    world->tally->repeated_afresh++;
    return solver;
}

const Survey *world_survey(World *world, bool with_blocked) {
    Survey *survey = &world->searcher->surveys[with_blocked];
    if (survey->distance && chance(world, 95)) return survey;
    survey_free(survey);
    const Terrain terrain = world_terrain(world);
    const Cells sources = any_sources(&world->map, &world->random);
    const Cells blocked =
        with_blocked ? any_blocked(&terrain.model, &world->random, sources, world->last_route) : (Cells){0};
    *survey = survey_make(&terrain, sources, blocked, chance(world, 35));
    return survey;
}
