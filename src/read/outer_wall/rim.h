/* What lies along the edge of an outline: wall, dents in it, and openings. */
#ifndef BMZ_READ_OUTER_WALL_RIM_H
#define BMZ_READ_OUTER_WALL_RIM_H

#include "read/outer_wall/outline.h"

typedef enum Facing { FACES_WALL, FACES_DENT, FACES_OPENING } Facing;

typedef struct Sounding {
    float depth;   /* straight in, to the first wall; infinite if none is near */
    float surface; /* the depth that the wall on either side suggests */
    Facing facing;
} Sounding;

typedef struct Rim {
    Outline outline;
    Cells edge;
    LIST(Sounding) soundings;          /* for each cell of the edge */
    size_t lengths[FACES_OPENING + 1]; /* how many face each way */
} Rim;

/* A place counts cells along the edge, and round again. */
static inline bmz_cell rim_cell(const Rim *rim, size_t place) {
    return rim->edge.items[place % rim->edge.count];
}
static inline Sounding *sounding_at(const Rim *rim, size_t place) {
    return &rim->soundings.items[place % rim->edge.count];
}

/* The first place from `place` on that does or, if `faces` is false, does not face that way; else `limit`. */
static inline size_t rim_find(const Rim *rim, size_t place, size_t limit, Facing facing, bool faces) {
    while (place < limit && (sounding_at(rim, place)->facing == facing) != faces) place++;
    return place;
}

/* Fills in the rest from the outline. It marks the grid as it works, and leaves it as it was. False for want
 * of memory, as is the next. */
bool bmz_survey_rim(bmz_grid *grid, Rim *rim);

/* Appends the floor from a place that faces the wall in to that wall. */
bool bmz_list_crack(const bmz_grid *grid, const Rim *rim, size_t place, Cells *cells);

int32_t bmz_wall_thickness(const bmz_grid *grid, const Rim *rim);

void bmz_release_rim(const bmz_allocator *allocator, Rim *rim);

#endif
