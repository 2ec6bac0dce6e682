#include "search/planner/overseer.h"

enum {
    /* The pauses of a long search are about this many nanoseconds apart. */
    MOST_WORK_BETWEEN_PAUSES = 4 << 20,
    /* A visit of the flood takes about 15 ns, so it gets 2 % of a search. That is lost where there is a
     * route; where a target is walled in, the search ends after 50 times the flood of the target's side. */
    WORK_PER_FLOOD_VISIT = 768,
    /* Many starts make a search go over the same ground often, so there it gets a quarter. */
    WORK_PER_FLOOD_VISIT_OF_MANY = 64,
    FIRST_FLOOD_VISITS = 4
};

/* True once it shows that there is no route. It is only a short cut, so it stops for want of memory. */
static bool flood_finds_walls(Overseer *overseer) {
    const Problem *problem = overseer->hearing.problem;
    Flood *flood = &overseer->planner->scratch.flood;
    const bool backward = overseer->hearing.method == METHOD_DETOURS && detours_run_backward(problem);
    const Ends far = backward ? problem->starts : problem->targets;
    const uint64_t visits =
        overseer->work / (has_many_starts(problem) ? WORK_PER_FLOOD_VISIT_OF_MANY : WORK_PER_FLOOD_VISIT);
    if (overseer->stops_flooding || visits < FIRST_FLOOD_VISITS + far.count / 8) return false;
    overseer->stops_flooding =
        (!flood->problem && !bmz_flood_begin(flood, problem, far)) || !bmz_flood_advance(flood, visits);
    if (overseer->stops_flooding || !flood_is_complete(flood)) return false;
    overseer->stops_flooding = true;
    return !bmz_flood_reached_any(flood, problem->starts) || !bmz_flood_reached_any(flood, problem->targets);
}

Outcome bmz_overseer_pause(Watch *watch, const Tally *tally) {
    Overseer *overseer = (Overseer *)watch;
    Hearing *hearing = &overseer->hearing;
    const Prices *prices = &PRICES[hearing->method];
    overseer->work = MAX(overseer->work, overseer->earlier_work + work_of(hearing->method, tally));
    if (!carry_on(overseer->progress, overseer->work,
                  MAX(overseer->work, 4 * (uint64_t)cell_count(hearing->problem->grid))))
        return CANCELLED;
    /* A cache that is being built pauses with an empty tally, at times that depend on history. */
    if (tally->visits < watch->due) return GOING_ON;
    if (hearing->method != METHOD_CORRIDORS && hearing->method != METHOD_QUEUE && flood_finds_walls(overseer))
        return NO_ROUTE;

    overseer->advice = overseer->judge ? overseer->judge(hearing, tally) : hearing->method;
    if (overseer->advice != hearing->method) return CALLED_OFF;
    if (hearing->wants_survey && !watch->wants_survey) {
        watch->wants_survey = true;
        watch->due = tally->visits + 1;
        return GOING_ON;
    }
    watch->wants_survey = hearing->wants_survey;
    hearing->before = *tally;
    watch->due = tally->visits +
                 MIN(MAX(prices->first_pause, tally->visits / 4), MOST_WORK_BETWEEN_PAUSES / prices->visit);
    return GOING_ON;
}
