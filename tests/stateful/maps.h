/* The maps of the stateful test: every MapKind, and shapes that only show at this size. */
#ifndef TESTS_STATEFUL_MAPS_H
#define TESTS_STATEFUL_MAPS_H

#include "support/model.h"

enum { LANDMARKS = 6 };

typedef struct Map {
    const char *name;
    Model model;
    bmz_cell landmarks[LANDMARKS]; /* corners, and cells that the shape makes special; some may be walls */
    int32_t levels;                /* of a volume, or 0 */
} Map;

/* The shapes take turns by `number`. */
Map make_map(Random *random, uint64_t number);

#endif
