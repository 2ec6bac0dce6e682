/* Long-lived solvers through seeded sequences of queries, edits and failures, against a plain search.
 *
 *     test_stateful         the fixed seeds
 *     test_stateful SEED    that seed's worlds alone, with a line for each step
 *
 * A seed has a world of squares and one of lattices. With `squares` or `lattices` first, it runs only that.
 */
#include "stateful/actions.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { FEWEST_STEPS = 20 };

typedef struct Choice {
    const char *name;
    Action *act;
    int weight;
    bool edits;
} Choice;

#define QUERY(action, weight) \
    { #action, action, weight, false }
#define EDIT(action, weight) \
    { #action, action, weight, true }

static const Choice SQUARE_CHOICES[] = {
    QUERY(ask_route, 50),
    QUERY(ask_route_in_every_form, 24),
    QUERY(ask_route_near_its_limit, 14),
    QUERY(ask_with_last_route, 12),
    QUERY(ask_bad_route, 4),
    QUERY(ask_index, 14),
    QUERY(verify_route, 8),
    QUERY(ask_field, 30),
    QUERY(ask_field_with_last_route, 2),
    QUERY(ask_regions, 5),
    QUERY(ask_route_batch, 8),
    QUERY(ask_field_batch, 4),
    QUERY(ask_specialist, 24),
    QUERY(ask_any_angle, 12),
    QUERY(ask_waypoints, 8),
    QUERY(ask_fewest_turns, 6),
    QUERY(ask_layer, 6),
    EDIT(edit_cell, 3),
    EDIT(edit_by_last_route, 4),
    EDIT(edit_burst, 5),
    EDIT(edit_many, 3),
    EDIT(open_walls, 2),
    EDIT(lay_road, 3),
    EDIT(edit_and_undo, 4),
    EDIT(add_clearance, 3),
};

static const Choice LATTICE_CHOICES[] = {
    QUERY(ask_on_lattice, 100), EDIT(close_exits, 4),        EDIT(open_all_exits, 6),
    EDIT(edit_cell, 2),         EDIT(edit_by_last_route, 4), EDIT(edit_burst, 2),
    EDIT(edit_many, 2),         EDIT(open_walls, 2),         EDIT(lay_road, 2),
};

typedef struct Family {
    const char *name;
    const Choice *choices;
    size_t choice_count;
    int fixed_worlds;
    size_t most_steps, cell_steps_per_world;
    Method first_method, end_of_methods; /* that the fixed worlds must run */
} Family;

static const Family SQUARES = {"squares", SQUARE_CHOICES, COUNT_OF(SQUARE_CHOICES), 36,
                               250,       3500000,        METHOD_ANY + 1,           METHOD_STATES},
                    LATTICES = {"lattices",    LATTICE_CHOICES, COUNT_OF(LATTICE_CHOICES), 132, 80, 300000,
                                METHOD_STATES, METHOD_COUNT};

static const char *program;
static const Family *family;
static const char *chosen_seed; /* or NULL */

/* Where the run is, written out in advance so that a signal handler can print it. Empty between worlds. */
static char whereabouts[1024];

static void tell_whereabouts(void) {
    if (write(STDERR_FILENO, whereabouts, (unsigned)strlen(whereabouts)) < 0) _exit(1);
}

static void tell_and_die(int signal_number) {
    tell_whereabouts();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void note_whereabouts(uint64_t seed, const char *step) {
    snprintf(whereabouts, sizeof whereabouts,
             "Failed with seed %" PRIu64 ", %s\nTo repeat it: BITMAZE_SIMD=%s %s %s %" PRIu64 "\n", seed,
             step, bmz_instruction_set(), program, family->name, seed);
}

static const Choice *any_choice(World *world, bool may_edit) {
    int total = family->choices[0].weight;
    for (size_t i = 1; i < family->choice_count; i++) total += family->choices[i].weight;
    for (;;) {
        const Choice *choice = family->choices;
        for (int roll = random_below(&world->random, total); roll >= choice->weight; choice++)
            roll -= choice->weight;
        if (may_edit || !choice->edits) return choice;
    }
}

static int steps_for(const Model *model) {
    const size_t steps = family->cell_steps_per_world / model_size(model);
    return steps < FEWEST_STEPS ? FEWEST_STEPS
                                : (int)(steps > family->most_steps ? family->most_steps : steps);
}

static void run_world(uint64_t seed, Tally *tally, bool tells_steps) {
    note_whereabouts(seed, "making the world");
    World *world = world_create(seed, family == &LATTICES, tally);
    const Model *model = &world->map.model;
    const int32_t levels = world->map.levels;
    printf("seed %" PRIu64 ": ", seed);
    if (levels) printf("%d x ", levels);
    printf("%d x %d, %s; costs: %s\n", model->rows / (levels ? levels : 1), model->cols, world->map.name,
           cost_kind_name(world->cost_kind));
    const int steps = steps_for(model);
    Random step_seeds = world->random;
    for (int step = 0; step < steps; step++) {
        /* Which allocation fails can hang on how threads ran, so no step's dice depend on an earlier step's.
         */
        world->random = (Random){random_next(&step_seeds)};
        world->is_old = step >= steps * 2 / 3;
        world_pass_turn(world);
        const Choice *choice = any_choice(world, step >= steps / 6);
        const Searcher *searcher = world->searcher;
        char line[256];
        snprintf(line, sizeof line,
                 "step %d: %s; solver %d, moves %u, corners %u, diagonal %u, "
                 "own moves %zu, links %zu, wrap %d, turn cost %g, method %s",
                 step, choice->name, (int)(searcher - world->searchers), searcher->rule.moves,
                 searcher->rule.corners, searcher->rule.diagonal, searcher->rule.move_count,
                 searcher->rule.link_count, (int)searcher->rule.wrap, searcher->rule.turn_cost,
                 searcher->rule.method == BMZ_METHOD_QUEUE ? "BMZ_METHOD_QUEUE"
                                                           : bmz_method_name(searcher->forced));
        note_whereabouts(seed, line);
        if (tells_steps) puts(line);
        choice->act(world);
    }
    note_whereabouts(seed, "freeing the world");
    world_destroy(world);
    whereabouts[0] = '\0';
}

static void run_fixed_worlds(void) {
    Tally tally = {0};
    for (int seed = 0; seed < rounds(family->fixed_worlds); seed++) run_world((uint64_t)seed, &tally, false);
    printf("%zu calls: %zu cancelled, %zu out of memory, %zu repeated on a fresh grid\n", tally.calls,
           tally.cancelled, tally.out_of_memory, tally.repeated_afresh);
    if (rounds(family->fixed_worlds) < family->fixed_worlds) return;
    assert_true(tally.cancelled > 0 && tally.out_of_memory > 0);
    const unsigned without_kernel = strcmp(bmz_instruction_set(), "wasm") == 0 ? 1U << METHOD_BRICKS : 0;
    for (Method method = family->first_method; method < family->end_of_methods; method++)
        if (!((tally.methods_run | without_kernel) >> method & 1))
            fail_msg("the method %s never ran", bmz_method_name(method));
}

static void run_family(const Family *which) {
    family = which;
    if (chosen_seed)
        run_world(strtoull(chosen_seed, NULL, 10), &(Tally){0}, true);
    else
        run_fixed_worlds();
}

TEST(squares_match_the_reference) { run_family(&SQUARES); }
TEST(lattices_match_the_reference) { run_family(&LATTICES); }

int main(int count, char **arguments) {
    program = arguments[0];
    const bool only_squares = count > 1 && strcmp(arguments[1], SQUARES.name) == 0,
               only_lattices = count > 1 && strcmp(arguments[1], LATTICES.name) == 0;
    const int place_of_seed = 1 + (only_squares || only_lattices);
    chosen_seed = arguments[place_of_seed];
    if (count > place_of_seed + 1 ||
        (chosen_seed && (!*chosen_seed || chosen_seed[strspn(chosen_seed, "0123456789")]))) {
        fprintf(stderr, "Usage: %s [squares|lattices] [SEED]\n", program);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    atexit(tell_whereabouts);
    signal(SIGABRT, tell_and_die);
    signal(SIGTERM, tell_and_die);
    const struct CMUnitTest squares[] = {cmocka_unit_test(squares_match_the_reference)};
    const struct CMUnitTest lattices[] = {cmocka_unit_test(lattices_match_the_reference)};
    /* The first failure ends the run, so that its whereabouts are the ones told. */
    return (!only_lattices && cmocka_run_group_tests(squares, NULL, NULL)) ||
           (!only_squares && cmocka_run_group_tests(lattices, NULL, NULL));
}
