/* The keys of a search over states, in pages that are made as it reaches them. So its memory follows what it
 * explores, however large the map. */
#ifndef BMZ_SEARCH_PAGES_H
#define BMZ_SEARCH_PAGES_H

#include "search/lattices/lattice.h"
#include "search/problem/outcome.h"

/* In `entered`: beside the number of a way, that it left an irregular cell; and in its place, for a start. */
#define FROM_IRREGULAR (UINT32_C(1) << 31)
#define AT_START UINT32_MAX

/* The states of one tile and heading. */
typedef struct Page {
    Tile special; /* the irregular states and the targets, once it has a page of steps */
    bmz_cell corner;
    uint32_t number;    /* of its first state, in 64s */
    uint32_t step_page; /* its place, or 0 */
    bool waits[64];
    double keys[64];
    uint32_t entered[64]; /* the number of the way by which each key came */
} Page;

typedef struct Pages {
    uint32_t *directory; /* the place of each page; 0 between searches, where a page of no keys lies */
    LIST(Page) list;
} Pages;

static inline Page *page_of_state(const Pages *pages, uint64_t state) {
    return &pages->list.items[pages->directory[state / 64]];
}
static inline double key_of_state(const Pages *pages, uint64_t state) {
    return page_of_state(pages, state)->keys[state % 64];
}
static inline bmz_cell cell_of_state(const Page *page, uint64_t state) {
    return moved(page->corner, (bmz_cell){(int32_t)(state / 8 % 8), (int32_t)(state % 8)});
}

/* What is left to pay where a search ends in that heading. One that runs backward ends where the unit starts.
 */
static inline double toll_at_end(const Problem *problem, int heading) {
    return !problem->toward_starts || problem->facing == NO_MOVE
               ? 0
               : problem->lattice->options.turn_cost * quarter_turns(heading, problem->facing);
}

/* False for want of memory. Either way, end with bmz_pages_end. */
bool bmz_pages_begin(Pages *pages, const Lattice *lattice);
void bmz_pages_end(Pages *pages);

/* The list must have room. */
Page *bmz_add_page(Pages *pages, const Lattice *lattice, uint64_t state);

/* Of a field: by the heading that the problem asks for, or the best. Infinity past the limit. */
double bmz_distance_in_pages(const Pages *pages, const Problem *problem, bmz_cell cell);

/* OUT_OF_RANGE where a distance does not fit the type. */
Outcome bmz_write_pages(const Pages *pages, const Problem *problem, bmz_field_type type, void *field);

/* Gives the route to that state or, if the search ran backward, from it. */
Outcome bmz_walk_pages(const Pages *pages, const Problem *problem, uint64_t state, Answer *answer);

bool bmz_pages_are_clean(const Lattice *lattice, const Pages *pages);

#endif
