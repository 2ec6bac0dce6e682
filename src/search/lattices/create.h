/* Making the lattice that a solver's options ask for. */
#ifndef BMZ_SEARCH_CREATE_H
#define BMZ_SEARCH_CREATE_H

#include "search/lattices/lattice.h"

static inline bool asks_for_lattice(const bmz_grid *grid, const bmz_solver_options *options) {
    return grid->levels || options->moves > BMZ_MOVES_ANY || options->move_table || options->move_count ||
           options->link_count || options->wrap || options->turn_cost != 0 || options->cell_depth != 0;
}

/* The options have their defaults filled in, and the rule is what they give for four or eight moves. */
bmz_status bmz_lattice_create(const bmz_grid *grid, const bmz_solver_options *options, const Rule *rule,
                              Lattice **lattice, bmz_error *error);
void bmz_lattice_destroy(Lattice *lattice);

#endif
