/* The table of steps for each rule. */
#ifndef BMZ_SEARCH_TABLES_H
#define BMZ_SEARCH_TABLES_H

#include "search/lattices/lattice.h"

/* Lists the steps of both tables, which are empty, and sets the lattice's headings and tiling. */
void bmz_list_steps(Lattice *lattice, const bmz_solver_options *options, const Rule *rule);

#endif
