/* The search for any lattice, costs and values. A visit goes on from one state. The depth is a
 * route's estimate. */
#ifndef BMZ_SEARCH_STATES_H
#define BMZ_SEARCH_STATES_H

#include "search/lattices/rounds.h"

typedef struct States {
    Rounds rounds[2]; /* the second is for a route's search from its targets */
    Lore lore[2];     /* of the forward table and the backward one */
    CellSet starts;   /* as the targets of that search */
} States;

Outcome bmz_states_route(States *own, const Problem *problem, Watch *watch, Answer *answer);

/* OUT_OF_RANGE where a distance does not fit the type. */
Outcome bmz_states_field(States *own, const Problem *problem, Watch *watch, bmz_field_type type, void *field);
Outcome bmz_states_probe(States *own, const Problem *problem, Watch *watch, double *lengths);

bool bmz_states_are_clean(const Lattice *lattice, const States *own);
void bmz_states_release(const bmz_grid *grid, States *own);

#endif
