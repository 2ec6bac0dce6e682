/* What does not go with a lattice, each by its name. */
#ifndef BMZ_SEARCH_REFUSALS_H
#define BMZ_SEARCH_REFUSALS_H

#include "search/lattices/lattice.h"

bmz_status bmz_check_lattice_options(const bmz_grid *grid, const bmz_solver_options *options,
                                     bmz_error *error);
bmz_status bmz_check_lattice_query(const Lattice *lattice, const bmz_query *query, Purpose purpose,
                                   bmz_error *error);

/* The error of something that no lattice has. */
bmz_status bmz_refuse_on_lattice(const Lattice *lattice, const char *what, bmz_error *error);

#endif
