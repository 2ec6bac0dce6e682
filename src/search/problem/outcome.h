/* What passes between a method and the planner: how the search is going, how it ended, and its answer. */
#ifndef BMZ_SEARCH_OUTCOME_H
#define BMZ_SEARCH_OUTCOME_H

#include "search/problem/problem.h"

typedef enum Outcome {
    GOING_ON,     /* nothing is decided yet; no method ends so */
    SOLVED,       /* the route is found, or the field is whole */
    NO_ROUTE,     /* there is none within the problem's limit */
    CALLED_OFF,   /* the planner has a quicker method in mind */
    OUT_OF_RANGE, /* the lengths outgrew this method's numbers */
    DAMAGED,      /* the index is */
    NO_MEMORY,
    CANCELLED
} Outcome;

/* Returns from the calling function unless the search is to go on. */
#define GO_ON(call)                                \
    do {                                           \
        const Outcome outcome_ = (call);           \
        if (outcome_ != GOING_ON) return outcome_; \
    } while (0)

/* A method's work so far. Each method's header says what a visit is, and which of the rest it counts. */
typedef struct Tally {
    uint64_t visits;
    uint64_t cells; /* reached */
    uint64_t tiles, open_tiles;
    uint64_t branches, waiting;
    uint64_t depth;
} Tally;

/* A method pauses once its visits come to `due`. The planner then lets it go on, or tells it how to end. */
typedef struct Watch {
    uint64_t due;
    bool wants_survey; /* of what is too dear to count at every pause */
    Outcome (*pause)(struct Watch *watch, const Tally *tally);
} Watch;

static inline Outcome pause_if_due(Watch *watch, const Tally *tally) {
    return UNLIKELY(tally->visits >= watch->due) ? watch->pause(watch, tally) : GOING_ON;
}

/* `path` is filled only where the problem wants it. */
typedef struct Answer {
    double length;
    size_t steps;
    bmz_cell start, target;
    Cells path;
    LIST(bmz_position) polyline; /* at any angle, or once it is pulled taut */
} Answer;

/* Sets the length of a route of equal steps, and makes room for its cells. False for want of memory. */
static inline bool answer_in_steps(const Problem *problem, Answer *answer, int64_t steps) {
    answer->length = (double)steps;
    answer->steps = (size_t)steps;
    return !problem->wants_path || LIST_RESERVE(&problem->grid->allocator, &answer->path, answer->steps + 1);
}

static inline void reverse_path(Cells *path) {
    for (size_t i = 0; i < path->count / 2; i++)
        SWAP(bmz_cell, path->items[i], path->items[path->count - 1 - i]);
}

/* For the outcomes that end a call. */
static inline bmz_status status_of(Outcome outcome) {
    return outcome == SOLVED      ? BMZ_OK
           : outcome == NO_ROUTE  ? BMZ_NO_PATH
           : outcome == NO_MEMORY ? BMZ_ERROR_MEMORY
           : outcome == DAMAGED   ? BMZ_ERROR_INPUT
           : outcome == CANCELLED ? BMZ_ERROR_CANCELLED
                                  : BMZ_ERROR_LIMIT;
}

#endif
