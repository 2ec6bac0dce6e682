/* What clearance and inflation make of a terrain, by looking round every cell. */
#ifndef TESTS_SUPPORT_LAYERED_H
#define TESTS_SUPPORT_LAYERED_H

#include "support/errand.h"

/* Gives the rule a clearance, or with `may_inflate` that, an inflation or both. */
void add_any_layer(Random *random, bool may_inflate, bmz_solver_options *rule);

/* To the nearest wall within `reach` rows and columns that the grid does not call soft; else infinity. */
double distance_to_wall(const Model *model, const bmz_grid *grid, bmz_cell cell, int32_t reach);

/* Runs the trial as if the layer were baked into its grid, and then checks every cell of the layer. */
void try_on_layer(const Trial *trial, void (*run)(const Trial *));

#endif
