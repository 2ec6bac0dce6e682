/* A field takes one search, and a route a race of two. */
#include "search/lattices/states.h"

enum {
    LEAST_VISITS_PER_TURN = 32,
    MOST_VISITS_PER_TURN = 1 << 15,
    /* Of two searches, the one behind gets a visit for so many of the other. From 6 to 12 does best on voxel
     * maps; where both ways are alike, its share is lost. */
    LEAD = 12,
    PRICED_LEAD = 32 /* costs blunt the estimate, which leaves the two more alike */
};

static bool begin(StateSearch *search, States *own, int number, const Problem *problem) {
    return bmz_rounds_begin(search, &own->rounds[number], &own->lore[problem->toward_starts], problem);
}

static Outcome clear(States *own, Outcome outcome) {
    for (int i = 0; i < 2; i++) bmz_rounds_end(&own->rounds[i]);
    cell_set_clear(&own->starts);
    return outcome;
}

static Outcome chart(States *own, const Problem *problem, Watch *watch) {
    StateSearch search;
    if (!begin(&search, own, 0, problem)) return NO_MEMORY;
    for (;;) {
        GO_ON(bmz_rounds_go_on(&search, watch->due - search.visits));
        GO_ON(watch->pause(watch, &(Tally){.visits = search.visits}));
    }
}

Outcome bmz_states_field(States *own, const Problem *problem, Watch *watch, bmz_field_type type,
                         void *field) {
    const Outcome outcome = chart(own, problem, watch);
    return clear(own,
                 outcome == SOLVED ? bmz_write_pages(&own->rounds[0].pages, problem, type, field) : outcome);
}

Outcome bmz_states_probe(States *own, const Problem *problem, Watch *watch, double *lengths) {
    const Outcome outcome = chart(own, problem, watch);
    for (size_t i = 0; outcome == SOLVED && i < problem->probes.count; i++)
        lengths[i] = bmz_distance_in_pages(&own->rounds[0].pages, problem, problem->probes.cells[i]);
    return clear(own, outcome);
}

static bool begin_backward(StateSearch *search, States *own, const Problem *problem, Problem *turned) {
    *turned = *problem;
    SWAP(Ends, turned->starts, turned->targets);
    turned->start_values = problem->target_values;
    turned->target_values = problem->start_values;
    turned->toward_starts = true;
    turned->target_box = box_of_ends(turned->targets);
    for (size_t i = 0; turned->targets.count > 1 && i < turned->targets.count; i++)
        if (!cell_set_add(problem->grid, &own->starts, turned->targets.cells[i])) return false;
    turned->target_bits = turned->targets.count > 1 ? own->starts.bits : NULL;
    return begin(search, own, 1, turned);
}

/* The search from an end in a nook is often many times shorter than the one to it, and the estimate shows
 * that early. So there is one from each end, and the one that is ahead gets most turns. `*winner` is the
 * first to end. */
static Outcome race(StateSearch *searches, States *own, const Problem *problem, Problem *turned, Watch *watch,
                    int *winner) {
    if (!begin(&searches[0], own, 0, problem)) return NO_MEMORY;
    searches[1].visits = 0;
    for (bool has_two = false;;) {
        GO_ON(bmz_rounds_go_on(&searches[*winner], LEAST_VISITS_PER_TURN + MIN(searches[*winner].visits / 8,
                                                                               MOST_VISITS_PER_TURN)));
        const double estimate = bmz_rounds_estimate(&searches[*winner]);
        GO_ON(pause_if_due(watch, &(Tally){.visits = searches[0].visits + searches[1].visits,
                                           .depth = (uint64_t)fmax(fmin(estimate, 0x1p60), 0)}));
        if (searches[0].visits < searches[0].dive) continue;
        if (!has_two && !(has_two = begin_backward(&searches[1], own, problem, turned))) return NO_MEMORY;
        const int ahead = own->rounds[1].ladder.current > own->rounds[0].ladder.current;
        *winner = searches[!ahead].visits * (is_priced(problem) ? PRICED_LEAD : LEAD) < searches[ahead].visits
                      ? !ahead
                      : ahead;
    }
}

Outcome bmz_states_route(States *own, const Problem *problem, Watch *watch, Answer *answer) {
    StateSearch searches[2];
    Problem turned;
    int winner = 0;
    Outcome outcome = race(searches, own, problem, &turned, watch, &winner);
    const StateSearch *search = &searches[winner];
    if (outcome == SOLVED)
        outcome = search->is_found
                      ? bmz_walk_pages(&search->own->pages, search->problem, search->last, answer)
                      : NO_ROUTE;
    return clear(own, outcome);
}

bool bmz_states_are_clean(const Lattice *lattice, const States *own) {
    for (const Rounds *rounds = own->rounds; rounds != own->rounds + 2; rounds++)
        if (!bmz_pages_are_clean(lattice, &rounds->pages) ||
            !bmz_is_zeroed(rounds->ladder.tops, sizeof rounds->ladder.tops))
            return false;
    return cell_set_is_clean(lattice->grid, &own->starts);
}

void bmz_states_release(const bmz_grid *grid, States *own) {
    cell_set_release(grid, &own->starts);
    for (int i = 0; i < 2; i++) {
        const Rounds *rounds = &own->rounds[i];
        const Lore *lore = &own->lore[i];
        RELEASE_ALL(&grid->allocator, rounds->pages.directory, rounds->pages.list.items,
                    rounds->ladder.chunks.items, lore->step_pages.directory, lore->step_pages.list.items,
                    lore->covers[BY_ONE_STEP], lore->covers[BY_TWO_STEPS]);
    }
}
