/* Trouble for one call: a cancellation at a random report, or a refusal of a random allocation. */
#ifndef TESTS_STATEFUL_TROUBLE_H
#define TESTS_STATEFUL_TROUBLE_H

#include "stateful/world.h"
#include "support/scene.h"

typedef struct Trouble {
    Reports reports;
    bmz_progress progress; /* to give to the call */
    bmz_error error;       /* likewise */
    bool was_refused; /* an allocation, as trouble_end tells; the call may have gone on by another method */
} Trouble;

/* Most calls get none. */
void trouble_begin(World *world, Trouble *trouble);

/* Whether the call failed of its trouble. If it did not, its answer must be right. */
bool trouble_end(World *world, Trouble *trouble, bmz_status status);

#endif
