#include "stateful/world.h"

/* Its length shares no factor with the number of shapes, so that seeds in a row meet every pair. Most
 * methods are for grids with no costs. */
static const CostKind COST_TURNS[] = {NO_COSTS,  DIGITS,       PLATEAUS,  NO_COSTS, FORTY_TO_EIGHTY,
                                      SMOOTH,    BYTES,        NO_COSTS,  ONE_TINY, ONES,
                                      NO_COSTS,  SIXTEEN_BITS, UNROUND,   NO_COSTS, ONE_TO_A_BILLION,
                                      DIGITS,    NO_COSTS,     FRACTIONS, MUD,      NO_COSTS,
                                      WIDE_RANGE};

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

static void hire_newcomer(World *world) {
    bmz_solver_options rule = rule_number(chance(world, 50) ? 0 : random_below(&world->random, RULE_COUNT));
    if (rule.moves == 4 && !world->has_costs && chance(world, 25)) rule.method = BMZ_METHOD_QUEUE;
    hire(world, &world->searchers[NEWCOMER], rule);
}

Terrain world_terrain(const World *world) {
    return (Terrain){world->map.model, world->costs, world->searcher->rule};
}

World *world_create(uint64_t seed, Tally *tally) {
    World *world = zeroed(1, sizeof *world);
    world->random = (Random){seed};
    world->tally = tally;
    world->searcher = world->searchers;
    world->map = make_map(&world->random, seed);
    world->cost_kind = COST_TURNS[seed % COUNT_OF(COST_TURNS)];
    world->costs = any_costs(&world->random, world->cost_kind, &world->map.model);
    world->has_costs = world->cost_kind != NO_COSTS;

    const Terrain terrain = world_terrain(world);
    const bmz_allocator allocator = ledger_allocator(&world->ledger);
    const bool set_later = world->cost_kind == ONES;
    assert_ok(terrain_to_grid(&terrain, world->has_costs && !set_later, &allocator, &world->grid, NULL));
    if (set_later)
        assert_ok(bmz_grid_set_cost(world->grid, model_any_floor(&terrain.model, &world->random), 1, NULL));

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
    free(world->last_route.items);
    free(world);
}

void world_pass_turn(World *world) {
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
