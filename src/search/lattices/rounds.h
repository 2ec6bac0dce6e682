/* One search over the states of a lattice, which can be put aside and taken up again. */
#ifndef BMZ_SEARCH_ROUNDS_H
#define BMZ_SEARCH_ROUNDS_H

#include "search/lattices/bound.h"
#include "search/lattices/covers.h"
#include "search/lattices/ladder.h"
#include "search/lattices/pages.h"
#include "search/lattices/step_pages.h"

enum { MOST_VISITS_PER_ROUND = 64, MOST_TRIES_PER_ROUND = MOST_VISITS_PER_ROUND * MOST_STEPS };

/* A state that a round goes on from. */
typedef struct Visit {
    uint64_t state;
    double key;
    size_t offset;    /* of its cell */
    double own_share; /* of the cost that a step from it pays */
    bmz_voxel voxel;  /* for a route */
    uint32_t steps;   /* to try */
} Visit;

/* A key for a state, and where that state holds its own. */
typedef struct Offer {
    double *held;
    double key;
} Offer;

/* A try is the number of a visit, above that of a step. */
typedef uint16_t Try;

typedef struct Rounds {
    Pages pages;
    Ladder ladder;
    Try bits_of_byte[256][8];
    uint8_t counts_of_byte[256];
    Visit visits[MOST_VISITS_PER_ROUND];
    Try tries[MOST_TRIES_PER_ROUND + 8], gains[MOST_TRIES_PER_ROUND];
    Offer offers[MOST_TRIES_PER_ROUND];
    HeapEntry queued[MOST_TRIES_PER_ROUND];
} Rounds;

/* What searches have worked out about one table. */
typedef struct Lore {
    StepPages step_pages;
    Covered *covers[BY_TWO_STEPS + 1]; /* once they are needed */
} Lore;

typedef struct StateSearch {
    Rounds *own;
    StepPages *step_pages;
    const Problem *problem;
    const Lattice *lattice;
    const Table *table;
    double lengths[MOST_STEPS], tolls[MOST_STEPS];
    const Covered *covers;
    double covers_below;
    uint64_t visits;
    double per_bucket;
    double limit; /* which keys, or a route's estimates, must be below */
    size_t probes_done;
    /* Of a route: */
    Bound bound;
    double beeline;
    uint64_t dive; /* the steps of the beeline */
    bool is_found;
    uint64_t last;
} StateSearch;

/* The lore is of the table that the problem runs by. False for want of memory. Either way, end with
 * bmz_rounds_end. */
bool bmz_rounds_begin(StateSearch *search, Rounds *own, Lore *lore, const Problem *problem);

/* Goes on for about so many more visits. */
Outcome bmz_rounds_go_on(StateSearch *search, uint64_t visits);

/* The least of the states that wait. */
double bmz_rounds_estimate(const StateSearch *search);
void bmz_rounds_end(Rounds *own);

#endif
