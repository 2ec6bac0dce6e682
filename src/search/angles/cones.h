/* Looking out from one place for the corners at which a taut route could bend next: those that a line of
 * sight grazes. Of several on one line, only the first counts. */
#ifndef BMZ_SEARCH_CONES_H
#define BMZ_SEARCH_CONES_H

#include "grid/sight.h"
#include "search/jumps/lines.h"

/* A way within a quadrant, in half cells. */
typedef struct Ray {
    int32_t along, aside;
} Ray;

/* The quarter turn from one straight move to another. */
typedef struct Quadrant {
    Halves origin;
    int along, aside;
} Quadrant;

typedef struct Sighting {
    Ray ray;
    Ray wall; /* where the corner's one wall lies from it, as 1 or -1 each way */
} Sighting;

/* The rays strictly between two, which are clear up to that line of cells. */
typedef struct Cone {
    Ray steep, shallow;
    int32_t line;
} Cone;

typedef struct Lookout {
    LIST(Cone) cones;
    LIST(Sighting) seen;
} Lookout;

static inline bmz_cell way_of_ray(const Quadrant *quadrant, Ray ray) {
    const bmz_cell along = MOVES[quadrant->along], aside = MOVES[quadrant->aside];
    return (bmz_cell){ray.along * along.row + ray.aside * aside.row,
                      ray.along * along.col + ray.aside * aside.col};
}

/* Adds to `seen` the corners strictly between the quadrant's first move and the ray, in that order. The
 * quadrant's first cell must be floor. This and the next return false for want of memory. */
bool bmz_look_in_cone(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                      const Quadrant *quadrant, Ray steep);

/* From a corner, adds the next one along the quadrant's first move or, with `aside`, its second; if any. */
bool bmz_look_along_border(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                           const Quadrant *quadrant, bool aside);

#endif
