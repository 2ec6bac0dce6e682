/* What is known of an outer wall. */
#ifndef BMZ_READ_OUTER_WALL_WALL_H
#define BMZ_READ_OUTER_WALL_WALL_H

#include "read/outer_wall/outline.h"

enum { LISTED_OPENINGS = 6 };

typedef struct OuterWall {
    bool sought, found, margin_closed;
    bool stands_alone; /* no wall lies outside it */
    bool has_cracks;   /* floor lies between the outline and the wall */
    Outline outline;
    int32_t thickness;
    size_t opening_count;
    bmz_cell openings[LISTED_OPENINGS]; /* the middles of the first few, in reading order */
    Cells doorsteps;                    /* the cells just outside the openings */
    Cells seals;                        /* floor that bars the cracks, once it is closed */
} OuterWall;

#endif
