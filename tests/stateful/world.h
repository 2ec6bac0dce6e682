/* A world: one grid, the model that mirrors it, and the solvers that live as long as it does. */
#ifndef TESTS_STATEFUL_WORLD_H
#define TESTS_STATEFUL_WORLD_H

#include "search/force.h"
#include "stateful/cells.h"
#include "stateful/survey.h"
#include "support/allocator.h"
#include "support/costs.h"
#include "support/lattice_rules.h"

/* But for lattices, the first has four moves. The last is replaced now and then, since a new solver allocates
 * most. */
enum { SEARCHERS = 4, NEWCOMER = SEARCHERS - 1 };

typedef struct Searcher {
    bmz_solver *solver;
    bmz_solver_options rule;
    Method forced;
    bool has_been_called;
    Survey surveys[2]; /* without blocked cells and with; kept until an edit */
} Searcher;

/* What a run has met with. */
typedef struct Tally {
    unsigned methods_run;
    size_t calls, cancelled, out_of_memory, repeated_afresh;
} Tally;

typedef struct World {
    Random random;
    bool is_for_lattices;
    Map map;
    double *costs;
    uint32_t *exits; /* NULL until one is closed */
    CostKind cost_kind;
    bool has_costs;
    bool is_old; /* edits may now change the kind of map: its first cost, or clearance */
    Ledger ledger;
    bmz_grid *grid;
    bmz_grid *equal_grid; /* made afresh from the model; kept until an edit */
    bmz_index *index;
    bool index_is_stale;
    Searcher searchers[SEARCHERS], *searcher; /* the one whose turn it is */
    Searcher specialist;                      /* with any options; made when first asked */
    Searcher angler, robot;                   /* likewise: at any angle, and with a layer */
    RuleTables tables[SEARCHERS];
    Cells last_route;
    Tally *tally;
} World;

World *world_create(uint64_t seed, bool is_for_lattices, Tally *tally);

/* Also checks that nothing leaked. */
void world_destroy(World *world);

/* Sometimes gives the turn to another solver, or forces another method. */
void world_pass_turn(World *world);

/* Drops what an edit made wrong. */
void world_note_edit(World *world);

/* A new solver like the one whose turn it is, on a new grid with equal contents. The caller destroys it. */
bmz_solver *world_fresh_solver(World *world);

/* The model, under the rule of the solver whose turn it is. */
Terrain world_terrain(const World *world);

/* A survey for that solver: usually one that it has used before. */
const Survey *world_survey(World *world, bool with_blocked);

static inline bool chance(World *world, int percent) { return random_percent(&world->random, percent); }

static inline bool world_suits_index(const World *world) {
    const bmz_solver_options *rule = &world->searcher->rule;
    return !world->has_costs && (rule->moves == 4 || (!rule->corners && !rule->diagonal)) &&
           rule->method == BMZ_METHOD_AUTO && model_size(&world->map.model) <= 50000;
}

static inline bool world_has_index_for_its_moves(const World *world) {
    return world->index && bmz_index_moves(world->index) == world->searcher->rule.moves;
}

#endif
