/* The legal steps of one table, for the states that searches have gone on from. They are kept until the floor
 * changes, or they are many. */
#ifndef BMZ_SEARCH_STEP_PAGES_H
#define BMZ_SEARCH_STEP_PAGES_H

#include "search/lattices/lattice.h"

/* Of the states of one tile and heading. */
typedef struct StepPage {
    uint32_t steps[64]; /* a bit for each that is legal */
    Tile irregular;
    uint32_t number; /* of its first state, in 64s */
} StepPage;

typedef struct StepPages {
    uint32_t *directory; /* the place of each page, from 1; or 0 */
    LIST(StepPage) list;
    uint64_t edition;
} StepPages;

/* Brings them up to date for the problem. False for want of memory. */
bool bmz_step_pages_begin(StepPages *pages, const Problem *problem);

/* Gives the place of the page, which it adds if need be. The list must have room. */
uint32_t bmz_find_step_page(StepPages *pages, const Problem *problem, const Table *table, uint32_t number,
                            bmz_cell corner);

#endif
