#include "stateful/trouble.h"

/* From 1, and mostly small, as most calls report and allocate only a few times. */
static size_t any_turn(Random *random, int doublings) {
    const int32_t most = 1 << random_below(random, doublings + 1);
    return (size_t)random_between(random, 1, most);
}

void trouble_begin(World *world, Trouble *trouble) {
    *trouble = (Trouble){.progress = {count_report, &trouble->reports}};
    const int roll = random_below(&world->random, 100);
    if (roll < (world->searcher->has_been_called ? 15 : 70))
        world->ledger.fail_at = world->ledger.requests + any_turn(&world->random, 5);
    else if (roll >= 85)
        trouble->reports.stop_at = any_turn(&world->random, 3);
    world->searcher->has_been_called = true;
}

bool trouble_end(World *world, Trouble *trouble, bmz_status status) {
    trouble->was_refused = world->ledger.fail_at > 0 && world->ledger.requests >= world->ledger.fail_at;
    const bool stopped = trouble->reports.stop_at > 0 && trouble->reports.count >= trouble->reports.stop_at;
    world->ledger.fail_at = 0;
    world->tally->calls++;
    if (status < 0) check_error(&trouble->error, status);
    if (status == BMZ_ERROR_MEMORY) {
        assert_true(trouble->was_refused);
        world->tally->out_of_memory++;
    } else if (status == BMZ_ERROR_CANCELLED) {
        assert_true(stopped);
        world->tally->cancelled++;
    }
    return status == BMZ_ERROR_MEMORY || status == BMZ_ERROR_CANCELLED;
}
