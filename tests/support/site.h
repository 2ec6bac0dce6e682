/* A trial that owns its model, grid and solver. */
#ifndef TESTS_SUPPORT_SITE_H
#define TESTS_SUPPORT_SITE_H

#include "support/costs.h"
#include "support/errand.h"

typedef struct Site {
    Trial trial;
    bmz_grid *grid;
} Site;

Site site_of(Random *random, Model model, CostKind costs, bmz_solver_options rule);
void site_free(Site *site);

/* Flips random cells, and leaves some floor. */
void site_edit(Site *site, int count);

/* The kinds of map take turns. */
Model small_model(Random *random, int round, int32_t longest_side);

#endif
