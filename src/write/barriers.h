/* What closed exits look like: thin walls, doors that open one way, and cells with one way out. */
#ifndef BMZ_WRITE_BARRIERS_H
#define BMZ_WRITE_BARRIERS_H

#include "write/scene.h"

/* The sides have a bit for each Move. */
typedef struct Barriers {
    unsigned walls; /* one between two floor cells belongs to just one of them */
    unsigned doors; /* by which the cell can be entered but not left */
    int arrow;      /* the only way out of a one-way cell; or NO_MOVE */
} Barriers;

Barriers bmz_barriers_of(const Scene *scene, bmz_cell cell);

#endif
