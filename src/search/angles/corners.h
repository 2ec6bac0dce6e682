/* The corners that searches have come to, and the lines along which a taut route can leave each. A corner has
 * one wall among its four cells, and a route can bend round that in two ways:
 *
 *            ^ heading 1        A route that arrives heading into one of the two quadrants beside the wall
 *            |  /               goes on within it, between the side of the wall and its own heading.
 *       <----+---->             So each heading's lines are listed by their angle from that side,
 *          / |####              and only as far round as a search has needed.
 *  heading 0 v####
 *
 * In an aisle, a corner sees every other along the far side, and few of those lines are of use. So a list
 * stops at a post some way along. The sliver between that and the wall has a list of its own, and so on.
 *
 * All is kept until the floor changes. No route depends on what was kept. */
#ifndef BMZ_SEARCH_CORNERS_H
#define BMZ_SEARCH_CORNERS_H

#include "search/angles/cones.h"

/* An angle is the share of a way that goes aside, which is enough to order them. */
enum { RIGHT_ANGLE = 1 << 14 };

/* A heading in the top bit, and below it the widest angle at which a route may go on. */
typedef uint16_t Arrival;
static inline int heading_of(Arrival arrival) { return arrival >> 15; }
static inline unsigned widest_of(Arrival arrival) { return arrival & 0x7fffU; }

/* Lengths are in half cells. */
typedef struct Leg {
    double length;
    uint32_t to;
    uint16_t angle; /* above any other for the leg that ends a list */
    Arrival arrival;
} Leg;

typedef struct Head {
    int32_t post_along; /* 0 if the list stops at no post */
    uint32_t post;      /* its number */
    uint32_t sliver;    /* where the next list is; 0 until it is made */
} Head;

/* A list is a head, and then its legs. */
typedef union Entry {
    Head head;
    Leg leg;
} Entry;

typedef struct Bend {
    Halves place;
    uint32_t list[2];
    uint16_t listed[2]; /* the legs of all angles below this */
    int8_t wall_row, wall_col;
    uint32_t finish; /* for a search, which leaves it at 0 */
} Bend;

static inline Quadrant quadrant_of(const Bend *bend, int heading) {
    const int upright = bend->wall_row > 0 ? DOWN : UP, level = bend->wall_col > 0 ? RIGHT : LEFT;
    return heading == UPRIGHT ? (Quadrant){bend->place, upright, opposite(level)}
                              : (Quadrant){bend->place, level, opposite(upright)};
}

typedef struct Corners {
    Lines lines;
    Lookout lookout;
    uint32_t *numbers; /* 64 for each tile: of the corner at each cell's top left, or 0 */
    LIST(Bend) bends;  /* by number */
    LIST(Entry) lists;
    LIST(Entry) of_centre; /* legs alone */
    uint64_t edits;        /* of the grid, and the blocked cells, that all this holds for */
    Cells blocked;
} Corners;

/* At 64 MB of them, bmz_corners_list_legs forgets all. */
static inline bool lists_are_full(const Corners *own) { return own->lists.count > 1 << 22; }

/* Of a list, the first two cache lines. Any list may be stale, but there is room for these. */
enum { PREFETCHED_ENTRIES = 5 };
static inline void prefetch_list(const Corners *own, const Bend *bend, int heading) {
    PREFETCH(own->lists.items + bend->list[heading]);
    PREFETCH(own->lists.items + bend->list[heading] + PREFETCHED_ENTRIES - 1);
}

/* Whatever the outcome, end with corners_end. */
Outcome bmz_corners_begin(Corners *own, const Problem *problem, Watch *watch);
static inline void corners_end(Corners *own, const Problem *problem) {
    if (own->lines.patch_laid_at) bmz_lines_end(&own->lines, problem);
}

/* These return false for want of memory, and may move the lists. The first fills `of_centre`, and
 * the last makes the list that comes after one. */
bool bmz_corners_look_round(Corners *own, const bmz_grid *grid, bmz_cell centre);
bool bmz_corners_list_legs(Corners *own, const bmz_grid *grid, uint32_t number, Arrival arrival);
bool bmz_corners_list_sliver(Corners *own, const bmz_grid *grid, const Quadrant *quadrant, uint32_t list);

void bmz_corners_release(const bmz_grid *grid, Corners *own);

#endif
