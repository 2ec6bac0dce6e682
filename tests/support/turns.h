/* Trials of routes with the fewest turns. */
#ifndef TESTS_SUPPORT_TURNS_H
#define TESTS_SUPPORT_TURNS_H

#include "support/errand.h"

/* The turns are counted only with `has_clear_ties`: where totals that agree to twelve digits are equal. */
void try_fewest_turns(const Trial *trial, bool has_clear_ties);

#endif
