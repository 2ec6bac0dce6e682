/* Long-lived solvers through seeded sequences of queries, edits and failures, against a plain search.
 *
 *     test_stateful         the fixed seeds
 *     test_stateful SEED    that world alone, with a line for each step */
#include "stateful/actions.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { WORLDS = 36, FEWEST_STEPS = 20, MOST_STEPS = 250, CELL_STEPS_PER_WORLD = 3500000 };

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

static const Choice CHOICES[] = {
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

static const char *program;
static uint64_t chosen_seed;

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
             "Failed with seed %" PRIu64 ", %s\nTo repeat it: BITMAZE_SIMD=%s %s %" PRIu64 "\n", seed, step,
             bmz_instruction_set(), program, seed);
}

static const Choice *any_choice(World *world, bool may_edit) {
    int total = 0;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) total += CHOICES[i].weight;
    for (;;) {
        const Choice *choice = CHOICES;
        for (int roll = random_below(&world->random, total); roll >= choice->weight; choice++)
            roll -= choice->weight;
        if (may_edit || !choice->edits) return choice;
    }
}

static int steps_for(const Model *model) {
    const size_t steps = CELL_STEPS_PER_WORLD / model_size(model);
    return steps < FEWEST_STEPS ? FEWEST_STEPS : steps > MOST_STEPS ? MOST_STEPS : (int)steps;
}

static void run_world(uint64_t seed, Tally *tally, bool tells_steps) {
    note_whereabouts(seed, "making the world");
    World *world = world_create(seed, tally);
    const Model *model = &world->map.model;
    printf("seed %" PRIu64 ": %d x %d, %s; costs: %s\n", seed, model->rows, model->cols, world->map.name,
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
        snprintf(line, sizeof line, "step %d: %s; solver %d, moves %u, corners %u, diagonal %u, method %s",
                 step, choice->name, (int)(searcher - world->searchers), searcher->rule.moves,
                 searcher->rule.corners, searcher->rule.diagonal,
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

TEST(the_fixed_worlds_match_the_reference) {
    Tally tally = {0};
    for (int seed = 0; seed < rounds(WORLDS); seed++) run_world((uint64_t)seed, &tally, false);
    printf("%zu calls: %zu cancelled, %zu out of memory, %zu repeated on a fresh grid\n", tally.calls,
           tally.cancelled, tally.out_of_memory, tally.repeated_afresh);
    if (rounds(WORLDS) < WORLDS) return;
    assert_true(tally.cancelled > 0 && tally.out_of_memory > 0);
    for (Method method = METHOD_ANY + 1; method < METHOD_COUNT; method++)
        if (!(tally.methods_run >> method & 1)) fail_msg("the method %s never ran", bmz_method_name(method));
}

TEST(the_chosen_world_matches_the_reference) { run_world(chosen_seed, &(Tally){0}, true); }

int main(int count, char **arguments) {
    program = arguments[0];
    char *end = NULL;
    if (count == 2) chosen_seed = strtoull(arguments[1], &end, 10);
    if (count > 2 || (end && (*end || end == arguments[1]))) {
        fprintf(stderr, "Usage: %s [SEED]\n", program);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    atexit(tell_whereabouts);
    signal(SIGABRT, tell_and_die);
    signal(SIGTERM, tell_and_die);
    const struct CMUnitTest fixed[] = {cmocka_unit_test(the_fixed_worlds_match_the_reference)};
    const struct CMUnitTest chosen[] = {cmocka_unit_test(the_chosen_world_matches_the_reference)};
    return count == 2 ? cmocka_run_group_tests(chosen, NULL, NULL)
                      : cmocka_run_group_tests(fixed, NULL, NULL);
}
