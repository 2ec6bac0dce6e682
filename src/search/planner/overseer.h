/* What watches the methods of one problem. At each pause it reports progress, floods a little from the far
 * ends in case they are walled in, and asks a judge whether to go on. */
#ifndef BMZ_SEARCH_OVERSEER_H
#define BMZ_SEARCH_OVERSEER_H

#include "search/planner/judges.h"
#include "search/planner/planner.h"

typedef struct Overseer {
    Watch watch;
    Planner *planner;
    const bmz_progress *progress;
    Judge *judge;
    Hearing hearing;
    Method advice;         /* of the judge that called a method off */
    uint64_t earlier_work; /* of the methods before this one, in nominal nanoseconds */
    uint64_t work;         /* of all, as of the latest pause */
    bool stops_flooding;
} Overseer;

Outcome bmz_overseer_pause(Watch *watch, const Tally *tally);

static inline void overseer_begin(Overseer *overseer, Planner *planner, const Problem *problem,
                                  const bmz_progress *progress) {
    overseer->watch.pause = bmz_overseer_pause;
    overseer->planner = planner;
    overseer->progress = progress;
    overseer->hearing.problem = problem;
    overseer->hearing.tried = 0;
    overseer->work = 0;
    overseer->stops_flooding = is_field(problem);
}

/* Whether another method should have a try. It may need less memory. */
static inline bool is_undecided(Outcome outcome) {
    return outcome == CALLED_OFF || outcome == OUT_OF_RANGE || outcome == NO_MEMORY;
}

/* The watch for a method that is about to start. With no judge, or where it is forced, the method runs to its
 * end. */
static inline Watch *oversee(Overseer *overseer, Method method, Judge *judge) {
    overseer->planner->methods_run |= 1U << method;
    overseer->judge = overseer->planner->forced == method ? NULL : judge;
    overseer->earlier_work = overseer->work;
    overseer->hearing.method = method;
    overseer->hearing.tried |= 1U << method;
    overseer->hearing.before = (Tally){0};
    overseer->hearing.wants_survey = overseer->watch.wants_survey = false;
    overseer->watch.due = PRICES[method].first_pause;
    return &overseer->watch;
}

static inline void overseer_end(const Overseer *overseer) {
    flood_end(&overseer->planner->scratch.flood);
    flood_end(&overseer->planner->scratch.flood_of_starts);
}

#endif
