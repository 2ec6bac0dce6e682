/* Trials on a lattice, checked against its plain search. try_matrix and try_batch serve lattices as they are.
 */
#ifndef TESTS_SUPPORT_LATTICE_TRIAL_H
#define TESTS_SUPPORT_LATTICE_TRIAL_H

#include "support/trial.h"

void try_lattice_routes(const Trial *trial);
void try_lattice_fields(const Trial *trial);
void try_lattice_field_batch(const Trial *trial);
void try_lattice_verify(const Trial *trial);

/* Any of those, or a matrix or a batch, on the rule's layer if it has one. The map must have some floor. */
void try_on_lattice(const Trial *trial);

#endif
