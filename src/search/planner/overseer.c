#include "search/planner/overseer.h"

enum {
    /* The pauses of a long search are about this many nanoseconds apart. */
    MOST_WORK_BETWEEN_PAUSES = 4 << 20,
    /* A visit of the flood takes about 15 ns, so it gets 2 % of a search. That is lost where there is a
     * route; where a target is walled in, the search ends after 50 times the flood of the target's side. */
    WORK_PER_FLOOD_VISIT = 768,
    /* Many starts make a search go over the same ground often, so there it gets a quarter. */
    WORK_PER_FLOOD_VISIT_OF_MANY = 64,
    /* Their detour levels are so thin that a flood from them is six times quicker to run dry. It gets as
     * much time as the search, which keeps that within twice the queue's time whether it does or not. */
    WORK_PER_FLOOD_VISIT_OF_STARTS = 10,
    FIRST_FLOOD_VISITS = 4
};

/* True once it shows that there is no route. It is only a short cut, so it stops for want of memory. */
static bool flood_finds_walls(Overseer *overseer, Flood *flood, Ends from, uint64_t work_per_visit) {
    const Problem *problem = overseer->hearing.problem;
    const uint64_t visits = overseer->work / work_per_visit;
    if (overseer->stops_flooding || visits < FIRST_FLOOD_VISITS + from.count / 8) return false;
    overseer->stops_flooding =
        (!flood->problem && !bmz_flood_begin(flood, problem, from)) || !bmz_flood_advance(flood, visits);
    if (overseer->stops_flooding || !flood_is_complete(flood)) return false;
    overseer->stops_flooding = true;
    return !bmz_flood_reached_any(flood, problem->starts) || !bmz_flood_reached_any(flood, problem->targets);
}

static bool floods_find_walls(Overseer *overseer) {
    const Problem *problem = overseer->hearing.problem;
    Scratch *scratch = &overseer->planner->scratch;
    const Method method = overseer->hearing.method;
    if (method == METHOD_CORRIDORS || method == METHOD_QUEUE) return false;
    if (method == METHOD_DETOURS && has_many_starts(problem) &&
        flood_finds_walls(overseer, &scratch->flood_of_starts, problem->starts,
                          WORK_PER_FLOOD_VISIT_OF_STARTS))
        return true;
    const bool backward = method == METHOD_DETOURS && detours_run_backward(problem);
    return flood_finds_walls(overseer, &scratch->flood, backward ? problem->starts : problem->targets,
                             has_many_starts(problem) ? WORK_PER_FLOOD_VISIT_OF_MANY : WORK_PER_FLOOD_VISIT);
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
    if (floods_find_walls(overseer)) return NO_ROUTE;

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
