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

static inline bool is_steeper(Ray ray, Ray other) {
    return (int64_t)ray.along * other.aside < (int64_t)other.along * ray.aside;
}

static inline bmz_cell way_of_ray(const Quadrant *quadrant, Ray ray) {
    const bmz_cell along = MOVES[quadrant->along], aside = MOVES[quadrant->aside];
    return (bmz_cell){ray.along * along.row + ray.aside * aside.row,
                      ray.along * along.col + ray.aside * aside.col};
}

static inline Halves place_of_ray(const Quadrant *quadrant, Ray ray) {
    return moved(quadrant->origin, way_of_ray(quadrant, ray));
}

static inline Ray ray_to_place(const Quadrant *quadrant, Halves place) {
    const bmz_cell along = MOVES[quadrant->along], aside = MOVES[quadrant->aside];
    const bmz_cell way = moved_back(place, quadrant->origin);
    return (Ray){way.row * along.row + way.col * along.col, way.row * aside.row + way.col * aside.col};
}

/* A post is a corner one cell aside at which a wall ends. */
enum { POST_ASIDE = 2 };
static inline Ray ray_to_post(int32_t along) { return (Ray){along, POST_ASIDE}; }

/* From a corner: how far along the first post in sight is, of those at least so far; or 0. */
int32_t bmz_find_post(const Lines *lines, const Quadrant *quadrant, int32_t least);

/* Adds to `seen` the corners strictly between two rays, the shallowest first. The quadrant's first cell must
 * be floor. This and the next return false for want of memory. */
bool bmz_look_in_cone(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                      const Quadrant *quadrant, Ray shallow, Ray steep);

/* From a corner, adds the next one along the quadrant's first move or, with `aside`, its second; if any. */
bool bmz_look_along_border(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                           const Quadrant *quadrant, bool aside);

#endif
